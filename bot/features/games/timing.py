"""The last round, the time limit, and the date of a game that is entered after it was played."""

from collections.abc import Sequence
from datetime import datetime, time

from bot.engine import Action, Ask, BoardPart, Context, Effects, OpenForm, Router, Send, ShowBoard
from bot.features.games import actions
from bot.i18n import Refused
from bot.parsing.options import Options
from bot.parsing.periods import read_period
from bot.render.headlines import day, headline
from core import moves
from core.club.days import day_of
from core.club.periods import Days

_NOON = time(12)  # So that an export shows the same date in most time zones.

router = Router()


@router.on(actions.EndWithRound, touches="table")
async def end_with_round(context: Context, _: actions.EndWithRound) -> Effects:
    await context.table.play(moves.end_round(context.game))
    return ShowBoard()


@router.board
def date_and_time(context: Context) -> BoardPart:
    game, say, now = context.table.latest, context.say, context.table.now
    if game is None:
        return BoardPart()
    lines = [say("dated", date=day(say, game.dated, context.zone))] if game.dated else []
    if game.time_up and not game.over:
        clock = f"{game.time_up.astimezone(context.zone):%H:%M}"
        lines.append(say("time-is-up") if now >= game.time_up else say("time-up-at", time=clock))
    return BoardPart(lines)


def played_at(context: Context, options: Options) -> datetime | None:
    """When `date=` says that a new game was played. None if that is today."""
    if options.date is None:
        return None
    at = _noon_of(context, options.date)
    return at if at.date() < day_of(context.table.now, context.zone) else None


def _noon_of(context: Context, text: str) -> datetime:
    today = day_of(context.table.now, context.zone)
    period = read_period(text, today)
    days = Days(today, today) if period == "today" else period
    if not isinstance(days, Days) or days.first != days.last:
        raise Refused("date-unknown", text=text[:40])
    # After midnight the calendar is a day ahead of the evening, and its date is no future one.
    if days.first > context.table.now.astimezone(context.zone).date():
        raise Refused("date-ahead", text=text[:40])
    return datetime.combine(min(days.first, today), _NOON, context.zone).astimezone(context.zone)


@router.on(actions.AskForDate, touches="table")
async def ask_for_date(context: Context, action: actions.AskForDate) -> Effects:
    say, expects = context.say, actions.GameDate(action.game)
    form = OpenForm(say("button-date"), [say("field-date")], expects, lasts="always")
    return Ask(say("prompt-date"), expects, form)


@router.answer(actions.GameDate)
async def parse_date(context: Context, asked: actions.GameDate, answer: Sequence[str]) -> Action:
    return actions.SetDate(asked.game, _noon_of(context, answer[0].strip()))


@router.on(actions.SetDate, touches="table")
async def set_date(context: Context, action: actions.SetDate) -> Effects:
    table = context.table
    record = await table.group.record(action.game)
    await table.amend(action.game, moves.backdate(record.game, action.at))
    if action.game == table.game_id:
        return ShowBoard()
    return Send([headline(context.say, await table.group.record(action.game), context.zone)])
