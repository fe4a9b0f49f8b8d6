"""Splits the rows of a tab's tables into games."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

from bot.files.cells import is_dash, is_score, label, number, ordinal, words_in
from bot.files.dates import YEARS, date_in, is_date, lacks_year, time_of
from bot.files.grid import Row
from bot.files.sheets.choices import Attempt
from bot.files.sheets.columns import BETWEEN_HANDS, Columns, read_columns
from bot.files.sheets.shapes import across
from bot.files.sheets.tables import closes, find_tables, has_score, is_name, kinds_in
from bot.i18n import lexicon
from core.game.names import fold

# In the night, it is a long pause that ends a game, and not the change of date.
_LONGEST_HAND = timedelta(hours=2)
_DAWN = 6


@dataclass(frozen=True, slots=True)
class Line:
    """A row of figures: a hand, a re-entry or a total."""

    row: Row
    figures: dict[int, int]  # By column; whoever sat out has none.
    kind: str | None = None  # None for a hand, else its label's kind or "unknown".
    day: date | None = None
    hand: int | None = None  # Its number, if the row gives one.
    game: str = ""  # Its game's number or name.
    stamp: datetime | None = None  # Its date and time, if it has both.


@dataclass
class SheetGame:
    """One game as it is written on the sheet."""

    columns: Columns
    day: date | None
    lines: list[Line] = field(default_factory=list)
    is_final: bool = False  # Whether its one line holds final totals, rather than a hand.
    is_standings: bool = False  # Whether it is a list of players that no date or game heads.

    @property
    def hands(self) -> list[Line]:
        return [line for line in self.lines if line.kind is None]

    @property
    def played(self) -> list[Line]:
        """The lines, without the rows of zeros that were prepared and never used."""
        used = (index for index, line in enumerate(self.lines, 1) if any(line.figures.values()))
        return self.lines[: max(used, default=0)]

    @property
    def seats(self) -> dict[int, str]:
        """The players by column, without those whose column is empty for the whole game."""
        used = {c for line in self.lines if line.kind in (None, "restart") for c in line.figures}
        return {column: self.columns.players[column] for column in sorted(used)}


def games_by_table(rows: Sequence[Row], attempt: Attempt) -> Iterator[list[SheetGame]]:
    """Yield the games of each table on a tab, with their figures as they are written."""
    reader = _TabReader(rows[0].tab, attempt)
    tables = [turned for table in find_tables(rows, attempt) for turned in across(table, attempt)]
    if not tables and rows[0].tab:
        attempt.remarks.add("file-tab-left-out", **rows[0].location())
    for table in tables:
        tab = Row("", 0, {0: rows[0].tab} if table is tables[0] else {})
        is_titled = bool(tab.cells and reader.day) or "game" in kinds_in(tab)
        for title in filter(lambda row: row.cells, (*table.titles, table.header)):
            is_titled |= reader.read_title(title)
            if title is not table.header and _penalty_in_words(title) is not None:
                attempt.remarks.add("file-row-left-out", **title.location())
        is_ranking = any("summary" in kinds_in(row) for row in (tab, *table.titles))
        if not table.header.cells:
            for row in table.body:
                if not any(map(is_name, row.cells.values())) and len(row.cells) > 1:
                    raise row.refuse("file-no-names-above")
                attempt.remarks.add("file-row-left-out", **row.location())
        elif columns := read_columns(table, attempt):
            if games := [game for game in reader.read_body(columns, table.body) if game.hands]:
                games[0].is_standings = table.is_list and (is_ranking or not is_titled)
                yield games
        else:
            attempt.remarks.add("file-table-left-out", **table.header.location())


class _TabReader:
    """Reads one tab from top to bottom, tracking the current date and game."""

    def __init__(self, name: str, attempt: Attempt) -> None:
        self.attempt = attempt
        self.day = date_in(name, attempt.month_first)  # A date holds until the next one.
        self.game_label = ""
        self.last: Line | None = None  # The latest hand, or None between games.

    def read_body(self, columns: Columns, body: Sequence[Row]) -> Iterator[SheetGame]:
        game, self.last, self.game_label = SheetGame(columns, self.day), None, ""
        # Penalties and re-entries that may open the next game: those with a new date, number or
        # title, and those that only a blank row above them sets apart.
        early, apart = list[Line](), list[Line]()
        for row in body:
            scores = row.only(columns.players)
            if not has_score(scores) or _is_game_title(row, columns):
                if (at := _penalty_in_words(row, columns.keys.values())) is not None:
                    if scores.cells or _names_a_player(row, columns):
                        raise row.refuse("file-bad-penalty", at)
                    self.attempt.remarks.add("file-row-left-out", **row.location(at))
                named = row.cells.get(columns.keys.get("game", -1), "")
                if number(named) is not None and str(number(named)) != self.game_label:
                    self.game_label, self.last = str(number(named)), None
                has_figure = any(re.search(r"\d", text) for text in row.cells.values())
                may_hold_points = not all(map(is_dash, scores.cells.values())) or (
                    has_figure and _names_a_player(row, columns)
                )
                if not self.read_title(row) and may_hold_points:
                    self.attempt.remarks.add("file-row-left-out", **row.location())
                continue
            kind = columns.row_label(row) or _unknown_label(row, columns)
            if kind not in (None, *BETWEEN_HANDS):
                game.lines.append(Line(row, _figures(scores, kind), kind, self.day))
                apart = []
                continue
            line = self.read_line(row, columns, kind)
            is_after_gap = bool(game.lines) and row.number > game.lines[-1].row.number + 1
            if kind is None:
                apart = [] if is_after_gap else apart
                is_new = self.starts_game(line, columns, is_after_gap or bool(apart))
                if is_new and game.hands:
                    opening = {e.row.number: e for e in apart + early if _belongs(e, line, line)}
                    game.lines = [old for old in game.lines if old.row.number not in opening]
                    yield _checked(game)
                    game = SheetGame(columns, self.day, [*opening.values()])
                game.day = self.day if is_new else game.day
                self.last, early, apart = line, [], []
            elif early or self.starts_game(line, columns, after_gap=False):
                early.append(line)
            elif is_after_gap or apart:
                apart.append(line)
            game.lines.append(line)
        yield _checked(game)

    def read_title(self, row: Row) -> bool:
        """Read a row without scores. If it gives a date or names a game, a new game begins."""
        texts = list(row.cells.values())
        if lexicon.words("sheets.about-the-file") & {*words_in(" ".join(texts))}:
            return False
        if dated := [column for column, text in row.cells.items() if is_date(text)]:
            # A row prepared for a hand that was never played repeats its game's date.
            is_repeat = self.last and self.last.row.cells.get(dated[0]) == row.cells[dated[0]]
            if not (is_repeat and len(texts) > 1):
                self.day, self.last = self.read_date(row, dated[0]), None
            return True
        if any(map(lacks_year, texts)):
            self.day = None
        elif not any(label(re.split("[:,(–-]", text)[0]) == "game" for text in texts):
            return False
        self.last = None
        return True

    def read_date(self, row: Row, column: int) -> date:
        if day := date_in(row.cells[column], self.attempt.month_first):
            return day
        raise row.refuse("file-bad-date", column, first=YEARS[0], last=YEARS[-1])

    def read_line(self, row: Row, columns: Columns, kind: str | None) -> Line:
        """Read a row's game, date and time. A hand takes any that it lacks from above."""
        given = {
            key: row.cells[c]
            for key, c in columns.keys.items()
            if not (is_dash(row.cells.get(c, "")) or (kind and columns.cell_label(row, c) == kind))
        }
        if "date" in given:
            self.day = self.read_date(row, columns.keys["date"])
        if named := given.get("game"):
            if is_score(named) and ordinal(named) is None:
                raise row.refuse("file-bad-game", columns.keys["game"])
            self.game_label = fold(named) if number(named) is None else str(number(named))
        clock = time_of(given.get("time", "")) or time_of(given.get("date", ""))
        stamp = datetime.combine(self.day, clock) if self.day and clock else None
        day = self.day if "date" in given or not kind else None
        game = self.game_label if named or not kind else ""
        hand = None if kind else ordinal(given.get("hand", ""))
        return Line(row, _figures(row.only(columns.players), kind), kind, day, hand, game, stamp)

    def starts_game(self, line: Line, columns: Columns, after_gap: bool) -> bool:
        """Whether the line just read is of another game than the latest hand."""
        if self.last is None:
            return True
        row, hand, old_label, old_stamp = line.row, line.hand, self.last.game, self.last.stamp
        given = [key for key, c in columns.keys.items() if not is_dash(row.cells.get(c, ""))]
        is_new_day = self.day != self.last.day
        if old_stamp and line.stamp and (is_new_day or old_stamp.hour < _DAWN):
            is_new_day = not old_stamp <= line.stamp < old_stamp + _LONGEST_HAND
        is_renamed = self.game_label != old_label
        if after_gap and self.attempt.choices.among("gaps"):
            self.attempt.found("gaps")
            return True
        if hand is not None and self.last.hand is not None:
            if hand > self.last.hand:  # A numbered game may run past midnight.
                return (is_renamed and bool(old_label)) or (is_new_day and not self.game_label)
            if hand > 1 and not is_new_day:
                raise row.refuse("file-hands-out-of-order", columns.keys["hand"])
            return True
        if is_renamed or is_new_day or "game" in given:
            return is_renamed or is_new_day
        if line.day and "date" in given and columns.keys["date"] not in self.last.row.cells:
            return True  # The date stands only on a game's first row.
        if after_gap and "game" not in columns.keys:
            self.attempt.offer("gaps")
        return False


