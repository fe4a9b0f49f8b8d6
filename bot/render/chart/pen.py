"""Smooth lines and marks, which Pillow does not draw by itself."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PIL import Image, ImageDraw

from bot.render.chart.layout import Point, dashes

_ZOOM = 2
_MARGIN = 24  # Room for a mark around the outermost point.


class Pen:
    """Draws in one colour, on an enlarged stencil of just the area that it needs."""

    def __init__(self, stencil: Image.Image, corner: Point) -> None:
        self._draw = ImageDraw.Draw(stencil)
        self._corner = corner

    def line(
        self, points: Sequence[Point], width: float, dash: tuple[float, float] | None = None
    ) -> None:
        for piece in dashes(points, *dash) if dash else (points,):
            self._draw.line([self._zoomed(point) for point in piece], 255, round(width * _ZOOM))
            for point in piece:  # Rounds the corners and the ends.
                self._draw.circle(self._zoomed(point), (width * _ZOOM - 1) / 2, 255)

    def polygon(self, centre: Point, radius: float, sides: int, rotation: float) -> None:
        self._draw.regular_polygon((self._zoomed(centre), radius * _ZOOM), sides, rotation, 255)

    def cross(self, centre: Point, radius: float) -> None:
        x, y = centre
        reach = radius * 0.8
        for rise in (reach, -reach):
            self.line([(x - reach, y - rise), (x + reach, y + rise)], radius * 0.45)

    def ring(self, centre: Point, radius: float) -> None:
        self._draw.circle(self._zoomed(centre), radius * _ZOOM, 0, 255, round(radius * _ZOOM / 3))

    def _zoomed(self, point: Point) -> Point:
        return (point[0] - self._corner[0]) * _ZOOM, (point[1] - self._corner[1]) * _ZOOM


@contextmanager
def pen(image: Image.Image, colour: str, around: Sequence[Point]) -> Iterator[Pen]:
    """A pen for the area around these points. Its strokes reach the image at the end."""
    xs, ys = zip(*around, strict=True)
    left, top = math.floor(min(xs)) - _MARGIN, math.floor(min(ys)) - _MARGIN
    width, height = math.ceil(max(xs)) + _MARGIN - left, math.ceil(max(ys)) + _MARGIN - top
    stencil = Image.new("L", (width * _ZOOM, height * _ZOOM))
    yield Pen(stencil, (left, top))
    image.paste(colour, (left, top), stencil.reduce(_ZOOM))
