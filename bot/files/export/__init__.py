"""Writes games as JSON, CSV or XLSX, one at a time, so that none has to stay in memory."""

from datetime import date

from bot.files import csv_file
from bot.files.export.game_rows import Cells, headings
from bot.files.export.json_file import JsonWriter
from bot.files.export.spreadsheets import CsvWriter, WorkbookWriter
from bot.files.export.writer import Writer
from bot.i18n import Translator

WRITERS: dict[str, type[Writer]] = {"json": JsonWriter, "csv": CsvWriter, "xlsx": WorkbookWriter}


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
