"""Finds the rows of names on a sheet, and what each column under them holds."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from bot.files.cells import Label, is_dash, is_score, label, number, ordinal, unguarded
from bot.files.dates import from_serial, lacks_year, readings
from bot.files.grid import Remarks, Row
from core import errors
from core.names import MAX_NAME, fold, valid_name

_KEYS = ("game", "date", "hand")


@dataclass
class Columns:
    header: Row
    players: dict[int, str]
    keys: dict[Label, int] = field(default_factory=dict)  # Those of the game, date and hand.

    def row_label(self, row: Row) -> Label | None:
        """What marks a row of figures as something other than a hand."""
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


def header_places(rows: Sequence[Row]) -> Iterator[int]:
    """A header is a row of names with scores under them, at once or after more text."""
    waiting: list[int] = []
    for place, row in enumerate(rows):
        scores = {column for column, text in row.cells.items() if is_score(text)}
        if not scores or (len(scores) < len(row.cells) and _could_be_header(row)):
            waiting.append(place)
        elif waiting and len(row.cells) > 1 and (len(scores) > 1 or min(row.cells) in scores):
            candidates = (p for p in waiting if _could_be_header(rows[p]))
            above = [p for p in candidates if scores & _names(rows[p]).keys()]
            if above:
                yield _likeliest(rows, above, scores)
            waiting.clear()


def columns_of(header: Row, body: Sequence[Row], remarks: Remarks) -> Columns | None:
    """None for a table of something else, such as one with the players down its side."""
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
            _review_player(columns, column, texts, len(hands), remarks)
        elif label(heading) == "who" and not any(map(ordinal, texts)):
            return None
        elif label(heading) in (None, "who") or _is_title(heading):
            _review_unnamed(columns, column, cells)
        elif column not in columns.keys.values() and all(map(is_score, texts)):
            remarks.add("file-column-left-out", **header.place(column))  # It might be a nickname.
    columns.players = _valid(header, columns.players)
    return columns if len(columns.players) > 1 else None


def _names(row: Row) -> dict[int, str]:
    return {
        column: text
        for column, text in row.cells.items()
        if not (label(text) or readings(text) or is_dash(text))
    }


def _could_be_header(row: Row) -> bool:
    if any(text[0] != "=" and number(text) is not None for text in row.cells.values()):
        return False
    names = _names(row).values()
    return len(names) > 1 and not all(map(is_score, names)) and not row.sums


def _likeliest(rows: Sequence[Row], places: list[int], scores: set[int]) -> int:
    def merit(place: int) -> tuple[int, bool]:
        row = rows[place]
        names = {fold(text) for column, text in _names(row).items() if column in scores}
        return len(names), any(label(text) in _KEYS for text in row.cells.values())

    *others, best = sorted(places, key=lambda place: (merit(place)[::-1], place))
    if others and merit(others[-1]) == merit(best):
        upper, lower = rows[others[-1]], rows[best]
        if upper.number + 1 == lower.number and upper.cells != lower.cells:
            raise lower.refuse("file-two-headers", other=upper.number)
    return best


def _is_title(heading: str) -> bool:
    """`Game 2` in the corner names this game, not the column under it."""
    return label(heading) == "game" and any(map(str.isdigit, heading))


def _is_caption(row: Row, columns: Columns) -> bool:
    """A label and its value, as in `Game | 2`."""
    first = min(row.cells)
    is_pair = len(row.cells) == 2 and label(row.cells[first]) in ("game", "date", "note")
    return is_pair and (first in columns.players or not _is_title(row.cells[first]))


def _review_player(
    columns: Columns, column: int, texts: list[str], hands: int, remarks: Remarks
) -> None:
    """A heading that is no known label is a name, unless what stands under it says otherwise."""
    heading = columns.players[column]
    may_number = "hand" not in columns.keys and len(columns.players) > 2
    if "date" not in columns.keys and all(map(readings, texts)):
        columns.keys["date"] = column
    elif may_number and (fold(heading) in ("n", "no") or lacks_year(heading)) and _counts(texts):
        columns.keys["hand"] = column
    elif hands > 1 and not any(is_score(text) or text[0].isdigit() for text in texts):
        remarks.add("file-column-left-out", **columns.header.place(column))
    elif may_number and column == min(columns.players) and len(texts) > 2 and _counts(texts):
        raise columns.header.refuse("file-maybe-hand-numbers", column)
    else:
        return
    del columns.players[column]


def _review_unnamed(columns: Columns, column: int, cells: list[tuple[Row, str]]) -> None:
    texts = [text for _, text in cells]
    is_first = column < min(columns.players, default=0)
    if "date" not in columns.keys and all(readings(text) or from_serial(text) for text in texts):
        columns.keys["date"] = column
    elif "game" not in columns.keys and all(label(text) == "game" for text in texts):
        columns.keys["game"] = column
    elif _counts(texts) and (is_first or len(texts) > 1):
        columns.keys.setdefault("hand", column)
    else:
        # On the left, a word may name its row: that could be an average as well as a hand.
        for row, text in cells:
            if is_first or is_score(text):
                raise row.refuse("file-no-heading", column)


def _counts(texts: list[str]) -> bool:
    """Whether these go 1, 2, 3, perhaps starting over."""
    numbers = [ordinal(text) for text in texts]
    steps = (a is not None and (b == a + 1 or b == 1 != a) for a, b in pairwise(numbers))
    return numbers[0] in ((0, 1) if len(numbers) > 2 else (1,)) and all(steps)


def _valid(header: Row, players: dict[int, str]) -> dict[int, str]:
    names: dict[int, str] = {}
    seen = set()
    for column, text in players.items():
        try:
            names[column] = valid_name(unguarded(text))
        except errors.NameTooLong:
            raise header.refuse("file-long-name", column, limit=MAX_NAME) from None
        except errors.BadName:
            raise header.refuse("file-bad-name", column) from None
        if fold(names[column]) in seen:
            raise header.refuse("file-named-twice", column)
        seen.add(fold(names[column]))
    return names
