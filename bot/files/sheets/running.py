"""Reads running totals: in the players' own columns, or beside their points."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from bot.files.cells import number
from bot.files.grid import Row
from bot.files.sheets.choices import Answer, Doubt, Reading
from bot.files.sheets.games import Line, SheetGame
from core.game.names import fold
from core.game.rules import Rules

_USUAL_LIMITS = (101, 151, 201, 251, 301, 401, 501)
_LONG_RISE = 4  # Rows in which points would seldom all rise by chance.


def find_running_totals(games: Sequence[SheetGame]) -> Row | None:
    """The first row of a game whose figures look like running totals, if there is one."""
    suspect, any_points = None, False
    for game in games:
        hands = game.hands
        rises, falls, unclosed = _trend(hands)
        seats = len(game.seats)
        if all(len(line.figures) < seats for line in hands):
            # Closers are left blank, so a row with no zero says nothing.
            unclosed = not falls and rises >= _LONG_RISE
            rises = rises if unclosed else 0
        if rises > falls and unclosed:
            return hands[0].row
        any_points |= falls > 0
        if rises > 1 and not falls:  # Only a suspicion: one player may have closed every hand.
            suspect = suspect or hands[0].row
    return None if any_points else suspect


def _trend(hands: Sequence[Line]) -> tuple[int, int, bool]:
    """Count the rows where figures only rise, and those where one falls.

    The third value says whether a rising row has no zero, and so nobody who could have closed.
    """
    before: dict[int, int] = {}
    rises, falls, unclosed = 0, 0, False
    for line in hands:
        pairs = [(before[c], figure) for c, figure in line.figures.items() if c in before]
        if any(new == 0 < old for old, new in pairs):  # A running total never returns to zero.
            return 0, 1, False
        if any(new < old for old, new in pairs):
            falls += 1
        elif any(new > old for old, new in pairs):
            rises += 1
            unclosed |= min(line.figures.values()) > 0
        before |= line.figures
    return rises, falls, unclosed


def as_points(games: Iterable[SheetGame], rules: Rules, reading: Reading) -> Iterator[SheetGame]:
    """Convert games of running totals to the points of each hand."""
    ended_on: dict[str, int] = {}  # Each player's last figure, which the next game may start from.
    for whole in games:
        for game in _split_at_zero(whole, rules):
            names = {column: fold(game.columns.players[column]) for column in game.seats}
            start = {column: ended_on.get(name, 0) for column, name in names.items()}
            if _carries_on(game, start):
                reading.found("carried")
            else:
                start = dict.fromkeys(start, 0)
            yield replace(game, lines=list(_differences(game, start, rules)))
            for line in game.hands:
                ended_on |= {names[column]: figure for column, figure in line.figures.items()}


def _split_at_zero(game: SheetGame, rules: Rules) -> Iterator[SheetGame]:
    """Start a new game wherever a total is back at zero, or one is zero and several fall."""
    start, totals = 0, dict[int, int]()
    for index, line in enumerate(game.lines):
        if line.kind is None:
            fallen = [f for column, f in line.figures.items() if f < totals.get(column, 0)]
            is_opening = 0 in fallen or (0 in line.figures.values() and len(fallen) > 1)
            if is_opening and not rules.pays_closer:
                yield replace(game, lines=game.lines[start:index])
                start, totals = index, {}
            totals |= line.figures
    yield replace(game, lines=game.lines[start:])


def _carries_on(game: SheetGame, start: Mapping[int, int]) -> bool:
    """Whether a game's first row follows from the totals that the game before ended on."""
    first = game.hands[0].figures
    if any(figure < start[column] for column, figure in first.items()):
        return False
    return any(figure == start[column] > 0 for column, figure in first.items())


def _differences(game: SheetGame, start: Mapping[int, int], rules: Rules) -> Iterator[Line]:
    """Yield the game's lines with each hand's points, and a line for each re-entry."""
    totals = dict.fromkeys(start, 0)
    for line in game.lines:
        figures = {column: total - start.get(column, 0) for column, total in line.figures.items()}
        if line.kind is None:
            changed = [column for column, total in figures.items() if total != totals[column]]
            for column in changed:
                # A closer who is paid also falls, but then the others rise.
                if figures[column] < totals[column] and not (rules.pays_closer and changed[1:]):
                    back = _reentry_total(line.row, column, totals, figures[column], rules)
                    if back is None:
                        raise line.row.refuse("file-total-falls", column, before=totals[column])
                    totals[column] = back
                    yield Line(line.row, {column: back}, "restart")
            points = {column: total - totals[column] for column, total in figures.items()}
            totals |= figures
            if any(points.values()):  # Not an opening row of zeros, nor the totals repeated.
                yield replace(line, figures=points)
        else:
            totals |= figures if line.kind == "restart" else {}
            yield replace(line, figures=figures)


def _reentry_total(
    row: Row, column: int, totals: Mapping[int, int], at_most: int, rules: Rules
) -> int | None:
    """The total at which a player whose total fell came back in, or None if that is no re-entry.

    If it would be one under a limit, and the rules have none, that limit is proposed.
    """
    for limit in [rules.limit] if rules.limit else reversed(_USUAL_LIMITS):
        still_in = [total for total in totals.values() if total < limit]
        if totals[column] >= limit and still_in and max(still_in) <= at_most:
            if rules.limit:
                return max(still_in)
            facts = {**row.location(column), "before": totals[column], "limit": limit}
            raise Doubt("file-maybe-reentry", facts, Answer("limit", (str(limit),)))
    return None


def follow_totals_beside(game: SheetGame, rules: Rules, reading: Reading) -> Iterator[SheetGame]:
    """Follow the running totals beside the points. They show new games, re-entries and slips."""
    lines: list[Line] = []
    totals: dict[int, int] = {}
    for line in game.lines:
        written = {
            column: total
            for column in line.figures
            if (total := number(line.row.cells.get(game.columns.totals.get(column, -1), "")))
            is not None
        }
        if line.kind is None:
            wrong = [c for c in written if written[c] != totals.get(c, 0) + line.figures[c]]
            if wrong and len(written) > 1 and written.items() <= line.figures.items():
                yield replace(game, lines=lines)
                game, lines, totals, wrong = replace(game, day=line.day), [], {}, []
            for column in wrong:
                before, beside = written[column] - line.figures[column], game.columns.totals[column]
                totals.setdefault(column, 0)
                if before in totals.values() and before == _reentry_total(
                    line.row, column, totals, before, rules
                ):
                    lines.append(Line(line.row, {column: before}, "restart"))
                elif lines:  # In a game's first row, the total carries on from the last game.
                    name, due = game.columns.players[column], totals[column] + line.figures[column]
                    where = line.row.location(beside)
                    reading.remarks.add("file-total-differs", **where, name=name, sum=due)
            totals |= {c: totals.get(c, 0) + points for c, points in line.figures.items()} | written
        elif line.kind == "restart":
            totals |= line.figures
        lines.append(line)
    yield replace(game, lines=lines)
