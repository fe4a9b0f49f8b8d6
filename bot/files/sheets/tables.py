"""Finds the tables on a tab: each is a row of names, with the figures under it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from bot.files.cells import is_dash, is_score, label, number
from bot.files.dates import date_readings, from_serial
from bot.files.grid import Row
from bot.files.sheets import arithmetic
from bot.files.sheets.choices import Reading
from bot.files.sheets.names import names_in
from core.game.names import fold

KEYS = ("game", "date", "hand")


@dataclass(frozen=True)
class Table:
    """Figures with the players across the top, whether or not the sheet had them so."""

    above: Sequence[Row]  # Titles, and whatever else stands between it and the previous table.
    header: Row
    body: Sequence[Row]
    players: frozenset[int] = frozenset()  # Their columns, if the layout left no doubt.

    def closers(self) -> set[str]:
        """The headings that have a zero or less under them."""
        figures = arithmetic.figures_by_column(self.body).items()
        return {self.header.cells.get(c, "") for c, column in figures if min(column.values()) <= 0}


def find_tables(rows: Sequence[Row], reading: Reading) -> tuple[list[Table], Sequence[Row]]:
    """Return the tables in these rows, and the rows left over after the last one."""
    indexes = [*_header_indexes(rows), len(rows)]
    tables: list[Table] = []
    above = rows[: indexes[0]]
    for start, end in pairwise(indexes):
        last = next(i for i in reversed(range(start, end)) if has_score(rows[i]))
        table = _with_one_header(Table(above, rows[start], rows[start + 1 : last + 1]))
        parts = list(_side_by_side(table))
        if len(parts) > 1:
            reading.found("side-by-side")
        tables += parts
        above = rows[last + 1 : end]
    return tables, above


def has_score(row: Row) -> bool:
    return any(map(is_score, row.cells.values()))


def _header_indexes(rows: Sequence[Row]) -> Iterator[int]:
    """Yield the index of each header: a row of names with scores somewhere under it."""
    waiting: list[int] = []
    for index, row in enumerate(rows):
        scores = {column for column, text in row.cells.items() if is_score(text)}
        if not scores or (len(scores) < len(row.cells) and _could_be_header(row)):
            waiting.append(index)
        elif waiting and (len(scores) > 1 or _is_hand_of_two(row, rows[index + 1 : index + 2])):
            candidates = (p for p in waiting if _could_be_header(rows[p]))
            above = [p for p in candidates if scores & names_in(rows[p]).keys()]
            if above:
                yield _best_header(rows, above, scores)
            if above or len(row.cells) > 1:  # A number alone may be a game's, as a title.
                waiting.clear()


def _is_hand_of_two(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row with one score is a hand whose closer has none, and not `Year | 2024`."""
    first = row.cells[min(row.cells)]
    if len(row.cells) > 1 and is_score(first):
        return True
    is_figure = is_score(first) and not from_serial(first)
    return bool(is_figure or is_dash(first) or date_readings(first)) and any(map(has_score, below))


def _could_be_header(row: Row) -> bool:
    if any(text[0] != "=" and number(text) is not None for text in row.cells.values()):
        return False
    names = names_in(row).values()
    return len(names) > 1 and not all(map(is_score, names)) and not row.sums


def _best_header(rows: Sequence[Row], indexes: list[int], scores: set[int]) -> int:
    """Choose among candidate headers, refusing two adjacent ones that are equally likely."""

    def rank(index: int) -> tuple[bool, int]:
        row = rows[index]
        names = {fold(text) for column, text in names_in(row).items() if column in scores}
        return any(label(text) in KEYS for text in row.cells.values()), len(names)

    if _repeats_headings(rows[indexes[-1]]):
        return indexes[-1]
    *others, best = sorted(indexes, key=lambda index: (rank(index), index))
    if others and rank(others[-1]) == rank(best):
        upper, lower = rows[others[-1]], rows[best]
        if upper.number + 1 == lower.number and upper.cells != lower.cells:
            raise lower.refuse("file-two-headers", other=upper.number)
    return best


def _repeats_headings(row: Row) -> bool:
    """Whether the row has a group of headings more than once, as in `Points Total Points Total`."""
    return sum(times > 1 for times in Counter(row.cells.values()).values()) > 1


def _with_one_header(table: Table) -> Table:
    """Join a header of two rows: names, each over a column of points and one of totals."""
    above, upper, lower, body = table.above, table.header, table.body[0], table.body[1:]
    if table.above and _repeats_headings(table.header):
        above, upper, lower, body = table.above[:-1], table.above[-1], table.header, table.body
    if has_score(lower) or not _repeats_headings(lower):
        return table
    pairs = arithmetic.running_totals(arithmetic.figures_by_column(body)).items()
    names = {
        points: upper.cells.get(points) or upper.cells.get(total, "")
        for points, total in pairs
        if abs(points - total) == 1
    }
    if not names or not all(names.values()):
        return table
    titles = {c: text for c, text in upper.cells.items() if text not in names.values()}
    return Table(above, replace(upper, cells={**titles, **lower.cells, **names}), body)


def _side_by_side(table: Table) -> Iterator[Table]:
    """Cut a table into the games that stand side by side in it, if any do."""
    figures = arithmetic.figures_by_column(table.body)
    names = names_in(table.header)
    if len(figures.keys() & names) < 4:
        yield table
        return
    for total in arithmetic.running_totals(figures).values():
        names.pop(total, None)
    used = sorted({*table.header.cells, *(c for row in table.body for c in row.cells)})

    def is_game(columns: list[int]) -> bool:
        players = [
            c
            for c in columns
            if c in names and not arithmetic.counts([*map(str, figures.get(c, {}).values())])
        ]
        hands = arithmetic.across(table.body, players)
        return len(players) > 1 and arithmetic.closing_rate(hands) > 0.6

    # A heading that comes again starts another game. So does a gap, if both sides have closers.
    blocks: list[list[int]] = []
    seen: set[str] = set()
    runs = _runs(used)
    for before, run in zip([[], *runs], runs, strict=False):
        if not blocks or (is_game(before) and is_game(run)):
            blocks.append([])
            seen.clear()
        for column in run:
            heading = fold(table.header.cells.get(column, ""))
            is_known = (column in names and column in figures) or label(heading) in KEYS
            if is_known and heading in seen and len(names.keys() & blocks[-1]) > 1:
                # After a gap, the columns before the first repeat, such as dates, go with it.
                ahead = [c for c in blocks[-1] if c >= run[0] > blocks[-1][0]]
                blocks[-1:] = [[c for c in blocks[-1] if c not in ahead], ahead]
                seen.clear()
            blocks[-1].append(column)
            seen.add(heading)
    if len(blocks) < 2 or any(len(names.keys() & block) < 2 for block in blocks):
        yield table
        return
    edges = [0, *(block[-1] + 1 for block in blocks[:-1]), 1 << 20]
    for left, right in pairwise(edges):
        span = range(left, right)
        above, body = (
            [part for row in rows if (part := row.only(span)).cells]
            for rows in (table.above, table.body)
        )
        yield Table(above, table.header.only(span), body)


def _runs(columns: Sequence[int]) -> list[list[int]]:
    """These columns, in groups of neighbours."""
    runs: list[list[int]] = []
    for column in columns:
        if not runs or column > runs[-1][-1] + 1:
            runs.append([])
        runs[-1].append(column)
    return runs
