"""Reads the players' names from their headings."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile

from bot.files.cells import label, unescape_formula, words_in
from bot.files.grid import Row
from bot.files.sheets.choices import Attempt
from bot.files.sheets.tables import is_name
from core import errors
from core.game.names import MAX_NAME, fold, valid_name


@lru_cache(maxsize=4096)
def name_words(heading: str) -> list[str]:
    """The words of a heading that are a name: `anna`, for `Anna's Score` or `Total (Anna)`."""
    words = words_in(re.sub(r"['’]s\b", "", heading))
    numbers = re.findall(r"\d+", heading)
    return [word for word in words if label(word) not in ("points", "total")] + numbers


def _shared(lists: Sequence[Sequence[str]]) -> int:
    """The number of pieces with which all of these lists begin."""
    return len([*takewhile(lambda each: len({*each}) == 1, zip(*lists, strict=False))])


def player_names(header: Row, seated: Sequence[int], attempt: Attempt) -> dict[int, str]:
    """The players' names by column, refusing one that is invalid or repeated."""
    texts = [header.cells[column] for column in seated]
    pieces = [re.findall(r"['’]s\b|[A-Z]?[^\W_A-Z]+|[A-Z]+(?![a-z])|.", t[:200]) for t in texts]
    start = _shared(pieces)
    end = _shared([each[start:][::-1] for each in pieces])
    bare = ["".join(each[start : len(each) - end]).strip() for each in pieces]
    # What is left of `Player 1` or `Team A` is no name.
    if (start or end) and all(len(name) > 1 and is_name(name) for name in bare):
        shared = texts[0].replace(bare[0], " ", 1)
        if attempt.choices.among("short") or {"points", "total"} & {*map(label, words_in(shared))}:
            texts = bare
        elif words_in(shared):
            attempt.offer("short", bare[0], texts[0])
    names: dict[int, str] = {}
    for column, text in zip(seated, texts, strict=True):
        try:
            name = valid_name(unescape_formula(text))
        except errors.NameTooLong:
            raise header.refuse("file-long-name", column, limit=MAX_NAME) from None
        except errors.BadName:
            raise header.refuse("file-bad-name", column) from None
        if fold(name) in map(fold, names.values()):
            raise header.refuse("file-named-twice", column)
        names[column] = name
    return names
