"""Tells totals from hands: running totals, total rows, and total rows with no label."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from bot.files.grid import Remarks, Row
from bot.files.sheets.games import Line, SheetGame
from core.rules import Rules


def find_running_totals(games: Sequence[SheetGame]) -> Row | None:
    """The first row of a game whose figures look like running totals, if there is one."""
    suspect, any_points = None, False
    for game in games:
        hands = [line for line in game.lines if line.kind is None]
        rises, falls, unclosed = _trend(hands)
        if rises > falls and unclosed:
            return hands[0].row
        any_points |= falls > 0
        if rises > 1 and not falls:  # Only a suspicion: one player may have closed every hand.
            suspect = suspect or hands[0].row
    return None if any_points else suspect


def as_points(game: SheetGame, rules: Rules) -> SheetGame:
    """Convert a game of running totals to the points of each hand."""
    totals: dict[int, int] = {}
    lines = []
    for line in game.lines:
        if line.kind is None:
            points = {c: total - totals.get(c, 0) for c, total in line.figures.items()}
            for column, paid in points.items():
                if paid < 0 and not rules.pays_closer:
                    raise line.row.refuse("file-total-falls", column, before=totals.get(column, 0))
            totals |= line.figures
            if not any(points.values()):  # An opening row of zeros, or the final totals repeated.
                continue
            line = replace(line, figures=points)
        lines.append(line)
    return replace(game, lines=lines)


def check_totals(
    games: Iterable[SheetGame], remarks: Remarks, *, running: bool
) -> Iterator[SheetGame]:
    """Check each total row against the hands, and yield the games without their total rows."""
    table_sums: Counter[int] = Counter()  # One row under all the games may add them all up.
    columns = None
    for game in games:
        if game.columns is not columns:
            columns, table_sums = game.columns, Counter()
        yield from _check_game(game, table_sums, remarks, running)


def _check_game(
    game: SheetGame, table_sums: Counter[int], remarks: Remarks, running: bool
) -> Iterator[SheetGame]:
    """Check one game's totals, splitting it where they start again from zero."""
    hands: list[Line] = []
    game_sums: Counter[int] = Counter()
    # The sums since the latest total row, which came after `added` hands.
    recent_sums: Counter[int] = Counter()
    added, is_final = 0, False
    first = next((i for i, line in enumerate(game.lines) if line.kind is None), 0)
    # Some sheets put the totals above the hands: check those last.
    for line in (*game.lines[first:], *game.lines[:first]):
        if line.kind is None:
            is_last = line is game.lines[-1]
            if running or not _is_bare_total(line, hands, added, (game_sums, recent_sums), is_last):
                hands.append(line)
                for sums in (game_sums, recent_sums, table_sums):
                    for column, points in line.figures.items():
                        sums[column] += points
                continue
            remarks.add("file-bare-total", **line.row.location())
        if (wrong := _mismatches(line, game_sums)) and _mismatches(line, table_sums):
            if not added or _mismatches(line, recent_sums):
                name, total = game.columns.players[wrong[0]], game_sums[wrong[0]]
                remarks.add(
                    "file-total-differs", **line.row.location(wrong[0]), name=name, sum=total
                )
            elif line.kind != "subtotal" and recent_sums:  # The total restarted: a new game.
                yield replace(game, lines=hands[:added])
                hands, game_sums = hands[added:], recent_sums
        added, recent_sums, is_final = len(hands), Counter(), line.kind != "subtotal"
    if is_final and added < len(hands) and not hands[added].numbered:
        raise hands[added].row.refuse("file-after-total")
    if hands:
        yield replace(game, lines=hands)


def _mismatches(line: Line, sums: Mapping[int, int]) -> list[int]:
    """The columns in which a total row differs from the sums."""
    return [column for column, total in line.figures.items() if total != sums.get(column, 0)]


def _is_bare_total(
    line: Line, hands: list[Line], added: int, sums: Sequence[Counter[int]], is_last: bool
) -> bool:
    """Whether an unlabelled row adds up those above. One that could be a hand is refused."""
    lost_number = bool(hands) and hands[-1].numbered
    if line.numbered or len(hands) < (1 if lost_number else 2):
        return False
    has_closer = min(line.figures.values()) <= 0
    totals = sums if len(hands) - added > 1 else sums[:1]
    wrong = min(len(_mismatches(line, total)) for total in totals)
    if not wrong and (lost_number or not has_closer):
        return True
    paying = sum(points > 0 for points in line.figures.values())
    matches = not wrong and paying > (0 if is_last else 1)
    nearly = is_last and not has_closer and (lost_number or wrong * 2 <= len(line.figures))
    if matches or nearly:
        raise line.row.refuse("file-maybe-total")
    return False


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
