"""Finds the step that an undo or a redo at a table would reverse."""

from dataclasses import dataclass

from core import errors
from core.club import changes
from core.game import journal
from core.game.journal import Author, Step
from core.group import Group


@dataclass(frozen=True, slots=True)
class Reversal:
    """What an undo or a redo would do."""

    entry: journal.Undone | journal.Redone
    games: list[int]  # Those in whose journals the step stands, in the order written.
    changed: Step | None  # The step as it stands in the group's journal, if it does.
    author: Author
    elsewhere: list[str]  # The keys of the other tables at which the same step stands.

    @property
    def change(self) -> journal.Change | None:
        """The change to the group that would be reverted or applied again, if any."""
        first = self.changed.entries[0] if self.changed else None
        return first.change if isinstance(first, journal.GroupChanged) else None

    @property
    def is_of_chat(self) -> bool:
        """Whether the step is the whole chat's, and touched no game at this table."""
        kinds = changes.TournamentChange | changes.SeasonChange | changes.DebtsPaid
        return not self.games and isinstance(self.change, kinds)


async def next_undo(group: Group, table_id: int, key: str, *, of_game: bool) -> Reversal:
    """See `Table.next_undo`."""
    in_force: dict[int, bool] = {}
    latest = None
    async for step in group.journals.backwards(table_id):
        first = step.entries[0]
        if isinstance(first, journal.Undone | journal.Redone):
            in_force.setdefault(first.step, isinstance(first, journal.Redone))
        elif in_force.get(step.id, True) and first != journal.GroupChanged(changes.Erased()):
            reversal = await _reversal(group, table_id, key, journal.Undone(step.id))
            latest = latest or reversal
            if not (of_game and reversal.is_of_chat):
                return latest if reversal.change or reversal.elsewhere else reversal
    if latest is None:
        raise errors.NothingToUndo
    return latest


async def next_redo(group: Group, table_id: int, key: str) -> Reversal:
    redone = 0
    async for step in group.journals.backwards(table_id):
        first = step.entries[0]
        if not isinstance(first, journal.Undone | journal.Redone):
            break  # Any new step clears what could be redone.
        redone += 1 if isinstance(first, journal.Redone) else -1
        if redone < 0:
            return await _reversal(group, table_id, key, journal.Redone(first.step))
    raise errors.NothingToRedo


async def _reversal(
    group: Group, table_id: int, key: str, entry: journal.Undone | journal.Redone
) -> Reversal:
    journals = group.journals
    rows = await journals.games_touched(table_id, entry.step, entry.step)
    changed = await journals.changes_at(table_id, entry.step, entry.step)
    game_ids = [row["game_id"] for row in rows]
    steps = changed or await journals.of_game(game_ids[0])
    author = next(step.author for step in steps if step.id == entry.step)
    keys = await journals.tables_of_step(group.id, entry.step)
    elsewhere = [other for other in keys if other != key]
    return Reversal(entry, game_ids, next(iter(changed), None), author, elsewhere)
