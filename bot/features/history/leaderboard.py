"""The ranking, with its periods, orders and pages."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import get_args

from bot.engine import (
    Action,
    Background,
    Button,
    Context,
    Effects,
    Menu,
    Router,
    Send,
    in_rows,
    periods,
    report,
)
from bot.engine.paging import paged
from bot.features.history.review import ShowReview
from bot.i18n import Translator
from bot.render.blocks import Block, Bold
from bot.render.columns import table
from bot.render.figures import decimal, percent
from bot.render.periods import period_title
from core import leaderboard
from core.club.days import day_of
from core.club.league import League
from core.club.periods import Current, Days, Period, SeasonId
from core.club.ranking import ENOUGH_GAMES, Order, Ranked, Ranking
from core.club.seasons import Season
from core.group import Group

_PAGE = 20
_PERIODS_A_PAGE = 9

router = Router()


class ShowLeaderboard(Action, wire="rank"):
    period: Period | None = None  # By default the running season, or else all time.
    order: Order | None = None  # By default a league's points, or else wins.
    page: int = 0

    of_group = True


class PostSeason(Action, wire="post-season"):
    """A season's whole table, for everyone in the chat."""

    season: SeasonId


class ChoosePeriod(Action, wire="periods"):
    page: int = 0


class ShowSeasons(Action, wire="seasons"):
    """This and the next are handled in `seasons.py`, which builds on this file."""

    page: int = 0


class ShowSeason(Action, wire="season"):
    season: SeasonId


@router.command("leaderboard", suggest=periods.suggest, private=True)
async def parse_leaderboard(context: Context, text: str) -> Action:
    return ShowLeaderboard(await periods.parse(context, text) if text else None)


@router.on(ShowLeaderboard, touches="nothing")
async def show_leaderboard(context: Context, action: ShowLeaderboard) -> Effects:
    say, usual = context.say, await periods.usual(context, get_args(Current))
    period = next(iter(usual)) if action.period is None else action.period
    span = await periods.span(context, period)
    season = span.season
    others = [Button(t, ShowLeaderboard(p), "always") for p, t in usual.items() if p != period]
    others.append(context.button("other-periods", ChoosePeriod(), "always"))
    reviewed = ShowReview("year" if period in get_args(Current) else period)
    kind = "season" if season else "year" if reviewed.period == "year" else "period"
    others.append(context.button(f"review-{kind}", reviewed, "always"))
    if season:
        others.append(context.button("post-table", PostSeason(SeasonId(season.id)), "always"))
        others.append(context.button("about-season", ShowSeason(SeasonId(season.id)), "always"))

    async def answer(group: Group) -> Effects:
        ranking = await leaderboard.read(group, span, context.table.now, action.order)
        page, paging = paged(context, replace(action, period=period), ranking.size, _PAGE)
        orders = _other_orders(context, period, ranking)
        if season and season.league.points and action.order:
            orders.insert(0, context.button("by-points", ShowLeaderboard(period), "always"))
        body = [_title(say, span.title, ranking), *_page(say, ranking, page)]
        return Menu(body, [*paging, *in_rows(orders, 4), *in_rows(others, 3)])

    return report(context, answer)


def _other_orders(context: Context, period: Period, ranking: Ranking) -> list[Button]:
    rated = any(row.rating is not None for row in ranking.rows)
    orders = [o for o in get_args(Order) if o != ranking.order and (rated or o != "rating")]
    if ranking.league.points:
        orders = ["wins"]  # The others follow from there.
    buttons = [context.button(f"by-{o}", ShowLeaderboard(period, o), "always") for o in orders]
    return buttons if ranking.size else []


@router.on(PostSeason, touches="nothing")
async def post_season(context: Context, action: PostSeason) -> Effects:
    return whole_table(context, await periods.season(context, action.season))


def whole_table(context: Context, season: Season) -> Background:
    """A season's ranking for the whole chat, with every player, and once it is over its winners."""
    say = context.say

    async def answer(group: Group) -> Effects:
        ranking = await leaderboard.of_season(group, season, context.table.now)
        name = say("season-final", season=season.name) if season.ended_at else season.name
        body: list[Block] = [_title(say, name, ranking)]
        if season.ended_at and (winners := ranking.leaders):
            body.append(say("season-won", players=winners[:_PAGE], count=len(winners)))
        return Send([*body, *_page(say, ranking, slice(None))])

    return report(context, answer)


@router.on(ChoosePeriod, touches="nothing")
async def choose_period(context: Context, action: ChoosePeriod) -> Effects:
    group, say = context.table.group, context.say
    before = day_of(context.table.now, context.zone).replace(day=1) - timedelta(days=1)
    years = [Days.of_year(year) for year in reversed(await group.years(context.zone))]
    buttons = [
        Button(period_title(say, days), ShowLeaderboard(days), "always")
        for days in (Days.of_month(before.year, before.month), *years)
    ]
    page, paging = paged(context, action, len(buttons), _PERIODS_A_PAGE)
    onward = [context.button("all", ShowLeaderboard("all"), "always")]
    if await group.seasons():
        onward.append(context.button("seasons", ShowSeasons(), "always"))
    return Menu([say("which-period")], [*in_rows(buttons[page], 3), *paging, onward])


def describe_league(say: Translator, league: League) -> str:
    points = ", ".join(map(str, league.points))
    return say("league-rules", points=points, best=league.best, min=league.min)


def _title(say: Translator, period: str, ranking: Ranking) -> Block:
    key = "league-title" if ranking.league.points else "leaderboard-title"
    return Bold(say(key, period=period, count=ranking.count))


def _page(say: Translator, ranking: Ranking, page: slice) -> list[Block]:
    if not ranking.size:
        return [say("no-games-in-period")]
    if ranking.table:
        lines = [
            [f"{row.place}." if row.place else "–", row.player, str(row.points), str(row.results)]
            for row in ranking.table[page]
        ]
        heading = ["", "", say("column-league-points"), say("column-results")]
        body: list[Block] = [
            table([heading, *lines], name_at=1),
            describe_league(say, ranking.league),
        ]
    else:
        body = _by_games(say, ranking.rows, ranking.order, page)
    if len(shown := range(1, ranking.size + 1)[page]) < ranking.size:
        body.append(say("players-shown", first=shown[0], last=shown[-1], of=ranking.size))
    return body


def _by_games(say: Translator, rows: Sequence[Ranked], order: Order, page: slice) -> list[Block]:
    """Beside wins and games, a phone has room for one figure: the one that explains the order."""
    rated = any(row.rating is not None for row in rows)
    figure = "average" if order == "wins" else order
    marks = rows[0].active  # If nobody still plays, nobody has been moved down for it.
    shown = rows[page]
    lines = [["", "", say("column-wins"), say("column-games"), say(f"column-{figure}")]]
    for row in shown:
        career = row.career
        figures = {
            "rate": f"{percent(career.wins, career.games)}%",
            "average": decimal(say, career.average) if career.hands else "–",
            "rating": "–" if row.rating is None else str(row.rating),
        }
        place = f"{row.place}*" if marks and not row.active else f"{row.place}."
        lines.append([place, row.player, str(career.wins), str(career.games), figures[figure]])
    notes = [say(f"order-{order}")]
    if order != "wins" and rated and any(row.rating is None for row in shown):
        notes.append(say("few-games", count=ENOUGH_GAMES))
    if order == "rating":
        notes.append(say("rating-hint", count=ENOUGH_GAMES))
    if marks and not shown[-1].active:
        notes.append(say("inactive"))
    return [table(lines, name_at=1), *notes]
