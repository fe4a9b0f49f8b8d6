"""The one way from a typed period to the games that it covers."""

from collections.abc import Sequence

from bot.engine.context import Context
from bot.i18n import Refused
from bot.parsing.periods import read_period
from bot.render.periods import period_title
from core.club.days import day_of
from core.club.periods import Current, Period, SeasonId, Span, bounds
from core.club.seasons import Season, running


async def parse(context: Context, text: str) -> Period:
    """The period that the text names, or a refusal that says how to name one."""
    today, seasons = day_of(context.table.now, context.zone), await context.table.group.seasons()
    if (period := read_period(text, today, seasons)) is not None:
        return period
    names = [season.name for season in seasons[-5:]]
    raise Refused("period-unclear", text=text[:40], seasons=names, count=len(names))


async def span(context: Context, period: Period) -> Span:
    if isinstance(period, int):
        return Span.of_season(await season(context, period))
    return Span(period_title(context.say, period), *bounds(period, context.table.now, context.zone))


async def season(context: Context, season_id: int) -> Season:
    for each in await context.table.group.seasons():
        if each.id == season_id:
            return each
    raise Refused("out-of-date")  # Its start was undone.


async def usual(context: Context, current: Sequence[Current]) -> dict[Period, str]:
    """The periods to offer as buttons, with their labels: the running season first, if any."""
    latest = running(await context.table.group.seasons())
    titles: dict[Period, str] = {SeasonId(latest.id): latest.name} if latest else {}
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
