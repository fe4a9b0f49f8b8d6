"""A game's whole journal, as it is stored, exported and imported."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property

from core import journal
from core.codec import Json, encode_entry
from core.errors import BadJournal
from core.game import Game
from core.journal import Entry, Step
from core.replay import replay


@dataclass(frozen=True)
class Record:
    id: str  # A UUID, the same in every database that the game visits.
    steps: tuple[Step, ...]
    # Where it is filed; blank until it is.
    group: str = ""
    table: str = ""
    number: int = 0

    @cached_property
    def game(self) -> Game:
        game = replay(self.steps)
        if game is None:
            raise BadJournal(1)
        return game

    @property
    def started_at(self) -> datetime:
        return self.steps[0].at


def timestamp(at: datetime) -> str:
    return at.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def encode_journal(steps: Sequence[Step], *, accounts: bool) -> list[Json]:
    """Steps are numbered from 1 within the game, and players go by name."""
    numbers = {step.id: number for number, step in enumerate(steps, 1)}
    encoded = []
    for number, step in enumerate(steps, 1):
        data: Json = {"step": number, "at": timestamp(step.at), "by": step.author.name}
        if accounts and step.author.account:
            data["account"] = step.author.account
        data["entries"] = [encode_entry(e, str) for e in renumbered(step, numbers.__getitem__)]
        encoded.append(data)
    return encoded


def renumbered(step: Step, new_id: Callable[[int], int]) -> tuple[Entry, ...]:
    first = step.entries[0]
    if isinstance(first, journal.Undone | journal.Redone):
        return (type(first)(new_id(first.step)),)
    return step.entries
