"""Writes games as JSON, CSV or XLSX, one at a time, so that none has to stay in memory."""

import io
from collections.abc import Iterable
from datetime import date, tzinfo
from typing import IO, Protocol

from bot.files import csv_file
from bot.files.export.budget import SizeBudget
from bot.files.export.game_rows import Cells, headings
from bot.files.export.json_file import JsonWriter
from bot.files.export.spreadsheets import CsvWriter, WorkbookWriter
from bot.i18n import Translator
from core.club.group_data import NO_DATA, GroupData
from core.records.record import Record

FORMATS = ("json", "csv", "xlsx")


class Writer(Protocol):
    """An export being written. When it is full, adding writes nothing and returns False."""

    def add(self, record: Record) -> bool: ...

    def add_data(self, data: GroupData) -> bool:
        """Add the group's data, once, after the last game."""

    def close(self) -> None:
        """Complete the file."""


def writer(
    out: IO[bytes],
    form: str,
    say: Translator,
    zone: tzinfo | None,
    *,
    accounts: bool = True,
    max_bytes: int | None = None,
) -> Writer:
    """Start an export in one of the `FORMATS`, in an empty file.

    Dates are shown in `zone`, or else in the machine's time zone. Without `accounts`, the players'
    account ids are left out. With `max_bytes`, the file also keeps to an import's other limits.
    """
    budget = SizeBudget(max_bytes)
    match form:
        case "json":
            return JsonWriter(out, budget, accounts=accounts)
        case "csv":
            return CsvWriter(out, budget, say, zone, accounts=accounts)
        case "xlsx":
            return WorkbookWriter(out, budget, say, zone, accounts=accounts)
    raise ValueError(f"unknown format {form!r}")


def write(
    records: Iterable[Record],
    form: str,
    say: Translator,
    zone: tzinfo | None,
    *,
    accounts: bool = True,
    data: GroupData = NO_DATA,
) -> bytes:
    """A whole export at once."""
    out = io.BytesIO()
    file = writer(out, form, say, zone, accounts=accounts)
    for record in records:
        file.add(record)
    file.add_data(data)
    file.close()
    return out.getvalue()


def template(say: Translator) -> bytes:
    """Write a small example CSV sheet for people to fill in."""
    first, second = date(2025, 12, 26), date(2026, 1, 6)
    rows: list[Cells] = [
        [*headings(say), "Anna", "Bruno", "Carla"],
        [1, first, 1, 0, 25, 40],
        [1, first, 2, 12, 0, 100],
        [1, first, 3, 7, 31, 0],
        [2, second, 1, 18, 0, None],
        [2, second, 2, 0, 9, None],
    ]
    return csv_file.write_rows(rows, say.language)
