"""Writes the rows of `game_rows` as CSV or as a workbook."""

import codecs
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from bot.files import csv_file
from bot.files.export.game_rows import STANDINGS_MARKER, Cells, data_markers, game_rows
from bot.files.export.writer import Writer
from bot.i18n import Translator
from core.club.group_data import GroupData
from core.club.tournament_record import TournamentRecord
from core.game.state import MAX_PLAYERS
from core.records.record import Record

_MAX_TAB_ROWS = 1_000_000  # Excel holds 1,048,576, which leaves space to finish any game.
_EMPTY_WORKBOOK_BYTES = 6_000


@dataclass
class CsvWriter(Writer):
    def __post_init__(self) -> None:
        self._size = self.out.write(codecs.BOM_UTF8)

    def add(self, record: Record) -> bool:
        return self._write(game_rows(record, self.say, self.zone, accounts=self.accounts).all)

    def add_data(self, data: GroupData) -> bool:
        return not data or self._write(data_markers(data))

    def close(self) -> None:
        """A CSV file has no ending."""

    def _write(self, rows: Sequence[Cells]) -> bool:
        lines = csv_file.write_rows(rows, self.say.language).removeprefix(codecs.BOM_UTF8)
        if fits := self._fits(len(lines)):
            self.out.write(lines)
        return fits


@dataclass
class WorkbookWriter(Writer):
    """Marker rows are hidden. Until `close`, openpyxl keeps the rows in a temporary file."""

    def __post_init__(self) -> None:
        from openpyxl import Workbook
        from openpyxl.styles import Font

        self._book, self._bold = Workbook(write_only=True), Font(bold=True)
        self._tab, self._row_count = _new_tab(self._book), 0
        self._size = _EMPTY_WORKBOOK_BYTES

    def add(self, record: Record) -> bool:
        game = game_rows(record, self.say, self.zone, accounts=self.accounts)
        if not self._spend(game.all):
            return False
        if self._row_count > _MAX_TAB_ROWS:
            self._tab, self._row_count = _new_tab(self._book), 0
        self._append([game.header], font=self._bold)
        self._append(game.body)
        self._append([game.total], font=self._bold)
        self._append(game.markers, hidden=True)
        self._append([[]])
        return True

    def add_data(self, data: GroupData) -> bool:
        if not data:
            return True
        markers = data_markers(data)
        tables = [_standings(self.say, tournament) for tournament in data.tournaments]
        if not self._spend([*markers, *(row for table in tables for row in table)]):
            return False
        self._append(markers, hidden=True)
        if tables:
            self._tab, self._row_count = _new_tab(self._book, self.say("file-standings")), 0
            self._append([list(STANDINGS_MARKER)], hidden=True)
        for table in tables:
            self._append(table[:2], font=self._bold)
            self._append([*table[2:], []])
        return True

    def close(self) -> None:
        self._book.save(self.out)

    def _spend(self, rows: Sequence[Cells]) -> bool:
        """A workbook's size is known only once it is closed, but it is less than its CSV's."""
        return self._fits(len(csv_file.write_rows(rows, self.say.language)))

    def _append(self, rows: Sequence[Cells], *, font: Any = None, hidden: bool = False) -> None:
        for row in rows:
            self._row_count += 1
            if hidden:
                self._tab.row_dimensions[self._row_count].hidden = True
            self._tab.append([_cell(self._tab, value, font) for value in row])
            self._tab.row_dimensions.clear()  # The row is written, and openpyxl would keep these.


def _standings(say: Translator, tournament: TournamentRecord) -> list[Cells]:
    """A tournament's title, the headings, and a row for each entrant."""
    held, columns = tournament.tournament, ("place", "name", "score", "points", "games")
    rows: list[Cells] = [
        [held.title or say("untitled-tournament")],
        [say(f"file-standings-{column}") for column in columns],
        *([row[column] for column in columns] for row in tournament.standings),
    ]
    if held.fees.fee:
        rows[1].append(say("file-standings-prize", currency=held.house_rules.currency))
        for cells, row in zip(rows[2:], tournament.standings, strict=True):
            cells.append(row["prize"] / 100)
    return rows


def _new_tab(book: Any, title: str = "Scala 40") -> Any:
    tab = book.create_sheet(title)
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
