"""Splits the rows of a table into games."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import Literal

from bot.files.cells import Label, is_dash, is_score, label, number, ordinal
from bot.files.dates import DateReader, date_readings, from_serial, lacks_year, time_of
from bot.files.grid import Row
from bot.files.sheets.choices import Reading
from bot.files.sheets.columns import Columns
from core.game.names import fold

_FILE_METADATA = re.compile("export|esporta|print|stampat|generat|creat|updated|aggiornat|saved")
# In the night, it is a long pause that ends a game, and not the change of date.
_LONGEST_HAND = timedelta(hours=2)
_DAWN = 6


@dataclass(frozen=True, slots=True)
class Line:
    """A row of figures: a hand, a re-entry or a total."""

    row: Row
    figures: dict[int, int]  # By column; whoever sat out has none.
    kind: Label | Literal["unknown"] | None = None  # None for a hand.
    numbered: bool = False  # Whether the row gives its hand number.
    day: date | None = None


@dataclass
class SheetGame:
    """One game as it is written on the sheet."""

    columns: Columns
    day: date | None
    lines: list[Line] = field(default_factory=list)
    is_final: bool = False  # Whether its one line holds final totals, rather than a hand.

    @property
    def hands(self) -> list[Line]:
        return [line for line in self.lines if line.kind is None]

    @property
    def played(self) -> list[Line]:
        """The lines, without the rows of zeros that were prepared and never used."""
        used = (index for index, line in enumerate(self.lines, 1) if any(line.figures.values()))
        return self.lines[: max(used, default=0)]

    @property
    def seats(self) -> list[int]:
        """The players' columns, without those that are empty for the whole game."""
        lines = (line for line in self.lines if line.kind in (None, "restart"))
        return sorted({column for line in lines for column in line.figures})

    def marks(self, line: Line) -> Mapping[int, str]:
        """The dashes and words that a line has in the players' columns."""
        players = self.columns.players
        return {c: t for c, t in line.row.cells.items() if c in players and c not in line.figures}


class TabReader:
    """Reads one tab from top to bottom, tracking the current date, game and hand number."""

    def __init__(self, name: str, dates: DateReader, reading: Reading) -> None:
        self.dates = dates
        self.reading = reading
        self.remarks = reading.remarks
        self.day = dates.find(name)  # A date holds until the next one.
        self.stamp: datetime | None = None  # The latest hand's date and time, if it has both.
        self.game_label = ""
        self.hand: int | None = None
        self.last: Row | None = None  # The latest hand's row, or None between games.

    def read_outside(self, rows: Sequence[Row], *, has_table: bool) -> None:
        """Read rows that are in no table. If one follows, they may be its titles."""
        for row in rows:
            words = [text for text in row.cells.values() if not is_score(text)]
            if len(row.cells) - len(words) < 2:
                if has_table:
                    self.read_title(row)
            elif all(is_dash(text) or date_readings(text) for text in words):
                raise row.refuse("file-no-names-above")
            else:
                self.remarks.add("file-row-left-out", **row.location())

    def read_table(self, columns: Columns, body: Sequence[Row]) -> Iterator[SheetGame]:
        """Yield the games in the rows under one header."""
        self.read_title(columns.header)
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
            elif kind == "summary":
                self.remarks.add("file-row-left-out", **row.location())
            elif kind or columns.unknown_label(row) is not None:
                game.lines.append(Line(row, _figures(row, columns), kind or "unknown"))
            else:
                if self.starts_game(row, columns) or self.is_after_gap(row, game):
                    if game.hands:
                        yield game
                        game = SheetGame(columns, self.day)
                    game.day = self.day
                elif unread:
                    self.remarks.add("file-row-left-out", **unread[0].location())
                numbered = self.hand is not None
                game.lines.append(Line(row, _figures(row, columns), None, numbered, self.day))
                self.last, unread = row, []
        if game.hands:
            yield game

    def is_after_gap(self, row: Row, game: SheetGame) -> bool:
        """Whether a blank row ends the game here. Unless told so, that is only offered."""
        if self.last is None or row.number <= game.lines[-1].row.number + 1:
            return False
        if self.reading.choices.gaps:
            self.reading.found("gaps")
        elif self.hand is None and "game" not in game.columns.keys:
            self.reading.offer("gaps")
        return self.reading.choices.gaps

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
        old_stamp, self.stamp = self.stamp, _stamp(row, columns, self.day)
        if last is None:
            return True
        numbered = self.hand is not None and old_hand is not None
        ascending = numbered and (self.hand or 0) > (old_hand or 0)
        if self.game_label != old_label and (old_label or not ascending):
            if numbered and (self.hand or 0) > 1 and not ascending:
                raise row.refuse("file-hands-out-of-order", given["hand"])
            return True
        is_new_day = self.day != old_day
        if old_stamp and self.stamp and (is_new_day or old_stamp.hour < _DAWN):
            is_new_day = not old_stamp <= self.stamp < old_stamp + _LONGEST_HAND
        if is_new_day:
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


def _stamp(row: Row, columns: Columns, day: date | None) -> datetime | None:
    """When a hand was written down, if the row gives the time."""
    texts = (
        row.cells.get(column, "")
        for column in (columns.time, columns.keys.get("date"))
        if column is not None
    )
    clock = next(filter(None, map(time_of, texts)), None)
    return datetime.combine(day, clock) if day and clock else None


def _figures(row: Row, columns: Columns) -> dict[int, int]:
    """A row's numbers, by player's column. What its other cells mean is decided later."""
    numbers = {c: number(text) for c, text in row.cells.items() if c in columns.players}
    return {column: figure for column, figure in numbers.items() if figure is not None}
