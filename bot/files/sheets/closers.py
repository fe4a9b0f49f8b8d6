"""Finds who closed each hand where that is not written as a zero, and which zeros are no close."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from bot.files.cells import is_closing_mark, is_dash
from bot.files.sheets.arithmetic import share
from bot.files.sheets.choices import Reading
from bot.files.sheets.games import Line, SheetGame
from core.game.names import fold

_USUAL_LIMIT = 101


def with_closers(games: Sequence[SheetGame], reading: Reading) -> Iterator[SheetGame]:
    """Yield the games with a zero for each closer, refusing any other word for a score."""
    for _, run in groupby(games, lambda game: id(game.columns)):
        table = [_without_absentees(game) for game in run if game.played]
        is_marked = are_marked(table)
        words = Counter(fold(word) for g in table for line in g.hands for word in _words(g, line))
        usual = words.most_common(1)[0][0] if words and is_marked else ""
        for game in table:
            yield replace(game, lines=list(_closed_lines(game, is_marked, usual, reading)))


def _closed_lines(game: SheetGame, is_marked: bool, usual: str, reading: Reading) -> Iterator[Line]:
    totals, seats = Counter[int](), game.seats
    last_row = {column: line.row.number for line in game.hands for column in line.figures}
    for line in game.lines:
        if line.kind is None and not _has_zero(line):
            closer = _marked_closer(game, line, usual)
            if closer is None and is_marked:
                # Whoever is past the usual limit, and has no score from here on, is out.
                gone = [c for c in seats if last_row.get(c, 0) < line.row.number]
                out = [column for column in gone if totals[column] >= _USUAL_LIMIT]
                closer = _blank_closer(game, line, seats, out)
            if closer is not None:
                reading.found("marks")
                line = replace(line, figures=line.figures | {closer: 0})
        if line.kind is None:
            refuse_words(game, line)
            totals.update(line.figures)
        elif line.kind == "unknown" and len(line.figures) == 1 < len(seats):
            line = replace(line, kind="restart")  # One player's new total.
        yield line


def are_marked(games: Sequence[SheetGame]) -> bool:
    """Whether a table's closers have a blank, a dash or a word: most rows have a gap, not a 0."""
    gaps = []
    for game in games:
        seats = len(game.seats)
        # A player who closed every hand has no figure to give them a seat.
        absent = len(game.columns.players) - seats == 1 and len(games) > 1
        gaps += [
            not _has_zero(line) and (len(line.figures) < seats or absent or bool(game.marks(line)))
            for line in game.hands
            if any(line.figures.values())
        ]
    return share(gaps) > 0.6


def refuse_unreadable(games: Sequence[SheetGame]) -> None:
    """Refuse a table's first cell that is neither a score nor, possibly, a closer's mark."""
    is_marked = are_marked(games)
    for game in games:
        for line in game.hands:
            words = _words(game, line)
            allowed = [word for word in words if is_marked or is_closing_mark(word)]
            refuse_words(game, line, allowed if len(words) == 1 else ())


def refuse_words(game: SheetGame, line: Line, allowed: Container[str] = ()) -> None:
    """Refuse a line that has something other than a number or a dash for a player."""
    for column, text in game.marks(line).items():
        if not is_dash(text) and text not in allowed:
            key = "file-unsaved-formula" if text[0] == "=" else "file-bad-score"
            raise line.row.refuse(key, column)


def _has_zero(line: Line) -> bool:
    return any(figure <= 0 for figure in line.figures.values())


def _words(game: SheetGame, line: Line) -> list[str]:
    """The line's words that could mark a closer. One with a digit is a mistyped score."""
    texts = game.marks(line).values()
    return [t for t in texts if not (is_dash(t) or t[0] in "=#?" or any(map(str.isdigit, t)))]


def _marked_closer(game: SheetGame, line: Line, usual: str) -> int | None:
    """The one column that has a tick, or the word that this table's closers usually have."""
    marked = [c for c, t in game.marks(line).items() if is_closing_mark(t) or fold(t) == usual]
    return marked[0] if len(marked) == 1 else None


def _blank_closer(
    game: SheetGame, line: Line, seats: Sequence[int], out: Sequence[int]
) -> int | None:
    """The one player with a dash, or else with nothing. Several are refused, not guessed among."""
    marks = game.marks(line)
    if not all(map(is_dash, marks.values())):
        return None
    empty = [column for column in seats if column not in line.figures]
    still_in = [column for column in empty if column not in out] or empty
    others = still_in or list(marks)
    if not others and len(game.columns.players) == len(seats) + 1:
        others = [column for column in game.columns.players if column not in seats]
    candidates = [column for column in others if column in marks] or others
    if len(candidates) > 1:
        raise line.row.refuse("file-which-closer", candidates[0])
    return candidates[0] if candidates else None


def _without_absentees(game: SheetGame) -> SheetGame:
    """Drop a column of zeros, if every hand has its closer without it."""
    hands = [line for line in game.hands if any(line.figures.values())]
    idle = {column for column in game.seats if not any(line.figures.get(column) for line in hands)}
    if not idle or len(hands) < 2:
        return game
    lines = [
        replace(
            line,
            row=line.row.only(line.row.cells.keys() - idle),
            figures={c: figure for c, figure in line.figures.items() if c not in idle},
        )
        for line in game.lines
    ]
    without = replace(game, lines=lines)
    return without if all(map(_has_zero, without.hands)) else game