def _figures(scores: Row, kind: str | None) -> dict[int, int]:
    """A row's numbers by column, without the zeros that mean no penalty or no re-entry."""
    figures = {c: n for c, text in scores.cells.items() if (n := number(text)) is not None}
    if kind == "penalty":
        for column, text in scores.cells.items():
            if column not in figures and is_score(text):
                raise scores.refuse("file-bad-score", column)
            if column not in figures and re.search(r"\d", text):
                raise scores.refuse("file-bad-penalty", column)
    if kind == "penalty" or (kind == "restart" and any(figures.values())):
        return {column: figure for column, figure in figures.items() if figure}
    return figures


def _penalty_in_words(row: Row, keys: Collection[int] = ()) -> int | None:
    """In a row without scores that speaks of a penalty, the column that may have its points."""
    if "penalty" not in kinds_in(row):
        return None
    for column, text in row.cells.items():
        if re.search(r"\d", text) and not (is_date(text) or (column in keys and is_score(text))):
            return column
    return None


def _names_a_player(row: Row, columns: Columns) -> bool:
    words = {word for text in row.cells.values() for word in words_in(text)}
    return not words.isdisjoint(words_in(" ".join(columns.players.values())))


def _belongs(line: Line, first: Line, last: Line) -> bool:
    """Whether any game and date that a line gives fit these hands, which may end past midnight."""
    if line.day and first.day and last.day and not first.day <= line.day <= last.day + timedelta(1):
        return False
    return line.game in ("", last.game)


