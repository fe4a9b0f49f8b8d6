"""The score sheet, as data and as text: each hand with its running totals, as on paper."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from typing import Literal, NamedTuple

from bot.i18n import Translator, escape_name
from bot.render.blocks import Block
from bot.render.columns import SHORTEST_NAME, WIDTH, has_fixed_width, shorten, table
from core.game.rules import MAX_HANDS
from core.game.state import Game, Penalty

Mark = Literal["", "closed", "in-hand", "reentry", "joined", "penalty", "out"]
# The text has "*" for a close, as fixed-width fonts differ on the width of a star.
_SIGNS = {"closed": "*", "in-hand": "**", "reentry": "↻", "joined": "→", "penalty": "!", "out": "×"}


class Cell(NamedTuple):
    total: int
    points: int | None  # None where the total starts again, at a re-entry or on joining.
    mark: Mark
    out: bool = False  # These points took the player to the limit.


class Row(NamedTuple):
    """A hand, or something that happened after it. Only those who took part have a cell."""

    hand: int
    is_hand: bool
    cells: Mapping[str, Cell]


def rows(game: Game, shown: range = range(MAX_HANDS + 1)) -> Iterator[Row]:
    """The rows of the hands with these numbers. Those of hand 0 come before the first hand."""
    is_over = game.rules.is_over_limit

    def scored(total: int, points: int, mark: Mark) -> Cell:
        return Cell(total, points, mark, is_over(total) and not is_over(total - points))

    for number in shown:
        if 0 < number <= len(game.hands):
            hand = game.hands[number - 1]
            close: Mark = "in-hand" if hand.hand.in_hand else "closed"
            cells = {
                player: scored(hand.totals[player], n, close if player == hand.hand.closer else "")
                for player, n in hand.points.items()
            }
            yield Row(number, is_hand=True, cells=cells)
        for each in (each for each in game.between_hands if each.after_hand == number):
            if isinstance(each, Penalty):
                cell = scored(each.total, each.points, "penalty")
            else:
                cell = Cell(each.total, None, "reentry" if each.reentry else "joined")
            yield Row(number, is_hand=False, cells={each.player: cell})


def split_seats(seats: Sequence[str], most: int) -> list[Sequence[str]]:
    """Share the seats evenly among as few tables as possible, with `most` in each."""
    size = ceil(len(seats) / ceil(len(seats) / most))
    return [seats[start : start + size] for start in range(0, len(seats), size)]


def points_text(cell: Cell, signs: Mapping[str, str]) -> str:
    """What stands before a total: the sign of its mark, and its points."""
    return signs.get(cell.mark, "") + (f"{cell.points:+}" if cell.points else "") or "0"


def legend(say: Translator, shown: Sequence[Row], signs: Mapping[str, str]) -> list[str]:
    """What each sign in these rows means."""
    cells = [cell for row in shown for cell in row.cells.values()]
    used = {cell.mark for cell in cells} | {"out" for cell in cells if cell.out}
    return [f"{sign} {say(f'sheet-{mark}')}" for mark, sign in signs.items() if mark in used]


def sheet(say: Translator, game: Game, hands: range, width: int = WIDTH) -> list[Block]:
    """The sheet as text, in several tables if the players do not fit across one."""
    shown, lines = list(rows(game, hands)), []
    for row in shown:
        points = {p: points_text(cell, _SIGNS) for p, cell in row.cells.items()}
        totals = {p: f"{_SIGNS['out'] * cell.out}{cell.total}" for p, cell in row.cells.items()}
        lines += [(str(row.hand) if row.is_hand else "", points), ("=", totals)]
    lines.append((say("sheet-total"), {p: str(total) for p, total in game.totals.items()}))
    room = width - max(len(label) for label, _ in lines)
    widest = max(SHORTEST_NAME, *(len(cell) for _, cells in lines for cell in cells.values()))
    tables = split_seats(game.seats, room // (widest + 1))
    names = [p if has_fixed_width(p) else f"#{seat}" for seat, p in enumerate(game.seats, 1)]
    heads = dict(zip(game.seats, shorten(names, room // len(tables[0]) - 1), strict=True))
    blocks: list[Block] = []
    for players in tables:
        cells = [[label, *(line.get(p, "") for p in players)] for label, line in lines]
        kept = [line for line in cells if any(line[1:])]
        blocks.append(table([["", *(heads[p] for p in players)], *kept], name_at=None))
        blocks += [escape_name(f"{heads[p]} = {p}") for p in players if heads[p] != p]
    return [*blocks, *filter(None, [" · ".join(legend(say, shown, _SIGNS))])]
