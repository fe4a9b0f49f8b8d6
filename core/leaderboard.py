"""Reads the ranking of a group's players over a span of time."""

from datetime import datetime, timedelta

from core.club.league import standings
from core.club.periods import Span
from core.club.ranking import Order, Ranking, rank
from core.club.seasons import Season
from core.group import Group

_ACTIVE = timedelta(days=365)


async def read(group: Group, span: Span, now: datetime, order: Order | None = None) -> Ranking:
    """By default in the order of a league's points, or else of wins.

    Who still plays is judged at the span's end.
    """
    if span.season and span.season.league.points and not order:
        return await _of_league(group, span.season)
    lately, order = max(span.since, min(span.until or now, now) - _ACTIVE), order or "wins"
    earlier = await group.outcomes(span.since, lately)
    recent = await group.outcomes(lately, span.until)
    return Ranking(len(earlier) + len(recent), rank(earlier, recent, order), order)


async def of_season(group: Group, season: Season, now: datetime) -> Ranking:
    return await read(group, Span.of_season(season), now)


async def _of_league(group: Group, season: Season) -> Ranking:
    in_tournaments = [game for held in await group.tournaments() for game in held.games]
    games = await group.outcomes(season.started_at, season.until, without=in_tournaments)
    results = [{seat: result.place for seat, result in outcome.items()} for outcome in games]
    results += [
        {row.name: row.place for row in state.standings if row.games or row.byes}
        for state in await group.finished_tournaments(season.started_at, season.until)
    ]
    return Ranking(len(results), table=standings(season.league, results), league=season.league)
