"""Reads the ranking of a group's players over a span of time."""

from datetime import datetime, timedelta

from core.club.league import standings
from core.club.ranking import Order, Ranking, rank
from core.club.seasons import Season
from core.group import Group

_ACTIVE = timedelta(days=365)


async def by_games(
    group: Group, since: datetime, until: datetime | None, now: datetime, order: Order = "wins"
) -> Ranking:
    """The ranking over the games that started in a span. Who still plays is judged at its end."""
    lately = max(since, min(until or now, now) - _ACTIVE)
    earlier, recent = await group.outcomes(since, lately), await group.outcomes(lately, until)
    return Ranking(len(earlier) + len(recent), rank(earlier, recent, order), order)


async def of_season(group: Group, season: Season, now: datetime) -> Ranking:
    """A season's own ranking."""
    if not season.league.points:
        return await by_games(group, season.started_at, season.until, now)
    in_tournaments = [game for held in await group.tournaments() for game in held.games]
    games = await group.outcomes(season.started_at, season.until, without=in_tournaments)
    results = [{seat: result.place for seat, result in outcome.items()} for outcome in games]
    results += [
        {row.name: row.place for row in state.standings if row.games or row.byes}
        for state in await group.finished_tournaments(season.started_at, season.until)
    ]
    return Ranking(len(results), table=standings(season.league, results), league=season.league)
