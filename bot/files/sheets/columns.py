"""Accounts for every column of a table: a player, a known heading, derived, or skipped."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from bot.files.cells import is_score, label, number, ordinal, words_in
from bot.files.dates import is_date, time_of
from bot.files.grid import Row
from bot.files.sheets.choices import COLUMN_WORDS, Answer, Attempt, ImportQuestion, slug
from bot.files.sheets.names import name_words, player_names
from bot.files.sheets.tables import Table, by_column, counts, has_score, is_name, mostly
from core.game.state import MAX_PLAYERS

_KEYS = ("game", "date", "time", "hand", "winner")
BETWEEN_HANDS = ("restart", "penalty")
_ROW_LABELS = ("total", "subtotal", *BETWEEN_HANDS, "summary", "winner")
USUAL_LIMIT = 101
ROWS_TO_PROVE = 3  # In fewer, a pattern may be chance.


@dataclass
class Columns:
    """What each column under one header holds."""

    header: Row
    players: dict[int, str] = field(default_factory=dict)
    keys: dict[str, int] = field(default_factory=dict)  # The column of each of the `_KEYS`.
    totals: dict[int, int] = field(default_factory=dict)  # A player's column, and their total's.

    def cell_label(self, row: Row, column: int) -> str | None:
        """A cell's label, which may also name whoever has the figure: `Penalty Bruno`."""
        text, headings = row.cells[column], self.header.cells
        if not is_name(text) or " " not in text or label(headings.get(column, "")) == "note":
            return label(text)
        names = {
            w for c, t in row.cells.items() if number(t) for w in words_in(headings.get(c, ""))
        }
        kind = label(" ".join(word for word in words_in(text) if word not in names))
        return kind if kind in BETWEEN_HANDS else None

    def row_label(self, row: Row) -> str | None:
        """The known label that marks a row of figures as something other than a hand, if any."""
        scores = [(column, text) for column, text in row.cells.items() if is_score(text)]
        for column in row.cells:
            if (kind := self.cell_label(row, column)) in _ROW_LABELS:
                # Beside a hand, "re-entry" or "winner" is only somebody's note.
                is_key = label(self.header.cells.get(column, "")) in ("game", "date", "hand")
                if kind == "total" or is_key or column < scores[0][0]:
                    return kind
        are_formulas = all(text[0] == "=" for _, text in scores)
        return "total" if are_formulas and any(":" in text for _, text in scores) else None


def read_columns(table: Table, attempt: Attempt) -> Columns | None:
    """Say what each column holds, or ask. None, if the table has no two players' scores."""
    columns, headings = Columns(table.header), table.header.cells
    rows = [row for row in table.body if has_score(row) and not columns.row_label(row)]
    rows = [row for row in rows if any(map(number, row.cells.values())) or len(rows) == 1]
    cells = by_column(rows)
    said = {c: attempt.choices.among(*COLUMN_WORDS, about=table.heading(c)) for c in cells}
    fixed = [c for c in cells if said[c] == "keep" or (c in table.players and not said[c])]
    marks = {t for texts in cells.values() if any(map(number, texts)) for t in texts if is_name(t)}
    closers = _closers(rows, cells)
    unknown: list[int] = []  # Columns of figures that no heading explains.
    counted: dict[str, int] = {}  # The game and hand columns that have no heading to say so.
    for column, texts in cells.items():
        heading = headings.get(column, "")
        kind, numbers = _kind(heading, texts, said[column]), _numbers(texts)
        has_scores = any(map(is_score, texts)) or {*texts} <= marks
        # A player may be called what a heading is.
        is_closer = column in closers and not said[column] and not counts(texts)
        if column in fixed or is_closer or (kind in (None, "total") and has_scores):
            unknown.append(column)
        elif kind in _KEYS and kind not in columns.keys:
            columns.keys[kind] = column
        elif kind == "number" and counts(numbers) and column in rows[0].cells:
            is_game = _stays(numbers) or len(numbers) * 2 <= len(rows)
            counted.setdefault("game" if is_game else "hand", column)
        elif kind not in ("note", "skip") and (heading or column > min(cells)):
            attempt.remarks.add("file-column-left-out", **_location(table, rows, column))
            if heading and not table.players and all(map(is_score, texts)):
                attempt.offer("keep", heading)
    columns.keys = counted | columns.keys
    for row in rows:  # Each player may have a column of totals too, and the row a sum.
        if len(row.cells.keys() & unknown) > 2 * MAX_PLAYERS + 1:
            raise row.refuse("file-too-many-players", limit=MAX_PLAYERS)
    seated = _without_derived(columns, unknown, fixed, rows, attempt)
    if len(seated) < 2:
        return None
    if _holds_places([[number(row.cells[c]) for c in seated if c in row.cells] for row in rows]):
        attempt.remarks.add("file-only-places", **table.header.location())
        return None
    closers = _closers(rows, {*seated})
    for column in (column for column in seated if column not in fixed):
        is_needed = column in closers or len(seated) == 2
        _check_player(table, rows, column, is_needed=is_needed)
        if closers and not is_needed and len(cells[column]) >= len(seated):
            # A player would likely have closed by now.
            attempt.offer("skip", table.heading(column))
    columns.players = player_names(table.header, seated, attempt)
    return columns


