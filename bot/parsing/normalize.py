"""Normalizes case, accents, spaces and typographic signs before parsing."""

import unicodedata

from core.game.names import fold

_PLAIN = {
    **dict.fromkeys("‐‑‒–—―−﹣➖", "-"),
    **dict.fromkeys("×✖✕", "x"),
    **dict.fromkeys("❓❔¿؟", "?"),
    **dict.fromkeys("、،", ","),
    **dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\u20e3\ufe0e", ""),  # The keycap around a digit, and the text selector.
    **{sign: sign for sign in "≠™ℹº"},  # Folding would turn these into other words.
    "➕": "+",
    "`": "'",
    "。": ".",
    "🔟": "10",
}


def normalize(text: str) -> tuple[str, list[int]]:
    """Return the normalized text, and the original offset of each character and of its end."""
    folded: list[str] = []
    offsets = []
    for offset, character in enumerate(text):
        for plain in _plain(character):
            if plain != " " or folded[-1:] != [" "]:
                folded.append(plain)
                offsets.append(offset)
    return "".join(folded), [*offsets, len(text)]


def alphanumeric(text: str) -> str:
    """Keep only folded letters and digits, so that Gian Luca matches Gianluca."""
    return "".join(filter(str.isalnum, fold(text)))


def _plain(character: str) -> str:
    if character in _PLAIN:
        return _PLAIN[character]
    if character.isspace():
        return character if character == "\n" else " "
    category = unicodedata.category(character)
    if category in ("Cc", "Cf", "Cs"):
        return ""
    return character if category == "No" else fold(character)  # 5² is not 52.
