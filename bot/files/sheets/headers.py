"""Finds the rows of names on a sheet, and what each column under them holds."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from bot.files.cells import Label, is_dash, is_score, label, number, ordinal, unescape_formula
from bot.files.dates import date_readings, from_serial, lacks_year
from bot.files.grid import Remarks, Row
from core import errors
from core.names import MAX_NAME, fold, valid_name

_KEYS = ("game", "date", "hand")


@dataclass
class Columns:
    """What each column under one header row holds."""

    header: Row
    players: dict[int, str]
    keys: dict[Label, int] = field(default_factory=dict)  # The game, date and hand columns.

    def row_label(self, row: Row) -> Label | None:
        """The label that marks a row of figures as something other than a hand, if any."""
        for column, text in row.cells.items():
            kind = label(text)
            if kind in ("total", "subtotal", "restart", "summary"):
                # Beside a hand, "re-entry" or "total disaster" is only somebody's note.
                is_note = column in self.header.cells and column not in self.keys.values()
                is_aside = is_note or column > max(self.players)
                if not is_aside or (kind in ("total", "subtotal") and " " not in text):
                    return kind
        return "total" if any(column in self.players for column in row.sums) else None

    def has_scores(self, row: Row) -> bool:
        scores = any(c in self.players and is_score(text) for c, text in row.cells.items())
        return scores and not _is_caption(row, self)


def header_indexes(rows: Sequence[Row]) -> Iterator[int]:
    """Yield the index of each header: a row of names with scores somewhere under it."""
    waiting: list[int] = []
    for index, row in enumerate(rows):
        scores = {column for column, text in row.cells.items() if is_score(text)}
        if not scores or (len(scores) < len(row.cells) and _could_be_header(row)):
            waiting.append(index)
        elif waiting and len(row.cells) > 1 and (len(scores) > 1 or min(row.cells) in scores):
            candidates = (p for p in waiting if _could_be_header(rows[p]))
            above = [p for p in candidates if scores & _names(rows[p]).keys()]
            if above:
                yield _best_header(rows, above, scores)
            waiting.clear()


def columns_of(header: Row, body: Sequence[Row], remarks: Remarks) -> Columns | None:
    """Work out what each column holds.

    Returns None for a table that is no score sheet, such as one with the players down its side.
    """
    columns = Columns(header, _names(header))
    for column, text in header.cells.items():
        kind = label(text)
        if (
            kind in _KEYS
            and not _is_title(text)
            and columns.keys.setdefault(kind, column) != column
        ):
            raise header.refuse("file-side-by-side", column)
    hands = [row for row in body if columns.has_scores(row) and not columns.row_label(row)]
    filled: dict[int, list[tuple[Row, str]]] = defaultdict(list)
    for row in hands:
        for column, text in row.cells.items():
            if not is_dash(text):
                filled[column].append((row, text))
    for column, cells in sorted(filled.items()):
        texts = [text for _, text in cells]
        heading = header.cells.get(column, "")
        if column in columns.players:
            _classify_named(columns, column, texts, len(hands), remarks)
        elif label(heading) == "who" and not any(map(ordinal, texts)):
            return None
        elif label(heading) in (None, "who") or _is_title(heading):
            _classify_unnamed(columns, column, cells)
        elif column not in columns.keys.values() and all(map(is_score, texts)):
            # The heading reads as a label, but might be a player's nickname.
            remarks.add("file-column-left-out", **header.location(column))
    columns.players = _valid_names(header, columns.players)
    return columns if len(columns.players) > 1 else None


def _names(row: Row) -> dict[int, str]:
    """The cells of a row that could be players' names, by column."""
    return {
        column: text
        for column, text in row.cells.items()
        if not (label(text) or date_readings(text) or is_dash(text))
    }


def _could_be_header(row: Row) -> bool:
    if any(text[0] != "=" and number(text) is not None for text in row.cells.values()):
        return False
    names = _names(row).values()
    return len(names) > 1 and not all(map(is_score, names)) and not row.sums


