"""A table's cells by column, which the steps of a survey share."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence

from bot.files.cells import is_dash, number
from bot.files.grid import Row
from bot.files.sheets import arithmetic
from bot.files.sheets.arithmetic import SAMPLE, share
from bot.files.sheets.choices import Reading
from bot.files.sheets.columns import Columns
from core.game.names import fold


class Survey:
    """The cells of a table's hands by column, and what has been decided about them so far."""

    def __init__(self, columns: Columns, hands: Sequence[Row], reading: Reading) -> None:
        self.columns, self.header, self.players = columns, columns.header, columns.players
        self.hands, self.reading = hands, reading
        self.figures = arithmetic.figures_by_column(hands)
        self.cells: dict[int, list[Row]] = defaultdict(list)  # The rows that fill each column.
        for row in hands:
            for column, text in row.cells.items():
                if not is_dash(text):
                    self.cells[column].append(row)
        zeros = share(0 in map(number, row.cells.values()) for row in hands[:SAMPLE])
        scores = self.figures.keys() & self.players
        # Whether the rows have no closers, in any way of writing them, as final totals have none.
        self.is_unclosed = max(zeros, self.closing_rate(scores), self.holding_rate(scores)) <= 0.5
        self.closers = [c for c in sorted(scores) if 0 in self.figures[c].values()]
        self.highest = Counter({c: max(figures.values()) for c, figures in self.figures.items()})
        self.indexes: list[int] = []  # Columns that repeat or count, and may number games or hands.
        self.notes: list[int] = []  # Columns of words.

    def texts(self, column: int) -> list[str]:
        return [row.cells[column] for row in self.cells[column]]

    def heading(self, column: int) -> str:
        return self.header.cells.get(column, "")

    def leave_out(self, column: int) -> None:
        self.players.pop(column, None)
        self.reading.remarks.add("file-column-left-out", **self.header.location(column))

    def closing_rate(self, columns: Collection[int]) -> float:
        """The share of rows that close, if these columns hold the points."""
        return arithmetic.closing_rate(arithmetic.across(self.hands, columns))

    def holding_rate(self, columns: Iterable[int]) -> float:
        """The share of rows that close, if these columns hold running totals."""
        figures = {column: self.figures.get(column, {}) for column in columns}
        rows = range(min(len(self.hands), SAMPLE))
        return arithmetic.holding_rate(
            {c: f[i] for c, f in figures.items() if i in f} for i in rows
        )

    def mentioned(self) -> set[str]:
        """The words in the notes, and in the headings over the running totals."""
        texts = {text for column in self.notes for text in self.texts(column)[:SAMPLE]}
        for points, total in self.columns.totals.items():
            shared = set(self.heading(points).split()) & set(self.heading(total).split())
            texts |= shared if shared < set(self.heading(points).split()) else set()
        return set(map(fold, texts))
