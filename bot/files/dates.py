"""Parses dates as people write them, in English or Italian, and a few other languages."""

import re
from collections.abc import Iterable
from datetime import date, time, timedelta
from functools import cache, lru_cache

from bot.files.cells import number
from bot.files.grid import Remarks, Row, truncate
from bot.i18n import Refused
from core.game.names import fold

YEARS = range(1970, 2100)  # A journal cannot hold a date before 1970.
_MONTHS = (
    "january gennaio", "february febbraio", "march marzo", "april aprile", "may maggio",
    "june giugno", "july luglio", "august agosto", "september settembre", "october ottobre",
    "november novembre", "december dicembre",
)  # fmt: skip
_ENOUGH_DIGITS = re.compile(r"\d\D{1,20}\d\d|\d{4}")
_CLOCK = r"([01]?\d|2[0-3])[:.]([0-5]\d)(?:[:.][0-5]\d(?:[.,]\d+)?)? ?(?:([ap])\.?m\b\.?)?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|°|o)?"
_YEAR = r"'?(?P<year>\d{4}|\d\d)(?![\d:])"
_SPELLINGS = (
    r"(?<!\d)(?P<year>\d{4})[-/._ ](?P<month>\d\d?|[a-z]{3,9})[-/._ ](?P<day>\d\d?)(?!\d)",
    r"(?<!\d)(?P<year>(?:19|20)\d\d)(?P<month>[01]\d)(?P<day>[0-3]\d)(?!\d)",
    rf"(?<!\d)(?P<day>\d\d?)(?P<either> ?[-/._] ?| )(?P<month>\d\d?)(?P=either){_YEAR}",
    rf"(?<!\d){_DAY}[-/. ]*(?:of |di )?(?P<month>[a-z]{{3,9}})[-/., ]*(?:del )?{_YEAR}",
    rf"\b(?P<month>[a-z]{{3,9}})[-/. ]*{_DAY}[-/., ]+{_YEAR}",
)


@lru_cache(maxsize=4096)
def date_readings(text: str) -> tuple[date | None, date | None] | None:
    """Find a date in the text, and return it read day first and read month first.

    A reading that is no valid date is None. So is the whole result, if nothing looks like a date.
    """
    text = fold(text[:200])
    if not _ENOUGH_DIGITS.search(text):
        return None
    # The time goes first, or `2025 21.17.05` would pass for a date.
    stamp = re.match(rf"(.*?\d)[ ,t]+{_CLOCK}", text)
    if stamp and (before := date_readings(stamp[1])):
        return before
    for spelling in _SPELLINGS:
        for found in re.finditer(spelling, text):
            if month := _month(found["month"]):
                year, day = int(found["year"]), int(found["day"])
                either = "either" in found.groupdict()
                first = _date(year, month, day)
                return first, _date(year, day, month) if either else first
    if foreign := re.search(rf"(?<!\d){_DAY}(?:er|\.)? (?:de )?(\w+)\.? (?:de )?(\d{{4}})\b", text):
        named = _date(int(foreign[3]), _foreign_months().get(foreign[2], 0), int(foreign["day"]))
        return (named, named) if named else None
    return None


@cache
def _foreign_months() -> dict[str, int]:
    """The months by name, in other languages of countries where the game is played."""
    from babel.dates import get_month_names

    return {
        fold(name).rstrip("."): month
        for language in ("de", "es", "fr", "nl", "pt")
        for width in ("wide", "abbreviated")
        for month, name in get_month_names(width, locale=language).items()
    }


@lru_cache(maxsize=4096)
def is_time(text: str) -> bool:
    """Whether the cell could be a time of day alone, as in `21:17` or `21.17.05`."""
    return bool(re.fullmatch(_CLOCK, text.lower()))


def time_of(text: str) -> time | None:
    """The time of day that a cell gives, alone or after a date."""
    if from_serial(text) and (fraction := re.search(r"[.,](\d+)$", text)):
        return time(*divmod(min(int(float(f"0.{fraction[1]}") * 1440), 1439), 60))
    found = re.search(rf"(?:^|[ ,t]){_CLOCK}(?:z| ?[a-z]*[+-][\d:]+| [a-z]+)?$", fold(text[:200]))
    if not found:
        return None
    hour = int(found[1]) % 12 + (12 if found[3] == "p" else 0) if found[3] else int(found[1])
    return time(hour, int(found[2]))


def date_texts(row: Row) -> list[str]:
    """The cells of a row that hold a date. Beside a date, `10.17.05` is a time instead."""
    texts = [text for text in row.cells.values() if date_readings(text)]
    return [text for text in texts if not is_time(text)] or texts[:1]


def lacks_year(text: str) -> bool:
    """Whether the text holds a day and a month alone, as in `Sabato 15 marzo`."""
    words = re.findall(r"[a-z]+|\d+", fold(text[:200]))
    has_day = any(word.isdecimal() and len(word) < 3 for word in words)
    has_month = any(word.isalpha() and _month(word) for word in words)
    return (has_day and has_month) or bool(re.fullmatch(r"(?:\w+ )?\d\d?/\d\d?", text))


def from_serial(text: str) -> date | None:
    """Parse a date that lost its format, and shows as a spreadsheet's count of days."""
    days = number(re.sub(r"(?<=^\d{5})[.,]\d+$", "", text)) or 0
    return date(1899, 12, 30) + timedelta(days) if 25_569 <= days < 73_051 else None


def is_date(text: str) -> bool:
    """Whether a cell holds a date, written out or as a count of days."""
    return bool(date_readings(text) or from_serial(text))


class DateReader:
    """Reads the dates of one file: day first, unless the file shows otherwise."""

    def __init__(self, texts: Iterable[str], remarks: Remarks) -> None:
        examples: dict[str, str] = {}
        for text in texts:
            match date_readings(text):
                case (date(), None):
                    examples.setdefault("day", truncate(text))
                case (None, date()):
                    examples.setdefault("month", truncate(text))
                case (date() as one, date() as other) if one != other:
                    examples.setdefault("either", truncate(text))
        if len(examples) == 3:
            raise Refused("file-mixed-dates", **examples)
        self.month_first = "month" in examples
        if self.month_first:
            remarks.add("file-month-first", value=examples["month"])
        elif examples.keys() == {"either"}:
            remarks.add("file-day-first", value=examples["either"])

    def find(self, text: str) -> date | None:
        """The date in the text, if it has one."""
        both = date_readings(text)
        return (both[self.month_first] or both[not self.month_first]) if both else None

    def read_cell(self, row: Row, column: int) -> date:
        """The date in a cell, which is refused if it has none."""
        text = row.cells[column]
        if day := self.find(text) or from_serial(text):
            return day
        raise row.refuse("file-bad-date", column, first=YEARS[0], last=YEARS[-1])


def _month(word: str) -> int | None:
    if word.isdecimal():
        return int(word)
    for month, names in enumerate(_MONTHS, 1):
        if len(word) > 2 and any(name.startswith(word) for name in names.split()):
            return month
    return None


def _date(year: int, month: int, day: int) -> date | None:
    if year < 100:
        year += 1900 if year >= 70 else 2000
    try:
        return date(year, month, day) if year in YEARS else None
    except ValueError:
        return None
