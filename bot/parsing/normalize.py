"""Text with its typography ironed out, which remembers where each character came from."""

import unicodedata

from core.names import fold

_PLAIN = {
    **dict.fromkeys("‐‑‒–—―−﹣➖", "-"),
    **dict.fromkeys("×✖✕", "x"),
    **dict.fromkeys("❓❔¿؟", "?"),
    **dict.fromkeys("、،", ","),
    **dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\u20e3\ufe0e", ""),  # The frame of a keycap digit; "not as an emoji".
    **{sign: sign for sign in "≠™ℹº"},  # Folding would turn these into other words.
    "➕": "+",
    "`": "'",
    "。": ".",
    "🔟": "10",
}


def ironed(text: str) -> tuple[str, list[int]]:
    """The folded text, and for each of its characters (and its end) a place in the original."""
    folded: list[str] = []
    places = []
    for place, character in enumerate(text):
        for plain in _plain(character):
            if plain != " " or folded[-1:] != [" "]:
                folded.append(plain)
                places.append(place)
    return "".join(folded), [*places, len(text)]


def squeezed(text: str) -> str:
    """Letters and digits alone, so that Gianluca is Gian Luca and Damico is D'Amico."""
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
