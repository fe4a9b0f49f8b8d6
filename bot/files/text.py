"""Turns the bytes of a text file into text, for score sheets and `.env` alike."""

import math

from charset_normalizer import from_bytes

# In order of preference. Given a free choice, the library reads "Niccolò" saved on Windows as
# "Niccolň", and takes the UTF-8 of "✓" for three Windows characters.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def decode(data: bytes) -> str | None:
    """The text without its byte-order mark, or None if the bytes are in none of the encodings."""
    # No threshold: the library's own rejects some tables of numbers as too unlike prose.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    best = min(matches, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    return None if best is None else str(best)
