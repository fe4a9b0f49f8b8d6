"""Writes games as JSON, CSV or XLSX."""

import io
import math
import re
from collections.abc import Iterable, Sequence
from datetime import date, tzinfo
from typing import Any

from bot.files import csv_file, xlsx_file
from bot.files.export import json_file
from bot.files.export.blocks import Block, Cells, block, headings
from bot.files.grid import MAX_ROWS
from bot.i18n import Translator
from core.game import MAX_PLAYERS
from core.record import Record

FORMATS = ("json", "csv", "xlsx")
_MAX_TAB_ROWS = 1_000_000  # Excel holds 1,048,576, which leaves room to finish any game.


def write(
    records: Sequence[Record],
    form: str,
    words: Translator,
    zone: tzinfo | None,
    *,
    accounts: bool = True,
) -> bytes:
    """Write the games as one file, in one of the `FORMATS`.

    Dates are shown in `zone`, or else in the machine's time zone. Without `accounts`, the players'
    account ids are left out.
    """
    blocks = (block(record, words, zone, accounts=accounts) for record in records)
    match form:
        case "json":
            return json_file.write(records, accounts=accounts)
        case "csv":
            rows = (row for b in blocks for row in (b.header, *b.body, b.total, *b.markers, []))
            return csv_file.write_rows(rows, words.language)
        case "xlsx":
            return _write_workbook(blocks)
    raise ValueError(f"unknown format {form!r}")


def write_parts(
    records: Sequence[Record], form: str, words: Translator, zone: tzinfo | None, *, max_bytes: int
) -> list[bytes]:
    """Write the games for a chat, in as many files as it takes for each to be importable.

    Account ids are left out, and no game is split between files.
    """
    data = write(records, form, words, zone, accounts=False)
    usage = len(data) / max_bytes
    if form != "json":
        usage = max(
            usage, xlsx_file.limit_usage(data) if form == "xlsx" else data.count(b"\n") / MAX_ROWS
        )
    if usage <= 1 or len(records) < 2:
        return [data]
    size = math.ceil(len(records) / math.ceil(usage * 1.1))  # A margin, as games differ in length.
    batches = (records[start : start + size] for start in range(0, len(records), size))
    return [
        part
        for batch in batches
        for part in write_parts(batch, form, words, zone, max_bytes=max_bytes)
    ]


def template(words: Translator) -> bytes:
    """Write a small example CSV sheet for people to fill in."""
    first, second = date(2025, 12, 26), date(2026, 1, 6)
    rows: list[Cells] = [
        [*headings(words), "Anna", "Bruno", "Carla"],
        [1, first, 1, 0, 25, 40],
        [1, first, 2, 12, 0, 100],
        [1, first, 3, 7, 31, 0],
        [2, second, 1, 18, 0, None],
        [2, second, 2, 0, 9, None],
    ]
    return csv_file.write_rows(rows, words.language)


def _write_workbook(blocks: Iterable[Block]) -> bytes:
    """Write the blocks as XLSX, with their marker rows hidden."""
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book, bold = Workbook(write_only=True), Font(bold=True)
    tab, used = _new_tab(book), 0
    for header, body, total, markers in blocks:
        if used > _MAX_TAB_ROWS:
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
