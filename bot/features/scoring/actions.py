from enum import StrEnum

from bot.engine import Action, PlayerId, Question
from bot.engine.messages import Source
from bot.parsing import Typed
from bot.parsing.corrections import Repair
from core import Hand, Score
from core.game.cards import Card

# Typed hands.


class EnterScores(Action, wire="scores"):
    """The next hand, whole or in part."""

    typed: Typed
    source: Source | None = None
    confirmed: bool = False  # It begins a new hand, though it may be a late part of the last.
    keeps_draft: bool | None = None  # The answer, if the draft was old enough to be asked about.
    nicknames: tuple[tuple[str, PlayerId], ...] = ()  # To remember, each with its player.

    notices_repeats = True


class ResumeDraft(Action, wire="resume"):
    keep: bool


class MarkClosed(Action, wire="closed"):
    player: PlayerId


class RecordDraft(Action, wire="record"):
    """Record a draft that is whole: it was asked about, or the last player missing from it left."""


class DropHand(Action, wire="drop-hand"):
    """Say that a hand which was asked about is no new hand."""

    is_draft: bool


# Corrections. Where one has a `game`, that is the id of a game other than the table's latest.


class ListHands(Action, wire="hands"):
    last: int | None = None  # The number of the page's last hand; by default the game's.
    game: int | None = None


class AskForCorrection(Action, wire="ask-fix"):
    number: int
    game: int


class Correction(Question, wire="fix"):
    number: int
    game: int


class CorrectHand(Action, wire="correct"):
    number: int
    typed: Typed
    game: int | None = None


class DeleteHand(Action, wire="delete"):
    number: int
    game: int | None = None


class ChooseRepair(Action, wire="repairs"):
    game: int | None = None


class ProposeRepair(Action, wire="propose-repair"):
    """Ask for what the repair still lacks, or else show what it would do."""

    repair: Repair
    game: int | None = None
    keys: bool = False  # Its figures are being entered on buttons.


class MakeRepair(Action, wire="repair"):
    repair: Repair
    game: int | None = None


class EditHand(Action, wire="edit-hand"):
    """A message that gave all or part of a hand now says something else."""

    typed: Typed
    before: Hand
    source: Source
    number: int | None = None  # None for the draft.


class Undo(Action, wire="undo"):
    # For a button, how many drafts had been discarded when it was shown. Discarding is no step,
    # so the signature alone would let a double tap take the draft and then a hand too.
    discards: int | None = None
    confirmed: bool = False  # It may reopen a final game, or follow someone else's undo.
    of_game: bool = False  # See `Table.next_undo`.
    seen: int | None = None  # For a button, the table's last step when it was shown.


class Redo(Action, wire="redo"): ...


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


class OpenKeypad(Action, wire="keypad"):
    fixing: int | None = None  # The number of a past hand, or None for the next.


class Key(Action, wire="key"):
    """What every key has: the serial of the question that the keypad was asking."""

    serial: int


class AnswerOfferKey(Key, wire="k-offer"):
    player: PlayerId
    reenters: bool


class ChooseCloser(Key, wire="k-closer"):
    player: PlayerId | None  # None if nobody closed.


class ChoosePlayer(Key, wire="k-player"):
    player: PlayerId


class GiveScore(Key, wire="k-score"):
    count: int | None
    unopened: bool = False
    cards: tuple[Card, ...] = ()  # If it was typed as cards.


class AddToTally(Key, wire="k-add"):
    term: str | None  # As `tally` reads it; None clears the tally.


class FinishTally(Key, wire="k-done"): ...


class SetInHand(Key, wire="k-inhand"):
    in_hand: bool


class MarkOpened(Key, wire="k-opened"): ...


class TakeBack(Key, wire="k-back"):
    """Take back the last answer. With none left, go back to the board."""


class TurnPage(Key, wire="k-page"):
    page: Page


class UseKeys(Key, wire="k-keys"): ...


class UseForm(Key, wire="k-form"): ...


class Discard(Key, wire="k-discard"):
    """Delete the hand being corrected, or else drop the draft."""


class CountsForm(Question, wire="counts"):
    """A form with a field for each of these players. It names them, so it outlasts other keys."""

    serial: int
    players: tuple[PlayerId, ...]
    sets_closer: bool = False  # It was opened by choosing `closer`, which is kept only with it.
    closer: PlayerId | None = None
    number: int = 0  # Of the hand, which may be recorded before the form comes back.


class SubmitCounts(Action, wire="submit"):
    form: CountsForm
    scores: dict[str, Score]
    overrules: bool = False  # Its scores replace any that the draft already has.


class CountQuestion(Question, wire="count", repeatable=True):
    """The keypad's "How many for Bruno?", which a typed reply can answer."""

    game: int
    number: int  # Of the hand.
    player: PlayerId


class AskWhose(Action, wire="whose"):
    """Ask whose score a bare count is."""

    text: str
    score: Score
    candidates: tuple[tuple[int, str], ...]  # A hand's number, and a player.
    source: Source | None
