"""Which day a game belongs to. Every view and period goes by this."""

from datetime import date, datetime, time, timedelta, tzinfo

DAY_STARTS = 6  # O'clock, so that an evening which runs past midnight is one day.
# Games are numbered by date, and two clocks may disagree by this much. More is a wrong clock.
CLOCK_SKEW = timedelta(minutes=5)


def day_of(moment: datetime, zone: tzinfo | None) -> date:
    """The day of a moment, in `zone` or else in the machine's time zone."""
    return (moment.astimezone(zone).replace(tzinfo=None) - timedelta(hours=DAY_STARTS)).date()


def start_of(day: date, zone: tzinfo | None) -> datetime:
    """The moment at which a day begins."""
    return datetime.combine(day, time(DAY_STARTS), zone).astimezone(zone)
