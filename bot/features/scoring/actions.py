from dataclasses import dataclass
from enum import StrEnum

from bot.engine import Action, PlayerId, Question
from bot.engine.messages import Source
from bot.engine.permissions import can_edit
from bot.parsing import Typed
from core import Hand, Score

# Typed hands.


@dataclass(frozen=True)
class EnterScores(Action, wire="scores", needs=[can_edit]):
    """The next hand, whole or in part."""

    typed: Typed
    source: Source | None = None
    confirmed: bool = False  # It is a new hand, though it repeats the last.


@dataclass(frozen=True)
class MarkClosed(Action, wire="closed", needs=[can_edit]):
    player: PlayerId


@dataclass(frozen=True)
class RecordDraft(Action, wire="record", needs=[can_edit]):
    """Record a draft that became whole because the last player missing from it left."""


# Corrections.


@dataclass(frozen=True)
class ListHands(Action, wire="hands", needs=[can_edit]):
    last: int | None = None  # The number of the page's last hand; by default the game's.


@dataclass(frozen=True)
class CorrectHand(Action, wire="correct", needs=[can_edit]):
    number: int
    typed: Typed


@dataclass(frozen=True)
class DeleteHand(Action, wire="delete", needs=[can_edit]):
    number: int


@dataclass(frozen=True)
class EditDraft(Action, wire="edit-draft", needs=[can_edit]):
    """A message that gave part of the draft now says something else."""

    typed: Typed
    before: Hand
    source: Source


@dataclass(frozen=True)
class EditHand(Action, wire="edit-hand", needs=[can_edit]):
    """A message that gave all or part of a recorded hand now says something else."""

    typed: Typed
    before: Hand
    source: Source
    number: int


@dataclass(frozen=True)
class Undo(Action, wire="undo", needs=[can_edit]):
    # For a button, how many drafts had been discarded when it was shown. Discarding is no step,
    # so the signature alone would let a double tap take the draft and then a hand too.
    discards: int | None = None


@dataclass(frozen=True)
class Redo(Action, wire="redo", needs=[can_edit]): ...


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


@dataclass(frozen=True)
class OpenKeypad(Action, wire="keypad", needs=[can_edit]):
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
class GiveScore(Key, wire="k-score", needs=[can_edit]):
    count: int | None
    unopened: bool = False


@dataclass(frozen=True)
class AddToTally(Key, wire="k-add", needs=[can_edit]):
    term: str | None  # As `tally` reads it; None clears the tally.


@dataclass(frozen=True)
class FinishTally(Key, wire="k-done", needs=[can_edit]): ...


@dataclass(frozen=True)
class SetInHand(Key, wire="k-inhand", needs=[can_edit]):
    in_hand: bool


@dataclass(frozen=True)
class MarkOpened(Key, wire="k-opened", needs=[can_edit]): ...


@dataclass(frozen=True)
class TurnPage(Key, wire="k-page", needs=[can_edit]):
    page: Page


@dataclass(frozen=True)
class UseKeys(Key, wire="k-keys", needs=[can_edit]): ...


@dataclass(frozen=True)
class UseForm(Key, wire="k-form", needs=[can_edit]): ...


@dataclass(frozen=True)
class Discard(Key, wire="k-discard", needs=[can_edit]):
    """Delete the hand being corrected, or else drop the draft."""


@dataclass(frozen=True)
class CountsForm(Question, wire="counts"):
    """A form with a field for each of these players. It names them, so it outlasts other keys."""

    serial: int
    players: tuple[PlayerId, ...]
    sets_closer: bool = False  # It was opened by choosing `closer`, which is kept only with it.
    closer: PlayerId | None = None


@dataclass(frozen=True)
class SubmitCounts(Action, wire="submit", needs=[can_edit]):
    form: CountsForm
    scores: dict[str, Score]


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
