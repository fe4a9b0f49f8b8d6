"""What the three formats' writers share."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import tzinfo
from typing import IO

from bot.i18n import Translator
from core.club.group_data import GroupData
from core.records.record import Record


@dataclass
class Writer(ABC):
    """An export being written to an empty file. When that is full, adding returns False."""

    out: IO[bytes]
    say: Translator
    zone: tzinfo | None  # For dates. None is the machine's.
    accounts: bool = True  # Whether steps keep their authors' account ids.
    max_bytes: int | None = None
    _size = _items = 0  # So far. The size includes the format's fixed parts.

    @abstractmethod
    def add(self, record: Record) -> bool: ...

    @abstractmethod
    def add_data(self, data: GroupData) -> bool:
        """Add the group's data, once, after the last game."""

    @abstractmethod
    def close(self) -> None: ...

    def _fits(self, size: int) -> bool:
        """Count an item if it fits. The first always does, since a game cannot be split."""
        if self.max_bytes and self._items and self._size + size > self.max_bytes:
            return False
        self._size, self._items = self._size + size, self._items + 1
        return True
