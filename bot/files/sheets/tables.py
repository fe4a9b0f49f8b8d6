"""Finds the tables on a tab: each is a header, with rows of figures under it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from bot.files.cells import is_closing_mark, is_dash, is_score, label, number, ordinal, words_in
from bot.files.dates import is_date, lacks_year
from bot.files.grid import MAX_ROWS, Row
from bot.files.sheets.choices import Attempt

_TOP_ROWS = 200  # Enough to see whether games stand side by side.


@dataclass(frozen=True)
class Table:
    titles: Sequence[Row]  # The rows of text above the header.
    header: Row  # Without cells, if the table has none.
    body: Sequence[Row]
    players: Sequence[int] = ()  # Their columns, if the sheet's shape has settled that.
    is_list: bool = False  # Whether it gave each player one figure, with no game, date or hand.

    def heading(self, column: int) -> str:
        """What a person calls a column: its heading, or else its letter."""
        return self.header.cells.get(column) or str(self.header.location(column)["column"])


def mostly(facts: Iterable[object]) -> bool:
    """Whether more than half of these are true."""
    return sum(1 if fact else -1 for fact in facts) > 0


def has_score(row: Row) -> bool:
    return any(map(_is_figure, row.cells.values()))


@lru_cache(maxsize=4096)
def _is_figure(text: str) -> bool:
    return is_score(text) and not (is_date(text) or lacks_year(text))


@lru_cache(maxsize=4096)
def is_name(text: str) -> bool:
    """Whether a cell could be a player's name."""
    return not (is_dash(text) or is_score(text) or is_date(text) or lacks_year(text) or label(text))


def kinds_in(row: Row) -> set[str | None]:
    """The kinds of label that a row has, as whole cells or as words in them."""
    return {label(part) for text in row.cells.values() for part in (text, *words_in(text))}


def closes(texts: Iterable[str]) -> bool:
    """Whether exactly one of these cells is a closer's: a zero or a tick, or else a dash."""
    texts = list(texts)
    zeros = sum(number(text) == 0 or is_closing_mark(text) for text in texts)
    return (zeros or sum(bool(text) and is_dash(text) for text in texts)) == 1


def counts(texts: Sequence[str]) -> bool:
    """Whether a column only repeats a number, counts up by one, or starts again from 1."""
    values = [value for value in map(ordinal, texts) if value is not None]
    steps = (new - old in (0, 1) or new == 1 == values[0] for old, new in pairwise(values))
    return len(values) == len(texts) and all(steps)


def by_column(rows: Iterable[Row]) -> dict[int, list[str]]:
    """The cells of each column that holds more than dashes, from left to right."""
    columns = defaultdict(list)
    for row in rows:
        for column, text in row.cells.items():
            if not is_dash(text):
                columns[column].append(text)
    return dict(sorted(columns.items()))


def find_tables(rows: Sequence[Row], attempt: Attempt) -> Iterator[Table]:
    """Yield a tab's tables. Every row is in one, as a title, the header or part of the body."""
    titles, header, body = list[Row](), Row(rows[0].tab, 0, {}), list[Row]()
    waiting: list[Row] = []  # The rows since the latest figures.
    for row in rows:
        if not has_score(row) or _is_header(row) or _is_caption(row):
            waiting.append(row)
            continue
        fitting = [i for i, above in enumerate(waiting) if _heads(above, row)]
        if fitting or not body:
            if body:
                yield from _side_by_side(Table(titles, header, body), attempt)
            at = fitting[-1] if fitting else len(waiting)
            titles, header, body = waiting[:at], [*waiting, header][at], []
            waiting = waiting[at + 1 :]
        body += [*waiting, row]
        waiting = []
    if body:
        yield from _side_by_side(Table(titles, header, [*body, *waiting]), attempt)


@lru_cache(maxsize=4096)
def _is_heading(text: str) -> bool:
    return is_name(text) or label(text) in ("player", "points", "total")


def _is_header(row: Row) -> bool:
    """Whether a row has two names or more and no figures, or heads columns of hands or days."""
    texts = list(row.cells.values())
    figures = list(filter(_is_figure, texts))
    if figures:  # As in `Name 1 2 3`. A player who scores like that has no known heading.
        is_corner = min(row.cells) > 0 or label(texts[0]) in ("player", "hand")
        numbers = [ordinal(text) for text in figures]
        return is_corner and len(numbers) > 1 and numbers == [*range(1, len(numbers) + 1)]
    numbered = sum(ordinal(text) is not None or is_date(text) for text in texts)
    lists_players = len(texts) > 2 and "player" in map(label, texts)
    return lists_players or sum(map(_is_heading, texts)) > 1 or numbered > 1 + is_date(texts[0])


def _is_caption(row: Row) -> bool:
    """Whether a row is like `Game | 2` or `Year | 2024`."""
    first, *others = row.cells.values()
    return len(others) == 1 and label(first) in ("game", "date", "other") and first.isalpha()


def _heads(above: Row, row: Row) -> bool:
    return _is_header(above) and any(is_score(row.cells.get(c, "")) for c in above.cells)


def _side_by_side(table: Table, attempt: Attempt) -> Iterator[Table]:
    """Cut a table at its empty columns and where its header repeats, if each part has closers."""
    rows, headings = [row for row in table.body if has_score(row)], table.header.cells
    used = sorted({*headings, *by_column(rows)})
    first = next(iter(headings.values()), "")
    cuts = [new for old, new in pairwise(used) if new > old + 1 or headings.get(new) == first]
    spans = [range(*ends) for ends in pairwise([0, *cuts, max(used, default=0) + 1])]
    tops = ([row.only(span) for row in rows[:_TOP_ROWS]] for span in spans)
    if not (cuts and all(mostly(map(_is_hand, filter(_may_be_hand, top))) for top in tops)):
        yield _with_one_header(table)
        return
    if len(spans) * len(rows) > MAX_ROWS:
        raise rows[MAX_ROWS // len(spans)].refuse("file-too-many-rows", limit=MAX_ROWS)
    attempt.found("side-by-side")
    for span in spans:
        titles = [title for row in table.titles if (title := row.only(span)).cells]
        body = [part for row in table.body if (part := row.only(span)).cells]
        yield Table(titles, table.header.only(span), body)


def _may_be_hand(row: Row) -> bool:
    """Whether a row has scores, and no label such as Total to explain why nobody closes."""
    labels = {"total", "subtotal", "penalty", "restart", "summary"}
    return has_score(row) and (_is_hand(row) or labels.isdisjoint(kinds_in(row)))


def _is_hand(row: Row) -> bool:
    return len(row.cells) > 1 and closes(row.cells.values())


def _with_one_header(table: Table) -> Table:
    """Join a header of two rows: names, each over headings such as Points and Total."""
    lower, upper = table.header, (table.titles or [table.header])[-1]
    names = {column: text for column, text in upper.cells.items() if is_name(text)}
    if upper.number + 1 != lower.number or len(names) < 2:
        return table
    if len({*lower.cells.values()}) == len(lower.cells):
        if names.keys() == lower.cells.keys() and all(map(is_name, lower.cells.values())):
            raise lower.refuse("file-two-headers", other=upper.number)
        return table
    joined, name = {}, ""
    for column in sorted({*upper.cells, *lower.cells}):
        name, below = upper.cells.get(column, name), lower.cells.get(column, "")
        if column in upper.cells and label(below) != "total":
            joined[column] = name
        else:
            joined[column] = (
                below if label(below) in ("note", "other") else f"{name} {below}".strip()
            )
    return Table(table.titles[:-1], replace(upper, cells=joined), table.body)
