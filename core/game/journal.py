"""The journal: what people reported, step by step. Everything else is derived from it."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from msgspec import Struct

from core.game.hand import Hand
from core.game.rules import Rules

MAX_STEPS = 5000
MAX_REWINDS = 100  # In an imported game. Each makes every replay read the journal once more.
MAX_TOTAL = 99_999  # For a total that is given outright, rather than added up.
UNDATED = datetime.fromtimestamp(0, UTC)  # A paper sheet with no date: older than any other.


class Entry(Struct, frozen=True):
    """One reported fact."""


class Move(Entry, frozen=True):
    """An entry that `Table.play` takes. Starting, undoing and redoing have their own methods."""


class Amendment(Move, frozen=True):
    """A move that `Table.amend` takes too, for a game that may be over."""


class Started(Entry, frozen=True):
    """A game began, with these players in seat order."""

    players: tuple[str, ...]
    rules: Rules
    turn: int | None = 0  # As in `Game`.


class Played(Move, frozen=True):
    """A hand was recorded."""

    hand: Hand


class Corrected(Amendment, frozen=True):
    """An earlier hand was replaced or deleted."""

    index: int  # Among all hands played, deleted ones too, so that it never shifts.
    hand: Hand | None  # None deletes it.


class Inserted(Amendment, frozen=True):
    """A forgotten hand was put where it belonged. Like any hand, it takes the next index."""

    before: int  # The index of the hand that was played just after it.
    hand: Hand


class Penalised(Amendment, frozen=True):
    """A player was given points outside a hand. Negative points take earlier ones back."""

    player: str
    points: int


class Reentered(Move, frozen=True):
    """A player who was out came back in."""

    player: str  # No total: it is derived, so it follows later corrections.


class ReenteredLate(Amendment, frozen=True):
    """A re-entry was put where it belonged: just before the first of the hands that it corrects."""

    player: str
    corrected: Mapping[int, Hand]  # By index, each hand that they missed, now with their score.


class Declined(Move, frozen=True):
    """A player chose not to re-enter."""

    player: str


class Joined(Move, frozen=True):
    """A player sat down after the start."""

    player: str
    total: int
    automatic: bool  # At the highest total still in; `total` is used only if nobody is in.


class Left(Move, frozen=True):
    """A player left the game."""

    player: str


class Reseated(Move, frozen=True):
    """The seat order changed."""

    players: tuple[str, ...]


class DealerChosen(Move, frozen=True):
    """A player was made the dealer."""

    player: str


class RulesChanged(Move, frozen=True):
    """The game's rules changed."""

    rules: Rules


class Ended(Move, frozen=True):
    """The game was ended early."""


class Totalled(Entry, frozen=True):
    """The game ended on these totals. Its hands are not known, as on a sheet of results."""

    totals: Mapping[str, int]


class LastRound(Move, frozen=True):
    """The players agreed to stop at the end of the round."""

    hands: int  # How many the game will then have.


class Dated(Amendment, frozen=True):
    """The game was played at another time than when it was entered."""

    at: datetime


class Noted(Amendment, frozen=True):
    """A line was kept with the game."""

    text: str


class Cancelled(Move, frozen=True):
    """The game was cancelled, and does not count."""


class Restored(Amendment, frozen=True):
    """A cancelled game counts again."""


class Rewound(Entry, frozen=True):
    """An abandoned game whose hands were all taken back is again as it was after this step."""

    step: int


class Change(Struct, frozen=True):
    """Something that alters the group rather than one game. `core.club.changes` has the kinds."""


class GroupChanged(Entry, frozen=True):
    """A change to the group. It stands in the group's own journal, never in a game's."""

    change: Change


class Undone(Entry, frozen=True):
    """The step with this id was taken back."""

    step: int


class Redone(Entry, frozen=True):
    """The step with this id was restored."""

    step: int


class Author(Struct, frozen=True):
    """Who took a step: their name, and their account on a chat platform."""

    name: str = ""
    account: str = ""


class Step(Struct, frozen=True):
    """One input's entries in one game. An undo or a redo is a step with that entry alone."""

    id: int
    at: datetime
    author: Author
    entries: tuple[Entry, ...]

    @property
    def change(self) -> Change | None:
        """The change to the group that the step made, if any."""
        first = self.entries[0]
        return first.change if isinstance(first, GroupChanged) else None


def seated_by(entry: Entry) -> tuple[str, ...]:
    """The players and pairs to whom an entry gives a seat."""
    if isinstance(entry, Started):
        return entry.players
    return (entry.player,) if isinstance(entry, Joined) else ()


def seated_in(steps: Sequence[Step]) -> list[str]:
    """The players and pairs whom these steps seat."""
    return [seat for step in steps for entry in step.entries for seat in seated_by(entry)]


def ever_scored(steps: Sequence[Step]) -> bool:
    """Whether a game ever had a hand or a result, even in a step since undone."""
    return any(isinstance(e, Played | Inserted | Totalled) for step in steps for e in step.entries)


def in_force(steps: Sequence[Step]) -> list[Step]:
    """The steps that count: neither undone, nor themselves an undo or a redo."""
    undone: set[int] = set()
    moves = []
    for step in steps:
        first = step.entries[0]
        if isinstance(first, Undone):
            undone.add(first.step)
        elif isinstance(first, Redone):
            undone.discard(first.step)
        else:
            moves.append(step)
    kept = [step for step in moves if step.id not in undone]
    for place in reversed(range(len(kept))):
        if isinstance(first := kept[place].entries[0], Rewound):
            return in_force([step for step in steps if step.id <= first.step]) + kept[place:]
    return kept


def hand_steps(steps: Sequence[Step]) -> list[Step]:
    """The step that recorded each hand, by the hand's index."""
    return [s for s in in_force(steps) for e in s.entries if isinstance(e, Played | Inserted)]


def may_reverse(steps: Sequence[Step], reversal: Undone | Redone) -> bool:
    """Whether this undo or redo keeps a game's steps in order, the latest undone first.

    Several tables can take steps in one game, each with its own undo. A step that only cancels or
    restores the game rests on no other, and so can be reversed at any time.
    """
    done: list[int] = []
    undone: list[int] = []
    free = {step.id for step in steps if step.entries in ((Cancelled(),), (Restored(),))}
    for step in steps:
        match step.entries[0]:
            case Undone(target) | Redone(target) if target in free:
                pass
            case Undone():
                undone.append(done.pop())
            case Redone():
                done.append(undone.pop())
            case _ if step.id not in free:
                done.append(step.id)
                undone.clear()
    stack = done if isinstance(reversal, Undone) else undone
    return reversal.step in free or stack[-1:] == [reversal.step]
