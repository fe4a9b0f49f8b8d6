"""Tells the rows that sum a game up from its hands, whatever their label, and checks them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from bot.files.sheets.choices import Answer, Doubt, Reading
from bot.files.sheets.games import Line, SheetGame


def check_totals(
    games: Iterable[SheetGame], reading: Reading, *, running: bool
) -> Iterator[SheetGame]:
    """Check each total row against the hands, and yield the games without their total rows."""
    table_sums: Counter[int] = Counter()  # One row under all the games may add them all up.
    columns = None
    for game in games:
        if game.columns is not columns:
            columns, table_sums = game.columns, Counter()
        yield from _check_game(game, table_sums, reading, running)


def _check_game(
    game: SheetGame, table_sums: Counter[int], reading: Reading, running: bool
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
        if line.kind == "restart":
            hands.append(line)
            for column, total in line.figures.items():
                game_sums[column] = total
            continue
        is_summed_up = is_final and added == len(hands)
        if line.kind == "unknown":
            sums_so_far = (game_sums, recent_sums, table_sums)
            known = None if is_summed_up else _identified(line, game, len(hands), sums_so_far)
            if known is None:
                reading.remarks.add("file-row-left-out", **line.row.location())
                continue
            line = known
        elif line.kind is None:
            if is_summed_up and not line.numbered and _is_left_to_limit(line, game_sums):
                reading.remarks.add("file-row-left-out", **line.row.location())
                continue
            is_last = line is game.lines[-1]
            sums_above = (game_sums, recent_sums)
            is_total = not running and _is_bare_total(line, hands, added, sums_above, is_last)
            if is_total is None and (is_total := reading.choices.sums) is None:
                where = line.row.location()
                raise Doubt("file-maybe-total", where, Answer("sums"), Answer("nosums"))
            if not is_total:
                hands.append(line)
                for sums in (game_sums, recent_sums, table_sums):
                    for column, points in line.figures.items():
                        sums[column] += points
                continue
            reading.remarks.add("file-bare-total", **line.row.location())
        if (wrong := _mismatches(line, game_sums)) and _mismatches(line, table_sums):
            if not added or _mismatches(line, recent_sums):
                name, total = game.columns.players[wrong[0]], game_sums[wrong[0]]
                reading.remarks.add(
                    "file-total-differs", **line.row.location(wrong[0]), name=name, sum=total
                )
            elif line.kind != "subtotal" and recent_sums:  # The total restarted: a new game.
                yield replace(game, lines=hands[:added])
                hands, game_sums = hands[added:], recent_sums
        added, recent_sums, is_final = len(hands), Counter(), line.kind != "subtotal"
    if is_final and added < len(hands) and not hands[added].numbered:
        raise hands[added].row.refuse("file-after-total")
    if (last := replace(game, lines=hands)).played:
        yield last


def _mismatches(line: Line, sums: Mapping[int, int]) -> list[int]:
    """The columns in which a total row differs from the sums."""
    return [column for column, total in line.figures.items() if total != sums.get(column, 0)]


def _is_bare_total(
    line: Line, hands: list[Line], added: int, sums: Sequence[Counter[int]], is_last: bool
) -> bool | None:
    """Whether an unlabelled row adds up those above. None, if it could as well be a hand."""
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
    return None if matches or nearly else False


def _identified(
    line: Line, game: SheetGame, hands: int, sums: Sequence[Counter[int]]
) -> Line | None:
    """Work out what a row with an unknown label is: a total, or else nothing that counts."""
    wrong = min(len(_mismatches(line, total)) for total in sums)
    if len(line.figures) > 1 and wrong * 2 < len(line.figures) + (hands > 1):
        return replace(line, kind="total")
    # Places, wins and averages.
    is_small = all(0 <= figure <= max(len(line.figures), hands) for figure in line.figures.values())
    is_mean = all(abs(f * hands - sums[0][c]) <= hands for c, f in line.figures.items())
    if is_small or is_mean or _is_left_to_limit(line, sums[0]):
        return None
    column = game.columns.unknown_label(line.row)
    is_hand_column = column == game.columns.keys.get("hand") and column in game.columns.header.cells
    raise line.row.refuse("file-bad-hand-number" if is_hand_column else "file-no-heading", column)


def _is_left_to_limit(line: Line, sums: Counter[int]) -> bool:
    """Whether a row says how far each player is from one limit, such as 101 or 200."""
    limits = {figure + sums[column] for column, figure in line.figures.items() if figure}
    if len(limits) != 1 or (limit := limits.pop()) < 100 or limit % 50 > 1:
        return False
    # Whoever is past the limit may be shown with nothing left.
    return all(figure or sums[column] >= limit for column, figure in line.figures.items())
