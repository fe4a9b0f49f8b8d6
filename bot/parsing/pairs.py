"""Finds the pairs in a list of names, such as "Ida+Luca Mara+Nino"."""

from collections.abc import Collection, Sequence

from bot.i18n import Refused
from bot.parsing.lists import split_names
from core.names import plain


def split_seats(
    text: str, known: Sequence[str], mentions: Collection[str] = (), *, guests: bool = False
) -> list[list[str]]:
    """Split a list as `split_names` does, into seats of one name or two.

    A plus stays inside a name that is known, and wherever it does not join two names, as in =1+1.
    """
    whole = {*map(plain, known), *map(plain, mentions)}
    known_words = {word for name in whole for word in name.split()}

    def halves(part: str) -> list[str]:
        sides = [side.strip() for side in part.split("+")]
        joins = all(plain(side) in whole or _may_begin_name(side[:1]) for side in sides)
        return sides if joins and plain(part) not in whole else [part]

    # A plus becomes a word, so that a name of several words is recognised on either side of it.
    words = text.replace("\n", " \n ").split(" ")
    spaced = (w if plain(w.strip(",;.")) in known_words else " + ".join(halves(w)) for w in words)
    parts: list[str] = []
    for part in split_names(" ".join(spaced), known, mentions, guests=guests):
        if parts and (part.split()[0] == "+" or parts[-1].split()[-1] == "+"):
            parts[-1] += f" {part}"
        else:
            parts.append(part)
    seats = [halves(part) for part in parts]
    for seat in seats:
        if len(seat) > 2 or "+" in (seat[0].split()[0], seat[0].split()[-1]):
            raise Refused("pair-of-two", typed="+".join(seat)[:70])
    return seats


def _may_begin_name(character: str) -> bool:
    """Whether this is a letter or an emoji, rather than a digit or a sign."""
    return character.isalpha() or not character.isascii()
