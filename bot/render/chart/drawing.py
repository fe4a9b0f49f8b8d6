"""The race to the limit as a picture: each player's total, hand by hand."""

import io
from dataclasses import dataclass

from PIL import Image, ImageDraw

from bot.render.chart import layout
from bot.render.chart.layout import Point
from bot.render.chart.pen import Pen, pen
from bot.render.chart.text import fitted, load_font, seat_labels
from core.game import Game

# A phone shows this at about a third of its size, hence the large type.
WIDTH, HEIGHT = 1080, 840
_MARGIN, _TOP, _BOTTOM = 28, 132, 724
_LEAD, _SAMPLE, _NAME, _ROW = 44, 52, 230, 42  # A label's leader, line sample, name and height.
_INK, _MUTED, _FAINT, _GRID = "#1f2328", "#59636e", "#aab1b9", "#e8ebee"

# Okabe and Ito's colours for colour-blind readers, less the yellow that white swallows.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
_SHAPES = ((1.0, 24, 0), (1.2, 4, 0), (1.4, 3, 0), (1.3, 4, 45), (1.4, 3, 180), (1.15, 5, 0))


@dataclass(frozen=True, slots=True)
class _Style:
    colour: str
    shape: tuple[float, int, int]  # Size, sides and rotation.
    dash: tuple[float, float] | None

    @classmethod
    def nth(cls, index: int) -> "_Style":
        lap, place = divmod(index, len(_COLOURS))
        return cls(_COLOURS[place], _SHAPES[(place + lap) % len(_SHAPES)], (9, 11) if lap else None)


def draw(
    game: Game, *, title: str, hand_label: str, limit_label: str, out_label: str, reentry_label: str
) -> bytes:
    """The game as a PNG. The limit's figure goes on the axis, so its label needs none."""
    chart = _Chart(game)
    chart.heading(title)
    chart.axes(hand_label)
    chart.labels()
    chart.limit(limit_label)
    chart.lines()
    chart.key(out_label, reentry_label)
    png = io.BytesIO()
    chart.image.save(png, "PNG", compress_level=3)
    return png.getvalue()


