"""A game as a line chart of each player's total, hand by hand."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean

from bot.i18n import Translator
from bot.render.svg import (
    FAINT,
    GRID,
    INK,
    MUTED,
    PLAYER_COLOURS,
    Point,
    Svg,
    fit_names,
    text_width,
)
from core.game.state import Game, Penalty

# A phone shows this at about a third of its size, hence the large type.
WIDTH, HEIGHT = 1080, 840
_TITLE_SIZE, _NAME_SIZE, _AXIS_SIZE = 40, 30, 27
_MARGIN, _TOP, _BOTTOM, _FOOTER = 28, 132, 724, 796
# A player's label: a dotted leader from the end of their line, a sample of that line, their name.
_LEADER_WIDTH, _SAMPLE_WIDTH, _NAME_WIDTH, _LABEL_HEIGHT = 44, 52, 230, 42
_FAR_LIMIT = 6  # A limit beyond this many times the totals' range would flatten the lines.
_MAX_MARKED_HANDS = 25  # With more, a marker on every hand would hide the lines.

# SVG paths around (0, 0). Each player has one, so that lines differ in more than colour.
_MARKERS = (
    "M-8 0a8 8 0 0 0 16 0a8 8 0 0 0-16 0",  # Circle.
    "M-7-7H7V7H-7Z",  # Square.
    "M0-11L10 6H-10Z",  # Triangle.
    "M0-10L10 0L0 10L-10 0Z",  # Diamond.
    "M0 11L10-6H-10Z",  # Triangle, point down.
    "M0-9L9-3L5 8H-5L-9-3Z",  # Pentagon.
)


@dataclass(frozen=True, slots=True)
class _Style:
    """How one player's line looks."""

    colour: str
    marker: str
    dash: str

    @classmethod
    def nth(cls, index: int) -> "_Style":
        """The style of the nth player. Once the markers run out, they repeat on dashed lines."""
        cycle, place = divmod(index, len(_MARKERS))
        marker = _MARKERS[(place + cycle) % len(_MARKERS)]
        return cls(PLAYER_COLOURS[index % len(PLAYER_COLOURS)], marker, "9 11" if cycle else "none")


def draw(say: Translator, game: Game) -> Svg:
    chart = _Chart(game)
    chart.svg.text((_MARGIN, 50), say("chart-title", count=len(game.hands)), _TITLE_SIZE)
    chart.axes(say("chart-hand"))
    chart.labels()
    chart.limit(say("chart-limit"))
    chart.lines()
    chart.legend(say("chart-out"), say("chart-reentry"))
    return chart.svg


