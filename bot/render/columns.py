"""Tables that fit a phone, whatever the names in them."""

import unicodedata
from collections.abc import Sequence

from wcwidth import wcswidth

from bot.i18n import escape_name
from bot.render.blocks import Columns

WIDTH = 32
SHORTEST_NAME = 6


def table(rows: Sequence[Sequence[str]], name_at: int | None = 0, width: int = WIDTH) -> Columns:
    """Numbers align right. Names align left, and are cut to fit."""
    cells = [list(row) for row in rows]
    names = [row.pop(name_at) for row in cells] if name_at is not None else []
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    figures = [[c.rjust(w) for c, w in zip(row, widths, strict=True) if w] for row in cells]
    if name_at is not None:
        max_width = max(width - sum(w + 1 for w in widths if w), SHORTEST_NAME)
        names = shorten(names, max_width)
        widest = max(map(_width, names))
        for row, name in zip(figures, names, strict=True):
            row.insert(name_at, escape_name(name) + " " * (widest - _width(name)))
    return Columns([" ".join(row).rstrip() for row in figures])


def shorten(names: Sequence[str], max_width: int) -> list[str]:
    """Cut names to the width. To keep them distinct, cut in the middle, or else number them."""
    for tail in (0, *range((max_width - 1) // 2, max_width - 1)):
        cut = [_cut(name, max_width, tail) for name in names]
        if len(set(cut)) == len(set(names)):
            return cut
    cut = [_cut(name, max_width, 0) for name in names]
    return [
        _cut(name, max_width - len(str(number)), 0) + str(number) if cut.count(short) > 1 else short
        for number, (name, short) in enumerate(zip(names, cut, strict=True), 1)
    ]


def has_fixed_width(name: str) -> bool:
    """Whether every monospace font shows the name left to right, one column per character."""
    return all(c in "…’" or (c < "\u0530" and not unicodedata.combining(c)) for c in name)


def _cut(name: str, max_width: int, tail: int) -> str:
    if _width(name) <= max_width:
        return name
    end = "…" + name[len(name) - tail :]
    while _width(end) > max_width:
        end = "…" + end[2:]
    while name and _width(name + end) > max_width:
        name = name[:-1]
    return name + end


def _width(text: str) -> int:
    return len(text) if text.isascii() else max(wcswidth(text), 0)
