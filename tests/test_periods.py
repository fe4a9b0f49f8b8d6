"""Periods as people type them."""

from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.i18n import LANGUAGES, Refused, translator_for
from bot.parsing.periods import read_period
from bot.render.periods import period_title
from core.club.periods import Days, bounds
from core.club.seasons import Season

TODAY = date(2026, 12, 25)
SEASONS = [
    Season("Città 2025", datetime(2025, 1, 1, tzinfo=UTC), datetime(2025, 9, 1, tzinfo=UTC)),
    Season("2026", datetime(2025, 9, 1, tzinfo=UTC)),
]
TYPED = {
    "2025-01-01 2025-12-31": "2025|last year|l'anno scorso|lo scorso anno|nel 2025|anno 2025",
    "2025-03-01 2025-03-31": "March 2025|mar 2025|marzo del 2025|2025-03|3/2025|in March, 2025",
    "2026-11-01 2026-11-30": "november|Novembre|last month|il mese scorso|a novembre",
    "2026-12-24 2026-12-24": "ieri|yesterday|24/12|24.12.26|2026-12-24|24 dic|Dec 24th, 2026",
    "2025-12-31 2025-12-31": "31/12|31 dicembre",
    "2024-02-29 2024-02-29": "29/2",
    "2026-12-14 2026-12-20": "last week|la settimana scorsa",
    "2026-12-01 2026-12-31": "dicembre|1/12 31/12|dal 1 al 31 dicembre|1-31 dec|1/12-31/12",
    "2025-03-01 2025-06-15": "2025-03-01 2025-06-15|2025-03-01..2025-06-15|1/3/2025 - 15/6/2025"
    "|from 1 March to 15 June 2025|dal 1/3/2025 al 15/6|15/6/2025 1/3/2025|1 mar 2025 15 giu 2025"
    "|between 2025-03-01 and 2025-06-15|2025-03-01, 2025-06-15|dal 1° marzo fino al 15 giugno 2025",
    "2024-11-01 2025-02-28": "da novembre a febbraio 2025|nov 2024 feb 2025|2024-11 2025-02",
    "2024-01-01 2025-12-31": "2024 2025|2024-2025|2024/2025|dal 2024 al 2025",
    "2026-10-08 2026-12-25": "since 8 October|dall'8 ottobre|8/10 oggi|from 8/10 to today",
}


@pytest.mark.parametrize(
    ("text", "days"), [(text, days) for days, texts in TYPED.items() for text in texts.split("|")]
)
def test_dates(text, days):
    assert read_period(text, TODAY) == Days(*map(date.fromisoformat, days.split()))


@pytest.mark.parametrize(
    ("text", "period"),
    [
        *[("Di sempre", "all"), ("quest’anno", "year"), ("mese", "month"), ("tonight", "today")],
        *[
            (text, SEASONS[0].id)
            for text in ("citta 2025", "season Città 2025", "last season", "città")
        ],
        *[(text, SEASONS[1].id) for text in ("2026", "stagione", "this season")],
    ],
)
def test_words_and_seasons(text, period):
    assert read_period(text, TODAY, SEASONS) == period


@pytest.mark.parametrize("text", ["", "Anna", "2025 Anna", "12", "marzipan", "season", "1 2 3"])
def test_what_is_no_period(text):
    assert read_period(text, TODAY) is None


@pytest.mark.parametrize("text", ["31/2", "12/24/2025", "2025-13", "1900", "0/1", "1/3 31/4"])
def test_a_date_that_does_not_exist_is_refused(text):
    with pytest.raises(Refused, match="period-no-such-date"):
        read_period(text, TODAY)


@given(st.lists(st.dates(date(1970, 1, 1), date(2099, 12, 31)), min_size=2, max_size=2))
def test_a_title_can_be_typed_back(ends):
    for days in (Days(*sorted(ends)), Days.of_month(ends[0].year, ends[0].month)):
        for language in LANGUAGES:
            assert read_period(period_title(translator_for(language), days), TODAY) == days


@pytest.mark.parametrize(
    ("period", "start"),
    [("today", "2026-12-31T05:00"), ("month", "2026-12-01T05:00"), ("year", "2026-01-01T05:00")],
)
def test_an_evening_past_midnight_is_one_day(period, start):
    small_hours = datetime(2027, 1, 1, 1, 30, tzinfo=UTC)
    found = bounds(period, small_hours, ZoneInfo("Europe/Rome"))
    assert found == (datetime.fromisoformat(start + "Z"), datetime(2027, 1, 1, 5, tzinfo=UTC))
