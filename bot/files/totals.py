"""Tells totals from hands: running totals, total rows, and total rows with no label."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from bot.files.grid import Remarks, Row
from bot.files.sheets import Line, Paper
from core.rules import Rules


def first_running(papers: Sequence[Paper]) -> Row | None:
    """Where the figures first look like running totals, if they do anywhere."""
    suspect, any_points = None, False
    for paper in papers:
        hands = [line for line in paper.lines if line.kind is None]
        rises, falls, unclosed = _trend(hands)
        if rises > falls and unclosed:
            return hands[0].row
        any_points |= falls > 0
        if rises > 1 and not falls:  # Or else one player closed every time.
            suspect = suspect or hands[0].row
    return None if any_points else suspect


def as_points(paper: Paper, rules: Rules) -> Paper:
    """A game of running totals, as the points of each hand."""
    totals: dict[int, int] = {}
    lines = []
    for line in paper.lines:
        if line.kind is None:
            points = {c: total - totals.get(c, 0) for c, total in line.figures.items()}
            for column, paid in points.items():
                if paid < 0 and not rules.pays_closer:
                    raise line.row.refuse("file-total-falls", column, before=totals.get(column, 0))
            totals |= line.figures
            if not any(points.values()):  # The zeros at the start, or the result written again.
                continue
            line = replace(line, figures=points)
        lines.append(line)
    return replace(paper, lines=lines)


def checked(papers: Iterable[Paper], remarks: Remarks, *, running: bool) -> Iterator[Paper]:
    """The games with their hands alone, once each total has been held against them."""
    grand: Counter[int] = Counter()  # One row under all the games may add them all up.
    columns = None
    for paper in papers:
        if paper.columns is not columns:
            columns, grand = paper.columns, Counter()
        yield from _checked(paper, grand, remarks, running)


def _checked(paper: Paper, grand: Counter[int], remarks: Remarks, running: bool) -> Iterator[Paper]:
    hands: list[Line] = []
    whole: Counter[int] = Counter()
    recent: Counter[int] = Counter()  # Since the latest total row, which came after `added` hands.
    added, is_final = 0, False
    first = next((i for i, line in enumerate(paper.lines) if line.kind is None), 0)
    # Totals kept in view above the hands are checked last.
    for line in (*paper.lines[first:], *paper.lines[:first]):
        if line.kind is None:
            is_last = line is paper.lines[-1]
            if running or not _is_bare_total(line, hands, added, (whole, recent), is_last):
                hands.append(line)
                for sums in (whole, recent, grand):
                    for column, points in line.figures.items():
                        sums[column] += points
                continue
            remarks.add("file-bare-total", **line.row.place())
        if (wrong := _wrong(line, whole)) and _wrong(line, grand):
            if not added or _wrong(line, recent):
                name, total = paper.columns.players[wrong[0]], whole[wrong[0]]
                remarks.add("file-total-differs", **line.row.place(wrong[0]), name=name, sum=total)
            elif line.kind != "subtotal" and recent:  # It starts from nothing: another game.
                yield replace(paper, lines=hands[:added])
                hands, whole = hands[added:], recent
        added, recent, is_final = len(hands), Counter(), line.kind != "subtotal"
    if is_final and added < len(hands) and not hands[added].numbered:
        raise hands[added].row.refuse("file-after-total")
    if hands:
        yield replace(paper, lines=hands)


def _wrong(line: Line, sums: Mapping[int, int]) -> list[int]:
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
    wrong = min(len(_wrong(line, total)) for total in totals)
    if not wrong and (lost_number or not has_closer):
        return True
    paying = sum(points > 0 for points in line.figures.values())
    matches = not wrong and paying > (0 if is_last else 1)
    nearly = is_last and not has_closer and (lost_number or wrong * 2 <= len(line.figures))
    if matches or nearly:
        raise line.row.refuse("file-maybe-total")
    return False


def _trend(hands: Sequence[Line]) -> tuple[int, int, bool]:
    """How many rows only rise, how many fall somewhere, and whether one rises with no zero."""
    before: dict[int, int] = {}
    rises, falls, unclosed = 0, 0, False
    for line in hands:
        pairs = [(before[c], figure) for c, figure in line.figures.items() if c in before]
        if any(new == 0 < old for old, new in pairs):  # No total goes back to nothing.
            return 0, 1, False
        if any(new < old for old, new in pairs):
            falls += 1
        elif any(new > old for old, new in pairs):
            rises += 1
            unclosed |= min(line.figures.values()) > 0
        before |= line.figures
    return rises, falls, unclosed