def _checked(game: SheetGame) -> SheetGame:
    """Refuse a penalty or a re-entry of another game, and drop a row of them that holds none."""
    hands = game.hands
    game.lines = [line for line in game.lines if line.figures or line.kind != "penalty"]
    for line in game.lines:
        if hands and line.kind in BETWEEN_HANDS and not _belongs(line, hands[0], hands[-1]):
            raise line.row.refuse("file-stray-row", min(line.figures, default=None))
    return game


def _is_game_title(row: Row, columns: Columns) -> bool:
    """Whether a row is like `Game | 2`, and no hand that a player closed with the word "Game"."""
    (column, first), *others = row.cells.items()
    is_titled = len(others) == 1 and label(first) == "game" and ordinal(first) is None
    return is_titled and column in columns.players


def _unknown_label(row: Row, columns: Columns) -> str | None:
    """Mark a row that has no closer, and a word where hands have a number, a date or nothing."""
    if closes(row.only(columns.players).cells.values()):
        return None
    margin = {columns.keys.get("hand"), columns.keys.get("date")}
    for column, text in row.cells.items():
        is_bare = column < min(columns.players) and column not in columns.header.cells
        if (is_bare or column in margin) and is_name(text) and not any(map(str.isdigit, text)):
            return None if ordinal(text) else "unknown"
    return None
