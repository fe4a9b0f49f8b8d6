"""Reads the players' names from their headings."""

import re
from collections.abc import Collection, Mapping, Sequence

from bot.files.cells import is_dash, is_score, label, unescape_formula
from bot.files.dates import date_readings, is_time
from bot.files.grid import Row
from bot.files.sheets.choices import Reading, slug
from core import errors
from core.game.names import MAX_NAME, fold, valid_name

# Only a hint. Without it, nothing tells "Punkte Anna, Punkte Bruno" from "Zia Anna, Zia Pina".
_POINTS = re.compile(
    r"\b(?:p[uo]i?nk?t[aeio]*[ns]?|punkty|pkt|puntuacion|punteggio|poa?e?ng|penal\w*|straf\w*"
    r"|scores?|tot\w*|очки)\b"
)
_PIECE = re.compile(r"['’]s\b|[A-ZÀ-Þ]?[^\W_A-ZÀ-Þ]+|[A-ZÀ-Þ]+(?![a-zß-ÿ])|.", re.DOTALL)


def is_word(text: str) -> bool:
    """Whether a cell holds words, rather than a score, a date or a time."""
    return not (is_dash(text) or is_score(text) or date_readings(text) or is_time(text))


def mentions(heading: str, name: str) -> bool:
    """Whether a heading has this name among its words, as `Anna's Score` has `Anna`."""
    return f"_{slug(name)}_" in f"_{slug(heading)}_"


def names_in(row: Row) -> dict[int, str]:
    """The cells of a row that could be players' names, by column."""
    texts = {c: text for c, text in row.cells.items() if not (date_readings(text) or is_dash(text))}
    names = {c: text for c, text in texts.items() if not label(text)}
    if len(names) < 2:  # `Total Anna` and `Score (Anna)` read as labels, until they are compared.
        labelled = {c: text for c, text in texts.items() if label(text) in ("total", "note")}
        bare = _unwrapped(list(labelled.values()))
        if bare and all(name[0].isupper() and not label(name) for name in bare):
            return names | labelled
    return names


def player_names(
    header: Row, headings: Mapping[int, str], mentioned: Collection[str], reading: Reading
) -> dict[int, str]:
    """The players' names by column, refusing one that is invalid or repeated.

    `mentioned` holds the table's other words, folded, among which a name may stand bare.
    """
    texts = list(headings.values())
    if bare := _unwrapped(texts):
        wrapping = texts[0].replace(bare[0], " ", 1)
        if (
            reading.choices.short
            or any(fold(name) in mentioned for name in bare)
            or _POINTS.search(fold(wrapping).replace("_", " "))
            or re.search(r"['’]s\b|[(\[:_]", wrapping)
            or (wrapping.islower() and bare[0][0].isupper())
        ):
            texts = bare
        else:
            reading.offer("short", bare[0], texts[0])
    names: dict[int, str] = {}
    seen = set()
    for column, text in zip(headings, texts, strict=True):
        try:
            names[column] = valid_name(unescape_formula(text))
        except errors.NameTooLong:
            raise header.refuse("file-long-name", column, limit=MAX_NAME) from None
        except errors.BadName:
            raise header.refuse("file-bad-name", column) from None
        if fold(names[column]) in seen:
            raise header.refuse("file-named-twice", column)
        seen.add(fold(names[column]))
    return names


def _unwrapped(headings: Sequence[str]) -> list[str]:
    """The headings without the words that all of them start or end with, if there are any."""
    pieces = [_PIECE.findall(heading[:200]) for heading in headings]
    if len(pieces) < 2:
        return []
    start = _shared(pieces)
    end = _shared([each[start:][::-1] for each in pieces])
    bare = ["".join(each[start : len(each) - end]).strip() for each in pieces]
    wrapping = "".join([*pieces[0][:start], *pieces[0][len(pieces[0]) - end :]])
    # What is left of `Player 1` or `Team A` is no name.
    are_names = all(sum(map(str.isalpha, name)) > 1 or not name.isascii() for name in bare)
    return bare if are_names and sum(map(str.isalpha, wrapping)) > 1 else []


def _shared(lists: Sequence[Sequence[str]]) -> int:
    """The number of pieces with which all of these lists begin."""
    differing = (i for i, each in enumerate(zip(*lists, strict=False)) if len(set(each)) > 1)
    return next(differing, min(map(len, lists)))
