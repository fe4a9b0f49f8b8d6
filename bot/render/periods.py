"""A period in words."""

from datetime import date

from bot.i18n import Translator
from core.club.periods import Current, Days


def period_title(say: Translator, period: Current | Days) -> str:
    if not isinstance(period, Days):
        return say(f"button-{period}")
    first, last = period
    if period == Days.of_year(first.year):
        return str(first.year)
    if period == Days.of_month(first.year, first.month):
        return f"{say('month-names').split()[first.month - 1].capitalize()} {first.year}"
    return " – ".join(calendar_day(say, day) for day in dict.fromkeys((first, last)))


def calendar_day(say: Translator, day: date) -> str:
    return f"{day.day} {say('months').split()[day.month - 1]} {day.year}"
