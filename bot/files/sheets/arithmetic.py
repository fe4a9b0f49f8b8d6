"""What a run of figures looks like, whatever its heading says.

Nearly all of it follows from one fact: in a hand, exactly one player scores nothing.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import islice, pairwise

from bot.files.cells import is_dash, number, ordinal
from bot.files.grid import Row

Column = Mapping[int, int]  # A column's figures, by the index of their row.
SAMPLE = 60  # Rows that are enough to judge by, so that a long table costs no more to judge.
TINY = 5  # A column that never goes higher counts something other than points.
_FURTHEST_TOTAL = 14  # Columns from a player to their running total: a full table, and a gap.


def figures_by_column(rows: Iterable[Row]) -> dict[int, dict[int, int]]:
    """The numbers in these rows, by column from the left."""
    columns: dict[int, dict[int, int]] = defaultdict(dict)
    for index, row in enumerate(rows):
        for column, text in row.cells.items():
            if (figure := number(text)) is not None:
                columns[column][index] = figure
    return dict(sorted(columns.items()))


def closes(texts: Sequence[str]) -> bool:
    """Whether these cells could be a hand: one has a zero, or else one alone has no number."""
    figures = [figure for text in texts if (figure := number(text)) is not None]
    paying = sum(figure > 0 for figure in figures)
    if paying < len(figures):
        return paying == len(figures) - 1 > 0
    words = sum(not is_dash(text) for text in texts) - paying
    return paying > 0 and (words == 1 or paying == len(texts) - 1)


def closing_rate(hands: Iterable[Sequence[str]]) -> float:
    """The share of these hands that close, without those in which nobody scored."""
    return share(closes(texts) for texts in hands if any(map(number, texts)))


def across(rows: Sequence[Row], columns: Collection[int]) -> list[list[str]]:
    """The cells that the first rows have in these columns."""
    return [[row.cells.get(column, "") for column in columns] for row in rows[:SAMPLE]]


def holding_rate(rows: Iterable[Mapping[int, int]]) -> float:
    """The share of rows that follow from the one above as running totals: one stays, none falls."""
    changes = ([new[c] - old[c] for c in new if c in old] for old, new in pairwise(rows))
    return share(min(steps) == 0 for steps in changes if any(steps))


def share(truths: Iterable[bool]) -> float:
    """How many of these are true, from 0 to 1."""
    tally = list(truths)
    return sum(tally) / len(tally) if tally else 0


def running_totals(columns: Mapping[int, Column]) -> dict[int, int]:
    """Find the columns that add up others, as `{column of points: column of its total}`.

    One such pair could be chance, so there must be several, all the same distance apart.
    """
    # Any numbering is the running total of a first game's number.
    scores = [c for c, figures in columns.items() if set(islice(figures.values(), 2)) != {1}]
    best: dict[int, int] = {}
    most = (0, 1)
    for distance in (1, -1, *range(2, _FURTHEST_TOTAL + 1)) if len(columns) > 3 else ():
        additions = {
            points: count_additions(columns[points], columns[points + distance])
            for points in scores
            if points + distance in columns
        }
        pairs = _paired([c for c, count in additions.items() if count is not None], distance)
        proofs = sum(additions[points] or 0 for points in pairs)
        # After one hand, totals only repeat the points. A second zero then gives them away.
        proofs += distance == 1 and any(0 in columns[points].values() for points in pairs)
        if len(pairs) > 1 and proofs and (proofs, len(pairs)) > most:
            # Beside sound pairs, one that starts alike counts too, however it then goes wrong.
            alike = [c for c in additions if _first(columns[c]) == _first(columns[c + distance])]
            best, most = _paired([*pairs, *alike], distance), (proofs, len(pairs))
    return best


def _paired(columns: Iterable[int], distance: int) -> dict[int, int]:
    """Pair each of these columns with the one at this distance, unless either is already taken."""
    pairs: dict[int, int] = {}
    taken: set[int] = set()
    for column in columns:
        if taken.isdisjoint(pair := (column, column + distance)):
            pairs[column] = column + distance
            taken.update(pair)
    return pairs


def _first(column: Column) -> tuple[int, int]:
    return next(iter(column.items()))


def count_additions(points: Column, totals: Column) -> int | None:
    """How often `totals` carries on from above by `points`, or None if it is no running total.

    It may start again, and a few rows may be wrong: people slip, and players re-enter.
    """
    rows = sorted({*islice(points, SAMPLE), *islice(totals, SAMPLE)})[:SAMPLE]
    expected = seen = additions = misses = 0
    for row in rows:
        paid = points.get(row, 0)
        expected += paid
        if row in totals:
            if totals[row] not in (expected, paid):
                if not seen:
                    return None
                misses += 1
            additions += totals[row] == expected != paid
            expected, seen = totals[row], seen + 1
    return additions if seen and misses * 3 <= seen and misses <= additions else None


def is_numbering(texts: Sequence[str]) -> bool:
    """Whether these cells go 1, 2, 3, perhaps starting over."""
    numbers = [ordinal(text) for text in texts]
    steps = (a is not None and (b == a + 1 or b == 1 != a) for a, b in pairwise(numbers))
    return numbers[0] in ((0, 1) if len(numbers) > 2 else (1,)) and all(steps)


def is_index(figures: Sequence[int]) -> bool:
    """Whether these figures only repeat or count, as a session's number or a stake does."""
    steps = [new - old for old, new in pairwise(figures) if new != 1 or old == 1]
    if set(steps) in ({-1}, {-1, 0}):  # The newest row comes first.
        return True
    if len(steps) > 2 and len(set(steps)) == 1:  # A pot that grows by the same stake.
        return True
    if 2 * steps.count(0) >= len(steps):  # Weeks may be skipped.
        return all(0 <= step <= TINY for step in steps)
    return all(step in (0, 1) for step in steps)


def counts(texts: Sequence[str]) -> bool:
    """Whether these cells are numbers, perhaps beside a word, that only repeat or count."""
    numbers = [n for text in texts if (n := ordinal(text)) is not None]
    if not texts or len(numbers) < len(texts):
        return False
    return is_numbering(texts) or (len(numbers) > 1 and min(numbers) > 0 and is_index(numbers))


def is_row_sum(column: int, rows: Sequence[Row], among: Collection[int]) -> bool:
    """Whether a column is, in every row, the sum of two or more of the others."""
    others = [other for other in among if other != column]
    sums = [sum(max(number(text) or 0, 0) for text in texts) for texts in across(rows, others)]
    written = [number(row.cells.get(column, "")) for row in rows[:SAMPLE]]
    return len(others) > 1 and len(rows) > 1 and written == sums


def summed_columns(rows: Sequence[Row], columns: Sequence[int]) -> Sequence[int]:
    """The two or more columns that the one after them, or the one before, adds up in every row."""
    for order in (columns, columns[::-1]):
        sums = [0] * len(rows)
        for index, column in enumerate(order):
            figures = [number(row.cells.get(column, "")) or 0 for row in rows]
            if index > 1 and figures == sums and any(sums):
                return sorted(order[:index])
            sums = [total + figure for total, figure in zip(sums, figures, strict=True)]
    return []
