from dataclasses import dataclass

from bot.engine import Action, Context, PlayerId, Question
from bot.engine.messages import Person
from bot.engine.people import Claim, Newcomer


@dataclass(frozen=True)
class AnswerOffer(Action, wire="offer"):
    player: PlayerId
    reenters: bool


@dataclass(frozen=True)
class Join(Action, wire="join"):
    player: Newcomer
    total: int | None = None
    claim: Claim | None = None


@dataclass(frozen=True)
class AskWhoJoins(Action, wire="who-joins"): ...


@dataclass(frozen=True)
class AskForGuest(Action, wire="ask-guest"): ...


@dataclass(frozen=True)
class GuestName(Question, wire="guest"): ...


@dataclass(frozen=True)
class Leave(Action, wire="leave"):
    player: PlayerId
    confirmed: bool = False  # It may end the game.


@dataclass(frozen=True)
class AskWhoLeaves(Action, wire="who-leaves"): ...


@dataclass(frozen=True)
class Reseat(Action, wire="seats"):
    players: tuple[PlayerId, ...]


@dataclass(frozen=True)
class ChooseDealer(Action, wire="dealer"):
    player: PlayerId


@dataclass(frozen=True)
class DrawDealer(Action, wire="draw-dealer"): ...


@dataclass(frozen=True)
class AskWhoDeals(Action, wire="who-deals"): ...


@dataclass(frozen=True)
class LinkAccount(Action, wire="me"):
    player: PlayerId


@dataclass(frozen=True)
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


@dataclass(frozen=True)
class Swap(Action, wire="swap"):
    """Give a seat in the latest game to someone else."""

    player: PlayerId
    heir: Newcomer


@dataclass(frozen=True)
class NarrowMerge(Action, wire="narrow"):
    """Take back the merge just made, and swap the two in the latest game alone."""


@dataclass(frozen=True)
class DropNickname(Action, wire="drop-nickname"):
    nickname: str
    player: PlayerId | None = None  # For a word that means other players to other speakers.


@dataclass(frozen=True)
class AddNickname(Action, wire="add-nickname"):
    player: PlayerId
    nickname: str


@dataclass(frozen=True)
class Retire(Action, wire="retire"):
    """Offer a player last for new games, until they play again. Or undo that."""

    player: PlayerId
    retired: bool = True


@dataclass(frozen=True)
class GrantLink(Action, wire="grant-link"):
    """An admin's word that this person is this player, and so their owner."""

    player: PlayerId
    person: Person


@dataclass(frozen=True)
class UnlinkPlayer(Action, wire="unlink-player"):
    player: PlayerId


@dataclass(frozen=True)
class ListPlayers(Action, wire="players"):
    page: int = 0


@dataclass(frozen=True)
class ShowPlayer(Action, wire="player"):
    player: PlayerId


@dataclass(frozen=True)
class AskForName(Action, wire="ask-name"):
    player: PlayerId
    is_nickname: bool = False


@dataclass(frozen=True)
class NewName(Question, wire="new-name"):
    player: PlayerId
    is_nickname: bool = False


@dataclass(frozen=True)
class AskWhomToMerge(Action, wire="ask-merge"):
    player: PlayerId
    page: int = 0


@dataclass(frozen=True)
class AskIfSame(Action, wire="ask-same"):
    player: PlayerId
    heir: PlayerId


@dataclass(frozen=True)
class ShowNicknames(Action, wire="nicknames"):
    player: PlayerId


@dataclass(frozen=True)
class AskWhoseAccount(Action, wire="ask-account"):
    player: PlayerId


@dataclass(frozen=True)
class WhoseAccount(Question, wire="account"):
    player: PlayerId
