from bot.engine import Action, Context, PlayerId, Question
from bot.engine.messages import Person
from bot.engine.people import Claim, Newcomer


class AnswerOffer(Action, wire="offer"):
    player: PlayerId
    reenters: bool


class Join(Action, wire="join"):
    player: Newcomer
    total: int | None = None
    claim: Claim | None = None


class AskWhoJoins(Action, wire="who-joins"): ...


class AskForGuest(Action, wire="ask-guest"): ...


class GuestName(Question, wire="guest"): ...


class Leave(Action, wire="leave"):
    player: PlayerId
    confirmed: bool = False  # It may end the game.


class AskWhoLeaves(Action, wire="who-leaves"): ...


class Reseat(Action, wire="seats"):
    players: tuple[PlayerId, ...]


class ChooseDealer(Action, wire="dealer"):
    player: PlayerId


class DrawDealer(Action, wire="draw-dealer"): ...


class AskWhoDeals(Action, wire="who-deals"): ...


class LinkAccount(Action, wire="me"):
    player: PlayerId


class Rename(Action, wire="rename"):
    """Change a player's name in every game. If the name is another's, the two become one."""

    player: PlayerId
    name: str
    confirmed: bool = False  # They may be merged although each has an account.
    offers_link: bool = False  # The name is that of a mentioned account.

    def heir(self, context: Context) -> str | None:
        """The other player who already has the name, if any."""
        other = context.roster.find(self.name)
        return other if other != context.roster.name(self.player) else None


class Swap(Action, wire="swap"):
    """Give a seat in the latest game to someone else."""

    player: PlayerId
    heir: Newcomer


class NarrowMerge(Action, wire="narrow"):
    """Take back the merge just made, and swap the two in the latest game alone."""


class DropNickname(Action, wire="drop-nickname"):
    nickname: str
    player: PlayerId | None = None  # For a word that means other players to other speakers.


class AddNickname(Action, wire="add-nickname"):
    player: PlayerId
    nickname: str


class Retire(Action, wire="retire"):
    """Offer a player last for new games, until they play again. Or undo that."""

    player: PlayerId
    retired: bool = True


class GrantLink(Action, wire="grant-link"):
    """An admin's word that this person is this player, and so their owner."""

    player: PlayerId
    person: Person


class UnlinkPlayer(Action, wire="unlink-player"):
    player: PlayerId


class ListPlayers(Action, wire="players"):
    page: int = 0


class ShowPlayer(Action, wire="player"):
    player: PlayerId


class AskForName(Action, wire="ask-name"):
    player: PlayerId
    is_nickname: bool = False


class NewName(Question, wire="new-name"):
    player: PlayerId
    is_nickname: bool = False


class AskWhomToMerge(Action, wire="ask-merge"):
    player: PlayerId
    page: int = 0


class AskIfSame(Action, wire="ask-same"):
    player: PlayerId
    heir: PlayerId


class ShowNicknames(Action, wire="nicknames"):
    player: PlayerId


class AskWhoseAccount(Action, wire="ask-account"):
    player: PlayerId


class WhoseAccount(Question, wire="account"):
    player: PlayerId
