"""Splits a list of names, and reads a game's number."""

import re
from collections.abc import Sequence

from bot.i18n import Refused
from core.names import MAX_NAME, fold

_AND = ("e", "ed", "and", "&")
_SEPARATOR = re.compile("[,\n]")


def split_new(text: str) -> list[str]:
    """Split names at commas if there are any, otherwise at spaces."""
    text = re.sub(r"^((game|partita|with|con) +)+", "", text.strip())
    text = text.strip().removesuffix(".") if len(text.split()) > 1 else text.strip()
    if re.fullmatch(r"\w[\w ]*(;[\w ]*)+", text):
        text = text.replace(";", ",")
    if not _SEPARATOR.search(text):
        words = text.split()
        return [w for n, w in enumerate(words) if w not in _AND or n in (0, len(words) - 1)]
    *names, last = [part.strip() for part in _SEPARATOR.split(text) if part.strip()] or [""]
    closing = re.split(rf"(?:^|\s)(?:{'|'.join(_AND)})\s", last, maxsplit=1) if names else [last]
    return [name.strip() for name in (*names, *closing) if name.strip()]


def split_known(text: str, names: Sequence[str]) -> list[str]:
    """Split names, where a known name of several words needs no commas."""
    whole = set(map(fold, names))
    if _SEPARATOR.search(text) and fold(text) not in whole:
        return split_new(text)
    words, parts = text.split(), []
    while words:
        sizes = range(min(len(words), MAX_NAME // 2), 0, -1)
        size = next((n for n in sizes if fold(" ".join(words[:n])) in whole), 0)
        if size or words[0] not in _AND:
            parts.append(" ".join(words[: size or 1]))
        words = words[size or 1 :]
    return parts


def game_number(text: str) -> int:
    if not (found := re.fullmatch("#?([0-9]{1,9})", text)):
        raise Refused("game-number")
    return int(found[1])
