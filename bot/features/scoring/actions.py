from dataclasses import dataclass, replace
from enum import StrEnum

from bot.engine import Action, Context, PlayerId, Question
from bot.engine.messages import Source
from bot.engine.permissions import NeedsApproval, can_edit, not_final
from bot.engine.state import GroupLock
from bot.i18n import Refused
from bot.parsing import Typed
from core import Hand, Refusal, Score
from core.club import changes
from core.game import journal
from core.game.finality import GRACE
from core.table import Reversal

# Typed hands.


@dataclass(frozen=True)
class EnterScores(Action, wire="scores", needs=[can_edit]):
    """The next hand, whole or in part."""

    typed: Typed
    source: Source | None = None
    confirmed: bool = False  # It is a new hand, though it repeats the last.
    keeps_draft: bool | None = None  # The answer, if the draft was old enough to be asked about.

    notices_repeats = True
    nicknames: tuple[tuple[str, PlayerId], ...] = ()  # To remember, each with its player.
    unread: str = ""  # The words that the text held besides, which could not be read.
    may_correct: bool = False  # It may be meant for the last hand.


@dataclass(frozen=True)
class AskWhoIs(Action, wire="who-is", needs=[can_edit]):
    """Ask whose the unknown names in a hand are."""

    question: str
    answers: tuple[tuple[str, EnterScores], ...]  # Each with its label, the likeliest first.


@dataclass(frozen=True)
class ResumeDraft(Action, wire="resume", needs=[can_edit]):
    keep: bool


@dataclass(frozen=True)
class MarkClosed(Action, wire="closed", needs=[can_edit]):
    player: PlayerId


@dataclass(frozen=True)
class RecordDraft(Action, wire="record", needs=[can_edit]):
    """Record a draft that became whole because the last player missing from it left."""


# Corrections. Where one has a `game`, that is the id of a game other than the table's latest.


async def _may_correct(context: Context, action: "CorrectHand | DeleteHand") -> Refusal | None:
    """Another table's game, or a final one, is corrected only by an admin."""
    table, game = context.table, action.game
    if game is None:
        return await not_final(context, action)
    if await table.group.table_of(game) != table.id or await table.group.any_final(
        [game], table.now
    ):
        number = (await table.group.record(game)).number
        return NeedsApproval("fix-needs-admin", action, "always", number=number, hand=action.number)
    return None


@dataclass(frozen=True)
class ListHands(Action, wire="hands", needs=[can_edit]):
    last: int | None = None  # The number of the page's last hand; by default the game's.
    game: int | None = None


@dataclass(frozen=True)
class AskForCorrection(Action, wire="ask-fix", needs=[can_edit]):
    number: int
    game: int


@dataclass(frozen=True)
class Correction(Question, wire="fix"):
    number: int
    game: int


@dataclass(frozen=True)
class CorrectHand(Action, wire="correct", needs=[can_edit, _may_correct]):
    number: int
    typed: Typed
    game: int | None = None


@dataclass(frozen=True)
class CorrectInstead(Action, wire="correct-instead", needs=[can_edit]):
    """The count that began the draft was meant for the last hand."""

    typed: Typed


@dataclass(frozen=True)
class DeleteHand(Action, wire="delete", needs=[can_edit, _may_correct]):
    number: int
    game: int | None = None


@dataclass(frozen=True)
class EditDraft(Action, wire="edit-draft", needs=[can_edit]):
    """A message that gave part of the draft now says something else."""

    typed: Typed
    before: Hand
    source: Source


@dataclass(frozen=True)
class EditHand(Action, wire="edit-hand", needs=[can_edit, not_final]):
    """A message that gave all or part of a recorded hand now says something else."""

    typed: Typed
    before: Hand
    source: Source
    number: int


async def _may_reverse(context: Context, action: "Undo | Redo") -> Refusal | None:
    """Undoing or redoing a step takes the same rights as taking it now would."""
    table = context.table
    try:
        reversal = await (table.next_undo() if isinstance(action, Undo) else table.next_redo())
    except Refusal:
        return None  # There is no step, though there may be a draft to discard.
    change = reversal.change
    of_tournament = reversal.elsewhere or isinstance(change, changes.TournamentChange)
    own = reversal.author.account == context.sender.account != ""
    if of_tournament and not own:
        return NeedsApproval("undo-needs-organiser", action)
    if change and _is_for_admins_when_locked(context, change) and context.state.get(GroupLock):
        return Refused("locked-all")
    games = {*reversal.games, *(changes.games_of(change) if change else ())}
    elsewhere = [game for game in reversal.games if await table.group.table_of(game) != table.id]
    seasons = change and changes.seasons_of(change)
    if (
        seasons
        or elsewhere
        or _is_old_import(context, reversal)
        or await table.group.any_final(games, table.now)
    ):
        approved = replace(action, confirmed=True) if isinstance(action, Undo) else action
        return NeedsApproval("undo-needs-admin", approved)
    return None