class _Chart:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.image = Image.new("RGB", (WIDTH, HEIGHT), "white")
        self.canvas = ImageDraw.Draw(self.image)
        self.font, self.small = load_font(30), load_font(27)
        # By order of arrival, so that a change of seats changes nobody's colour.
        self.styles = {player: _Style.nth(index) for index, player in enumerate(game.totals)}
        self.tracks = {player: layout.track(game, player) for player in game.seats}
        self.across = layout.hand_axis(len(game.hands))
        self.up = layout.total_axis(list(self.tracks.values()), game.rules.limit)

        names = seat_labels(game.seats, self.font, _NAME)
        self.names = [
            f"★ {name}" if player in game.winners else name
            for player, name in zip(game.seats, names, strict=True)
        ]
        figures = [_figure(tick) for tick in (*self.up.ticks, game.rules.limit or 0)]
        self.left = _MARGIN + max(map(self.small.getlength, figures)) + 18
        name_width = max(map(self.font.getlength, self.names))
        total_width = max(self.font.getlength(_figure(total)) for total in game.totals.values())
        self.right = WIDTH - _MARGIN - total_width - 16 - name_width - 10 - _SAMPLE - _LEAD

    def at(self, point: Point) -> Point:
        return self.left + self.across.share(point[0]) * (self.right - self.left), self.y(point[1])

    def y(self, total: float) -> float:
        return _BOTTOM - self.up.share(total) * (_BOTTOM - _TOP)

    def heading(self, title: str) -> None:
        font = load_font(40)
        self.canvas.text((_MARGIN, 64), fitted(title, font, WIDTH - 2 * _MARGIN), _INK, font, "ls")

    def axes(self, hand_label: str) -> None:
        limit = self.game.rules.limit
        for total in self.up.ticks:
            y = round(self.y(total))
            if limit is None or abs(y - self.y(limit)) > 30:
                self.canvas.text((self.left - 18, y), _figure(total), _MUTED, self.small, "rm")
            elif total:
                continue
            self.canvas.line((self.left, y, self.right, y), _GRID if total else _FAINT, 2)
        for hand in self.across.ticks:
            x, _ = self.at((hand, 0))
            self.canvas.text((x, _BOTTOM + 34), str(hand), _MUTED, self.small, "ms")
        label = fitted(hand_label, self.small, 260)
        middle = (self.left + self.right) / 2
        self.canvas.text((middle, HEIGHT - 34), label, _MUTED, self.small, "ms")

    def limit(self, label: str) -> None:
        if (limit := self.game.rules.limit) is None:
            return
        y = round(self.y(limit))
        self.canvas.line((self.left, y, self.right, y), _INK, 3)
        self.canvas.text((self.left - 18, y), _figure(limit), _INK, self.small, "rm")
        label = fitted(label, self.small, self.right - self.left)
        self.canvas.text((self.left, y - 12), label, _INK, self.small, "ls")
        if self.up.broken:
            teeth = range(round(self.left), round(self.right), 14)
            zigzag = [(x, y + 40 + 10 * (index % 2)) for index, x in enumerate(teeth)]
            with pen(self.image, _FAINT, zigzag) as ink:
                ink.line(zigzag, 2)

    def labels(self) -> None:
        ends = [self.at(self.tracks[player].end) for player in self.game.seats]
        rows = layout.spread([y for _, y in ends], _ROW, _TOP, _BOTTOM)
        x = self.right + _LEAD
        for player, name, end, y in zip(self.game.seats, self.names, ends, rows, strict=True):
            leader = [end, (self.right + 8, end[1]), (x - 8, y)]
            with pen(self.image, _FAINT, leader) as ink:
                ink.line(leader, 2, (1, 6))
            style, sample = self.styles[player], [(x, y), (x + _SAMPLE - 3, y)]
            with pen(self.image, style.colour, sample) as ink:
                ink.line(sample, 5, style.dash)
                ink.polygon((x + _SAMPLE / 2 - 1, y), 8 * style.shape[0], *style.shape[1:])
            colour = _INK if player in (*self.game.playing, *self.game.winners) else _MUTED
            total = _figure(self.game.totals[player])
            self.canvas.text((x + _SAMPLE + 10, y), name, colour, self.font, "lm")
            self.canvas.text((WIDTH - _MARGIN, y), total, colour, self.font, "rm")

    def lines(self) -> None:
        roomy = len(self.game.hands) <= 25
        width, mark = (5, 14) if roomy else (3, 9)
        for player, track in self.tracks.items():
            style = self.styles[player]
            runs = [[self.at(point) for point in run] for run in track.runs]
            points = [point for run in runs for point in run]
            outs = [self.at(point) for point in track.outs]
            with pen(self.image, style.colour, points) as ink:
                for run in runs:
                    ink.line(run, width, style.dash)
                for point in points if roomy else (points[0], points[-1]):
                    if point not in outs:
                        ink.polygon(point, 8 * style.shape[0], *style.shape[1:])
                for point in outs:
                    ink.cross(point, mark)
                for out, back in track.reentries:
                    ink.line([self.at(out), self.at(back)], width * 0.6, (1, 8))
        # A player re-enters on top of someone else's line, so these rings come last.
        for player, track in self.tracks.items():
            if rings := [self.at(back) for _, back in track.reentries]:
                with pen(self.image, self.styles[player].colour, rings) as ink:
                    for point in rings:
                        ink.ring(point, mark * 1.25)

    def key(self, out_label: str, reentry_label: str) -> None:
        tracks = self.tracks.values()
        right, y = float(WIDTH - _MARGIN), HEIGHT - 44
        for occurs, label, mark in (
            (any(track.reentries for track in tracks), reentry_label, Pen.ring),
            (any(track.outs for track in tracks), out_label, Pen.cross),
        ):
            if occurs:
                text = fitted(label, self.small, 170)
                self.canvas.text((right, y), text, _MUTED, self.small, "rm")
                centre = (right - self.small.getlength(text) - 26, y)
                with pen(self.image, _MUTED, [centre]) as ink:
                    mark(ink, centre, 13)
                right = centre[0] - 44


def _figure(number: int) -> str:
    return str(number).replace("-", "−")
