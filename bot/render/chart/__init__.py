"""Draws a game as a line chart of each player's total, hand by hand.

Pillow is slow to import, so import this module only when drawing.
"""

import io
import itertools
import math
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from core.game.state import Game

# A phone shows this at about a third of its size, hence the large type.
WIDTH, HEIGHT = 1080, 840
_MARGIN, _TOP, _BOTTOM = 28, 132, 724
# A player's label: a dotted leader from the end of their line, a sample of that line, their name.
_LEADER_WIDTH, _SAMPLE_WIDTH, _NAME_WIDTH, _LABEL_HEIGHT = 44, 52, 230, 42
_TEXT, _MUTED, _FAINT, _GRID = "#1f2328", "#59636e", "#aab1b9", "#e8ebee"

# One for each seat. The first five are Okabe and Ito's, for colour-blind readers.
_COLOURS = (
    *("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#222222"),
    *("#7b2fbe", "#8c510a", "#56b4e9", "#c2004b", "#7f9a00", "#8a8f98"),
)
_SHAPES = ((1.0, 24, 0), (1.2, 4, 0), (1.4, 3, 0), (1.3, 4, 45), (1.4, 3, 180), (1.15, 5, 0))

Point = tuple[float, float]
_FAR_LIMIT = 6  # A limit beyond this many times the totals' range would flatten the lines.

_SUPERSAMPLING = 2
_PEN_MARGIN = 24  # Room for a mark around the outermost point.

Font = ImageFont.FreeTypeFont
_FONT_FILE = Path(__file__).with_name("fonts") / "DejaVuSans.ttf"


@dataclass(frozen=True, slots=True)
class _Style:
    """How one player's line looks."""

    colour: str
    shape: tuple[float, int, int]  # Size, sides and rotation.
    dash: tuple[float, float] | None

    @classmethod
    def nth(cls, index: int) -> "_Style":
        """The style of the nth player. Once the shapes run out, they repeat with dashes."""
        cycle, place = divmod(index, len(_SHAPES))
        shape = _SHAPES[(place + cycle) % len(_SHAPES)]
        return cls(_COLOURS[index % len(_COLOURS)], shape, (9, 11) if cycle else None)


def draw(
    game: Game, *, title: str, hand_label: str, limit_label: str, out_label: str, reentry_label: str
) -> bytes:
    """Draw the game as a PNG.

    The limit's value is shown on the axis, so `limit_label` need not include it.
    """
    chart = _Chart(game)
    chart.heading(title)
    chart.axes(hand_label)
    chart.labels()
    chart.limit(limit_label)
    chart.lines()
    chart.legend(out_label, reentry_label)
    png = io.BytesIO()
    chart.image.save(png, "PNG", compress_level=3)
    return png.getvalue()


