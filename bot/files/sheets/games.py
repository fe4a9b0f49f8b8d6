"""Splits the rows of a score sheet into games."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import groupby, pairwise

from bot.files.cells import Label, is_dash, is_score, label, number, ordinal
from bot.files.dates import DateReader, date_readings, from_serial, lacks_year
from bot.files.grid import Remarks, Row
from bot.files.sheets.headers import Columns, columns_of, header_indexes
from core.names import fold

_FILE_METADATA = re.compile("export|esporta|print|stampat|generat|creat|updated|aggiornat|saved")


@dataclass(frozen=True, slots=True)
class Line:
    """A row of figures: a hand, or a total."""

    row: Row
    figures: dict[int, int]  # By column; whoever sat out has none.
    kind: Label | None = None  # None for a hand.
    numbered: bool = False  # Whether the row gives its hand number.


@dataclass
class SheetGame:
    """One game as it is written on the sheet."""

    columns: Columns
    day: date | None
    lines: list[Line] = field(default_factory=list)


def read_games(runs: Sequence[Sequence[Row]], remarks: Remarks) -> Iterator[SheetGame]:
    """Yield the games in each run of consecutive rows."""
    texts = (text for run in runs for row in run for text in (row.tab, *row.cells.values()))
    dates = DateReader(dict.fromkeys(texts), remarks)
    for run in runs:
        for tab, rows in groupby(run, lambda row: row.tab):
            yield from _TabReader(tab, dates, remarks).read(list(rows))


class _TabReader:
    """Reads one tab from top to bottom, tracking the current date, game and hand number."""

    def __init__(self, name: str, dates: DateReader, remarks: Remarks) -> None:
        self.dates = dates
        self.remarks = remarks
        self.day = dates.find(name)  # A date holds until the next one.
        self.game_label = ""
        self.hand: int | None = None
        self.last: Row | None = None  # The latest hand's row, or None between games.

    def read(self, rows: list[Row]) -> Iterator[SheetGame]:
        indexes = [*header_indexes(rows), len(rows)]
        if len(indexes) == 1 and rows[0].tab:
            self.remarks.add("file-tab-left-out", **rows[0].location())
            return
        for row in rows[: indexes[0]]:
            words = [text for text in row.cells.values() if not is_score(text)]
            if len(row.cells) - len(words) < 2:
                if len(indexes) > 1:
                    self.read_title(row)
            elif all(is_dash(text) or date_readings(text) for text in words):
                raise row.refuse("file-no-names-above")
            else:
                self.remarks.add("file-row-left-out", **row.location())
        for start, end in pairwise(indexes):
            header, body = rows[start], rows[start + 1 : end]
            if columns := columns_of(header, body, self.remarks):
                self.read_title(header)
                yield from self.read_table(columns, body)
            else:
                self.remarks.add("file-table-left-out", **header.location())

    def read_table(self, columns: Columns, body: list[Row]) -> Iterator[SheetGame]:
        """Yield the games in the rows under one header."""
        game, self.last, self.game_label = SheetGame(columns, self.day), None, ""
        # Rows of text in the players' columns. They get a remark only if the game goes on below.
        unread: list[Row] = []
        for row in body:
            kind = columns.row_label(row)
            if not columns.has_scores(row):
                game_cell = row.cells.get(columns.keys.get("game", -1), "")
                if number(game_cell) is not None and str(number(game_cell)) != self.game_label:
                    self.game_label, self.last = str(number(game_cell)), None
                if not self.read_title(row) and any(c in columns.players for c in row.cells):
                    unread.append(row)
            elif kind == "restart":
                raise row.refuse("file-reentry-row")
            elif kind == "summary":
                self.remarks.add("file-row-left-out", **row.location())
            elif kind:
                game.lines.append(Line(row, _totals(row, columns), kind))
            else:
                figures = _scores(row, columns)
                if self.starts_game(row, columns):
                    if any(line.kind is None for line in game.lines):
                        yield game
                        game = SheetGame(columns, self.day)
                    game.day = self.day
                elif unread:
                    self.remarks.add("file-row-left-out", **unread[0].location())
                game.lines.append(Line(row, figures, numbered=self.hand is not None))
                self.last, unread = row, []
        if any(line.kind is None for line in game.lines):
            yield game

    def read_title(self, row: Row) -> bool:
        """Read a row without scores, and return whether it is a title.

        A title gives a date or names a game, and begins a new game.
        """
        texts = list(row.cells.values())
        if _FILE_METADATA.search(fold(" ".join(texts))):
            return False
        for column, text in row.cells.items():
            if date_readings(text) or (
                from_serial(text) and (len(texts) == 1 or label(texts[0]) == "date")
            ):
                day = self.dates.read_cell(row, column)
                # A row prepared for a hand that was never played repeats its game's date.
                if not (self.last and self.last.cells.get(column) == text and len(texts) > 1):
                    self.day, self.last = day, None
                return True
        if any(map(lacks_year, texts)):
            self.day = None
        elif not any(label(re.split("[:,(–-]", text)[0]) == "game" for text in texts):
            return False
        self.last = None
        return True

    def starts_game(self, row: Row, columns: Columns) -> bool:
        """Read a hand's game, date and number, and return whether it begins a new game."""
        given = {k: c for k, c in columns.keys.items() if not is_dash(row.cells.get(c, ""))}
        last, old_day, old_label, old_hand = self.last, self.day, self.game_label, self.hand
        if "date" in given:
            self.day = self.dates.read_cell(row, given["date"])
        if "game" in given:
            self.game_label = _game_label(row, given["game"])
        self.hand = ordinal(row.cells[given["hand"]]) if "hand" in given else None
        if self.hand is None and "hand" in given:
            raise row.refuse("file-bad-hand-number", given["hand"])
        if last is None:
            return True
        numbered = self.hand is not None and old_hand is not None
        ascending = numbered and (self.hand or 0) > (old_hand or 0)
        if self.game_label != old_label and (old_label or not ascending):
            if numbered and (self.hand or 0) > 1 and not ascending:
                raise row.refuse("file-hands-out-of-order", given["hand"])
            return True
        if self.day != old_day:
            return not (ascending and self.game_label)  # A numbered game may run past midnight.
        if numbered and not ascending:
            if (self.hand or 0) > 1:
                raise row.refuse("file-hands-out-of-order", given["hand"])
            return True
        if ascending or "game" in given or "date" not in given:
            return False
        if given["date"] not in last.cells:  # The date stands only on a game's first row.
            return True
        if row.number > last.number + 1:
            self.remarks.add("file-split-at-gap", **row.location())
        return row.number > last.number + 1


def _game_label(row: Row, column: int) -> str:
    text = row.cells[column]
    if is_score(text) and number(text) is None:
        raise row.refuse("file-bad-game", column)
    return fold(text) if number(text) is None else str(number(text))


def _scores(row: Row, columns: Columns) -> dict[int, int]:
    """Parse a hand's scores by column, refusing one that cannot be read."""
    scores = {}
    for column, text in row.cells.items():
        if column in columns.players:
            if (score := number(text)) is not None:
                scores[column] = score
            elif not is_dash(text):
                raise row.refuse(
                    "file-unsaved-formula" if text[0] == "=" else "file-bad-score", column
                )
    return scores


def _totals(row: Row, columns: Columns) -> dict[int, int]:
    """Parse a row of totals, skipping any that cannot be read: totals only serve as a check."""
    totals = {column: number(text) for column, text in row.cells.items()}
    return {c: total for c, total in totals.items() if c in columns.players and total is not None}
