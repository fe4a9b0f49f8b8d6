"""Text that the chart's one font can draw, in the room that there is."""

import unicodedata
from collections.abc import Sequence
from pathlib import Path

from PIL import ImageFont

Font = ImageFont.FreeTypeFont
_FILE = Path(__file__).with_name("fonts") / "DejaVuSans.ttf"


def load_font(size: int) -> Font:
    """A new face each time, since threads cannot share one."""
    return ImageFont.truetype(_FILE, size)


def seat_labels(seats: Sequence[str], font: Font, width: float) -> list[str]:
    """The names, with a seat number wherever what can be shown would not tell who it is."""
    shown = [fitted(name, font, width) for name in seats]
    while True:
        unclear = [
            seat
            for seat, label in enumerate(shown, 1)
            if not label.startswith(f"#{seat} ")
            and label != f"#{seat}"
            and (shown.count(label) > 1 or not _tells(label, seats[seat - 1]))
        ]
        if not unclear:
            return shown
        for seat in unclear:
            shown[seat - 1] = fitted(f"#{seat} {seats[seat - 1]}", font, width)


def _tells(label: str, name: str) -> bool:
    return label == name or any(character.isalpha() for character in label)


def fitted(text: str, font: Font, width: float) -> str:
    """The text without what the font lacks, cut short if it is too wide."""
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
        return ""  # What holds an emoji together.
    # Pillow cannot list a font's glyphs, but draws the same box for all that are missing.
    box = bytes(font.getmask("\U0010ffff"))
    for spelling in (character, unicodedata.normalize("NFKC", character)):  # 𝓐 can be A.
        if all(bytes(font.getmask(part)) != box for part in spelling):
            return spelling
    return ""