class _Chart:
    """The chart's layout, with a method that draws each of its layers."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.svg = Svg(WIDTH, HEIGHT)
        # By order of arrival, so that a change of seats changes nobody's colour.
        self.styles = {player: _Style.nth(index) for index, player in enumerate(game.totals)}
        self.tracks = {player: track(game, player) for player in game.seats}
        self.x_axis = hand_axis(len(game.hands))
        self.y_axis = total_axis(list(self.tracks.values()), game.rules.limit)
        names = zip(game.seats, fit_names(game.seats, _NAME_SIZE, _NAME_WIDTH), strict=True)
        self.names = [f"★ {name}" if player in game.winners else name for player, name in names]

        ticks = map(_format_number, (*self.y_axis.ticks, game.rules.limit or 0))
        self.left = _MARGIN + max(text_width(tick, _AXIS_SIZE) for tick in ticks) + 18
        name_width = max(text_width(name, _NAME_SIZE) for name in self.names)
        total_width = max(text_width(_format_number(t), _NAME_SIZE) for t in game.totals.values())
        name_left = WIDTH - _MARGIN - total_width - 16 - name_width
        self.right = name_left - 10 - _SAMPLE_WIDTH - _LEADER_WIDTH

    def x(self, hand: float) -> float:
        return self.left + self.x_axis.fraction(hand) * (self.right - self.left)

    def y(self, total: float) -> float:
        return _BOTTOM - self.y_axis.fraction(total) * (_BOTTOM - _TOP)

    def pixel(self, point: Point) -> Point:
        """Where a (hand, total) point falls in the picture."""
        return self.x(point[0]), self.y(point[1])

    def axes(self, hand_label: str) -> None:
        limit = self.game.rules.limit
        for total in self.y_axis.ticks:
            y = round(self.y(total))
            is_clear_of_limit = limit is None or abs(y - self.y(limit)) > 30
            if is_clear_of_limit:
                self.svg.text((self.left - 18, y), _format_number(total), _AXIS_SIZE, MUTED, "end")
            if is_clear_of_limit or total == 0:
                self.svg.line([(self.left, y), (self.right, y)], GRID if total else FAINT, 2)
        for hand in self.x_axis.ticks:
            self.svg.text((self.x(hand), _BOTTOM + 24), str(hand), _AXIS_SIZE, MUTED, "middle")
        middle = (self.left + self.right) / 2
        self.svg.text((middle, _FOOTER), hand_label, _AXIS_SIZE, MUTED, "middle")

    def limit(self, label: str) -> None:
        if (limit := self.game.rules.limit) is None:
            return
        y = self.y(limit)
        self.svg.line([(self.left, y), (self.right, y)], INK, 3)
        self.svg.text((self.left - 18, y), _format_number(limit), _AXIS_SIZE, INK, "end")
        self.svg.text((self.left, y - 22), label, _AXIS_SIZE)
        if self.y_axis.broken:
            teeth = enumerate(range(round(self.left), round(self.right), 14))
            self.svg.line([(x, y + 40 + 10 * (index % 2)) for index, x in teeth], FAINT, 2)

    def labels(self) -> None:
        """Draw each player's name and total to the right of their line."""
        ends = [self.pixel(self.tracks[player].end) for player in self.game.seats]
        rows = spread([y for _, y in ends], _LABEL_HEIGHT, _TOP, _BOTTOM)
        x = self.right + _LEADER_WIDTH
        for player, name, end, y in zip(self.game.seats, self.names, ends, rows, strict=True):
            style, total = self.styles[player], _format_number(self.game.totals[player])
            colour = INK if player in (*self.game.playing, *self.game.winners) else MUTED
            self.svg.line([end, (self.right + 8, end[1]), (x - 8, y)], FAINT, 2, "1 6")
            self.svg.line([(x, y), (x + _SAMPLE_WIDTH - 3, y)], style.colour, 5, style.dash)
            self.marker((x + _SAMPLE_WIDTH / 2 - 1, y), style)
            self.svg.text((x + _SAMPLE_WIDTH + 10, y), name, _NAME_SIZE, colour)
            self.svg.text((WIDTH - _MARGIN, y), total, _NAME_SIZE, colour, "end")

    def lines(self) -> None:
        few_hands = len(self.game.hands) <= _MAX_MARKED_HANDS
        width, radius = (5, 14) if few_hands else (3, 9)
        for player, line in self.tracks.items():
            style = self.styles[player]
            points = [point for run in line.runs for point in run]
            for run in line.runs:
                self.svg.line(map(self.pixel, run), style.colour, width, style.dash)
            for point in points if few_hands else (points[0], points[-1]):
                if point not in line.outs:
                    self.marker(self.pixel(point), style)
            for point in line.outs:
                self.cross(self.pixel(point), style.colour, radius)
            for jump in line.reentries:
                self.svg.line(map(self.pixel, jump), style.colour, width * 0.6, "1 8")
        # A player re-enters on top of someone else's line, so these rings come last.
        for player, line in self.tracks.items():
            for _, point in line.reentries:
                self.ring(self.pixel(point), self.styles[player].colour, radius)

    def legend(self, out_label: str, reentry_label: str) -> None:
        """Explain the marks for going out and re-entering, if the chart has any."""
        tracks = self.tracks.values()
        right = float(WIDTH - _MARGIN)
        for occurs, label, mark in (
            (any(line.reentries for line in tracks), reentry_label, self.ring),
            (any(line.outs for line in tracks), out_label, self.cross),
        ):
            if occurs:
                self.svg.text((right, _FOOTER), label, _AXIS_SIZE, MUTED, "end")
                x = right - text_width(label, _AXIS_SIZE) - 26
                mark((x, _FOOTER), MUTED, 12)
                right = x - 44

    def marker(self, at: Point, style: _Style) -> None:
        move = f"translate({at[0]:.1f} {at[1]:.1f})"
        self.svg.add("path", d=style.marker, transform=move, fill=style.colour)

    def cross(self, at: Point, colour: str, radius: float) -> None:
        (x, y), arm = at, radius * 0.8
        for rise in (arm, -arm):
            self.svg.line([(x - arm, y - rise), (x + arm, y + rise)], colour, radius * 0.45)

    def ring(self, at: Point, colour: str, radius: float) -> None:
        x, y = at
        self.svg.add(
            "circle", cx=x, cy=y, r=radius, fill="none", stroke=colour, stroke_width=radius * 0.4
        )


