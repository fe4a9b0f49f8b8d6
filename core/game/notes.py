"""Notes: lines of users' own text, kept with a game."""

import re
from collections.abc import Collection, Iterable

from core.errors import BadNote
from core.game.names import fold, printable

MAX_NOTE = 200
MAX_NOTES = 5  # In one game, so that its sheet still fits in a message.
_WORD = re.compile(r"[^\W_]+|[^\w\x00-\x7f]")  # An emoji can be a name too.


def valid_note(text: str) -> str:
    """The text tidied into one line, or a refusal if it is empty or too long."""
    note = printable(text)
    if not 0 < len(note) <= MAX_NOTE:
        raise BadNote(MAX_NOTE)
    return note


def words_of(names: Iterable[str]) -> set[str]:
    """The words of these names, folded, but for numbers."""
    return {word for name in names for word in _WORD.findall(fold(name)) if not word.isdecimal()}


def without_names(note: str, names: Collection[str]) -> str:
    """The note with a mark in place of every word of these names, whatever its case or accents."""
    words = words_of(names)
    return _WORD.sub(lambda word: "…" if fold(word[0]) in words else word[0], note)
