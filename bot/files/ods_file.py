"""Reads the cells of an OpenDocument spreadsheet as text, in bounded memory."""

from collections.abc import Iterator, Mapping
from typing import Any
from xml.sax.handler import ContentHandler
from zipfile import ZipFile

from bot.files.archive import check_depth, check_size, parse_in_chunks
from bot.files.cells import sums_column
from bot.files.grid import MAX_WIDTH, Row
from bot.i18n import Refused

_MAX_COLUMN = 100_000
_CELLS = ("table-cell", "covered-table-cell")
_ASIDES = ("annotation", "frame", "shapes")  # Their text is not the cell's.


def read_rows(archive: ZipFile) -> Iterator[Row]:
    """Yield the rows of every tab."""
    reader = _Reader()
    for _ in parse_in_chunks(archive, "content.xml", reader):
        yield from reader.rows
        reader.rows.clear()
    if not reader.is_spreadsheet:
        raise Refused("file-unknown-zip")


class _Reader(ContentHandler):
    """A SAX handler that appends each filled row to `rows`.

    The format writes equal neighbours once, with a count. Empty ones often run to a million, so
    only filled ones are expanded.
    """

    def __init__(self) -> None:
        super().__init__()
        self.is_spreadsheet = False
        self.rows: list[Row] = []
        self.count = 0  # Of filled rows, over all tabs.
        self.tab, self.number, self.column = "", 0, 0
        self.cells: dict[int, str] = {}
        self.sums: list[int] = []
        self.text: list[str] = []
        self.asides = 0
        self.open: list[Mapping[str, str]] = []

    def startElement(self, name: str, attrs: Any) -> None:
        tag = name.rpartition(":")[2]
        self.open.append({key.rpartition(":")[2]: value for key, value in attrs.items()})
        check_depth(self.open)
        self.asides += tag in _ASIDES
        if self.asides:
            return
        if tag == "spreadsheet":
            self.is_spreadsheet = True
        elif tag == "table":
            self.tab, self.number = self.open[-1].get("name", ""), 0
        elif tag in _CELLS:
            self.text.clear()
        elif tag in ("p", "s", "tab", "line-break"):
            self.text.append(" ")

    def characters(self, content: str) -> None:
        if not self.asides:
            self.text.append(content)

    def endElement(self, name: str) -> None:
        tag, attrs = name.rpartition(":")[2], self.open.pop()
        if self.asides:
            self.asides -= tag in _ASIDES
        elif tag in _CELLS:
            self.add_cell(attrs, int(attrs.get("number-columns-repeated", 1)))
        elif tag == "table-row" and self.is_spreadsheet:
            self.add_row(int(attrs.get("number-rows-repeated", 1)))

    def add_cell(self, attrs: Mapping[str, str], times: int) -> None:
        if text := _cell_text(attrs, "".join(self.text).strip()):
            room = MAX_WIDTH + 1 - len(self.cells)
            self.cells |= dict.fromkeys(range(self.column, self.column + min(times, room)), text)
            if sums_column(attrs.get("formula", "").removeprefix("of:="), self.column):
                self.sums.append(self.column)
        self.column += times
        if not 0 < self.column <= _MAX_COLUMN:
            raise ValueError("no such column")

    def add_row(self, times: int) -> None:
        if self.cells:
            self.count += max(times, 0)
            check_size(self.count, 0)
            numbers = range(self.number + 1, self.number + times + 1)
            self.rows += (Row(self.tab, n, self.cells, tuple(self.sums)) for n in numbers)
        self.number += times
        self.cells, self.sums, self.column = {}, [], 0


def _cell_text(attrs: Mapping[str, str], shown: str) -> str:
    """A cell's stored value as text, or else what it shows."""
    if "date-value" in attrs:
        return attrs["date-value"]
    if attrs.get("value-type") in ("float", "currency", "percentage") and "value" in attrs:
        return f"{float(attrs['value']):.15g}"
    if not shown and "formula" in attrs and "value-type" not in attrs:
        return attrs["formula"].removeprefix("of:")  # The file holds no computed value for it.
    return shown
