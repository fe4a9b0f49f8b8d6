"""Reads a sheet that people keep, and tells its games apart."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import groupby, pairwise

from bot.files.cells import Label, is_dash, is_score, label, number, ordinal
from bot.files.dates import Calendar, from_serial, lacks_year, readings
from bot.files.grid import Remarks, Row
from bot.files.headers import Columns, columns_of, header_places
from core.names import fold

_ABOUT_THE_FILE = re.compile("export|esporta|print|stampat|generat|creat|updated|aggiornat|saved")


@dataclass(frozen=True, slots=True)
class Line:
    row: Row
    figures: dict[int, int]  # By column; whoever sat out has none.
    kind: Label | None = None  # None for a hand.
    numbered: bool = False


@dataclass
class Paper:
    """One game as it is written down."""

    columns: Columns
    day: date | None
    lines: list[Line] = field(default_factory=list)


def papers(runs: Sequence[Sequence[Row]], remarks: Remarks) -> Iterator[Paper]:
    texts = (text for run in runs for row in run for text in (row.tab, *row.cells.values()))
    calendar = Calendar(dict.fromkeys(texts), remarks)
    for run in runs:
        for tab, rows in groupby(run, lambda row: row.tab):
            yield from _Tab(tab, calendar, remarks).read(list(rows))


class _Tab:
    def __init__(self, name: str, calendar: Calendar, remarks: Remarks) -> None:
        self.calendar = calendar
        self.remarks = remarks
        self.day = calendar.within(name)  # A date holds until the next one.
        self.game = ""
        self.hand: int | None = None
        self.last: Row | None = None  # The latest hand, while its game may go on.

    def read(self, rows: list[Row]) -> Iterator[Paper]:
        places = [*header_places(rows), len(rows)]
        if len(places) == 1 and rows[0].tab:
            self.remarks.add("file-tab-left-out", **rows[0].place())
            return
        for row in rows[: places[0]]:
            words = [text for text in row.cells.values() if not is_score(text)]
            if len(row.cells) - len(words) < 2:
                if len(places) > 1:
                    self.title(row)
            elif all(is_dash(text) or readings(text) for text in words):
                raise row.refuse("file-no-names-above")
            else:
                self.remarks.add("file-row-left-out", **row.place())
        for start, end in pairwise(places):
            header, body = rows[start], rows[start + 1 : end]
            if columns := columns_of(header, body, self.remarks):
                self.title(header)
                yield from self.table(columns, body)
            else:
                self.remarks.add("file-table-left-out", **header.place())

    def table(self, columns: Columns, body: list[Row]) -> Iterator[Paper]:
        paper, self.last, self.game = Paper(columns, self.day), None, ""
        unread: list[Row] = []  # Text is a title or a footer, unless the game goes on after it.
        for row in body:
            kind = columns.row_label(row)
            if not columns.has_scores(row):
                game = row.cells.get(columns.keys.get("game", -1), "")
                if number(game) is not None and str(number(game)) != self.game:
                    self.game, self.last = str(number(game)), None
                if not self.title(row) and any(c in columns.players for c in row.cells):
                    unread.append(row)
            elif kind == "restart":
                raise row.refuse("file-reentry-row")
            elif kind == "summary":
                self.remarks.add("file-row-left-out", **row.place())
            elif kind:
                paper.lines.append(Line(row, _totals(row, columns), kind))
            else:
                figures = _scores(row, columns)
                if self.starts_game(row, columns):
                    if any(line.kind is None for line in paper.lines):
                        yield paper
                        paper = Paper(columns, self.day)
                    paper.day = self.day
                elif unread:
                    self.remarks.add("file-row-left-out", **unread[0].place())
                paper.lines.append(Line(row, figures, numbered=self.hand is not None))
                self.last, unread = row, []
        if any(line.kind is None for line in paper.lines):
            yield paper

    def title(self, row: Row) -> bool:
        """Takes in a row without scores. One that gives a date or a game begins a new game."""
        texts = list(row.cells.values())
        if _ABOUT_THE_FILE.search(fold(" ".join(texts))):
            return False
        for column, text in row.cells.items():
            if readings(text) or (
                from_serial(text) and (len(texts) == 1 or label(texts[0]) == "date")
            ):
                day = self.calendar.at(row, column)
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
        """Takes in a hand's game, date and number, and says whether they begin a new game."""
        given = {k: c for k, c in columns.keys.items() if not is_dash(row.cells.get(c, ""))}
        last, old_day, old_game, old_hand = self.last, self.day, self.game, self.hand
        if "date" in given:
            self.day = self.calendar.at(row, given["date"])
        if "game" in given:
            self.game = _game(row, given["game"])
        self.hand = ordinal(row.cells[given["hand"]]) if "hand" in given else None
        if self.hand is None and "hand" in given:
            raise row.refuse("file-bad-hand-number", given["hand"])
        if last is None:
            return True
        counted = self.hand is not None and old_hand is not None
        goes_on = counted and (self.hand or 0) > (old_hand or 0)
        if self.game != old_game and (old_game or not goes_on):
            if counted and (self.hand or 0) > 1 and not goes_on:
                raise row.refuse("file-hands-out-of-order", given["hand"])
            return True
        if self.day != old_day:
            return not (goes_on and self.game)  # A numbered game may run past midnight.
        if counted and not goes_on:
            if (self.hand or 0) > 1:
                raise row.refuse("file-hands-out-of-order", given["hand"])
            return True
        if goes_on or "game" in given or "date" not in given:
            return False
        if given["date"] not in last.cells:  # The date stands only on a game's first row.
            return True
        if row.number > last.number + 1:
            self.remarks.add("file-split-at-gap", **row.place())
        return row.number > last.number + 1


def _game(row: Row, column: int) -> str:
    text = row.cells[column]
    if is_score(text) and number(text) is None:
        raise row.refuse("file-bad-game", column)
    return fold(text) if number(text) is None else str(number(text))


def _scores(row: Row, columns: Columns) -> dict[int, int]:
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
    """A total is only checked, so one that cannot be read does no harm."""
    totals = {column: number(text) for column, text in row.cells.items()}
    return {c: total for c, total in totals.items() if c in columns.players and total is not None}