def _is_old_import(context: Context, reversal: Reversal) -> bool:
    """An import becomes final an hour after it was made, however old its games are."""
    if not (reversal.changed and isinstance(reversal.change, changes.Imported)):
        return False
    return abs(context.table.now - reversal.changed.at) > GRACE


def _is_for_admins_when_locked(context: Context, change: journal.Change) -> bool:
    if isinstance(change, changes.Renamed):
        return context.roster.name(change.player) != context.me
    return isinstance(change, changes.Merged | changes.Imported | changes.HouseRulesSet)


@dataclass(frozen=True)
class Undo(Action, wire="undo", needs=[can_edit, _may_reverse]):
    # For a button, how many drafts had been discarded when it was shown. Discarding is no step,
    # so the signature alone would let a double tap take the draft and then a hand too.
    discards: int | None = None
    confirmed: bool = False  # It may reopen a final game.


@dataclass(frozen=True)
class Redo(Action, wire="redo", needs=[can_edit, _may_reverse]): ...


# The keypad.


class Page(StrEnum):
    OFFERS = "offers"  # Who re-enters?
    CLOSER = "closer"  # Who closed?
    PLAYERS = "players"  # Whose count should change?
    # The rest ask for one player's count.
    LOW = "low"
    HIGH = "high"
    STEPS = "keys"
    CARDS = "cards"
    DIGITS = "digits"  # Shown for LOW where only 25 buttons fit.


async def _may_open(context: Context, action: "OpenKeypad") -> Refusal | None:
    return await not_final(context, action) if action.fixing else None


@dataclass(frozen=True)
class OpenKeypad(Action, wire="keypad", needs=[can_edit, _may_open]):
    fixing: int | None = None  # The number of a past hand, or None for the next.


@dataclass(frozen=True)
class Key(Action, wire="key", needs=[can_edit]):
    """What every key has: the serial of the question that the keypad was asking."""

    serial: int


@dataclass(frozen=True)
class AnswerOffer(Key, wire="k-offer", needs=[can_edit]):
    player: PlayerId
    reenters: bool


@dataclass(frozen=True)
class ChooseCloser(Key, wire="k-closer", needs=[can_edit]):
    player: PlayerId | None  # None if nobody closed.


@dataclass(frozen=True)
class ChoosePlayer(Key, wire="k-player", needs=[can_edit]):
    player: PlayerId


@dataclass(frozen=True)
class GiveScore(Key, wire="k-score", needs=[can_edit, not_final]):
    count: int | None
    unopened: bool = False


@dataclass(frozen=True)
class AddToTally(Key, wire="k-add", needs=[can_edit]):
    term: str | None  # As `tally` reads it; None clears the tally.


@dataclass(frozen=True)
class FinishTally(Key, wire="k-done", needs=[can_edit, not_final]): ...


@dataclass(frozen=True)
class SetInHand(Key, wire="k-inhand", needs=[can_edit, not_final]):
    in_hand: bool


@dataclass(frozen=True)
class MarkOpened(Key, wire="k-opened", needs=[can_edit]): ...


@dataclass(frozen=True)
class TakeBack(Key, wire="k-back", needs=[can_edit]):
    """Take back the last answer. With none left, go back to the board."""


@dataclass(frozen=True)
class TurnPage(Key, wire="k-page", needs=[can_edit]):
    page: Page


@dataclass(frozen=True)
class UseKeys(Key, wire="k-keys", needs=[can_edit]): ...


@dataclass(frozen=True)
class UseForm(Key, wire="k-form", needs=[can_edit]): ...


@dataclass(frozen=True)
class Discard(Key, wire="k-discard", needs=[can_edit, not_final]):
    """Delete the hand being corrected, or else drop the draft."""


@dataclass(frozen=True)
class CountsForm(Question, wire="counts"):
    """A form with a field for each of these players. It names them, so it outlasts other keys."""

    serial: int
    players: tuple[PlayerId, ...]
    sets_closer: bool = False  # It was opened by choosing `closer`, which is kept only with it.
    closer: PlayerId | None = None
    number: int = 0  # Of the hand, which may be recorded before the form comes back.


@dataclass(frozen=True)
class SubmitCounts(Action, wire="submit", needs=[can_edit]):
    form: CountsForm
    scores: dict[str, Score]
    overrules: bool = False  # Its scores replace any that the draft already has.


@dataclass(frozen=True)
class CountQuestion(Question, wire="count", repeatable=True):
    """The keypad's "How many for Bruno?", which a typed reply can answer."""

    game: int
    number: int  # Of the hand.
    player: PlayerId
    unsure: bool = False  # The message may show an earlier question than this one.


@dataclass(frozen=True)
class AskWhose(Action, wire="whose", needs=[can_edit]):
    """Ask whose score a bare count is."""

    text: str
    score: Score
    candidates: tuple[tuple[int, str], ...]  # A hand's number, and a player.
    source: Source | None
