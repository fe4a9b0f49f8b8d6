"""What the three formats' writers share."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import tzinfo
from typing import IO

from bot.files.grid import MAX_ROWS
from bot.files.workbook_process import MAX_UNPACKED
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
    max_bytes: int | None = None  # With it, the file also keeps to an import's other limits.
    # What has been written, the format's fixed parts included.
    _size = _rows = _unpacked = _items = 0

    @abstractmethod
    def add(self, record: Record) -> bool: ...

    @abstractmethod
    def add_data(self, data: GroupData) -> bool:
        """Add the group's data, once, after the last game."""

    @abstractmethod
    def close(self) -> None: ...

    def _fits(self, size: int, rows: int = 0, unpacked: int = 0) -> bool:
        """Count an item if it fits. The first always does, since a game cannot be split."""
        size, rows, unpacked = self._size + size, self._rows + rows, self._unpacked + unpacked
        too_much = size > (self.max_bytes or 0) or rows > MAX_ROWS or unpacked > MAX_UNPACKED
        if self.max_bytes and self._items and too_much:
            return False
        self._size, self._rows, self._unpacked, self._items = size, rows, unpacked, self._items + 1
        return True
