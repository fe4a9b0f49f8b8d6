"""Players' names: what may be one, and when two are the same."""

import unicodedata
from collections.abc import Iterable

from core.errors import BadName, NamedTwice, NameTooLong
from core.game.pairs import Pair, members

MAX_NAME = 32
_APOSTROPHES = str.maketrans("’‘ʼ´", "''''")
_JOINERS = "\u200c\u200d"  # Invisible, but emoji and Persian are spelled with them.


def fold(text: str) -> str:
    """The text without case or accents, for comparing."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES).casefold())
    return "".join(c for c in letters if not ("\u0300" <= c <= "\u036f" or c == "\ufe0f"))


def printable(text: str) -> str:
    """The text on one line, without the controls that could reorder or hide its neighbours."""
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    kept = (c for c in line if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join("".join(kept).replace("\ufffe", "").replace("\uffff", "").split())


def valid_name(text: str) -> str:
    """The text tidied into a name, or a refusal if it cannot be one."""
    if isinstance(text, Pair):
        tidied = valid_names(map(str, text.members))
        return text if tidied == text.members else Pair.of(*tidied)
    name = printable(text)
    if len(name) > MAX_NAME:
        raise NameTooLong(MAX_NAME)
    # Digits and punctuation alone could not be told from a score. A formula such as =1+1 can.
    if not fold(name).strip("0123456789+-–—−.,;:/ " + _JOINERS):
        raise BadName(name)
    return name


def valid_names(texts: Iterable[str]) -> tuple[str, ...]:
    """Each text as a valid name, with nobody repeated, in a pair or out of one."""
    names = tuple(map(valid_name, texts))
    seen: set[str] = set()
    for name in (part for seat in names for part in dict.fromkeys([*members(seat), seat])):
        if fold(name) in seen:
            raise NamedTwice(name)
        seen.add(fold(name))
    return names


def plain(name: str) -> str:
    """The name folded and without emoji, unless emoji are all that it has."""
    folded = fold(name)
    if folded.isascii():
        return folded
    kept = (c for c in folded if c not in _JOINERS and unicodedata.category(c) not in ("So", "Sk"))
    return " ".join("".join(kept).split()) or folded
