"""What every picture shares: an SVG builder, the palette, the font, and conversion to PNG."""

import re
import subprocess
import sys
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Literal
from xml.etree import ElementTree

from fontTools.ttLib import TTFont

INK, MUTED, FAINT, GRID, PAPER = "#1f2328", "#59636e", "#aab1b9", "#e8ebee", "#ffffff"
# One for each seat. The first five are Okabe and Ito's, for colour-blind readers.
PLAYER_COLOURS = (
    *("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#222222"),
    *("#7b2fbe", "#8c510a", "#56b4e9", "#c2004b", "#7f9a00", "#8a8f98"),
)

_RASTERISER = Path(__file__).with_name("rasterise.py")
_FONT_FILE = Path(__file__).with_name("fonts") / "DejaVuSans.ttf"
_FONT_FAMILY = "DejaVu Sans, Verdana, sans-serif"  # A browser may lack the first.
_FORBIDDEN_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

Point = tuple[float, float]


class Svg:
    """A picture being built, from the back to the front. `str()` gives its markup."""

    def __init__(self, width: float, height: float) -> None:
        self._root = ElementTree.Element(
            "svg",
            {
                "xmlns": "http://www.w3.org/2000/svg",
                "viewBox": f"0 0 {width} {height}",
                "font-family": _FONT_FAMILY,
                "stroke-linecap": "round",
                "stroke-linejoin": "round",
            },
        )
        self.add("rect", width=width, height=height, fill=PAPER)

    def __str__(self) -> str:
        return _FORBIDDEN_IN_XML.sub("", ElementTree.tostring(self._root, "unicode"))

    def add(self, tag: str, **attributes: str | float) -> ElementTree.Element:
        """Add any element. An underscore in an attribute's name stands for a hyphen."""
        named = {name.replace("_", "-"): str(value) for name, value in attributes.items()}
        return ElementTree.SubElement(self._root, tag, named)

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
    ) -> None:
        """Add a line of text, centred vertically on `at`. Pass users' text through `fit` first."""
        x, baseline = at[0], at[1] + 0.35 * size
        self.add(
            "text", x=x, y=baseline, font_size=size, fill=colour, text_anchor=anchor
        ).text = text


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


def fit_names(seats: Sequence[str], size: float, width: float) -> list[str]:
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
