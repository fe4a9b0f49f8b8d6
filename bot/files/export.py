"""Games out to a file."""

import io
import math
import re
from collections.abc import Iterable, Sequence
from datetime import date, tzinfo
from typing import Any

from bot.files import archive, package, text
from bot.files.blocks import Block, Cells, block, headings
from bot.files.grid import MAX_ROWS
from bot.i18n import Translator
from core.game import MAX_PLAYERS
from core.record import Record

FORMATS = ("json", "csv", "xlsx")
_ROWS_IN_A_TAB = 1_000_000  # Excel holds 1,048,576, which leaves room to finish any game.


def write(
    records: Sequence[Record],
    form: str,
    words: Translator,
    zone: tzinfo | None,
    *,
    accounts: bool = True,
) -> bytes:
    """Dates are shown in `zone`, or else in the machine's."""
    blocks = (block(record, words, zone, accounts=accounts) for record in records)
    match form:
        case "json":
            return archive.write(records, accounts=accounts)
        case "csv":
            rows = (row for b in blocks for row in (b.header, *b.body, b.total, *b.markers, []))
            return text.write_rows(rows, words.language)
        case "xlsx":
            return _workbook(blocks)
    raise ValueError(f"unknown format {form!r}")


def write_parts(
    records: Sequence[Record], form: str, words: Translator, zone: tzinfo | None, *, max_bytes: int
) -> list[bytes]:
    """Files for a chat: with no account ids, and each small enough to import. No game is cut."""
    data = write(records, form, words, zone, accounts=False)
    load = len(data) / max_bytes
    if form != "json":
        load = max(load, package.load(data) if form == "xlsx" else data.count(b"\n") / MAX_ROWS)
    if load <= 1 or len(records) < 2:
        return [data]
    size = math.ceil(len(records) / math.ceil(load * 1.1))  # A margin, as games differ in length.
    shares = (records[start : start + size] for start in range(0, len(records), size))
    return [p for s in shares for p in write_parts(s, form, words, zone, max_bytes=max_bytes)]


def template(words: Translator) -> bytes:
    """A small sheet to fill in."""
    first, second = date(2025, 12, 26), date(2026, 1, 6)
    rows: list[Cells] = [
        [*headings(words), "Anna", "Bruno", "Carla"],
        [1, first, 1, 0, 25, 40],
        [1, first, 2, 12, 0, 100],
        [1, first, 3, 7, 31, 0],
        [2, second, 1, 18, 0, None],
        [2, second, 2, 0, 9, None],
    ]
    return text.write_rows(rows, words.language)


def _workbook(blocks: Iterable[Block]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book, bold = Workbook(write_only=True), Font(bold=True)
    tab, used = _new_tab(book), 0
    for header, body, total, markers in blocks:
        if used > _ROWS_IN_A_TAB:
            tab, used = _new_tab(book), 0
        shown = (header, *body, total)
        for number in range(len(markers)):
            tab.row_dimensions[used + len(shown) + number + 1].hidden = True
        for row in (*shown, *markers, []):
            font = bold if row is header or row is total else None
            tab.append([_cell(tab, value, font) for value in row])
            used += 1
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def _new_tab(book: Any) -> Any:
    tab = book.create_sheet("Scala 40")
    columns = tab.column_dimensions["A"]
    columns.min, columns.max, columns.width = 1, 3 + MAX_PLAYERS, 13
    return tab


def _cell(tab: Any, value: str | int | date | None, font: Any) -> Any:
    from openpyxl.cell import WriteOnlyCell

    if not isinstance(value, str) and not font:
        return value
    cell = WriteOnlyCell(tab)
    cell.value = value
    if isinstance(value, str):
        cell.value = re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", value)  # Excel's own escape.
        cell.data_type = "s"  # Else a name such as =1+1 would be a formula.
    if font:
        cell.font = font
    return cell
