"""Who entered, changed or undid what in a game, and when."""

from bot.engine import Action, Context, Effects, Menu, Router, in_rows
from bot.features.history.actions import ShowLog
from bot.features.history.lookup import game_id_of
from bot.parsing.lists import game_number
from bot.render.blocks import Block, Bold
from bot.render.headlines import day, headline
from bot.render.news import log_entry
from core.game.journal import UNDATED
from core.game.news import News

_PAGE = 20

router = Router()


@router.command("log", private=True)
async def parse_log(context: Context, text: str) -> Action:
    return ShowLog(await game_id_of(context, game_number(text) if text else None))


@router.on(ShowLog, touches="nothing")
async def show_log(context: Context, action: ShowLog) -> Effects:
    group, say = context.table.group, context.say
    record, table_id = await group.record(action.game), await group.table_of(action.game)
    places = {step.id: place for place, step in enumerate(record.steps, 1)}
    changes = [step for step in await group.changes_during(action.game) if step.id not in places]
    steps = sorted([*record.steps, *changes], key=lambda step: step.id)
    last = min(action.last or len(steps), len(steps))
    body: list[Block] = [Bold(headline(say, record, context.zone))]
    shown_day = day(say, record.started_at, context.zone)
    for step in steps[max(0, last - _PAGE) : last]:
        if step.id in places:
            news = News.of(record.steps[: places[step.id]])
        else:
            news = await group.news_of_change(table_id, step)
        if (today := day(say, step.at, context.zone)) != shown_day:
            body.append(Bold(shown_day := today))
        time = "" if step.at == UNDATED else f"{step.at.astimezone(context.zone):%H:%M}"
        author = step.author.name or say("someone")
        body.append(say("log-line", time=time, author=author, step=log_entry(say, news)).strip())
    paging = []
    if last > _PAGE:
        paging.append(context.button("earlier", ShowLog(action.game, last - _PAGE), "always"))
    if last < len(steps):
        paging.append(context.button("later", ShowLog(action.game, last + _PAGE), "always"))
    return Menu(body, in_rows(paging, 2))
