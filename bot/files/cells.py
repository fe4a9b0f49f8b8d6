"""Parses one cell of a sheet: a number, a dash, or a label such as "Total"."""

import re
import unicodedata
from functools import lru_cache

from bot.i18n import lexicon
from core.game.names import fold

_WHOLE = re.compile(r"([+-]?\d{1,9})(?:[.,](?:0{0,2}|0{4,}))?", re.ASCII)
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}[., ]\d{3}", re.ASCII)
_EXPONENT = re.compile(r"-?\d(?:[.,]\d{1,15})?e[+-]?0{0,2}\d", re.ASCII | re.IGNORECASE)
_ADDITION = re.compile(r"=?\d{1,4}(?: ?\+ ?\d{1,4}){0,20}", re.ASCII)
_NAMED = re.compile(r"\([^\W\d_a-z][^\W\d_A-Z]")  # A capitalised word in brackets.
_ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx"


@lru_cache(maxsize=4096)
def number(text: str) -> int | None:
    """Parse a whole number, however a person or a spreadsheet wrote it."""
    text = unicodedata.normalize("NFKC", text[:200]).replace("−", "-").replace("–", "-")
    if whole := _WHOLE.fullmatch(text.removeprefix("'")):
        return int(whole[1])
    if _THOUSANDS.fullmatch(text):
        return int(re.sub("[., ]", "", text))
    if _EXPONENT.fullmatch(text) and (value := float(text.replace(",", "."))).is_integer():
        return int(value)
    return sum(map(int, text.lstrip("=").split("+"))) if _ADDITION.fullmatch(text) else None


def is_dash(text: str) -> bool:
    """Whether the cell is empty, or holds only a dash or a slash."""
    return not text.strip("-–—−/'")


def is_closing_mark(text: str) -> bool:
    """Whether the cell says by itself that its player closed, as a tick does."""
    return fold(text) in lexicon.words("sheets.closed")


@lru_cache(maxsize=4096)
def is_score(text: str) -> bool:
    """Whether the cell is meant as a score, even one such as `2O`, `#REF!` or a formula."""
    unreadable = re.fullmatch(
        r"=.*|\?+|#[A-Z/0]{3,}[!?]?|[+-]?\d+(?:[.,]\d+)?[ a-zA-Z*?]{0,6}", text
    )
    return number(text) is not None or bool(unreadable) or is_closing_mark(text)


def words_in(text: str) -> list[str]:
    """The folded words of a heading, also of `playerName` and `round_score`."""
    return re.findall(r"[^\W\d_]+|#", fold(re.sub("(?<=[a-z])(?=[A-Z])|[ºª]", " ", text[:60])))


@lru_cache(maxsize=4096)
def label(text: str) -> str | None:
    """The kind of heading or row label that the text is: a key of `sheets.headings`, or None."""
    kinds, words = lexicon.meanings("sheets.headings"), words_in(re.sub(r"\(.*\)", "", text[:60]))
    unnumbered = [word for word in words if kinds.get(word) != "number"] or words[:1]
    kind = kinds.get(" ".join(words)) or kinds.get(" ".join(unnumbered))
    # `Player 1` and `Score (Anna)` are names.
    if (kind == "player" and ordinal(text) is not None) or (
        kind == "points" and _NAMED.search(text)
    ):
        return None
    return kind


@lru_cache(maxsize=4096)
def ordinal(text: str) -> int | None:
    """Parse the number of a hand, also in `3ª`, `III` or beside a word in any language."""
    if (roman := text.lower().rstrip(".°")) in _ROMAN.split():
        return _ROMAN.split().index(roman) + 1
    found = re.fullmatch(r"[^\d=+-]{0,18}(\d{1,6})\D{0,14}", fold(text[:40]), re.ASCII)
    return int(found[1]) if found else number(text)


def escape_formula(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    return f"'{text}" if re.match(r"'*[=+\-@]", text) else text


def unescape_formula(text: str) -> str:
    """Undo `escape_formula`."""
    return text[1:] if re.match(r"'+[=+\-@]", text) else text