def _kind(heading: str, texts: Sequence[str], said: str | None) -> str | None:
    """What a column holds, going by the person's word, its heading, or cells that are no scores."""
    kind = label(heading)
    if said:
        return "number" if said == "numbers" else said
    if kind in (None, "time") and all(map(is_date, texts)):
        return "time" if all(len(text) < 9 and time_of(text) for text in texts) else "date"
    if kind is None and all(time_of(text) and not is_score(text) for text in texts):
        return "time"
    numbers = _numbers(texts)
    is_title = is_date(heading) or (kind == "game" and ordinal(heading) is not None)
    is_bare = not heading or is_title or (kind == "date" and all(t.isdecimal() for t in texts))
    if numbers and counts(numbers) and not is_date(numbers[0]):
        return "number" if is_bare or (kind == "hand" and _stays(numbers)) else kind
    return kind


def _numbers(texts: Sequence[str]) -> list[str]:
    return [text for text in texts if ordinal(text) is not None]


def _stays(numbers: Sequence[str]) -> bool:
    """Whether a column mostly has the number of the row above, as a game's number does."""
    return mostly(ordinal(old) == ordinal(new) for old, new in pairwise(numbers))


def _without_derived(
    columns: Columns, unknown: list[int], fixed: list[int], rows: Sequence[Row], attempt: Attempt
) -> list[int]:
    """Leave out the running totals of other columns, and the column that adds up each row."""
    headings, seated = columns.header.cells, list(unknown)
    for column in reversed([column for column in unknown if column not in fixed]):
        heading, others = headings.get(column, ""), [c for c in seated if c != column]
        free = [c for c in reversed(others) if c not in columns.totals and c in headings]
        whose = [c for c in free if name_words(headings[c]) == name_words(heading) != []]
        if label(heading) == "total" and sum(label(t) == "total" for t in headings.values()) > 1:
            whose = [c for c in free if c == column - 1]
        elif "total" not in map(label, words_in(heading)):
            is_named = any(f"{slug(heading)}_".startswith(f"{slug(headings[c])}_") for c in free)
            is_hinted = not heading or is_named or [*headings.values()].count(heading) > 1
            needed = 0 if is_hinted else ROWS_TO_PROVE - 1
            filled = [row for row in rows if number(row.cells.get(column, "")) is not None]
            whose = [c for c in free if filled and _accumulates(filled, c, column, needed)]
        if whose:
            columns.totals[whose[0]] = column
            attempt.found("beside")
        elif label(heading) == "total" or (
            len(rows) >= ROWS_TO_PROVE
            and column in (unknown[0], unknown[-1])
            and all(_is_sum(row, others, column) for row in rows)
        ):
            attempt.remarks.add("file-column-left-out", **columns.header.location(column))
        else:
            continue
        seated.remove(column)
    return seated


def _accumulates(rows: Sequence[Row], points: int, totals: int, needed: int) -> bool:
    """Whether one column is another's running total, with at least the additions `needed`."""
    before = additions = 0
    for row in rows:
        added, total = (number(row.cells.get(column, "")) or 0 for column in (points, totals))
        start = total - added
        # A total may start again with a new game, or fall at a re-entry.
        if start not in (0, before) and not (before >= USUAL_LIMIT and 0 < start < before):
            return False
        additions += start == before != 0 != added
        before = total
    return additions >= needed


def _is_sum(row: Row, parts: Sequence[int], total: int) -> bool:
    figures = [number(row.cells.get(column, "")) or 0 for column in parts]
    return len(parts) > 1 and number(row.cells.get(total, "")) == sum(figures)


def _holds_places(rows: Sequence[Sequence[int | None]]) -> bool:
    """Whether every row only marks its winner with a 1, or ranks its players."""
    return len(rows) > 1 and all(
        1 in row and ({*row} <= {0, 1} or {*row} <= {*range(1, len(row) + 1)}) for row in rows
    )


def _check_player(table: Table, rows: Sequence[Row], column: int, *, is_needed: bool) -> None:
    """Ask about a column that has no name, or that never closes and looks like no one's points.

    A column `is_needed` if it closes a hand, or the game would have one player without it.
    """
    texts = [row.cells[column] for row in rows if is_score(row.cells.get(column, ""))]
    title, where = (table.heading(column),), _location(table, rows, column)
    others = [Answer("skip", title), *([Answer("numbers", title)] if counts(texts) else [])]
    if table.players or column not in table.header.cells:
        raise ImportQuestion("file-unknown-column", where, *others)
    is_told = len(texts) > 1 or texts == ["1"]  # One figure shows no pattern, unless it counts.
    are_fractions = mostly(re.search(r"[.,]\d*[1-9]", text) for text in texts)
    is_flag = {*map(number, texts)} <= {0, 1, 2}
    if label(title[0]) or (
        is_told and not is_needed and (counts(texts) or are_fractions or is_flag)
    ):
        raise ImportQuestion("file-maybe-player", where, Answer("keep", title), *others)


def _closers(rows: Sequence[Row], among: Collection[int]) -> set[int]:
    """Those of these columns that have the only zero of some row."""
    zeros = ([c for c, t in row.cells.items() if c in among and number(t) == 0] for row in rows)
    return {found[0] for found in zeros if len(found) == 1}


def _location(table: Table, rows: Sequence[Row], column: int) -> Mapping[str, object]:
    return next(row for row in (table.header, *rows) if column in row.cells).location(column)
