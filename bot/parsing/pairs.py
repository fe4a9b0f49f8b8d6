"""Finds the pairs in a list of names, such as "Ida+Luca Mara+Nino"."""

import re
from collections.abc import Collection, Sequence

from bot.i18n import Refused
from bot.parsing.lists import split_names
from core.game.names import plain


def split_seats(
    text: str, known: Sequence[str], mentions: Collection[str] = (), *, guests: bool = False
) -> list[list[str]]:
    """Split a list as `split_names` does, into seats of one name or two."""
    known_words = {plain(word) for name in known for word in name.split() if "+" in word} - {"+"}

    def spaced(found: re.Match[str]) -> str:
        if not known_words.isdisjoint(map(plain, found[0].split())):
            return found[0]
        return " + ".join(split_pair(found[0], known, mentions))

    # The plus becomes a word, so that a name of several words is recognised on either side of it.
    text = re.sub(r"[^\s,;+]+ ?\+ ?[^\s,;]*", spaced, text)
    parts: list[str] = []
    for part in split_names(text, known, mentions, guests=guests):
        if parts and "+" in (part.split()[0], parts[-1].split()[-1]):
            parts[-1] += f" {part}"
        else:
            parts.append(part)
    return [split_pair(part, known, mentions) for part in parts]


def split_pair(text: str, known: Sequence[str], mentions: Collection[str] = ()) -> list[str]:
    """The two names of a pair, or else the text as one name.

    A plus stays inside a name that is known, and wherever it does not join two names, as in =1+1.
    """
    if "+" not in text:
        return [text]
    whole = set(map(plain, [*known, *mentions]))
    sides = [side.strip() for side in text.split("+")]
    are_names = all(plain(side) in whole or _may_be_name(side) for side in sides)
    stands_apart = text != "+" and "+" in text.split()
    if plain(text) in whole or not (are_names or stands_apart):
        return [text]
    if len(sides) > 2 or not are_names:
        raise Refused("pair-of-two", typed=text[:70])
    return sides


def _may_be_name(text: str) -> bool:
    """Whether it begins with a letter or an emoji, rather than a digit or a sign."""
    return text[:1].isalpha() or not text[:1].isascii()
