from dataclasses import dataclass

from bot.engine import Action, Context, PlayerId, Question
from bot.engine.people import Claim, Newcomer


@dataclass(frozen=True)
class AnswerOffer(Action, wire="offer"):
    player: PlayerId
    reenters: bool


@dataclass(frozen=True)
class AskWhoseOffer(Action, wire="which-offer"): ...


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
class ShowSeats(Action, wire="show-seats"): ...


@dataclass(frozen=True)
class ChooseDealer(Action, wire="dealer"):
    player: PlayerId


@dataclass(frozen=True)
class ShowDealer(Action, wire="show-dealer"): ...


@dataclass(frozen=True)
class DrawDealer(Action, wire="draw-dealer"): ...


@dataclass(frozen=True)
class AskWhoDeals(Action, wire="who-deals"): ...


@dataclass(frozen=True)
class LinkAccount(Action, wire="me"):
    player: PlayerId


@dataclass(frozen=True)
class AskWhoYouAre(Action, wire="who-am-i"): ...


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
