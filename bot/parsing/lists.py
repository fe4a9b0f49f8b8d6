"""Splits a list of names or of pairs, such as "Ida+Luca Mara+Nino", and reads a game's number."""

import re
from collections.abc import Collection, Sequence
from itertools import groupby

from bot.i18n import Refused, lexicon
from core.game.names import MAX_NAME, fold, plain

_SEPARATOR = re.compile("[,\n]")


def split_names(
    text: str, known: Sequence[str], mentions: Collection[str] = (), *, guests: bool = False
) -> list[str]:
    """Split at commas if there are any, otherwise at spaces. Known names stay whole.

    Among `guests`, "and" does the work of a comma, and a title stays with the next word.
    """
    whole, ands = set(map(plain, known)), lexicon.words("names.and")
    text = _without_framing(text)
    if plain(text) in whole:
        return [text]
    parts = [part.strip() for part in _SEPARATOR.split(text) if part.strip()]
    if not _SEPARATOR.search(text):
        names = _by_spaces(text.split(), whole, titles=guests)
        if not (guests and any(fold(name) in ands for name in names[1:-1])):
            return [n for at, n in enumerate(names) if n not in ands or at in (0, len(names) - 1)]
    names = []
    for at, part in enumerate(parts):
        splits_at_and = guests or 0 < at == len(parts) - 1
        names += [part] if plain(part) in whole else _apart(part, mentions, splits_at_and)
    return names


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


def game_number(text: str) -> int:
    if not (found := re.fullmatch("#?([0-9]{1,9})", text)):
        raise Refused("game-number")
    return int(found[1])


def _without_framing(text: str) -> str:
    """Drop a leading "game with" and a final full stop, and turn semicolons into commas."""
    text = re.sub(f"^({lexicon.pattern('names.lead-in')} +)+", "", text.strip())
    text = text.removesuffix(".") if len(text.split()) > 1 else text
    return text.replace(";", ",") if re.fullmatch(r"\w[\w ]*(;[\w ]*)+", text) else text


def _by_spaces(words: list[str], whole: set[str], *, titles: bool) -> list[str]:
    """Take the longest known name at each point, and otherwise one word."""
    names, at = [], 0
    while at < len(words):
        ends = range(min(len(words), at + MAX_NAME // 2), at, -1)
        end = next((end for end in ends if _is_known(words[at:end], whole)), at + 1)
        is_title = end == at + 1 and fold(words[at]).rstrip(".") in lexicon.words("names.titles")
        name_follows = end < len(words) and fold(words[end]) not in lexicon.words("names.and")
        if titles and is_title and name_follows:
            end += 1
        names.append(" ".join(words[at:end]))
        at = end
    return names


def _is_known(words: list[str], whole: set[str]) -> bool:
    """An emoji beside a known name is part of it, unless that emoji is a player too."""
    emoji = [word for word in words if not any(map(str.isalnum, word))]
    if len(words) > 1 and any(plain(word) in whole for word in emoji):
        return False
    return plain(" ".join(words)) in whole


def _apart(part: str, mentions: Collection[str], splits_at_and: bool) -> list[str]:
    """Split off each mention. The words between two mentions are one name."""
    ands = lexicon.words("names.and")

    def stands_alone(word: str) -> bool:
        return word in mentions or (splits_at_and and word in ands)

    names = []
    for alone, run in groupby(part.split(), stands_alone):
        words = list(run)
        names += words if alone else [" ".join(words)]
    return [name for name in names if name not in ands]
