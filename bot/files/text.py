"""Turns the bytes of a text file into text, for score sheets and `.env` alike."""

import math

from charset_normalizer import from_bytes

# Given a free choice, the library reads "Niccolò" saved on Windows as "Niccolň".
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def decode(data: bytes) -> str | None:
    """The text without its byte-order mark, or None if the bytes are in none of the encodings."""
    # No threshold: the library's own rejects some tables of numbers as too unlike prose.
    best = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf).best()
    return None if best is None else str(best)
