"""Keeps an export small enough to be sent to a chat, and imported from one."""

from bot.files.grid import MAX_ROWS
from bot.files.workbook_process import MAX_UNPACKED


class SizeBudget:
    def __init__(self, max_bytes: int | None) -> None:
        """With no `max_bytes` there is no limit of any kind."""
        self._max_bytes = max_bytes
        self._size = self._rows = self._unpacked = 0
        self._empty = True

    def reserve(self, size: int, unpacked: int = 0) -> None:
        """Count the file's fixed parts, such as its header."""
        self._size += size
        self._unpacked += unpacked

    def spend(self, size: int, rows: int = 0, unpacked: int = 0) -> bool:
        """Count an item if it fits. The first always does, since a game cannot be split."""
        size, rows, unpacked = self._size + size, self._rows + rows, self._unpacked + unpacked
        full = self._max_bytes and (
            size > self._max_bytes or rows > MAX_ROWS or unpacked > MAX_UNPACKED
        )
        if full and not self._empty:
            return False
        self._size, self._rows, self._unpacked, self._empty = size, rows, unpacked, False
        return True
