"""The one way from a typed period to the games that it covers."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.engine.context import Context
from bot.i18n import Refused
from bot.parsing.periods import read_period
from bot.render.periods import period_title
from core.club.days import day_of
from core.club.periods import Current, Period, SeasonId, bounds
from core.club.seasons import running


@dataclass(frozen=True, slots=True)
class Span:
    """A period in words, and as the games that started from `since` and before `until`."""

    title: str
    since: datetime
    until: datetime | None


async def parse(context: Context, text: str) -> Period:
    """The period that the text names, or a refusal that says how to name one."""
    today, seasons = day_of(context.table.now, context.zone), await context.table.group.seasons()
    if (period := read_period(text, today, seasons)) is not None:
        return period
    names = [season.name for season in seasons[-5:]]
    raise Refused("period-unclear", text=text[:40], seasons=names, count=len(names))


async def span(context: Context, period: Period) -> Span:
    if not isinstance(period, int):
        title = period_title(context.say, period)
        return Span(title, *bounds(period, context.table.now, context.zone))
    for season in await context.table.group.seasons():
        if season.id == period:
            return Span(season.name, season.started_at, season.ended_at)
    raise Refused("out-of-date")  # Its start was undone.


async def usual(context: Context, current: Sequence[Current]) -> dict[Period, str]:
    """The periods to offer as buttons, with their labels: the running season first, if any."""
    season = running(await context.table.group.seasons())
    titles: dict[Period, str] = {SeasonId(season.id): season.name} if season else {}
    return titles | {period: period_title(context.say, period) for period in current}


async def suggest(context: Context, _: str) -> Sequence[str]:
    """The usual periods, then the group's seasons and years, the latest first."""
    group = context.table.group
    seasons, years = await group.seasons(), await group.years(context.zone)
    return [
        *context.say("periods").split(),
        *(season.name for season in reversed(seasons)),
        *map(str, reversed(years)),
    ]
