"""Turns tables that have the players down a column, so that they have them across the top.

The names then come in groups, each with a player once. If one column holds the points, a group is a
hand. If several do, a group is a game, and each of those columns is a hand.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise, zip_longest
from math import inf

from bot.files.cells import is_closing_mark, is_dash, label, number, ordinal
from bot.files.dates import date_readings, is_time
from bot.files.grid import MAX_WIDTH, Row
from bot.files.sheets import arithmetic
from bot.files.sheets.arithmetic import SAMPLE, TINY, share
from bot.files.sheets.choices import Answer, Doubt, Reading, slug
from bot.files.sheets.names import is_word
from bot.files.sheets.tables import Table, has_score

Group = Sequence[Row]
Cell = tuple[Row, int]
_MAX_CANDIDATES = 4  # Columns of words that are tried as the names.


@dataclass(frozen=True)
class _Stack:
    """Rows of figures, read as if one column held the players' names."""

    header: Row
    names: int
    groups: Sequence[Group]
    keys: Sequence[int]  # Columns that say which hand or game a group is.
    figures: Sequence[int]  # Columns that may hold scores.

    def holds_hands(self, column: int) -> bool:
        """Whether a column may be a hand: it is numbered as one, or comes after the names."""
        is_numbered = column in self.figures and ordinal(self.header.cells.get(column, ""))
        return column > self.names or bool(is_numbered)

    def closing_rate(self, *columns: int) -> float:
        """The share of closed hands, if these columns hold hands."""
        return arithmetic.closing_rate(
            [row.cells.get(column, "") for row in group]
            for group in self.groups[:SAMPLE]
            for column in columns
        )


def turn_tables(rows: Sequence[Row], reading: Reading) -> Iterator[Table | Sequence[Row]]:
    """Yield, in order, each table that had to be turned, and the other rows between them."""
    done = 0
    header, was_turned = Row(rows[0].tab, 0, {}), True
    for top, start, end in _blocks(rows):
        is_headed = top < start and _heads(rows[start - 1], rows[start])
        if is_headed:
            header = rows[start - 1]
        elif not was_turned:
            continue  # More rows of a table with the players across its top.
        tables = _turned(header, rows[start:end], reading)
        was_turned = bool(tables) or not header.cells
        if tables:
            yield rows[done : start - is_headed]
            yield from tables
            done = end
    yield rows[done:]


def _blocks(rows: Sequence[Row]) -> Iterator[tuple[int, int, int]]:
    """Yield the indexes at which each block's titles start, its figures start, and it ends."""
    top, start = 0, None
    for index, row in enumerate(rows):
        under_figures = start is not None and row.number == rows[index - 1].number + 1
        if has_score(row) and not _numbers_hands(row, 3 if under_figures else 2):
            start = index if start is None else start
        elif start is not None:
            yield top, start, index
            top, start = index, None
    if start is not None:
        yield top, start, len(rows)


def _numbers_hands(row: Row, at_least: int) -> bool:
    """Whether the row's figures go 1, 2, 3 from one cell to the next, as a header's may."""
    figures = [(c, n) for c, text in row.cells.items() if (n := number(text)) is not None]
    return len(figures) >= at_least and all(
        figure == (figures[0][0] + i, i + 1) for i, figure in enumerate(figures)
    )


def _heads(row: Row, figures: Row) -> bool:
    """Whether a row is the header of the figures under it, rather than a title."""
    return len(row.cells.keys() & figures.cells) > 1


def _turned(header: Row, rows: Sequence[Row], reading: Reading) -> list[Table]:
    """The tables that these rows make with the players down a column. None, if they do not."""
    if reading.choices.down is False:
        return []
    for column in _name_columns(header, rows):
        stack = _stack(header, [row for row in rows if _has_name(row, column)], column)
        if stack is None:
            continue
        if points := _points_columns(stack):
            reading.found("long")
            tables = [_from_hands(stack, points)]
        elif _has_hands_across(stack, reading):
            reading.found("down")
            tables = [_from_game(stack, group) for group in stack.groups]
        else:
            continue
        for row in rows:
            if not _has_name(row, column):
                reading.remarks.add("file-row-left-out", **row.location())
        return tables
    return []


def _has_name(row: Row, column: int) -> bool:
    text = row.cells.get(column, "")
    return is_word(text) and not label(text)


def _name_columns(header: Row, rows: Sequence[Row]) -> list[int]:
    """The columns that could hold the players. One that names the headings is a note on them."""
    sample = rows[:SAMPLE]
    headings = "_".join(["", *map(slug, header.cells.values()), ""])
    found = []
    for column in sorted({column for row in sample[:2] for column in row.cells}):
        names = [slug(row.cells[column]) for row in sample if _has_name(row, column)]
        if (
            len(set(names)) > 1
            and len(names) * 2 > len(sample)
            and label(header.cells.get(column, "")) in (None, "who", "game", "hand")
            and share(f"_{name}_" in headings for name in set(names)) <= 0.5
        ):
            found.append(column)
    found.sort(key=lambda column: label(header.cells.get(column, "")) != "who")
    return found[:_MAX_CANDIDATES]


