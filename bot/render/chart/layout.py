"""The chart's arithmetic: where each line runs, what the axes span, and where the names fit."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from core.game import Game

Point = tuple[float, float]
_FAR = 6  # A limit this many times the totals' range away would flatten the lines.


@dataclass
class Track:
    """One player's way through the game, in (hand, total) points."""

    runs: list[list[Point]] = field(default_factory=list)  # A restart begins a new one.
    outs: list[Point] = field(default_factory=list)
    reentries: list[tuple[Point, Point]] = field(default_factory=list)  # From where, to where.

    @property
    def end(self) -> Point:
        return self.runs[-1][-1]

    def rest_until(self, hand: int) -> None:
        if self.end[0] < hand:
            self.runs[-1].append((hand, self.end[1]))


def track(game: Game, player: str) -> Track:
    restarts = [restart for restart in game.restarts if restart.player == player]
    first = restarts[0].after_hand if restarts else None
    from_the_start = first is None or (first > 0 and player in game.hands[first - 1].totals)
    way = Track([[(0, 0)]] if from_the_start else [])
    over = game.rules.is_over_limit
    for number, hand in enumerate((None, *game.hands)):
        if hand and player in hand.points:
            way.rest_until(number - 1)
            total = hand.totals[player]
            way.runs[-1].append((number, total))
            if over(total) and not over(total - hand.points[player]):
                way.outs.append(way.end)
        while restarts and restarts[0].after_hand == number:
            restart = restarts.pop(0)
            if restart.reentry and way.runs:
                way.reentries.append((way.end, (number, restart.total)))
            way.runs.append([(number, restart.total)])
    if player in game.playing:
        way.rest_until(len(game.hands))
    return way


@dataclass(frozen=True, slots=True)
class Axis:
    low: float
    high: float
    ticks: range
    broken: bool = False  # The limit is drawn at `high`, out of scale.

    def share(self, value: float) -> float:
        return (min(value, self.high) - self.low) / (self.high - self.low)


def hand_axis(hands: int) -> Axis:
    last = max(hands, 1)
    return Axis(0, last, _ticks(0, last, most=10 if last < 100 else 6))


def total_axis(tracks: Sequence[Track], limit: int | None) -> Axis:
    totals = [total for way in tracks for run in way.runs for _, total in run]
    low, high = min(0, *totals), max(0, *totals)
    broken = limit is not None and 0 < _FAR * (high - low) < limit - low
    if limit is not None and not broken:
        high = max(high, limit)
    high = max(high, low + 5)
    span = high - low
    low, high = low - 0.04 * span, high + 0.02 * span
    return Axis(low, high + 0.18 * span if broken else high, _ticks(low, high, most=8), broken)


def _ticks(low: float, high: float, most: int) -> range:
    steps = (digit * 10**power for power in itertools.count() for digit in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step <= most)
    return range(math.ceil(low / step) * step, math.floor(high) + 1, step)


def spread(wanted: Sequence[float], gap: float, low: float, high: float) -> list[float]:
    """Places at least `gap` apart, in the order of those wanted and as near to them as can be."""
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    # With the gaps taken out, places need only be in order: pool those that are not.
    pools: list[list[float]] = []
    for rank, index in enumerate(order):
        pools.append([wanted[index] - rank * gap])
        while len(pools) > 1 and _mean(pools[-2]) > _mean(pools[-1]):
            pools[-2:] = [pools[-2] + pools[-1]]
    last = high - (len(wanted) - 1) * gap
    bases = [min(max(_mean(pool), low), last) for pool in pools for _ in pool]
    places = {index: bases[rank] + rank * gap for rank, index in enumerate(order)}
    return [places[index] for index in range(len(wanted))]


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def dashes(points: Sequence[Point], on: float, off: float) -> Iterator[list[Point]]:
    """Cuts a line into dashes that keep their rhythm around corners."""
    dash, drawing, left = [points[0]], True, on
    for here, there in itertools.pairwise(points):
        while (length := math.dist(here, there)) > left:
            part = left / length
            here = (here[0] + (there[0] - here[0]) * part, here[1] + (there[1] - here[1]) * part)
            if drawing:
                yield [*dash, here]
            dash, drawing, left = [here], not drawing, off if drawing else on
        dash.append(there)
        left -= length
    if drawing:
        yield dash
