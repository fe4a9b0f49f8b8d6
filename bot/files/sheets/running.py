"""Reads totals: running ones in the players' columns or beside them, and the rows that add up."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from bot.files.cells import is_dash, number
from bot.files.grid import Facts
from bot.files.sheets.choices import Answer, Attempt, ImportQuestion
from bot.files.sheets.columns import BETWEEN_HANDS, USUAL_LIMIT
from bot.files.sheets.games import Line, SheetGame
from bot.files.sheets.tables import is_name
from bot.i18n import Refused
from core.game.names import fold
from core.game.rules import Rules

_USUAL_LIMITS = (101, 151, 201, 251, 301, 401, 501)
_SLIP = 10  # How far out a sum done in the head may be.


def as_points(games: Iterable[SheetGame], attempt: Attempt) -> Iterator[SheetGame]:
    """Convert games of running totals to the points of each hand."""
    ended_on: dict[str, int] = {}  # Each player's last figure, which the next game may start from.
    for whole in games:
        for game in _split_at_zero(whole, attempt.rules):
            names = {column: fold(name) for column, name in game.seats.items()}
            start = {column: ended_on.get(name, 0) for column, name in names.items()}
            if _carries_on(game, start):
                attempt.found("carried")
            else:
                start = dict.fromkeys(start, 0)
            yield replace(game, lines=list(_differences(game, start, attempt)))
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


def _differences(game: SheetGame, start: Mapping[int, int], attempt: Attempt) -> Iterator[Line]:
    """Yield the game's lines with each hand's points, and a line for each re-entry."""
    totals, rules = dict.fromkeys(start, 0), attempt.rules
    for index, line in enumerate(game.lines):
        figures = {column: total - start.get(column, 0) for column, total in line.figures.items()}
        if line.kind is None:
            changed = [column for column, total in figures.items() if total != totals[column]]
            for column in changed:
                # A closer who is paid also falls, but then the others rise.
                if figures[column] < totals[column] and not (rules.pays_closer and changed[1:]):
                    fall = {**line.row.location(column), "before": totals[column] + start[column]}
                    back = _reentry_total(fall, column, totals, figures[column], rules)
                    if back is None:
                        raise Refused("file-total-falls", **fall)
                    totals[column] = back
                    yield Line(line.row, {column: back}, "restart")
            points = {column: total - totals[column] for column, total in figures.items()}
            totals |= figures
            has_words = len(figures) < sum(
                not is_dash(text) for text in line.row.only(game.columns.players).cells.values()
            )
            if any(points.values()) or has_words:  # Not opening zeros, nor the totals repeated.
                yield replace(line, figures=points)
        elif line.kind == "penalty":
            before = {c: totals.get(c, 0) + start.get(c, 0) for c in line.figures}
            points = {c: _penalty(game, index, c, before[c], attempt) for c in line.figures}
            totals |= {c: totals.get(c, 0) + points[c] for c in points}
            yield replace(line, figures=points)
        else:
            totals |= figures if line.kind == "restart" else {}
            yield replace(line, figures=figures)


def _penalty(game: SheetGame, index: int, column: int, before: int, attempt: Attempt) -> int:
    """The points of a penalty among running totals, where its figure may be the new total."""
    row, figure = game.lines[index].row, game.lines[index].figures[column]
    if not 0 < before < figure:
        return figure
    later = (line for line in game.lines[index:] if line.kind in (None, "total", "subtotal"))
    after = next((line.figures[column] for line in later if column in line.figures), 0)
    points = figure - before if figure <= after < before + figure else figure
    if after != before + points:
        facts = {"points": points, "total": before + points}
        attempt.remarks.add("file-penalty-or-total", **row.location(column), **facts)
    return points


def _reentry_total(
    fall: Facts, column: int, totals: Mapping[int, int], at_most: int, rules: Rules
) -> int | None:
    """The total at which a player whose total fell came back in, or None if that is no re-entry.

    If it would be one under a limit, and the rules have none, that limit is proposed.
    """
    for limit in [rules.limit] if rules.limit else reversed(_USUAL_LIMITS):
        still_in = [total for total in totals.values() if total < limit]
        if totals[column] >= limit and still_in and max(still_in) <= at_most:
            if rules.limit:
                return max(still_in)
            facts = {**fall, "limit": limit}
            raise ImportQuestion("file-maybe-reentry", facts, Answer("limit", (str(limit),)))
    return None


def follow_totals_beside(game: SheetGame, attempt: Attempt) -> Iterator[SheetGame]:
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
                where = line.row.location(beside)
                fall = {**where, "before": totals.setdefault(column, 0)}
                if before in totals.values() and before == _reentry_total(
                    fall, column, totals, before, attempt.rules
                ):
                    lines.append(Line(line.row, {column: before}, "restart"))
                elif lines:  # In a game's first row, the total carries on from the last game.
                    name, due = game.columns.players[column], totals[column] + line.figures[column]
                    attempt.remarks.add("file-total-differs", **where, name=name, sum=due)
            totals |= {c: totals.get(c, 0) + points for c, points in line.figures.items()} | written
        elif line.kind == "penalty":
            totals |= {c: totals.get(c, 0) + points for c, points in line.figures.items()}
        elif line.kind == "restart":
            totals |= line.figures
        lines.append(line)
    yield replace(game, lines=lines)


def without_total_rows(
    game: SheetGame, overall: Counter[int], attempt: Attempt
) -> Iterator[SheetGame]:
    """Check the rows that add a game up and drop them, splitting it where totals start again.

    A row may also have the `overall` sums, of all the table's games.
    """
    kept: list[Line] = []
    sums, recent = Counter[int](), Counter[int]()  # Of the game, and since its latest total row.
    added, is_summed_up = 0, False  # The lines before that row, and whether it was a final one.
    first = next((i for i, line in enumerate(game.lines) if line.kind is None), 0)
    above = [line for line in game.lines[:first] if line.kind not in BETWEEN_HANDS]
    opening = [line for line in game.lines[:first] if line.kind in BETWEEN_HANDS]
    for line in (*opening, *game.lines[first:], *above):  # Totals may stand above the hands.
        kind = line.kind
        if kind in (None, "unknown"):
            kind = _kind_by_sums(
                line, kept[max(added, len(kept) - 2) :] or kept[-2:], (sums, recent), game, attempt
            )
        if kind in (None, *BETWEEN_HANDS):
            kept.append(replace(line, kind=kind))
            for column, figure in line.figures.items():
                sums[column] = figure if kind == "restart" else sums[column] + figure
                recent[column] += figure
        elif kind in ("total", "subtotal"):
            wrong = [column for column, total in line.figures.items() if total != sums[column]]
            if wrong and not (added and line.figures.items() <= recent.items()):
                where, name = line.row.location(wrong[0]), game.columns.players[wrong[0]]
                if Counter(line.figures) != overall:
                    attempt.remarks.add(
                        "file-total-differs", **where, name=name, sum=sums[wrong[0]]
                    )
            elif wrong and kind == "total":
                yield replace(game, lines=kept[:added])
                kept, sums = kept[added:], recent
            added, recent, is_summed_up = len(kept), Counter(), kind == "total"
        else:
            attempt.remarks.add("file-row-left-out", **line.row.location())
    if is_summed_up and kept[added:] and kept[added].hand is None:
        raise kept[added].row.refuse("file-after-total")
    if (last := replace(game, lines=kept)).played:
        yield last


def _kind_by_sums(
    line: Line, above: list[Line], sums: tuple[Counter[int], ...], game: SheetGame, attempt: Attempt
) -> str | None:
    """Tell by arithmetic, or else ask, whether a row with no known label is a hand."""
    figures = line.figures
    stands_out = line.kind or (above and above[-1].hand is not None and line.hand is None)
    if line.hand is not None or not figures or (len(above) < 2 and not stands_out):
        return None
    if line.kind and len(figures) == 1 < len(game.seats):
        [(column, total)], totals = figures.items(), sums[0]
        is_out = totals[column] >= (attempt.rules.limit or USUAL_LIMIT)
        if column not in totals or (is_out and total in totals.values()):
            return "restart"  # The total at which one player joins or comes back in.
        word = next(c for c, text in line.row.cells.items() if is_name(text))
        raise line.row.refuse("file-unknown-label", word)
    matching = max(sum(total == each[c] for c, total in figures.items()) for each in sums)
    has_closer, is_last = min(figures.values()) <= 0, line is game.lines[-1]
    if matching == len(figures) and (stands_out or not has_closer):
        attempt.remarks.add("file-bare-total", **line.row.location())
        return "total"
    is_sum = matching == len(figures) and (is_last or sum(map(bool, figures.values())) > 1)
    close = max(sum(abs(total - each[c]) <= _SLIP for c, total in figures.items()) for each in sums)
    is_near = not has_closer and (
        stands_out or close == len(figures) or (is_last and matching * 2 >= len(figures))
    )
    if not (line.kind or is_near or (is_sum and any(figures.values()))):
        return None
    if said := attempt.choices.among("sums", "nosums"):
        if said == "nosums":
            return None
        return "total" if matching or close == len(figures) else "summary"
    raise ImportQuestion("file-maybe-total", line.row.location(), Answer("sums"), Answer("nosums"))
