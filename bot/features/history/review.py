"""A year or a season in review, posted for the whole chat."""

from bot.engine import Action, Context, Effects, Router, Send, Slots, periods, report
from bot.engine.charts import picture
from bot.i18n import Refused
from bot.render import review
from bot.render.blocks import Bold
from core import leaderboard
from core.club.periods import Days, Period
from core.group import Group

router = Router()


class ShowReview(Action, wire="review"):
    period: Period = "year"

    of_group = True


@router.request("review")
async def ask_for_review(context: Context, slots: Slots) -> Action:
    return ShowReview(await periods.parse(context, slots.period) if slots.period else "year")


@router.on(ShowReview, touches="nothing")
async def post_review(context: Context, action: ShowReview) -> Effects:
    say, now, period = context.say, context.table.now, action.period
    if period == "year" and (years := await context.table.group.years(context.zone)):
        period = Days.of_year(years[-1])  # In January, that may be the one that has just ended.
    span = await periods.span(context, period)
    is_over = span.season.ended_at if span.season else span.until and span.until <= now
    title = say("review-title", period=span.title)

    async def answer(group: Group) -> Effects:
        if not (outcomes := await group.outcomes(span.since, span.until)):
            raise Refused("no-games-in-period")
        ranking = await leaderboard.read(group, span, now)
        heading = say("review-champion" if is_over else "review-leader")
        named = [f"🏆 {heading} {say.listing(ranking.leaders[:12])}"] if ranking.leaders else []
        drawn = picture(review.draw, say, title, heading, ranking, outcomes)
        return Send([Bold(title), *named], charts=[drawn])

    return report(context, answer)
