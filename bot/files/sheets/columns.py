"""What each column of a table holds, and so what each of its rows is."""

from dataclasses import dataclass, field

from bot.files.cells import Label, is_score, label, ordinal
from bot.files.dates import lacks_year
from bot.files.grid import Row
from bot.files.sheets.names import is_word


@dataclass
class Columns:
    """What each column under one header holds."""

    header: Row
    players: dict[int, str]
    keys: dict[Label, int] = field(default_factory=dict)  # The game, date and hand columns.
    time: int | None = None
    totals: dict[int, int] = field(default_factory=dict)  # A player's column, and their total's.
    labels: set[int] = field(default_factory=set)  # Where a word says that a row is no hand.
    marks: set[str] = field(default_factory=set)  # Words that stand among the players' figures.
    is_counted: bool = False  # Whether a column numbers the rows, without saying what they are.
    names_winner: bool = False  # Whether a column names the player with the row's lowest figure.

    def row_label(self, row: Row) -> Label | None:
        """The known label that marks a row of figures as something other than a hand, if any."""
        for column, text in row.cells.items():
            kind = label(text)
            if kind in ("total", "subtotal", "restart", "summary"):
                # Beside a hand, "re-entry" or "total disaster" is only somebody's note.
                is_key = column in self.keys.values() or column in self.labels
                is_note = column in self.header.cells and not is_key
                is_aside = is_note or column > max(self.players, default=0)
                if not is_aside or (kind in ("total", "subtotal") and " " not in text):
                    return kind
        return "total" if any(column in self.players for column in row.sums) else None

    def unknown_label(self, row: Row) -> int | None:
        """The column of a word that stands where hands have a number, a date or nothing."""
        return next(
            (c for c, text in row.cells.items() if c in self.labels and is_label(text)), None
        )

    def has_scores(self, row: Row) -> bool:
        """Whether the row has a player's score, and is not a caption such as `Game | 2`."""
        if not any(c in self.players and is_score(text) for c, text in row.cells.items()):
            return False
        first = min(row.cells)
        text = row.cells[first]
        if len(row.cells) != 2 or label(text) not in ("game", "date", "note"):
            return True
        return text in self.marks if first in self.players else is_title(text)


def is_title(heading: str) -> bool:
    """Whether a heading such as `Game 2` names one game, rather than the column under it."""
    return label(heading) == "game" and any(map(str.isdigit, heading))


def is_label(text: str) -> bool:
    """Whether a cell has words that neither number nor date a hand."""
    return (
        is_word(text) and ordinal(text) is None and label(text) != "game" and not lacks_year(text)
    )
