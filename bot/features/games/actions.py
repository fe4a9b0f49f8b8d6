from dataclasses import dataclass, replace

from bot.engine import Action, Context, PlayerId, Question
from bot.engine.people import Claim, Newcomer, may_claim
from bot.engine.permissions import NeedsApproval, can_edit, not_final
from bot.parsing.options import Options
from core import Refusal

NO_OPTIONS = Options(None, {})


@dataclass(frozen=True)
class StartGame(Action, wire="new", needs=[can_edit, may_claim]):
    players: tuple[Newcomer, ...]
    options: Options
    confirmed: bool = False  # It may end the running game.
    discards: bool = False  # That game is cancelled instead, so that nobody wins it.
    claim: Claim | None = None


@dataclass(frozen=True)
class Rematch(Action, wire="rematch", needs=[can_edit]):
    options: Options = NO_OPTIONS
    confirmed: bool = False
    discards: bool = False


@dataclass(frozen=True)
class AskToEnd(Action, wire="stop", needs=[can_edit]): ...


@dataclass(frozen=True)
class EndGame(Action, wire="end", needs=[can_edit]): ...


@dataclass(frozen=True)
class CancelGame(Action, wire="cancel", needs=[can_edit, not_final]):
    """Void the table's latest game."""


async def _admin_approves(context: Context, action: "VoidGame | RestoreGame") -> Refusal:
    number = (await context.table.group.record(action.game)).number
    if isinstance(action, RestoreGame):
        return NeedsApproval("restore-needs-admin", action, "always", number=number)
    return NeedsApproval(
        "void-needs-admin", replace(action, confirmed=True), "always", number=number
    )


@dataclass(frozen=True)
class RestoreGame(Action, wire="restore", needs=[_admin_approves]):
    game: int


@dataclass(frozen=True)
class VoidGame(Action, wire="void", needs=[_admin_approves]):
    """Void any game of the group."""

    game: int  # Its id: an import could shift its number before the question is answered.
    confirmed: bool = False


@dataclass(frozen=True)
class ShowMenu(Action, wire="more", needs=[]): ...


# The lobby, where players are gathered by taps. A serial tells it from earlier lobbies.


@dataclass(frozen=True)
class OpenLobby(Action, wire="lobby", needs=[can_edit]):
    options: Options | None = None  # None keeps a lobby that is open, for a second tap.


@dataclass(frozen=True)
class TakeSeats(Action, wire="seat", needs=[can_edit, may_claim]):
    serial: int | None  # None for whichever lobby is open.
    players: tuple[Newcomer, ...]
    claim: Claim | None = None


@dataclass(frozen=True)
class LeaveSeat(Action, wire="unseat", needs=[can_edit]):
    serial: int
    player: PlayerId


@dataclass(frozen=True)
class SamePlayers(Action, wire="same", needs=[can_edit]):
    serial: int


@dataclass(frozen=True)
class AskForGuests(Action, wire="ask-guests", needs=[can_edit]):
    serial: int


@dataclass(frozen=True)
class GuestNames(Question, wire="guests"): ...


@dataclass(frozen=True)
class PickedPeople(Question, wire="picked"):
    serial: int


@dataclass(frozen=True)
class StartFromLobby(Action, wire="begin", needs=[can_edit]):
    serial: int
    confirmed: bool = False
    discards: bool = False
