"""The ranking, with its periods, orders and pages."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import partial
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
from bot.features.history.actions import ChoosePeriod, ShowLeaderboard, ShowSeasons
from bot.i18n import Translator
from bot.render.blocks import Block, Bold
from bot.render.columns import table
from bot.render.figures import decimal, percent
from bot.render.periods import period_title
from core.club.days import day_of
from core.club.periods import Current, Days, Period, SeasonId
from core.club.ranking import ENOUGH_GAMES, Order, Ranked, rank
from core.club.seasons import Season
from core.group import Group

_PAGE = 20
_PERIODS_A_PAGE = 9
_ACTIVE = timedelta(days=365)

router = Router()


@router.command("leaderboard", suggest=periods.suggest, private=True)
async def parse_leaderboard(context: Context, text: str) -> Action:
    return ShowLeaderboard(await periods.parse(context, text) if text else None)


@router.on(ShowLeaderboard, touches="nothing")
async def show_leaderboard(context: Context, action: ShowLeaderboard) -> Effects:
    say, usual = context.say, await periods.usual(context, get_args(Current))
    period = next(iter(usual)) if action.period is None else action.period
    span = await periods.span(context, period)
    others = [Button(t, ShowLeaderboard(p), "always") for p, t in usual.items() if p != period]
    others.append(context.button("other-periods", ChoosePeriod(), "always"))

    async def answer(group: Group) -> Effects:
        games, rows = await _rank(group, span, context.table.now, action.order)
        turn = partial(ShowLeaderboard, period, action.order)
        page, paging = paged(context, action.page, len(rows), _PAGE, turn)
        title = Bold(say("leaderboard-title", period=span.title, count=games))
        buttons = [
            *paging,
            *_other_orders(context, period, action.order, rows),
            *in_rows(others, 3),
        ]
        return Menu([title, *_page(say, rows, action.order, page)], buttons)

    return report(context, answer)


def final_table(context: Context, season: Season) -> Background:
    """The ranking of a season that has just ended, under its winners, for the whole chat."""
    say, span = context.say, periods.Span(season.name, season.started_at, season.ended_at)

    async def answer(group: Group) -> Effects:
        games, rows = await _rank(group, span, context.table.now, "wins")
        body: list[Block] = [Bold(say("season-final", season=season.name, count=games))]
        if winners := [row.player for row in rows if row.place == 1]:
            body.append(say("season-won", players=winners[:_PAGE], count=len(winners)))
        more = context.button("leaderboard", ShowLeaderboard(SeasonId(season.id)), "always")
        return Send(
            [*body, *_page(say, rows, "wins", slice(0, _PAGE))],
            [[more]] if len(rows) > _PAGE else [],
        )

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
    page, paging = paged(context, action.page, len(buttons), _PERIODS_A_PAGE, ChoosePeriod)
    onward = [
        context.button("all", ShowLeaderboard("all"), "always"),
        context.button("seasons", ShowSeasons(), "always"),
    ]
    return Menu([say("which-period")], [*in_rows(buttons[page], 3), *paging, onward])


async def _rank(
    group: Group, span: periods.Span, now: datetime, order: Order
) -> tuple[int, list[Ranked]]:
    """The number of games, and the ranking. Who is still playing is judged at the span's end."""
    lately = max(span.since, min(span.until or now, now) - _ACTIVE)
    earlier = await group.outcomes(span.since, lately)
    recent = await group.outcomes(lately, span.until)
    return len(earlier) + len(recent), rank(earlier, recent, order)


def _page(say: Translator, rows: Sequence[Ranked], order: Order, page: slice) -> list[Block]:
    """Beside wins and games, a phone has room for one figure: the one that explains the order."""
    if not rows:
        return [say("no-games-in-period")]
    rated = any(row.rating is not None for row in rows)
    figure = order if order != "wins" else "rating" if rated else "average"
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
    if figure == "rating":
        notes.append(say("rating-hint", count=ENOUGH_GAMES))
    if marks and not shown[-1].active:
        notes.append(say("inactive"))
    if len(rows) > _PAGE:
        last = page.start + len(shown)
        notes.append(say("players-shown", first=page.start + 1, last=last, of=len(rows)))
    return [table(lines, name_at=1), *notes]


def _other_orders(
    context: Context, period: Period, shown: Order, rows: Sequence[Ranked]
) -> list[list[Button]]:
    rated = any(row.rating is not None for row in rows)
    orders = [order for order in get_args(Order) if order != shown and (rated or order != "rating")]
    buttons = [context.button(f"by-{o}", ShowLeaderboard(period, o), "always") for o in orders]
    return [buttons] if rows else []
