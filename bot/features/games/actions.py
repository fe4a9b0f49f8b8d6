from dataclasses import dataclass, replace
from datetime import datetime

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
class StartElsewhere(Action, wire="new-table", needs=[can_edit]):
    """Start a game at a free table of the chat, and leave this table's as it is."""

    start: StartGame
    replaces: bool = True  # The tapped message was a question, and not this table's board.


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
class EndWithRound(Action, wire="last-round", needs=[can_edit]): ...


async def _may_amend(context: Context, action: "AddNote | SetDate") -> Refusal | None:
    """Another table's game, or a final one, is changed only by an admin."""
    table, group, game = context.table, context.table.group, action.game
    if await group.table_of(game) == table.id and not await group.any_final([game], table.now):
        return None
    return NeedsApproval("change-needs-admin", action, number=(await group.record(game)).number)


@dataclass(frozen=True)
class AskForNote(Action, wire="ask-note", needs=[can_edit]):
    game: int


@dataclass(frozen=True)
class NoteText(Question, wire="note-text"):
    game: int


@dataclass(frozen=True)
class AddNote(Action, wire="note", needs=[can_edit, _may_amend]):
    game: int
    text: str


@dataclass(frozen=True)
class AskForDate(Action, wire="ask-date", needs=[can_edit]):
    game: int


@dataclass(frozen=True)
class GameDate(Question, wire="game-date"):
    game: int


@dataclass(frozen=True)
class SetDate(Action, wire="date", needs=[can_edit, _may_amend]):
    game: int
    at: datetime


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
class PairUp(Action, wire="pair-up", needs=[can_edit]):
    """Make a pair of each two players in the lobby, in their order."""

    serial: int


@dataclass(frozen=True)
class SplitPairs(Action, wire="split-pairs", needs=[can_edit]):
    serial: int


@dataclass(frozen=True)
class ToTournament(Action, wire="to-tournament", needs=[can_edit]):
    """Sign those in the lobby up for a tournament instead."""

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
