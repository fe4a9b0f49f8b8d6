"""Matches typed words to players' names."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from bot.parsing.normalize import alphanumeric, normalize
from bot.parsing.unclear import Unclear, quoted
from core.names import fold, printable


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
    if found:
        choices = [(name, name) for name in found]
        raise Unclear("read-which-player", choices, word=quoted(typed), players=found)
    if not typed:
        raise Unclear("read-no-name", [(name, name) for name in names])
    choices = [(name, name) for name in similar_names(typed, names)]
    raise Unclear("read-no-such-player", choices, word=quoted(typed), players=list(names))


def names_starting_with(word: str, names: Sequence[str]) -> tuple[str, ...]:
    """The names that start with the word, or only those equal to it, if any are."""
    start = alphanumeric(word)
    if len(start) < 2 or start.isdecimal():
        return ()
    found = tuple(name for name in names if alphanumeric(name).startswith(start))
    return tuple(name for name in found if alphanumeric(name) == start) or found


def similar_names(word: str, names: Sequence[str]) -> list[str]:
    """The names that the word may be a typo for, the likeliest first."""
    typed = alphanumeric(word)[:40]

    def similarity(name: str) -> float:
        spellings = [alphanumeric(part) for part in (name, *name.split())]
        if any(s and (s.startswith(typed) or typed.startswith(s)) for s in spellings):
            return 0.8
        return max(SequenceMatcher(None, typed, spelling).ratio() for spelling in spellings)

    near = [name for name in names if typed and similarity(name) >= 0.7]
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
