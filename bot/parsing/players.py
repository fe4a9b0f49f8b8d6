"""Which player a word stands for."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from bot.parsing.normalize import ironed, squeezed
from bot.parsing.unclear import Unclear, quoted
from core.names import fold, printable


def find_player(text: str, names: Sequence[str]) -> str:
    """The player with this name, or the only one whose name begins so."""
    typed = printable(text)
    for word in (typed, typed.removeprefix("@").strip(" .,;:!\"'“”«»")):
        for name in names:
            if fold(name) == fold(word):
                return name
    found = starting_with(typed, names)
    if len(found) == 1:
        return found[0]
    if found:
        choices = [(name, name) for name in found]
        raise Unclear("read-which-player", choices, word=quoted(typed), players=found)
    if not typed:
        raise Unclear("read-no-name", [(name, name) for name in names])
    choices = [(name, name) for name in near_misses(typed, names)]
    raise Unclear("read-no-such-player", choices, word=quoted(typed), players=list(names))


def starting_with(word: str, names: Sequence[str]) -> tuple[str, ...]:
    start = squeezed(word)
    if len(start) < 2 or start.isdecimal():
        return ()
    found = tuple(name for name in names if squeezed(name).startswith(start))
    return tuple(name for name in found if squeezed(name) == start) or found


def near_misses(word: str, names: Sequence[str]) -> list[str]:
    """The names that the word may be a slip for, the likeliest first."""
    typed = squeezed(word)[:40]

    def likeness(name: str) -> float:
        spellings = [squeezed(part) for part in (name, *name.split())]
        if any(s and (s.startswith(typed) or typed.startswith(s)) for s in spellings):
            return 0.8
        return max(SequenceMatcher(None, typed, spelling).ratio() for spelling in spellings)

    near = [name for name in names if typed and likeness(name) >= 0.7]
    return sorted(near, key=likeness, reverse=True)[:4]


def whole_names(folded: str, at: int, names: tuple[str, ...]) -> tuple[int, tuple[str, ...]]:
    """Where the longest name that starts here ends, and who bears it."""
    for spelling, bearers in _spellings(names):
        if folded.startswith(spelling, at):
            end = at + len(spelling)
            edge = folded[end - 1 : end + 1]
            if end == len(folded) or not (edge.isalpha() or edge.isdecimal()):
                return end, bearers
    return at, ()


@lru_cache(maxsize=256)
def _spellings(names: tuple[str, ...]) -> list[tuple[str, tuple[str, ...]]]:
    bearers: dict[str, tuple[str, ...]] = {}
    for name in names:
        if spelling := ironed(name)[0].strip():
            bearers[spelling] = (*bearers.get(spelling, ()), name)
    return sorted(bearers.items(), key=lambda pair: -len(pair[0]))
