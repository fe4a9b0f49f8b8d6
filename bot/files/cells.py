"""Parses one cell of a sheet: a number, a dash, or a label such as "Total"."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal

from bot.files.grid import column_letters
from core.game.names import fold

Label = Literal["game", "date", "hand", "total", "subtotal", "restart", "summary", "who", "note"]

_LABELS: dict[Label, str] = {
    "game": r"(?:game|match|partita|gara|incontro)(?: \d+| [ivx]+)?|rematch|rivincita"
    r"|(?:\d+|new|first|second|third|fourth|nuova|prima|seconda|terza|quarta) (?:game|partita)",
    "date": r"date|data|day|giorno|serata|when|quando|timestamp|date time|data (?:e )?ora"
    r"|(?:game|match) date|data (?:della )?partita",
    "hand": r"(?:hands?|man[oi]|rounds?|giro|turno|turn|deal|smazzata|manche)(?: \d+)?"
    r"|\d+ (?:hand|mano)",
    "subtotal": r"sub ?total[ei]?|parzial[ei]|totale parziale|running total|progressivo",
    "total": r"(?:(?:grand|final|game|punti|punteggio) )?(?:totals?|total[ei]|tot)(?: .*)?"
    r"|sum|somma|finale?|final scores?|punteggio finale|risultato|result",
    "restart": r"re ?entry|re ?entries|re ?enters|rientr[oia]|join(?:s|ed)?|ingresso|entra",
    "summary": r"winners?|vincitor[ei]|vincitrice|wins|vittorie|vinte|losses|perse"
    r"|average|avg|mean|media|rank|place|position|posizione|posto|classifica|diff|difference"
    r"|differenza|distacco|games|partite|chiusure",
    "who": r"players?|giocator[ei]|names?|nom[ei]",
    "note": r"not[ae]s?|comments?|comment[oi]|remarks?|annotazioni|dealer|mazziere|cartaio"
    r"|closer|closed by|chiusura|chiuso da|chi (?:chiude|ha chiuso)|where|location|venue|luogo"
    r"|dove|time|ora|orario|duration|durata|minut(?:es|i)|year|anno|month|mese|season|stagione|id|index|row"
    r"|riga|table|tavolo|points?|pts?|punti|punteggio|scores?|limite?|unnamed \d+",
}
_NUMBERING = r"(?:n|no|nr|num|number|numero|id)"
_LABEL = re.compile("|".join(f"(?P<{label}>{words})" for label, words in _LABELS.items()))
_WHOLE = re.compile(r"([+-]?\d{1,9})(?:[.,](?:0{0,2}|0{4,}))?", re.ASCII)
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}[., ]\d{3}", re.ASCII)
_EXPONENT = re.compile(r"-?\d(?:[.,]\d{1,15})?e[+-]?0{0,2}\d", re.ASCII | re.IGNORECASE)
_ADDITION = re.compile(r"=?\d{1,4}(?: ?\+ ?\d{1,4}){0,20}", re.ASCII)
_CLOSING_MARK = r"x|[✓✔✅☑√✗✘×]\ufe0f?|closed?|closes|chiu(?:de|s[oa])"
_ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx"
_SCORE_WORD = re.compile(
    rf"{_CLOSING_MARK}|\?+|n/?a|nan|null|-?inf(?:inity)?|#[a-z/0]+[!?]?|out|fuori"
    r"|unopened|non (?:ha )?apert[oa]|salta|sat out|[+-]?\d+(?:[.,]\d+)?(?: ?(?:pts?|punti|\*+))?"
)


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
    if _ADDITION.fullmatch(text):
        return sum(map(int, text.removeprefix("=").split("+")))
    return None


@lru_cache(maxsize=4096)
def is_dash(text: str) -> bool:
    """Whether the cell is empty, or holds only a dash or a slash."""
    return not text.strip("-–—−/'")


@lru_cache(maxsize=4096)
def is_score(text: str) -> bool:
    """Whether the cell is meant as a score, even one that cannot be read."""
    return number(text) is not None or text[0] == "=" or bool(_SCORE_WORD.fullmatch(text.lower()))


def is_closing_mark(text: str) -> bool:
    """Whether the cell says by itself that its player closed, as a tick does."""
    return bool(re.fullmatch(_CLOSING_MARK, text.lower()))


def is_number_sign(text: str) -> bool:
    """Whether a heading says that its column is numbered, but not what it numbers."""
    return bool(re.fullmatch(r"#|n[.°º]+|n[or]\.|nr|num\.?|number|numero", text.lower()))


@lru_cache(maxsize=4096)
def label(text: str) -> Label | None:
    """The kind of heading or row label that the text is, in either language, if any."""
    if len(text) > 60 or number(text) is not None:
        return None
    if is_number_sign(text):
        return "hand"
    words = " ".join(re.findall(r"[^\W_]+", fold(re.sub(r"\(.*\)|[°ºª]", " ", text))))
    found = _LABEL.fullmatch(words) or _LABEL.fullmatch(
        re.sub(rf"^{_NUMBERING} (?:di |della )?| {_NUMBERING}\b", "", words)
    )
    return next((kind for kind in _LABELS if found and found[kind]), None)


@lru_cache(maxsize=4096)
def ordinal(text: str) -> int | None:
    """Parse the number of a hand, also in `3ª`, `III` or beside a word in any language."""
    if (whole := number(text)) is not None:
        return whole
    if (roman := text.lower().rstrip(".°")) in _ROMAN.split():
        return _ROMAN.split().index(roman) + 1
    found = re.fullmatch(r"[^\d=+-]{0,18}(\d{1,6})\D{0,14}", fold(text[:40]), re.ASCII)
    return int(found[1]) if found else None


def sums_column(formula: str, column: int) -> bool:
    """Whether a formula refers to several cells of its own column, as a total does."""
    own = re.findall(rf"(?<![A-Z!$])\$?{column_letters(column)}\$?\d", formula.upper())
    return "!" not in formula and (len(own) > 1 or formula.upper().startswith("SUBTOTAL("))


def escape_formula(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    return f"'{text}" if re.match(r"'*[=+\-@]", text) else text


def unescape_formula(text: str) -> str:
    """Undo `escape_formula`."""
    return text[1:] if re.match(r"'+[=+\-@]", text) else text
