"""The stretches of time that games are counted over."""

from calendar import monthrange
from datetime import date, datetime, timedelta, tzinfo
from typing import Literal, NamedTuple, NewType

from core.club.days import day_of, start_of
from core.club.seasons import Season
from core.game.journal import UNDATED

Current = Literal["all", "year", "month", "today"]  # These move with the calendar.
SeasonId = NewType("SeasonId", int)


class Days(NamedTuple):
    """From one day to another, both included."""

    first: date
    last: date

    @classmethod
    def of_year(cls, year: int) -> "Days":
        return cls(date(year, 1, 1), date(year, 12, 31))

    @classmethod
    def of_month(cls, year: int, month: int) -> "Days":
        return cls(date(year, month, 1), date(year, month, monthrange(year, month)[1]))


Period = Current | Days | SeasonId  # Small enough for a button.


class Span(NamedTuple):
    """A period by its title, and as the games that started from `since` and before `until`."""

    title: str
    since: datetime
    until: datetime | None
    season: Season | None = None

    @classmethod
    def of_season(cls, season: Season) -> "Span":
        return cls(season.name, season.started_at, season.until, season)


def bounds(
    period: Current | Days, now: datetime, zone: tzinfo | None
) -> tuple[datetime, datetime | None]:
    """The moment at which a period begins, and the first one after it, if any."""
    if period == "all":
        return UNDATED, None
    if not isinstance(period, Days):
        # It stops at today: a game dated ahead by a wrong clock is not yet this year's.
        today = day_of(now, zone)
        first = {"year": today.replace(month=1, day=1), "month": today.replace(day=1)}
        period = Days(first.get(period, today), today)
    return start_of(period.first, zone), start_of(period.last + timedelta(days=1), zone)
