"""A sheet as rows of text, whichever kind of file it came from."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, replace

from bot.i18n import Refused
from core.game.names import printable

MAX_ROWS = 100_000
MAX_WIDTH = 200  # Columns in use on a tab: a sheet may have one for all who ever played.
MAX_CELLS = 2_000_000
Facts = Mapping[str, object]


@dataclass(frozen=True, slots=True)
class Row:
    """One row of a sheet, with its position for use in messages."""

    tab: str  # Blank in a CSV file.
    number: int
    cells: Mapping[int, str]  # By column, from 0. Empty cells are left out.
    # In a table that was rearranged for reading: each cell's row number and column in the file.
    sources: Mapping[int, tuple[int, int]] | None = None

    def location(self, column: int | None = None) -> Facts:
        """The facts that a message needs to point at a cell: by default, the row's first."""
        column = min(self.cells, default=0) if column is None else column
        number, source = self.number, column
        if self.sources:
            number, source = self.sources.get(column) or min(self.sources.values())
        return {
            "within": "tab" if self.tab else "file",
            "tab": truncate(self.tab),
            "row": number,
            "column": column_letters(source),
            "value": truncate(self.cells.get(column, "")),
        }

    def refuse(self, key: str, column: int | None = None, **facts: object) -> Refused:
        """Build, for the caller to raise, a refusal that points at a cell of this row."""
        return Refused(key, **self.location(column), **facts)

    def only(self, columns: Container[int]) -> "Row":
        """This row, without its cells in other columns."""
        return replace(self, cells={c: text for c, text in self.cells.items() if c in columns})


class Remarks:
    """Collects warnings for an import's preview: the first of each kind, and their number."""

    def __init__(self) -> None:
        self._first: dict[str, Facts] = {}
        self._times: Counter[str] = Counter()

    def add(self, key: str, **facts: object) -> None:
        self._first.setdefault(key, facts)
        self._times[key] += 1

    def summary(self) -> tuple[tuple[str, Facts], ...]:
        """The message key and facts of each kind, with a wrong total first."""
        keys = sorted(self._first, key=lambda key: key != "file-total-differs")
        return tuple((key, {**self._first[key], "times": self._times[key]}) for key in keys)


def collect_rows(rows: Iterable[Row]) -> list[Row]:
    """List the rows that are not empty, refusing a sheet that is too wide or too large."""
    kept, cells, last_rows = [], 0, dict[str, int]()
    height = 0  # Of all the tabs together, with their empty rows.
    columns = defaultdict[str, set[int]](set)
    for row in rows:
        columns[row.tab].update(row.cells)
        cells += len(row.cells)
        height += row.number - last_rows.get(row.tab, 0)
        last_rows[row.tab] = row.number
        if height > MAX_ROWS:
            raise row.refuse("file-too-many-rows", limit=MAX_ROWS)
        if len(columns[row.tab]) > MAX_WIDTH:
            raise row.refuse("file-too-wide", limit=MAX_WIDTH)
        if cells > MAX_CELLS:
            raise Refused("file-too-many-cells", limit=MAX_CELLS)
        if row.cells:
            kept.append(row)
    return kept


def column_letters(column: int) -> str:
    """The spreadsheet name of a column: A for 0, AA for 26."""
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def truncate(text: str) -> str:
    """Shorten a cell's text for quoting in a message."""
    return printable(text[:40]) + ("…" if len(text) > 40 else "")
