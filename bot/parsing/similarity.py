"""How alike two words are, to the eye and to the ear. All words here are already folded."""

import re
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA, JaroWinkler, LCSseq

# Spellings that sound the same in English or Italian, applied in order.
_SOUNDS = (
    ("ph", "f"),
    ("ck|ch|cq|q|c(?![eiy])", "k"),
    ("x", "ks"),
    ("z", "s"),
    ("(?<![st])h", ""),
    ("(ey|ie|ee|y)$|y", "i"),
    ("(?<=[^aeiou]{2})e$", ""),
    (r"([aeiou])\1+", r"\1"),
)


@lru_cache(maxsize=512)
def sound(word: str) -> str:
    """A key shared by words that dictation cannot tell apart: Jon and John, Sara and Sarah."""
    for spelling, plain in _SOUNDS:
        word = re.sub(spelling, plain, word)
    return word


def likeness(word: str, name: str) -> float:
    """How likely the word is to be a slip or a pet form of the name, from 0 to 1."""
    a, b = sound(word), sound(name)
    if not a or not b:
        return 0
    if OSA.distance(word, name) <= 1 or OSA.distance(a, b) <= 1:
        return 0.9 if min(len(word), len(name)) > 2 else 0.6
    # A pet name keeps the start of a name (Dade, Davide) or letters from within (Liz, Elizabeth).
    kept = LCSseq.similarity(a, b) / max(len(a), 3)
    return 0.4 * (JaroWinkler.similarity(a, b) + kept)


def near_misses(word: str, known: Iterable[str]) -> list[str]:
    """The known words that this one is a slip for, or the start of, the nearest first."""
    slips = 0 if len(word) < 4 else 1 if len(word) < 7 else 2
    near = [
        other
        for other in known
        if OSA.distance(word, other) <= slips or (len(word) > 3 and other.startswith(word))
    ]
    return sorted(near, key=lambda other: OSA.distance(word, other))


def slip_for(word: str, known: Iterable[str]) -> str | None:
    """The known word that this one is a typo for: one letter off, or two in a long word.

    The first letter must be right, or "mins" would be "wins".
    """
    slips = 0 if len(word) < 4 else 1 if len(word) < 9 else 2
    alike = [other for other in known if other[0] == word[0]]
    found = process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=slips)
    return found[0] if found else None