class _Chart:
    """The image being drawn, with a method for each of its layers."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.image = Image.new("RGB", (WIDTH, HEIGHT), "white")
        self.canvas = ImageDraw.Draw(self.image)
        self.font, self.small = load_font(30), load_font(27)
        # By order of arrival, so that a change of seats changes nobody's colour.
        self.styles = {player: _Style.nth(index) for index, player in enumerate(game.totals)}
        self.tracks = {player: track(game, player) for player in game.seats}
        self.x_axis = hand_axis(len(game.hands))
        self.y_axis = total_axis(list(self.tracks.values()), game.rules.limit)

        names = seat_labels(game.seats, self.font, _NAME_WIDTH)
        self.names = [
            f"★ {name}" if player in game.winners else name
            for player, name in zip(game.seats, names, strict=True)
        ]
        figures = [_format_number(tick) for tick in (*self.y_axis.ticks, game.rules.limit or 0)]
        self.left = _MARGIN + max(map(self.small.getlength, figures)) + 18
        name_width = max(map(self.font.getlength, self.names))
        total_width = max(
            self.font.getlength(_format_number(total)) for total in game.totals.values()
        )
        name_left = WIDTH - _MARGIN - total_width - 16 - name_width
        self.right = name_left - 10 - _SAMPLE_WIDTH - _LEADER_WIDTH

    def pixel(self, point: Point) -> Point:
        """Where a (hand, total) point falls in the image."""
        return self.left + self.x_axis.fraction(point[0]) * (self.right - self.left), self.y(
            point[1]
        )

    def y(self, total: float) -> float:
        return _BOTTOM - self.y_axis.fraction(total) * (_BOTTOM - _TOP)

    def heading(self, title: str) -> None:
        font = load_font(40)
        self.canvas.text(
            (_MARGIN, 64), fit_text(title, font, WIDTH - 2 * _MARGIN), _TEXT, font, "ls"
        )

    def axes(self, hand_label: str) -> None:
        limit = self.game.rules.limit
        for total in self.y_axis.ticks:
            y = round(self.y(total))
            if limit is None or abs(y - self.y(limit)) > 30:
                self.canvas.text(
                    (self.left - 18, y), _format_number(total), _MUTED, self.small, "rm"
                )
            elif total:
                continue
            self.canvas.line((self.left, y, self.right, y), _GRID if total else _FAINT, 2)
        for hand in self.x_axis.ticks:
            x, _ = self.pixel((hand, 0))
            self.canvas.text((x, _BOTTOM + 34), str(hand), _MUTED, self.small, "ms")
        label = fit_text(hand_label, self.small, 260)
        middle = (self.left + self.right) / 2
        self.canvas.text((middle, HEIGHT - 34), label, _MUTED, self.small, "ms")

    def limit(self, label: str) -> None:
        if (limit := self.game.rules.limit) is None:
            return
        y = round(self.y(limit))
        self.canvas.line((self.left, y, self.right, y), _TEXT, 3)
        self.canvas.text((self.left - 18, y), _format_number(limit), _TEXT, self.small, "rm")
        label = fit_text(label, self.small, self.right - self.left)
        self.canvas.text((self.left, y - 12), label, _TEXT, self.small, "ls")
        if self.y_axis.broken:
            teeth = range(round(self.left), round(self.right), 14)
            zigzag = [(x, y + 40 + 10 * (index % 2)) for index, x in enumerate(teeth)]
            with open_pen(self.image, _FAINT, zigzag) as stroke:
                stroke.line(zigzag, 2)

    def labels(self) -> None:
        """Draw each player's name and total to the right of their line."""
        ends = [self.pixel(self.tracks[player].end) for player in self.game.seats]
        rows = spread([y for _, y in ends], _LABEL_HEIGHT, _TOP, _BOTTOM)
        x = self.right + _LEADER_WIDTH
        for player, name, end, y in zip(self.game.seats, self.names, ends, rows, strict=True):
            leader = [end, (self.right + 8, end[1]), (x - 8, y)]
            with open_pen(self.image, _FAINT, leader) as stroke:
                stroke.line(leader, 2, (1, 6))
            style, sample = self.styles[player], [(x, y), (x + _SAMPLE_WIDTH - 3, y)]
            with open_pen(self.image, style.colour, sample) as stroke:
                stroke.line(sample, 5, style.dash)
                stroke.polygon((x + _SAMPLE_WIDTH / 2 - 1, y), 8 * style.shape[0], *style.shape[1:])
            colour = _TEXT if player in (*self.game.playing, *self.game.winners) else _MUTED
            total = _format_number(self.game.totals[player])
            self.canvas.text((x + _SAMPLE_WIDTH + 10, y), name, colour, self.font, "lm")
            self.canvas.text((WIDTH - _MARGIN, y), total, colour, self.font, "rm")

    def lines(self) -> None:
        few_hands = len(self.game.hands) <= 25
        width, mark = (5, 14) if few_hands else (3, 9)
        for player, line in self.tracks.items():
            style = self.styles[player]
            runs = [[self.pixel(point) for point in run] for run in line.runs]
            points = [point for run in runs for point in run]
            outs = [self.pixel(point) for point in line.outs]
            with open_pen(self.image, style.colour, points) as stroke:
                for run in runs:
                    stroke.line(run, width, style.dash)
                for point in points if few_hands else (points[0], points[-1]):
                    if point not in outs:
                        stroke.polygon(point, 8 * style.shape[0], *style.shape[1:])
                for point in outs:
                    stroke.cross(point, mark)
                for out, back in line.reentries:
                    stroke.line([self.pixel(out), self.pixel(back)], width * 0.6, (1, 8))
        # A player re-enters on top of someone else's line, so these rings come last.
        for player, line in self.tracks.items():
            if rings := [self.pixel(back) for _, back in line.reentries]:
                with open_pen(self.image, self.styles[player].colour, rings) as stroke:
                    for point in rings:
                        stroke.ring(point, mark * 1.25)

    def legend(self, out_label: str, reentry_label: str) -> None:
        """Explain the marks for going out and re-entering, if the chart has any."""
        tracks = self.tracks.values()
        right, y = float(WIDTH - _MARGIN), HEIGHT - 44
        for occurs, label, mark in (
            (any(line.reentries for line in tracks), reentry_label, Pen.ring),
            (any(line.outs for line in tracks), out_label, Pen.cross),
        ):
            if occurs:
                text = fit_text(label, self.small, 170)
                self.canvas.text((right, y), text, _MUTED, self.small, "rm")
                centre = (right - self.small.getlength(text) - 26, y)
                with open_pen(self.image, _MUTED, [centre]) as stroke:
                    mark(stroke, centre, 13)
                right = centre[0] - 44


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
    restarts = [restart for restart in game.restarts if restart.player == player]
    first = restarts[0].after_hand if restarts else None
    from_the_start = first is None or (first > 0 and player in game.hands[first - 1].totals)
    result = Track([[(0, 0)]] if from_the_start else [])
    over = game.rules.is_over_limit
    for number, hand in enumerate((None, *game.hands)):
        if hand and player in hand.points:
            result.extend_to(number - 1)
            total = hand.totals[player]
            result.runs[-1].append((number, total))
            if over(total) and not over(total - hand.points[player]):
                result.outs.append(result.end)
        while restarts and restarts[0].after_hand == number:
            restart = restarts.pop(0)
            if restart.reentry and result.runs:
                result.reentries.append((result.end, (number, restart.total)))
            result.runs.append([(number, restart.total)])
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
        while len(pools) > 1 and _mean(pools[-2]) > _mean(pools[-1]):
            pools[-2:] = [pools[-2] + pools[-1]]
    last = high - (len(wanted) - 1) * gap
    bases = [min(max(_mean(pool), low), last) for pool in pools for _ in pool]
    places = {index: bases[rank] + rank * gap for rank, index in enumerate(order)}
    return [places[index] for index in range(len(wanted))]


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def dashes(points: Sequence[Point], on: float, off: float) -> Iterator[list[Point]]:
    """Cut a line into dashes whose pattern continues around corners."""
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


