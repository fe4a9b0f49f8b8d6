"""A chat's numbered tables. The first has the chat's own key, and the others add `#2`, `#3`…"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import count

from core.game.finality import GRACE

MAX_TABLES = 99
RECENT = timedelta(hours=6)

_NUMBERED = re.compile("(.*)#([0-9]+)")


def table_key(chat: str, number: int) -> str:
    return chat if number == 1 else f"{chat}#{number}"


def chat_of(key: str) -> str:
    """The key of a table's chat, which is also that of the chat's first table."""
    return found[1] if (found := _NUMBERED.fullmatch(key)) else key


def number_of(key: str) -> int:
    return int(found[2]) if (found := _NUMBERED.fullmatch(key)) else 1


@dataclass(frozen=True, slots=True)
class TableSummary:
    """What tells a table from the others, without replaying its game."""

    id: int
    key: str
    game_id: int | None  # The latest game's, as are the next three.
    running: bool
    players: tuple[str, ...]  # Whoever has had a seat: players, pairs and their members.
    starter: str  # An account.
    played_at: datetime  # Of the table's last step in a game.
    last_step: int
    last_change: tuple[int, str] | None  # Its last step in the group's journal, and the account.

    @property
    def number(self) -> int:
        return number_of(self.key)

    def is_recent(self, now: datetime) -> bool:
        return now - self.played_at <= RECENT

    def is_in_use(self, now: datetime) -> bool:
        """Whether its game is running, or has not long been over."""
        return self.running or (self.game_id is not None and self.is_recent(now))

    def has_just_ended(self, now: datetime) -> bool:
        """Whether its game is over, but not yet final."""
        return self.game_id is not None and not self.running and now - self.played_at <= GRACE


def free_keys(chat: str, taken: Iterable[TableSummary]) -> Iterator[str]:
    """The keys of the chat's other tables, lowest number first."""
    numbers = {table.number for table in taken}
    return (table_key(chat, number) for number in count(1) if number not in numbers)
