"""Parses dates and times as people write them."""

import re
from collections.abc import Iterable
from datetime import date, time, timedelta
from functools import cache, lru_cache

from babel.dates import get_month_names

from bot.files.cells import number
from bot.files.grid import Remarks, truncate
from bot.i18n import LANGUAGES, Refused
from core.game.names import fold

YEARS = range(1970, 2100)  # A journal cannot hold a date before 1970.
_CLOCK = r"([01]?\d|2[0-3])[:.]([0-5]\d)(?:[:.][0-5]\d(?:[.,]\d+)?)? ?(?:([ap])\.?m\b\.?)?"
_DAY = r"(?P<day>\d\d?)(?:[a-z°]{1,2}\b)?"
_MONTH = r"(?P<month>[a-z]{3,10})"
_GAP = r"[-/., ]*(?:[a-z]{2,3} )??"  # With a word such as "of" or "del".
_YEAR = r"'?(?P<year>\d{4}|\d\d)(?![\d:])"
_SPELLINGS = (
    r"(?<!\d)(?P<year>\d{4})[-/._ ](?P<month>\d\d?|[a-z]{3,9})[-/._ ](?P<day>\d\d?)(?!\d)",
    r"(?<!\d)(?P<year>(?:19|20)\d\d)(?P<month>[01]\d)(?P<day>[0-3]\d)(?!\d)",
    rf"(?<!\d)(?P<day>\d\d?)(?P<either> ?[-/._] ?| )(?P<month>\d\d?)(?P=either){_YEAR}",
    rf"(?<!\d){_DAY}{_GAP}{_MONTH}{_GAP}{_YEAR}",
    rf"\b{_MONTH}[-/. ]*{_DAY}[-/., ]+{_YEAR}",
)


@lru_cache(maxsize=4096)
def date_readings(text: str) -> tuple[date | None, date | None] | None:
    """Find a date in the text, and return it read day first and read month first.

    A reading that is no valid date is None. So is the whole result, if nothing looks like a date.
    """
    text = fold(text[:200])
    # The time goes first, or `2025 21.17.05` would pass for a date.
    stamp = re.match(rf"(.*?\d)[ ,t]+{_CLOCK}", text)
    if stamp and (before := date_readings(stamp[1])):
        return before
    for found in (each for spelling in _SPELLINGS for each in re.finditer(spelling, text)):
        if month := number(found["month"]) or _months().get(found["month"]):
            year, day = int(found["year"]), int(found["day"])
            first = _date(year, month, day)
            return first, _date(year, day, month) if "either" in found.groupdict() else first
    return None


def time_of(text: str) -> time | None:
    """The time of day that a cell gives, alone or after a date."""
    if from_serial(text) and (fraction := re.search(r"[.,](\d+)$", text)):
        return time(*divmod(min(int(float(f"0.{fraction[1]}") * 1440), 1439), 60))
    found = re.search(rf"(?:^|[ ,t]){_CLOCK}(?:z| ?[a-z]*[+-][\d:]+| [a-z]+)?$", fold(text[:200]))
    if not found:
        return None
    hour = int(found[1]) % 12 + (12 if found[3] == "p" else 0) if found[3] else int(found[1])
    return time(hour, int(found[2]))


def lacks_year(text: str) -> bool:
    """Whether the text holds a day and a month alone, as in `Sabato 15 marzo`."""
    return not date_readings(text) and bool(date_readings(f"{text}/2000"))


def from_serial(text: str) -> date | None:
    """Parse a date that lost its format, and shows as a spreadsheet's count of days."""
    days = number(re.sub(r"(?<=^\d{5})[.,]\d+$", "", text)) or 0
    return date(1899, 12, 30) + timedelta(days) if 25_569 <= days < 73_051 else None


@lru_cache(maxsize=4096)
def is_date(text: str) -> bool:
    """Whether a cell holds a date, written out or as a count of days."""
    return bool(date_readings(text) or from_serial(text))


def is_month_first(texts: Iterable[str], remarks: Remarks) -> bool:
    """Whether a file's dates have the month first. They have not, unless one of them shows it."""
    examples: dict[str, str] = {}
    for text in texts:
        match None if re.fullmatch(_CLOCK, text) else date_readings(text):
            case (date(), None):
                examples.setdefault("day", truncate(text))
            case (None, date()):
                examples.setdefault("month", truncate(text))
            case (date() as one, date() as other) if one != other:
                examples.setdefault("either", truncate(text))
    if len(examples) == 3:
        raise Refused("file-mixed-dates", **examples)
    if "month" in examples:
        remarks.add("file-month-first", value=examples["month"])
    elif examples.keys() == {"either"}:
        remarks.add("file-day-first", value=examples["either"])
    return "month" in examples


def date_in(text: str, month_first: bool) -> date | None:
    """The date in the text, if it has one."""
    both = date_readings(text)
    return (both[month_first] or both[not month_first]) if both else from_serial(text)


@cache
def _months() -> dict[str, int]:
    """Each month by its name or three or more letters of it, also in a few other languages."""
    return {
        fold(name)[:length]: month
        for language in ("de", "es", "fr", "nl", "pt", *LANGUAGES)
        for month, name in get_month_names("wide", locale=language).items()
        for length in range(3, len(name) + 1)
    }


def _date(year: int, month: int, day: int) -> date | None:
    if year < 100:
        year += 1900 if year >= 70 else 2000
    try:
        return date(year, month, day) if year in YEARS else None
    except ValueError:
        return None