class Pen:
    """Draws antialiased lines and marks, which Pillow cannot do by itself.

    It draws on an enlarged mask, which `open_pen` then scales down onto the image.
    """

    def __init__(self, mask: Image.Image, corner: Point) -> None:
        self._draw = ImageDraw.Draw(mask)
        self._corner = corner

    def line(
        self, points: Sequence[Point], width: float, dash: tuple[float, float] | None = None
    ) -> None:
        for piece in dashes(points, *dash) if dash else (points,):
            self._draw.line(
                [self._on_mask(point) for point in piece], 255, round(width * _SUPERSAMPLING)
            )
            for point in piece:  # Rounds the corners and the ends.
                self._draw.circle(self._on_mask(point), (width * _SUPERSAMPLING - 1) / 2, 255)

    def polygon(self, centre: Point, radius: float, sides: int, rotation: float) -> None:
        self._draw.regular_polygon(
            (self._on_mask(centre), radius * _SUPERSAMPLING), sides, rotation, 255
        )

    def cross(self, centre: Point, radius: float) -> None:
        x, y = centre
        reach = radius * 0.8
        for rise in (reach, -reach):
            self.line([(x - reach, y - rise), (x + reach, y + rise)], radius * 0.45)

    def ring(self, centre: Point, radius: float) -> None:
        self._draw.circle(
            self._on_mask(centre),
            radius * _SUPERSAMPLING,
            0,
            255,
            round(radius * _SUPERSAMPLING / 3),
        )

    def _on_mask(self, point: Point) -> Point:
        return (point[0] - self._corner[0]) * _SUPERSAMPLING, (
            point[1] - self._corner[1]
        ) * _SUPERSAMPLING


@contextmanager
def open_pen(image: Image.Image, colour: str, around: Sequence[Point]) -> Iterator[Pen]:
    """Yield a pen for the area around these points, and paste its strokes on leaving the block."""
    xs, ys = zip(*around, strict=True)
    left, top = math.floor(min(xs)) - _PEN_MARGIN, math.floor(min(ys)) - _PEN_MARGIN
    width, height = math.ceil(max(xs)) + _PEN_MARGIN - left, math.ceil(max(ys)) + _PEN_MARGIN - top
    mask = Image.new("L", (width * _SUPERSAMPLING, height * _SUPERSAMPLING))
    yield Pen(mask, (left, top))
    image.paste(colour, (left, top), mask.reduce(_SUPERSAMPLING))


def load_font(size: int) -> Font:
    """Load the bundled font. It is not cached, because threads cannot share one."""
    return ImageFont.truetype(_FONT_FILE, size)


def seat_labels(seats: Sequence[str], font: Font, width: float) -> list[str]:
    """The players' names, fitted to the width.

    A name gets its seat number in front if what can be drawn of it would not identify the player.
    """
    shown = [fit_text(name, font, width) for name in seats]
    while True:
        ambiguous = [
            seat
            for seat, label in enumerate(shown, 1)
            if not label.startswith(f"#{seat} ")
            and label != f"#{seat}"
            and (shown.count(label) > 1 or not _identifies(label, seats[seat - 1]))
        ]
        if not ambiguous:
            return shown
        for seat in ambiguous:
            shown[seat - 1] = fit_text(f"#{seat} {seats[seat - 1]}", font, width)


def _identifies(label: str, name: str) -> bool:
    return label == name or any(character.isalpha() for character in label)


def fit_text(text: str, font: Font, width: float) -> str:
    """Drop the characters that the font lacks, and truncate the text to the width."""
    text = " ".join("".join(_drawable(character, font) for character in text).split())
    if font.getlength(text) <= width:
        return text
    while text and font.getlength(f"{text}…") > width:
        text = text[:-1].rstrip()
    return f"{text}…"


def _drawable(character: str, font: Font) -> str:
    if character.isascii():
        return character
    if unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f":
        return ""  # Invisible joiners and variation selectors, as found inside emoji.
    # Pillow cannot list a font's glyphs, but draws the same box for all that are missing.
    box = bytes(font.getmask("\U0010ffff"))
    for spelling in (character, unicodedata.normalize("NFKC", character)):  # NFKC makes 𝓐 an A.
        if all(bytes(font.getmask(part)) != box for part in spelling):
            return spelling
    return ""
