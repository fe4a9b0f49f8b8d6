"""A game's whole journal, as it is stored, exported and imported."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from uuid import UUID

from core.errors import BadJournal
from core.game import journal
from core.game.abandoned import as_kept
from core.game.journal import Entry, Step
from core.game.state import Game
from core.records.codec import Json, encode_entry, encode_seat


@dataclass(frozen=True)
class Record:
    """One game with its whole journal. `Scorekeeper.records` returns these."""

    id: str  # A UUID, the same in every database that the game visits.
    steps: tuple[Step, ...]
    # The keys of its group and table, and its number in the group. Blank until it is stored.
    group: str = ""
    table: str = ""
    number: int = 0

    @cached_property
    def game(self) -> Game:
        """The game that the journal adds up to."""
        game = as_kept(self.steps)
        if game is None:
            raise BadJournal(1)
        return game

    @property
    def is_from_sheet(self) -> bool:
        """Whether its id is derived from its content. Other games' ids are random."""
        return UUID(self.id).version == 5

    @property
    def started_at(self) -> datetime:
        """When the game began. One that was entered later has the date that it was given."""
        return self.game.dated or self.steps[0].at


def timestamp(at: datetime) -> str:
    """The time in UTC, as exports write it."""
    return at.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def encode_journal(steps: Sequence[Step], *, accounts: bool) -> list[Json]:
    """A journal as an export holds it: steps numbered from 1, and players by name."""
    numbers = {step.id: number for number, step in enumerate(steps, 1)}
    encoded = []
    for number, step in enumerate(steps, 1):
        data: Json = {"step": number, "at": timestamp(step.at), "by": step.author.name}
        if accounts and step.author.account:
            data["account"] = step.author.account
        entries = renumbered(step, numbers.__getitem__)
        data["entries"] = [encode_entry(entry, encode_seat) for entry in entries]
        encoded.append(data)
    return encoded


def renumbered(step: Step, new_id: Callable[[int], int]) -> tuple[Entry, ...]:
    """The step's entries, with the id that an undo, a redo or a rewind names mapped by `new_id`."""
    first = step.entries[0]
    if isinstance(first, journal.Undone | journal.Redone | journal.Rewound):
        return type(first)(new_id(first.step)), *step.entries[1:]
    return step.entries
