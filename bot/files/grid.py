"""A sheet as rows of text, whichever kind of file it came from."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bot.i18n import Refused
from core.names import printable

MAX_ROWS = 100_000
MAX_WIDTH = 200  # Filled cells in a row: a sheet may have a column for all who ever played.
MAX_CELLS = 2_000_000
MAX_REMARKS = 8
Facts = Mapping[str, object]


@dataclass(frozen=True, slots=True)
class Row:
    tab: str  # Blank in a CSV file.
    number: int
    cells: Mapping[int, str]  # By column, from 0. Empty cells are left out.
    sums: tuple[int, ...] = ()  # Columns where a formula adds up that same column.

    def place(self, column: int | None = None) -> Facts:
        """What a message needs to point at a cell: by default, the first."""
        column = min(self.cells, default=0) if column is None else column
        return {
            "within": "tab" if self.tab else "file",
            "tab": shortened(self.tab),
            "row": self.number,
            "column": letters(column),
            "value": shortened(self.cells.get(column, "")),
        }

    def refuse(self, key: str, column: int | None = None, **facts: object) -> Refused:
        return Refused(key, **self.place(column), **facts)


class Remarks:
    """What the preview should mention: the first case of each kind, and how many there were."""

    def __init__(self) -> None:
        self._first: dict[str, Facts] = {}
        self._times: Counter[str] = Counter()

    def add(self, key: str, **facts: object) -> None:
        self._first.setdefault(key, facts)
        self._times[key] += 1

    def listed(self) -> tuple[tuple[str, Facts], ...]:
        # A wrong total must never be the one that is crowded out.
        keys = sorted(self._first, key=lambda key: key != "file-total-differs")[:MAX_REMARKS]
        return tuple((key, {**self._first[key], "times": self._times[key]}) for key in keys)


def gathered(rows: Iterable[Row]) -> list[Row]:
    """The rows that hold something, unless they hold too much."""
    kept, cells = [], 0
    for row in rows:
        cells += len(row.cells)
        if len(row.cells) > MAX_WIDTH:
            raise row.refuse("file-too-wide", limit=MAX_WIDTH)
        if cells > MAX_CELLS:
            raise Refused("file-too-many-cells", limit=MAX_CELLS)
        if row.cells:
            kept.append(row)
    return kept


def letters(column: int) -> str:
    """A column as a spreadsheet names it."""
    before, last = divmod(column, 26)
    return (letters(before - 1) if before else "") + chr(ord("A") + last)


def shortened(text: str) -> str:
    return printable(text[:40]) + ("…" if len(text) > 40 else "")
