"""Writes the rows of `game_rows` as CSV or as a workbook."""

import codecs
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from bot.files import csv_file
from bot.files.export import game_rows
from bot.files.export.game_rows import STANDINGS_MARKER, BoldRow, Cells, HiddenRow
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
        return self._write(game_rows.of_game(record, self.say, self.zone, accounts=self.accounts))

    def add_data(self, data: GroupData) -> bool:
        return self._write(game_rows.of_data(data))

    def close(self) -> None:
        """A CSV file has no ending."""

    def _write(self, rows: Sequence[Cells]) -> bool:
        lines = csv_file.write_rows(rows, self.say.language).removeprefix(codecs.BOM_UTF8)
        if fits := self._fits(len(lines)):
            self.out.write(lines)
        return fits


@dataclass
class WorkbookWriter(Writer):
    """Until `close`, openpyxl keeps the rows in a temporary file."""

    def __post_init__(self) -> None:
        from openpyxl import Workbook
        from openpyxl.styles import Font

        self._book, self._bold = Workbook(write_only=True), Font(bold=True)
        self._size = _EMPTY_WORKBOOK_BYTES
        self._start_tab()

    def add(self, record: Record) -> bool:
        rows = game_rows.of_game(record, self.say, self.zone, accounts=self.accounts)
        if not self._spend(rows):
            return False
        if self._row_count > _MAX_TAB_ROWS:
            self._start_tab()
        self._append(rows)
        return True

    def add_data(self, data: GroupData) -> bool:
        markers = game_rows.of_data(data)
        standings = [row for each in data.tournaments for row in _standings(self.say, each)]
        if not self._spend([*markers, *standings]):
            return False
        self._append(markers)
        if standings:
            self._start_tab(self.say("file-standings"))
            self._append([HiddenRow(STANDINGS_MARKER), *standings])
        return True

    def close(self) -> None:
        self._book.save(self.out)

    def _spend(self, rows: Sequence[Cells]) -> bool:
        """A workbook's size is known only once it is closed, but it is less than its CSV's."""
        return self._fits(len(csv_file.write_rows(rows, self.say.language)))

    def _start_tab(self, title: str = "Scala 40") -> None:
        self._tab, self._row_count = self._book.create_sheet(title), 0
        columns = self._tab.column_dimensions["A"]
        columns.min, columns.max, columns.width = 1, 3 + MAX_PLAYERS, 13

    def _append(self, rows: Sequence[Cells]) -> None:
        for row in rows:
            self._row_count += 1
            if isinstance(row, HiddenRow):
                self._tab.row_dimensions[self._row_count].hidden = True
            self._tab.append([self._cell(value, isinstance(row, BoldRow)) for value in row])
            self._tab.row_dimensions.clear()  # The row is written, and openpyxl would keep these.

    def _cell(self, value: str | int | date | None, is_bold: bool) -> object:
        from openpyxl.cell import WriteOnlyCell

        if not isinstance(value, str) and not is_bold:
            return value
        cell = WriteOnlyCell(self._tab)
        cell.value = value
        if isinstance(value, str):
            cell.value = re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", value)  # Excel's own escape.
            cell.data_type = "s"  # Else a name such as =1+1 would be a formula.
        if is_bold:
            cell.font = self._bold
        return cell


def _standings(say: Translator, tournament: TournamentRecord) -> list[Cells]:
    """A tournament's title, the headings, a row for each entrant, and an empty one."""
    held, columns = tournament.tournament, ("place", "name", "score", "points", "games")
    header = BoldRow(say(f"file-standings-{column}") for column in columns)
    rows = [[row[column] for column in columns] for row in tournament.standings]
    if held.fees.fee:
        header.append(say("file-standings-prize", currency=held.house_rules.currency))
        for cells, row in zip(rows, tournament.standings, strict=True):
            cells.append(row["prize"] / 100)
    return [BoldRow([held.title or say("untitled-tournament")]), header, *rows, []]
