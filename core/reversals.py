"""Finds the step that an undo or a redo at a table would reverse."""

from dataclasses import dataclass

from core import errors
from core.club import changes
from core.game import journal
from core.game.journal import Author, Step
from core.store.journals import Journals

_OF_WHOLE_CHAT = changes.TournamentChange | changes.SeasonChange | changes.DebtsPaid


@dataclass(frozen=True, slots=True)
class Reversal:
    """What an undo or a redo would do."""

    entry: journal.Undone | journal.Redone
    games: list[int]  # Those in whose journals the step stands, in the order written.
    changed: Step | None  # The step as it stands in the group's journal, if it does.
    author: Author  # Of the step that it takes back, which for a redo is the undo.
    elsewhere: list[str]  # The keys of the other tables at which the same step stands.

    @property
    def change(self) -> journal.Change | None:
        """The change to the group that would be reverted or applied again, if any."""
        return self.changed.change if self.changed else None


async def next_undo(journals: Journals, table_id: int, *, of_game: bool) -> Reversal:
    """See `Table.next_undo`."""
    in_force: dict[int, bool] = {}
    latest = None
    async for step in journals.backwards(table_id):
        first = step.entries[0]
        if isinstance(first, journal.Undone | journal.Redone):
            in_force.setdefault(first.step, isinstance(first, journal.Redone))
        elif in_force.get(step.id, True) and step.change != changes.Erased():
            reversal = await _reversal(journals, table_id, journal.Undone(step.id), step.author)
            latest = latest or reversal
            if not of_game or reversal.games or not isinstance(reversal.change, _OF_WHOLE_CHAT):
                return latest if reversal.change or reversal.elsewhere else reversal
    if latest is None:
        raise errors.NothingToUndo
    return latest


async def next_redo(journals: Journals, table_id: int) -> Reversal:
    redone = 0
    async for step in journals.backwards(table_id):
        first = step.entries[0]
        if not isinstance(first, journal.Undone | journal.Redone):
            break  # Any new step clears what could be redone.
        redone += 1 if isinstance(first, journal.Redone) else -1
        if redone < 0:
            return await _reversal(journals, table_id, journal.Redone(first.step), step.author)
    raise errors.NothingToRedo


async def _reversal(
    journals: Journals, table_id: int, entry: journal.Undone | journal.Redone, author: Author
) -> Reversal:
    rows = await journals.games_touched(table_id, entry.step, entry.step)
    changed = next(iter(await journals.changes_at(table_id, entry.step, entry.step)), None)
    elsewhere = await journals.other_tables(table_id, entry.step)
    return Reversal(entry, [row["game_id"] for row in rows], changed, author, elsewhere)