def _best_header(rows: Sequence[Row], indexes: list[int], scores: set[int]) -> int:
    """Choose among candidate headers, refusing two adjacent ones that are equally likely."""

    def rank(index: int) -> tuple[int, bool]:
        row = rows[index]
        names = {fold(text) for column, text in _names(row).items() if column in scores}
        return len(names), any(label(text) in _KEYS for text in row.cells.values())

    *others, best = sorted(indexes, key=lambda index: (rank(index)[::-1], index))
    if others and rank(others[-1]) == rank(best):
        upper, lower = rows[others[-1]], rows[best]
        if upper.number + 1 == lower.number and upper.cells != lower.cells:
            raise lower.refuse("file-two-headers", other=upper.number)
    return best


def _is_title(heading: str) -> bool:
    """Whether a heading such as `Game 2` names one game, rather than the column under it."""
    return label(heading) == "game" and any(map(str.isdigit, heading))


def _is_caption(row: Row, columns: Columns) -> bool:
    """Whether the row is only a label and its value, as in `Game | 2`."""
    first = min(row.cells)
    is_pair = len(row.cells) == 2 and label(row.cells[first]) in ("game", "date", "note")
    return is_pair and (first in columns.players or not _is_title(row.cells[first]))


def _classify_named(
    columns: Columns, column: int, texts: list[str], hands: int, remarks: Remarks
) -> None:
    """Remove a column from the players if it holds dates, hand numbers or only text."""
    heading = columns.players[column]
    may_number = "hand" not in columns.keys and len(columns.players) > 2
    if "date" not in columns.keys and all(map(date_readings, texts)):
        columns.keys["date"] = column
    elif (
        may_number
        and (fold(heading) in ("n", "no") or lacks_year(heading))
        and _is_numbering(texts)
    ):
        columns.keys["hand"] = column
    elif hands > 1 and not any(is_score(text) or text[0].isdigit() for text in texts):
        remarks.add("file-column-left-out", **columns.header.location(column))
    elif may_number and column == min(columns.players) and len(texts) > 2 and _is_numbering(texts):
        raise columns.header.refuse("file-maybe-hand-numbers", column)
    else:
        return
    del columns.players[column]


def _classify_unnamed(columns: Columns, column: int, cells: list[tuple[Row, str]]) -> None:
    """Recognise a column with no useful heading as dates, games or hand numbers.

    Any other is refused, unless it holds only notes and is not to the left of the players.
    """
    texts = [text for _, text in cells]
    is_first = column < min(columns.players, default=0)
    if "date" not in columns.keys and all(
        date_readings(text) or from_serial(text) for text in texts
    ):
        columns.keys["date"] = column
    elif "game" not in columns.keys and all(label(text) == "game" for text in texts):
        columns.keys["game"] = column
    elif _is_numbering(texts) and (is_first or len(texts) > 1):
        columns.keys.setdefault("hand", column)
    else:
        # An unknown word on the left may label its row as something other than a hand.
        for row, text in cells:
            if is_first or is_score(text):
                raise row.refuse("file-no-heading", column)


def _is_numbering(texts: list[str]) -> bool:
    """Whether these cells go 1, 2, 3, perhaps starting over."""
    numbers = [ordinal(text) for text in texts]
    steps = (a is not None and (b == a + 1 or b == 1 != a) for a, b in pairwise(numbers))
    return numbers[0] in ((0, 1) if len(numbers) > 2 else (1,)) and all(steps)


def _valid_names(header: Row, players: dict[int, str]) -> dict[int, str]:
    """The players' names by column, refusing one that is invalid or repeated."""
    names: dict[int, str] = {}
    seen = set()
    for column, text in players.items():
        try:
            names[column] = valid_name(unescape_formula(text))
        except errors.NameTooLong:
            raise header.refuse("file-long-name", column, limit=MAX_NAME) from None
        except errors.BadName:
            raise header.refuse("file-bad-name", column) from None
        if fold(names[column]) in seen:
            raise header.refuse("file-named-twice", column)
        seen.add(fold(names[column]))
    return names