def _stack(header: Row, rows: Sequence[Row], names: int) -> _Stack | None:
    """Group the rows by hand or by game. None, if the groups would be of one player."""
    groups = _groups(rows, names, ())
    if len(groups) * 3 > len(rows) * 2:
        groups = _regrouped(rows, names)
    pairs = [pair for group in groups[:SAMPLE] for pair in pairwise(group[:SAMPLE])]
    if not pairs:
        return None
    numbers = arithmetic.figures_by_column(row for pair in pairs for row in pair)
    columns = sorted({column for pair in pairs for row in pair for column in row.cells} - {names})
    keys = [
        column
        for column in columns
        if share(_differs(old, new, column) for old, new in pairs) <= 0.25
        and (column < names or 0 not in numbers.get(column, {}).values())
        and (column < names or len(groups) > 2 or not _has_gaps(groups, column))
    ]
    if len(groups) > 1 and groups[0][1:] == rows[1 : len(groups[0])]:
        groups = _groups(rows, names, keys)  # A new player may come first in a hand.
    figures = [column for column in numbers if column not in (*keys, names)]
    return _Stack(header, names, groups, keys, figures) if figures else None


def _differs(old: Row, new: Row, column: int) -> bool:
    """Whether a cell says something new. An empty one means "as above"."""
    return column in new.cells and new.cells[column] != old.cells.get(column)


def _has_gaps(groups: Sequence[Group], column: int) -> bool:
    return any(column not in row.cells for group in groups for row in group)


def _groups(rows: Sequence[Row], names: int, keys: Sequence[int]) -> list[Group]:
    """Cut the rows wherever a name comes again, or a key changes."""
    groups: list[dict[str, Row]] = []
    first = rows[0]
    for row in rows:
        name = slug(row.cells[names])
        if not groups or name in groups[-1] or any(_differs(first, row, key) for key in keys):
            groups.append({})
            first = row
        groups[-1][name] = row
    return [list(group.values()) for group in groups]


def _regrouped(rows: Sequence[Row], names: int) -> list[Group]:
    """Group by hand the rows of a sheet that lists all of one player's hands, then the next's."""
    games: list[dict[str, list[Row]]] = [{}]
    for name, run in groupby(rows, lambda row: slug(row.cells[names])):
        if name in games[-1]:
            games.append({})
        games[-1][name] = list(run)
    if any(len(game) > MAX_WIDTH for game in games):
        return []
    return [list(filter(None, hand)) for game in games for hand in zip_longest(*game.values())]


def _points_columns(stack: _Stack) -> list[int]:
    """The column of points and any of their totals, if each row is one player's one score."""
    rows = [row for group in stack.groups[:SAMPLE] for row in group]
    figures = arithmetic.figures_by_column(rows)
    scores = [
        column
        for column in stack.figures
        if max(figures[column].values()) > TINY
        and not arithmetic.is_index([*figures[column].values()])
    ]
    if len(stack.groups) < 2 and not (len(scores) == 1 and stack.keys):
        return []
    # Points add up to less than their running totals do, and have more zeros.
    scores.sort(key=lambda c: (stack.closing_rate(c) <= 0.5, sum(figures[c].values())))
    if len(scores) == 2 and _is_total_of(stack, *scores):
        return scores
    closing = [column for column in scores if stack.closing_rate(column) > 0.6]
    by_row = arithmetic.closing_rate(arithmetic.across(rows, stack.figures))
    if len(scores) == 1 and (closing or len(stack.figures) == 1 or by_row < 0.6):
        is_repeated = len({slug(row.cells[stack.names]) for row in rows}) < len(rows)
        return scores if is_repeated or closing else []
    if not closing or arithmetic.closing_rate(arithmetic.across(rows, scores)) > 0.6:
        return []
    others = [column for column in closing[1:] if not _is_total_of(stack, closing[0], column)]
    return [] if others else closing[:1]


def _is_total_of(stack: _Stack, points: int, totals: int) -> bool:
    """Whether one column is each player's running total of another."""
    by_player: dict[str, list[Row]] = {}
    for group in stack.groups[:SAMPLE]:
        for row in group:
            by_player.setdefault(slug(row.cells[stack.names]), []).append(row)
    players = map(arithmetic.figures_by_column, by_player.values())
    fits = (arithmetic.count_additions(f.get(points, {}), f.get(totals, {})) for f in players)
    return share(additions is not None for additions in fits) > 0.5


