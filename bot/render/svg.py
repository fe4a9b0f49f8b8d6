"""What every picture shares: an SVG builder, the palette, the font, and conversion to PNG."""

import subprocess
import sys
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import inf
from pathlib import Path
from typing import Literal, Self
from xml.etree import ElementTree

from fontTools.ttLib import TTFont

WIDTH = 1080  # A phone shows a picture at about a third of this, hence the large type.
CREAM, FELT, RED = "#fffcf2", "#14603f", "#c22a1e"
INK, MUTED, WHITE = "#1f2328", "#59636e", "#ffffff"

_RASTERISER = Path(__file__).with_name("rasterise.py")
_FONT_FILE = Path(__file__).with_name("fonts") / "DejaVuSans.ttf"
_FONT_FAMILY = "DejaVu Sans, Verdana, sans-serif"  # A browser may lack the first.
_SMALLEST = 22  # Smaller type cannot be read on a phone.

Point = tuple[float, float]


class Svg:
    """A picture being built, from the back to the front. `str()` gives its markup."""

    def __init__(self) -> None:
        style = {"font-family": _FONT_FAMILY, "stroke-linecap": "round", "stroke-linejoin": "round"}
        self._root = ElementTree.Element("svg", style, xmlns="http://www.w3.org/2000/svg")
        self.add("rect", width="100%", height="100%", fill=CREAM)

    def ending_at(self, height: float) -> Self:
        """Finish the picture, by giving its height."""
        self._root.set("viewBox", f"0 0 {WIDTH} {round(height)}")
        return self

    def __str__(self) -> str:
        return ElementTree.tostring(self._root, "unicode")

    def add(self, tag: str, **attributes: str | float) -> ElementTree.Element:
        """Add any element. An underscore in an attribute's name stands for a hyphen."""
        named = {name.replace("_", "-"): str(value) for name, value in attributes.items()}
        return ElementTree.SubElement(self._root, tag, named)

    def box(
        self, at: Point, width: float, height: float, fill: str, radius: float = 12
    ) -> ElementTree.Element:
        return self.add("rect", x=at[0], y=at[1], width=width, height=height, rx=radius, fill=fill)

    def banner(self, title: str, subtitle: str) -> float:
        """Head the picture with a strip of green felt, and return where that ends."""
        self.box((0, 0), WIDTH, 160, FELT, radius=0)
        self.text((WIDTH / 2, 58), title, 52, WHITE, "middle", bold=True)
        self.text((WIDTH / 2, 118), subtitle, 32, "#cfe6d8", "middle")
        return 159  # One short, so that no seam shows above more felt.

    def line(self, points: Iterable[Point], colour: str, width: float, dash: str = "none") -> None:
        """Add a line through the points. `dash` is the length of a dash and of a gap, as "9 11"."""
        self.add(
            "polyline",
            points=" ".join(f"{x:.1f},{y:.1f}" for x, y in points),
            fill="none",
            stroke=colour,
            stroke_width=width,
            stroke_dasharray=dash,
        )

    def text(
        self,
        at: Point,
        text: str,
        size: float,
        colour: str = INK,
        anchor: Literal["start", "middle", "end"] = "start",
        *,
        bold: bool = False,
        width: float = WIDTH - 48,
    ) -> None:
        """Add a line of text, centred vertically on `at`. One too wide is shrunk, and then cut."""
        text = fit(text, min(size, _SMALLEST), width)
        size = min(size, width / (text_width(text, 1) or 1))
        x, baseline = at[0], at[1] + 0.35 * size
        element = self.add("text", x=x, y=baseline, font_size=size, fill=colour, text_anchor=anchor)
        element.text = text
        if bold:  # The font has one weight.
            element.attrib |= {"stroke": colour, "stroke-width": f"{size / 26:.1f}"}
            element.set("stroke-linecap", "butt")  # A round one shows a stray point in its "u".


def to_png(picture: Svg) -> bytes:
    """Rasterise a picture. This takes about a tenth of a second, so call it in a thread.

    It runs in a child process because resvg holds the GIL while it draws, which would stop the
    event loop, and so every chat, for that long.
    """
    command = [sys.executable, "-P", str(_RASTERISER), str(_FONT_FILE)]
    markup = str(picture).encode()
    return subprocess.check_output(command, input=markup, stderr=subprocess.PIPE, timeout=60)


def text_width(text: str, size: float) -> float:
    """The width of a text in the bundled font. It ignores kerning, so it can be a little over."""
    widths = _character_widths()
    return size * sum(widths.get(character, 1) for character in text)


def fit(text: str, size: float, width: float) -> str:
    """The text without the characters that the font lacks, cut with "…" if it is too wide."""
    text = " ".join("".join(map(_drawable, text)).split())
    if text_width(text, size) <= width:
        return text
    while text and text_width(f"{text}…", size) > width:
        text = text[:-1].rstrip()
    return f"{text}…"


def wrap(words: Iterable[str], size: float, width: float, joiner: str = " ") -> list[str]:
    """The words in lines no wider than `width`, unless one word alone is."""
    lines: list[str] = []
    for word in words:
        if lines and text_width(lines[-1] + joiner + word, size) <= width:
            lines[-1] += joiner + word
        else:
            lines.append(word)
    return lines


def fit_names(seats: Sequence[str], size: float = 1, width: float = inf) -> list[str]:
    """Fit each name, with its seat's number in front if what is left would not tell whose it is."""
    labels = [fit(name, size, width) for name in seats]
    numbered = [fit(f"#{seat} {name}", size, width) for seat, name in enumerate(seats, 1)]

    def is_clear(label: str, name: str) -> bool:
        is_readable = label == name or any(map(str.isalpha, label))
        return is_readable and labels.count(label) == 1 and label not in numbered

    return [
        label if is_clear(label, name) else with_number
        for name, label, with_number in zip(seats, labels, numbered, strict=True)
    ]


def _drawable(character: str) -> str:
    if unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f":
        return ""  # Invisible joiners and variation selectors, as found inside emoji.
    spellings = (character, unicodedata.normalize("NFKC", character))  # NFKC makes 𝓐 an A.
    return next((s for s in spellings if all(c in _character_widths() for c in s)), "")


@cache
def _character_widths() -> Mapping[str, float]:
    """Each character that the font has, with its width at size 1."""
    with TTFont(_FONT_FILE, lazy=True) as font:
        metrics, em = font["hmtx"], font["head"].unitsPerEm
        return {chr(code): metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}