def _format_number(number: int) -> str:
    return str(number).replace("-", "−")


@dataclass
class Track:
    """One player's line, in (hand, total) points."""

    runs: list[list[Point]] = field(default_factory=list)  # A join or re-entry starts a new run.
    outs: list[Point] = field(default_factory=list)
    reentries: list[tuple[Point, Point]] = field(default_factory=list)  # From where, to where.

    @property
    def end(self) -> Point:
        return self.runs[-1][-1]

    def extend_to(self, hand: int) -> None:
        """Continue the line flat up to this hand, over the hands that the player sat out."""
        if self.end[0] < hand:
            self.runs[-1].append((hand, self.end[1]))


def track(game: Game, player: str) -> Track:
    """Build a player's line from the game's hands, joins and re-entries."""
    between = [each for each in game.between_hands if each.player == player]
    first = next((each.after_hand for each in game.restarts if each.player == player), None)
    from_the_start = (
        first is None
        or isinstance(between[0], Penalty)
        or (first > 0 and player in game.hands[first - 1].totals)
    )
    result = Track([[(0, 0)]] if from_the_start else [])
    over = game.rules.is_over_limit

    def rise(number: int, total: int, points: int) -> None:
        result.runs[-1].append((number, total))
        if over(total) and not over(total - points):
            result.outs.append(result.end)

    for number, hand in enumerate((None, *game.hands)):
        if hand and player in hand.points:
            result.extend_to(number - 1)
            rise(number, hand.totals[player], hand.points[player])
        while between and between[0].after_hand == number:
            each = between.pop(0)
            if isinstance(each, Penalty):
                result.extend_to(number)
                rise(number, each.total, each.points)
                continue
            if each.reentry and result.runs:
                result.reentries.append((result.end, (number, each.total)))
            result.runs.append([(number, each.total)])
    if player in game.playing:
        result.extend_to(len(game.hands))
    return result


@dataclass(frozen=True, slots=True)
class Axis:
    """The range of values that an axis covers, and its ticks."""

    low: float
    high: float
    ticks: range
    broken: bool = False  # The limit is drawn at `high`, out of scale.

    def fraction(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        return (min(value, self.high) - self.low) / (self.high - self.low)


def hand_axis(hands: int) -> Axis:
    last = max(hands, 1)
    return Axis(0, last, _ticks(0, last, most=10 if last < 100 else 6))


def total_axis(tracks: Sequence[Track], limit: int | None) -> Axis:
    """The vertical axis, which covers every total, and the limit unless that is far away."""
    totals = [total for line in tracks for run in line.runs for _, total in run]
    low, high = min(0, *totals), max(0, *totals)
    broken = limit is not None and 0 < _FAR_LIMIT * (high - low) < limit - low
    if limit is not None and not broken:
        high = max(high, limit)
    high = max(high, low + 5)
    span = high - low
    low, high = low - 0.04 * span, high + 0.02 * span
    return Axis(low, high + 0.18 * span if broken else high, _ticks(low, high, most=8), broken)


def _ticks(low: float, high: float, most: int) -> range:
    """Round values between `low` and `high`, with at most `most` steps between them."""
    steps = (digit * 10**power for power in itertools.count() for digit in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step <= most)
    return range(math.ceil(low / step) * step, math.floor(high) + 1, step)


def spread(wanted: Sequence[float], gap: float, low: float, high: float) -> list[float]:
    """Move positions as little as possible so that they are `gap` apart and within bounds."""
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    # With the gaps subtracted, the positions need only be ascending. Neighbours that are not are
    # replaced by their mean (the pool-adjacent-violators algorithm).
    pools: list[list[float]] = []
    for rank, index in enumerate(order):
        pools.append([wanted[index] - rank * gap])
        while len(pools) > 1 and fmean(pools[-2]) > fmean(pools[-1]):
            pools[-2:] = [pools[-2] + pools[-1]]
    last = high - (len(wanted) - 1) * gap
    bases = [min(max(fmean(pool), low), last) for pool in pools for _ in pool]
    places = {index: bases[rank] + rank * gap for rank, index in enumerate(order)}
    return [places[index] for index in range(len(wanted))]