def _has_hands_across(stack: _Stack, reading: Reading) -> bool:
    """Whether each row is a player's whole game, rather than a hand with a word beside it."""
    header, rows = stack.header, [row for group in stack.groups[:SAMPLE] for row in group]
    columns = [column for column in stack.figures if stack.holds_hands(column)]
    if reading.choices.down or not columns:
        return bool(columns)
    hands = arithmetic.summed_columns(rows, columns) or columns
    has_totals = len(hands) < len(columns)
    hands = [c for c in hands if label(header.cells.get(c, "")) not in ("total", "summary")]
    down = stack.closing_rate(*hands)
    across = arithmetic.closing_rate(arithmetic.across(rows, hands))
    corner = header.cells.get(stack.names, "")
    headings = [header.cells.get(column, "") for column in hands]
    numbered = share(bool(ordinal(text) or date_readings(text)) for text in headings) > 0.5
    if all(ordinal(row.cells[stack.names]) for row in rows) and label(corner) != "who":
        return False  # `Hand 1`, `Hand 2` down the side.
    if numbered and across <= max(down, 0.6):  # Also running totals and final totals.
        return len(hands) > 1
    if label(corner) in ("game", "hand") or len(hands) < 2 or down <= 0.6 or down < across:
        return False
    if down > across or has_totals or label(corner) == "who" or not header.cells:
        return True
    if corner and len(rows) < 3:
        reading.offer("down")
        return False
    where = rows[0].location(stack.names)
    raise Doubt("file-which-way", where, Answer("down"), Answer("across"))


def _from_hands(stack: _Stack, points: Sequence[int]) -> Table:
    """Make one row of each group, with a column or two for each player."""
    first = stack.groups[0][0]
    stamps = [c for c, text in first.cells.items() if date_readings(text) or is_time(text)]
    keys = sorted({*stack.keys, *stamps})
    header = {i: (stack.header, column) for i, column in enumerate(keys)}
    spellings = Counter(row.cells[stack.names] for group in stack.groups for row in group)
    seats: dict[str, int] = {}
    body: list[Row] = []
    for group in stack.groups:
        cells = {i: (group[0], column) for i, column in enumerate(keys)}
        for row in group:
            seat = seats.setdefault(slug(row.cells[stack.names]), len(keys) + 2 * len(seats))
            usual = header.setdefault(seat, (row, stack.names))[0].cells[stack.names]
            if spellings[row.cells[stack.names]] > spellings[usual]:
                header[seat] = (row, stack.names)
            cells |= {seat + i: (row, column) for i, column in enumerate(points)}
            if len(seats) > MAX_WIDTH:
                raise row.refuse("file-too-many-names", stack.names, limit=MAX_WIDTH)
        body.append(_row(len(body) + 1, cells))
    return Table((), _row(0, header), body, frozenset(seats.values()))


def _from_game(stack: _Stack, group: Group) -> Table:
    """Make one row of each column, with its heading on the left."""
    if len(group) > MAX_WIDTH:
        raise group[MAX_WIDTH].refuse("file-too-many-names", stack.names, limit=MAX_WIDTH)
    columns = sorted({c for row in group for c in row.cells if stack.holds_hands(c)})
    numbers = {column: ordinal(stack.header.cells.get(column, "")) for column in columns}
    given = [*filter(None, numbers.values())]
    if len(set(given)) == len(given):  # A total may stand before the hands.
        columns.sort(key=lambda column: numbers[column] or inf)
    body: list[Row] = []
    for column in columns:
        texts = [row.cells.get(column, "") for row in group]
        if all(is_word(text) or is_dash(text) or is_closing_mark(text) for text in texts):
            continue  # Notes.
        cells = {i: (row, column) for i, row in enumerate(group, 1)}
        heading = stack.header.cells.get(column, "")
        # A hand that is headed "First" needs no label, but a total does.
        if given or label(heading) or not is_word(heading) or not arithmetic.closes(texts):
            cells[0] = (stack.header, column)
        body.append(_row(len(body) + 1, dict(sorted(cells.items()))))
    corner = stack.header.only([stack.names])
    titles = [row for row in (corner, group[0].only(range(stack.names))) if not has_score(row)]
    header = _row(0, {i: (row, stack.names) for i, row in enumerate(group, 1)})
    return Table([row for row in titles if row.cells], header, body)


def _row(number: int, cells: dict[int, Cell]) -> Row:
    """A row made of other rows' cells, which remembers where they are for the sake of messages."""
    filled = {new: (row, old) for new, (row, old) in sorted(cells.items()) if old in row.cells}
    return Row(
        next(iter(cells.values()))[0].tab,
        number,
        {new: row.cells[old] for new, (row, old) in filled.items()},
        sources={new: (row.number, old) for new, (row, old) in cells.items()},
    )
