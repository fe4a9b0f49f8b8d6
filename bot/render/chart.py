"""A game as a line chart of each player's total, hand by hand."""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.i18n import Translator
from bot.render.sheet import Mark, legend, rows
from bot.render.svg import CREAM, INK, MUTED, RED, WIDTH, Point, Svg, fit_names, text_width
from core.game.state import Game

HEIGHT = 960
_MARGIN, _TOP, _BOTTOM, _FOOTER = 28, 220, 840, 916
_NAME_SIZE, _AXIS_SIZE, _NAME_WIDTH, _LABEL_HEIGHT = 32, 28, 230, 44
_GRID = "#e4dfcd"
_FAR_LIMIT = 6  # A limit beyond this many times the totals' range would flatten the lines.
_MAX_MARKED_HANDS = 25  # With more, a marker on every hand would hide the lines.
# One for each seat. The first five are Okabe and Ito's, for colour-blind readers.
_COLOURS = (
    *("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#222222"),
    *("#7b2fbe", "#8c510a", "#56b4e9", "#c2004b", "#7f9a00", "#8a8f98"),
)
_MARKERS = "●■▲◆▼"  # So that lines differ in more than colour.
_SIGNS = {"out": "✘", "reentry": "↻"}


class Move(NamedTuple):
    """A piece of a player's line, between two (hand, total) points."""

    start: Point
    end: Point
    mark: Mark = ""


def track(game: Game, player: str) -> Iterator[Move]:
    """A player's line, from their column of the sheet. It is flat over hands that they sat out."""
    at: Point = (0, 0)
    for row in rows(game):
        if cell := row.cells.get(player):
            end = row.hand, cell.total
            if cell.points is not None and at[0] < row.hand - row.is_hand:
                yield Move(at, at := (row.hand - row.is_hand, at[1]))
            yield Move(end if cell.mark == "joined" else at, end, "out" if cell.out else cell.mark)
            at = end
    yield Move(at, (len(game.hands), at[1]) if player in game.playing else at)


def draw(say: Translator, game: Game) -> Svg:
    svg, limit, hands = Svg(), game.rules.limit or 0, max(len(game.hands), 1)
    svg.banner("Scala 40", say("picture-game", count=len(game.hands), limit=limit))
    tracks = {player: list(track(game, player)) for player in game.totals}
    totals = [0, *(move.end[1] for moves in tracks.values() for move in moves)]
    low, high = min(totals), max(*totals, 5)
    high = max(high, limit) if limit - low <= _FAR_LIMIT * (high - low) else high
    names = dict(zip(game.seats, fit_names(game.seats, _NAME_SIZE, _NAME_WIDTH), strict=True))
    labels = {p: f"{'★ ' * (p in game.winners)}{names[p]} {game.totals[p]}" for p in game.seats}
    left = _MARGIN + 18 + max(text_width(f"{total:.0f}", _AXIS_SIZE) for total in (low, high))
    right = WIDTH - _MARGIN - 84 - max(text_width(label, _NAME_SIZE) for label in labels.values())

    def pixel(point: Point) -> Point:
        across, up = point[0] / hands, (point[1] - low) / (high - low)
        return left + across * (right - left), _BOTTOM - up * (_BOTTOM - _TOP)

    for total in _ticks(low, high, most=8):
        y = pixel((0, total))[1]
        svg.line([(left, y), (right, y)], _GRID, 2)
        svg.text((left - 18, y), str(total), _AXIS_SIZE, MUTED, "end")
    for hand in _ticks(0, hands, most=10 if hands < 100 else 6):
        svg.text((pixel((hand, 0))[0], _BOTTOM + 36), str(hand), _AXIS_SIZE, MUTED, "middle")
    if 0 < limit <= high:
        y = pixel((0, limit))[1]
        svg.line([(left, y), (right, y)], RED, 3)
        svg.text((left + 8, y - 22), f"{say('chart-limit')} {limit}", _AXIS_SIZE, RED)
    key = legend(say, list(rows(game)), _SIGNS)
    svg.text((left, _FOOTER), " · ".join([f"{say('chart-hand')} →", *key]), _AXIS_SIZE, MUTED)

    ends = [pixel(moves[-1].end) for moves in tracks.values()]
    levels = spread([y for _, y in ends], _LABEL_HEIGHT, _TOP, _BOTTOM)
    signs = []
    # By order of arrival, so that a change of seats changes nobody's colour.
    for index, (player, moves) in enumerate(tracks.items()):
        colour, marker = _COLOURS[index % len(_COLOURS)], _MARKERS[index % len(_MARKERS)]
        end, label = ends[index], (right + 58, levels[index])
        svg.line([end, (right + 8, end[1]), (label[0] - 18, label[1])], MUTED, 2, "1 7")
        svg.text(label, marker, _NAME_SIZE, colour, "middle")
        is_in = player in (*game.playing, *game.winners)
        svg.text((label[0] + 26, label[1]), labels[player], _NAME_SIZE, INK if is_in else MUTED)
        for move in moves:
            dash = "1 10" if move.mark == "reentry" else "none"
            svg.line(map(pixel, (move.start, move.end)), colour, 5, dash)
            if move.mark in _SIGNS:
                signs.append((pixel(move.end), _SIGNS[move.mark], colour))
            elif hands <= _MAX_MARKED_HANDS:
                svg.text(pixel(move.end), marker, 24, colour, "middle")
    for (x, y), sign, colour in signs:  # Last, as a player re-enters on someone else's line.
        svg.add("circle", cx=x, cy=y, r=19, fill=CREAM, stroke=colour, stroke_width=3)
        svg.text((x, y), sign, 28, colour, "middle", bold=True)
    return svg.ending_at(HEIGHT)


def _ticks(low: float, high: float, most: int) -> range:
    """Round values between `low` and `high`, with at most `most` steps between them."""
    steps = (digit * 10**power for power in itertools.count() for digit in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step <= most)
    return range(math.ceil(low / step) * step, math.floor(high) + 1, step)


def spread(wanted: Sequence[float], gap: float, low: float, high: float) -> list[float]:
    """Push positions along until they are `gap` apart, leaving room for the rest before `high`."""
    places = list(wanted)
    for rank, index in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__), 1):
        places[index] = min(max(wanted[index], low), high - (len(wanted) - rank) * gap)
        low = places[index] + gap
    return places
