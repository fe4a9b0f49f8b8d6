"""Reads a period in any language: a word, a year, a month, one date or two, or a season."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple, get_args

from bot.i18n import LANGUAGES, Refused, lexicon, translator_for
from bot.parsing.normalize import normalize
from core.club.periods import Current, Days, Period, SeasonId
from core.club.seasons import Season, called, named, running
from core.game.names import fold, printable

_YEARS = range(1970, 2100)  # A journal cannot hold an earlier date.
_LONGEST = 80


class _Written(NamedTuple):
    """A year, a month or a day as it was typed, perhaps without its year."""

    year: int | None
    month: int | None
    day: int | None

    def in_years(self, years: Iterable[int]) -> Iterator[Days]:
        """Its days in the typed year, or else in each of `years` where it exists."""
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
        """Its days. If no year was typed, the latest that begin on or before `limit`."""
        found = self.in_years(range(limit.year, limit.year - 8, -1))
        return next((days for days in found if self.year or days.first <= limit), None)

    def earliest(self, limit: date) -> Days | None:
        """Its days. If no year was typed, the earliest that end on or after `limit`."""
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
        season = called(seasons, _without("season", fold(text)))
        return SeasonId(season.id) if season else None
    if days is None:
        raise Refused("period-no-such-date", text=text)
    return days


def find_period(text: str) -> tuple[int, int] | None:
    """Where a sentence speaks of a period, whether or not `read_period` can read it."""
    folded, offsets = normalize(text)
    found = _mention_pattern().search(folded)
    return (offsets[found.start()], offsets[found.end()]) if found else None


@cache
def _mention_pattern() -> re.Pattern[str]:
    noun, before, after = (
        lexicon.pattern(f"periods.mention.{k}") for k in ("nouns", "before", "after")
    )
    anchor = rf"(?:{noun}|(?:19|20)\d\d|\d\d?/\d\d?(?:/\d+)?)\b"
    lead = rf"(?:(?:{before}|\d\d?\w{{0,2}})(?: |(?<=') ?))*"
    return re.compile(rf"\b{lead}{anchor}(?:[^?!,]*\b{anchor})?(?: {after}\b)?")


def period_word(text: str, today: date) -> Current | Days | None:
    """The period that a phrase such as "today" or "last year" stands for."""
    monday = today - timedelta(days=today.weekday())
    yesterday, last_month = today - timedelta(days=1), today.replace(day=1) - timedelta(days=1)
    last_week = Days(monday - timedelta(days=7), monday - timedelta(days=1))
    periods: dict[str, Current | Days] = {
        **{period: period for period in get_args(Current)},
        "yesterday": Days(yesterday, yesterday),
        "week": Days(monday, today),
        "last-week": last_week,
        "last-month": Days.of_month(last_month.year, last_month.month),
        "last-year": Days.of_year(today.year - 1),
    }
    names = lexicon.meanings("periods.named")
    name = names.get(fold(text)) or names.get(_without("articles", fold(text)))
    return periods[name] if name else None


def _leading(key: str) -> str:
    """A pattern for one of these words and the space after it, which "dall'" does not need."""
    return f"(?:{lexicon.pattern(f'periods.{key}')}(?: |(?<=')))"


def _without(key: str, text: str) -> str:
    """The text without any of these words at its start."""
    return re.sub(f"^{_leading(key)}+", "", text)


def _season(text: str, seasons: Sequence[Season]) -> Season | None:
    if text in lexicon.words("periods.this-season"):
        return running(seasons) or next(reversed(seasons), None)
    if text in lexicon.words("periods.last-season"):
        return next((season for season in reversed(seasons) if season.ended_at), None)
    return named(seasons, text) or named(seasons, re.sub(f"^{_leading('season')}", "", text))


def _written(text: str) -> _Written | None:
    text = _without("articles", text.strip())
    for spelling in _date_patterns():
        if found := re.fullmatch(spelling, text):
            year, month, day = map(found.groupdict().get, ("year", "month", "day"))
            if month and month.isalpha() and not (month := _months().get(month)):
                return None
            year = f"20{year}" if year and len(year) == 2 else year
            return _Written(*(int(part) if part else None for part in (year, month, day)))
    return None


def _day_pattern() -> str:
    return f"(?P<day>[0-9][0-9]?){lexicon.pattern('periods.after-day')}?"


def _date_patterns() -> list[str]:
    day, month, year = "(?P<day>[0-9][0-9]?)", "(?P<month>[0-9][0-9]?)", "(?P<year>[0-9]{4})"
    nth, name = _day_pattern(), r"(?P<month>[^\W\d_]+)\.?"
    return [
        f"{_leading('before-year')}?{year}(?:[-/.]{month}(?:[-/.]{day})?)?",
        f"{month}[-/.]{year}",
        f"{day}(?P<gap>[-/.]){month}(?:(?P=gap)(?P<year>[0-9]{{4}}|[0-9]{{2}}))?",
        f"(?:{nth} {_leading('day-to-month')}?)?{name}(?: {_leading('month-to-year')}?{year})?",
        f"{name} {nth}(?: {year})?",
    ]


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
    rest = _without("from", text)
    if rest != text and (start := _written(rest)):
        return start, now
    for gap in re.finditer(rf" {_leading('to')}| ?(?:\.\.+|[-–—/]) ?| ", rest):
        left, right = rest[: gap.start()], rest[gap.end() :]
        end = now if period_word(right, today) == "today" else _written(right)
        if end and (start := _written(left)):
            return start, end
        day = re.fullmatch(_day_pattern(), left)
        if end and end.day and day and any(map(str.isalpha, right)):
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
