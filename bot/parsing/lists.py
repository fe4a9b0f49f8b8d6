"""Splits a list of names, and reads a game's number."""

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
