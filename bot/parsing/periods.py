"""Reads a period in either language: a word, a year, a month, one date or two, or a season."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from bot.i18n import LANGUAGES, Refused, translator_for
from core.club.periods import Current, Days, Period, SeasonId
from core.club.seasons import Season, called, named, running
from core.game.names import fold, printable

_CURRENT: Mapping[Current, str] = {
    "all": "all|all[ -]time|ever|always|(di |da )?sempre|tutt[oe]",
    "year": "(this )?year|anno|quest' ?anno|questo anno",
    "month": "(this )?month|(questo )?mese",
    "today": "today|tonight|day|oggi|stasera",
}
_YEARS = range(1970, 2100)  # A journal cannot hold an earlier date.
_LONGEST = 80
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|°|o)?"
_SPELLINGS = (
    r"(?:year |anno )?(?P<year>\d{4})(?:[-/.](?P<month>\d\d?)(?:[-/.](?P<day>\d\d?))?)?",
    r"(?P<month>\d\d?)[-/.](?P<year>\d{4})",
    r"(?P<day>\d\d?)(?P<gap>[-/.])(?P<month>\d\d?)(?:(?P=gap)(?P<year>\d{4}|\d\d))?",
    rf"(?:{_DAY} (?:of |di )?)?(?P<month>[a-z]+)\.?(?: (?:del )?(?P<year>\d{{4}}))?",
    rf"(?P<month>[a-z]+)\.? {_DAY}(?: (?P<year>\d{{4}}))?",
)
_ARTICLE = r"^(?:(?:in|on|for|of|the|nel|del|di|a|ad|il|lo|la) |(?:nel|del)?l')+"
_SEASON = "^(season|stagione) "
_FROM = r"(?:from|since|between|dal|da|tra|fra) |dall'"
_TO = r"(?:to|until|till|through|and|(?:fino )?(?:al|ad|a)|e) |(?:fino )?all'"


class _Written(NamedTuple):
    """A year, a month or a day as it was typed, perhaps without its year."""

    year: int | None
    month: int | None
    day: int | None

    def in_years(self, years: Iterable[int]) -> Iterator[Days]:
        """Its days in its own year, or else in each of these that has such a date."""
        for year in years if self.year is None else [self.year]:
            with suppress(ValueError):
                if year not in _YEARS:
                    continue
                if self.month is None:
                    yield Days.of_year(year)
                elif self.day is None:
                    yield Days.of_month(year, self.month)
                else:
                    yield Days(*[date(year, self.month, self.day)] * 2)

    def latest(self, limit: date) -> Days | None:
        """Without a year, the last time that it began by `limit`."""
        found = self.in_years(range(limit.year, limit.year - 8, -1))
        return next((days for days in found if self.year or days.first <= limit), None)

    def earliest(self, limit: date) -> Days | None:
        """Without a year, the first time that it ends from `limit` on."""
        found = self.in_years(range(limit.year, limit.year + 8))
        return next((days for days in found if self.year or days.last >= limit), None)


def read_period(text: str, today: date, seasons: Sequence[Season] = ()) -> Period | None:
    """The period that the whole text names, if any. A date that does not exist is refused.

    A season's whole name wins over a year or a month, but its first words do not. In figures, the
    day comes before the month.
    """
    text = printable(text)
    if len(text) > _LONGEST:
        return None
    if season := _season(fold(text), seasons):
        return SeasonId(season.id)
    words = " ".join(fold(text).replace(",", " ").split())
    if (period := period_word(words, today)) is not None:
        return period
    if written := _written(words):
        days = written.latest(today)
    elif ends := _two_ends(words, today):
        days = _between(*ends, today)
    else:
        season = called(seasons, re.sub(_SEASON, "", fold(text)))
        return SeasonId(season.id) if season else None
    if days is None:
        raise Refused("period-no-such-date", text=text)
    return days


def period_word(text: str, today: date) -> Current | Days | None:
    """The period that a phrase such as "today" or "last year" stands for."""
    monday = today - timedelta(days=today.weekday())
    yesterday, last_month = today - timedelta(days=1), today.replace(day=1) - timedelta(days=1)
    last_week = Days(monday - timedelta(days=7), monday - timedelta(days=1))
    phrases: dict[str, Current | Days] = {
        **{phrase: period for period, phrase in _CURRENT.items()},
        "yesterday|last night|ieri( sera)?": Days(yesterday, yesterday),
        "(this )?week|(questa )?settimana": Days(monday, today),
        _last("week", "settimana"): last_week,
        _last("month", "mese"): Days.of_month(last_month.year, last_month.month),
        _last("year", "anno"): Days.of_year(today.year - 1),
    }
    spellings = fold(text), re.sub(_ARTICLE, "", fold(text))
    return next((p for key, p in phrases.items() for s in spellings if re.fullmatch(key, s)), None)


def _last(english: str, italian: str) -> str:
    return f"(last|previous) {english}|scors[oa] {italian}|{italian} (scors|passat)[oa]"


def _season(text: str, seasons: Sequence[Season]) -> Season | None:
    if re.fullmatch("(this |current |questa )?(season|stagione)", text):
        return running(seasons) or next(reversed(seasons), None)
    if re.fullmatch(f"(la )?({_last('season', 'stagione')})", text):
        return next((season for season in reversed(seasons) if season.ended_at), None)
    return named(seasons, text) or named(seasons, re.sub(_SEASON, "", text))


def _written(text: str) -> _Written | None:
    text = re.sub(_ARTICLE, "", text.strip())
    for spelling in _SPELLINGS:
        if found := re.fullmatch(spelling, text, re.ASCII):
            year, month, day = map(found.groupdict().get, ("year", "month", "day"))
            if month and month.isalpha() and not (month := _months().get(month)):
                return None
            year = f"20{year}" if year and len(year) == 2 else year
            return _Written(*(int(part) if part else None for part in (year, month, day)))
    return None


@cache
def _months() -> dict[str, str]:
    """Each month's number, by its name or by three or more of its first letters."""
    return {
        fold(name)[:length]: str(number)
        for language in LANGUAGES
        for number, name in enumerate(translator_for(language)("month-names").split(), 1)
        for length in range(3, len(name) + 1)
    }


def _two_ends(text: str, today: date) -> tuple[_Written, _Written] | None:
    """The two ends of a range, wherever the text can be cut so that both are dates."""
    now = _Written(today.year, today.month, today.day)
    rest = re.sub(f"^(?:{_FROM})", "", text)
    if rest != text and (start := _written(rest)):
        return start, now
    for gap in re.finditer(rf" (?:{_TO})| ?(?:\.\.+|[-–—/]) ?| ", rest):
        left, right = rest[: gap.start()], rest[gap.end() :]
        end = now if period_word(right, today) == "today" else _written(right)
        if end and (start := _written(left)):
            return start, end
        if end and end.day and (day := re.fullmatch(_DAY, left)) and re.search("[a-z]", right):
            return end._replace(day=int(day[1])), end  # As in "dal 1 al 15 marzo".
    return None


def _between(start: _Written, end: _Written, today: date) -> Days | None:
    if end.year and not start.year:
        last = end.latest(today)
        first = last and start.latest(last.last)
    else:
        first = start.latest(today)
        last = first and end.earliest(first.first)
    if first is None or last is None:
        return None
    return Days(min(first.first, last.first), max(first.last, last.last))
