"""Matches typed words to players' names."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz import fuzz

from bot.i18n import lexicon
from bot.parsing.normalize import alphanumeric, normalize
from bot.parsing.similarity import sound
from bot.parsing.unclear import Choice, Unclear, quoted
from core.game.names import fold, printable

_LISTED = 12  # The most names in one message: a full table.


def find_player(text: str, names: Sequence[str]) -> str:
    """Return the player with this name, or the only one whose name starts with it.

    Otherwise raises `Unclear`, offering the likely players.
    """
    typed = printable(text)
    for word in (typed, typed.removeprefix("@").strip(" .,;:!\"'“”«»")):
        for name in names:
            if fold(name) == fold(word):
                return name
    found = names_starting_with(typed, names)
    if len(found) == 1:
        return found[0]
    word = quoted(typed)
    if found:
        nearest = sorted(found, key=len)[:_LISTED] if len(found) > _LISTED else found
        key = "read-which-player" if len(found) <= _LISTED else "read-which-of-many"
        raise Unclear(key, _choices(nearest), word=word, players=nearest, count=len(found))
    if not typed:
        raise Unclear("read-no-name", _choices(names[:_LISTED]))
    near = similar_names(typed, names)
    if len(names) > _LISTED:
        raise Unclear(
            "read-nearest-players", _choices(near), word=word, players=near, count=len(near)
        )
    raise Unclear("read-no-such-player", _choices(near), word=word, players=list(names))


def _choices(names: Sequence[str]) -> list[Choice]:
    return [(name, name) for name in names]


def names_starting_with(word: str, names: Sequence[str]) -> tuple[str, ...]:
    """The names equal to the word, or else those that start with it or that it is short for."""
    start = alphanumeric(word)
    if len(start) < 2 or start.isdecimal():
        return ()
    found = tuple(name for name in names if alphanumeric(name).startswith(start))
    found = found or tuple(name for name in names if _is_short_for(start, name))
    return tuple(name for name in found if alphanumeric(name) == start) or found


def _is_short_for(word: str, name: str) -> bool:
    """Whether the word begins a later word of the name (Franco, Zio Franco), or is its initials."""
    parts = [alphanumeric(part) for part in name.split()]
    initials = "".join(part[:1] for part in parts)
    return word == initials or (len(word) > 2 and any(part.startswith(word) for part in parts))


def called_loosely(word: str, names: Sequence[str]) -> tuple[str, ...]:
    """The names that have this word, as Nonna Ada has "nonna", or of which it is a pet form.

    A pet form is shorter, and but for a last vowel sounds like the name's start: Tom, Roby, Ollie.
    """

    def key(spelling: str) -> str:
        return re.sub(r"(.)\1", r"\1", sound(spelling).replace("th", "t"))

    parts = {name: [alphanumeric(part) for part in name.split()] for name in names}
    stem, kin = re.sub("(?:ie|ey|[aeiouy])$", "", word), lexicon.words("names.kin")

    def is_pet_form(part: str) -> bool:
        fits = part in kin if word in kin else len(word) < len(part)
        return fits and len(stem) > 2 and key(part).startswith(key(stem))

    exact = tuple(name for name in names if word in parts[name])
    return exact or tuple(name for name in names if any(map(is_pet_form, parts[name])))


def similar_names(word: str, names: Sequence[str]) -> list[str]:
    """The names that the word may be a typo for, the likeliest first."""
    typed = alphanumeric(word)[:40]

    def similarity(name: str) -> float:
        spellings = [alphanumeric(part) for part in (name, *name.split())]
        if any(s and (s.startswith(typed) or typed.startswith(s)) for s in spellings):
            return 80
        return max(fuzz.ratio(typed, spelling) for spelling in spellings)

    near = [name for name in names if typed and similarity(name) >= 70]
    return sorted(near, key=similarity, reverse=True)[:4]


def match_name(folded: str, at: int, names: tuple[str, ...]) -> tuple[int, tuple[str, ...]]:
    """Match the longest whole name at `at`. Returns its end, and the players who have it."""
    for spelling, players in _spellings(names):
        if folded.startswith(spelling, at):
            end = at + len(spelling)
            edge = folded[end - 1 : end + 1]
            if end == len(folded) or not (edge.isalpha() or edge.isdecimal()):
                return end, players
    return at, ()


@lru_cache(maxsize=256)
def _spellings(names: tuple[str, ...]) -> list[tuple[str, tuple[str, ...]]]:
    """Each normalized name with the players who have it, the longest first."""
    players: dict[str, tuple[str, ...]] = {}
    for name in names:
        if spelling := normalize(name)[0].strip():
            players[spelling] = (*players.get(spelling, ()), name)
    return sorted(players.items(), key=lambda pair: -len(pair[0]))
