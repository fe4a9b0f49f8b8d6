"""Who entered, changed or undid what in a game, and when."""

from collections.abc import Sequence

from bot.engine import Context
from bot.render.blocks import Block, Bold
from bot.render.headlines import day
from bot.render.news import log_entry
from core.game.journal import UNDATED, Step
from core.game.news import News
from core.records.record import Record


async def steps_of(context: Context, game_id: int, record: Record) -> list[Step]:
    """The game's own steps, and the changes to the group that were made during it."""
    changes = await context.table.group.changes_during(game_id)
    return sorted({s.id: s for s in (*changes, *record.steps)}.values(), key=lambda step: step.id)


async def lines(
    context: Context, game_id: int, record: Record, steps: Sequence[Step]
) -> list[Block]:
    group, say = context.table.group, context.say
    places = {step.id: place for place, step in enumerate(record.steps, 1)}
    body: list[Block] = []
    shown_day = day(say, record.started_at, context.zone)
    for step in steps:
        if step.id in places:
            news = News.of(record.steps[: places[step.id]])
        else:
            news = await group.news_of_change(await group.table_of(game_id), step)
        if (today := day(say, step.at, context.zone)) != shown_day:
            body.append(Bold(shown_day := today))
        time = "" if step.at == UNDATED else f"{step.at.astimezone(context.zone):%H:%M}"
        author = step.author.name or say("someone")
        body.append(say("log-line", time=time, author=author, step=log_entry(say, news)).strip())
    return body
