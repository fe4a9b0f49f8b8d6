"""What is kept with a game besides its hands: a note, its date, and its time limit."""

from collections.abc import Sequence
from datetime import datetime, time
from typing import Literal

from bot.engine import (
    Action,
    Ask,
    BoardPart,
    Context,
    Effects,
    OpenForm,
    Question,
    Router,
    Send,
    ShowBoard,
    people,
)
from bot.features.scoring import replied
from bot.features.scoring.actions import Undo
from bot.i18n import Refused
from bot.parsing.options import Options
from bot.parsing.periods import read_period
from bot.render.headlines import day, headline
from core import errors, moves
from core.club.days import day_of
from core.club.periods import Days

Detail = Literal["note", "date"]
_NOON = time(12)  # So that an export shows the same date in most time zones.

router = Router()


class SetDetail(Action, wire="note"):
    game: int
    text: str | None = None  # None asks for it.
    detail: Detail = "note"


class DetailText(Question, wire="note-text"):
    game: int
    detail: Detail = "note"


@router.command("note")
async def parse_note(context: Context, text: str) -> Action:
    if (game := await replied.game_of(context) or context.table.game_id) is None:
        raise errors.NoGame
    # A mention is kept as a name, so that it pings nobody and `/forget` can find it.
    return SetDetail(game, people.with_names(context, text) if text else None)


@router.answer(DetailText)
async def parse_detail(context: Context, asked: DetailText, answer: Sequence[str]) -> Action:
    return SetDetail(asked.game, people.with_names(context, answer[0]), asked.detail)


@router.on(SetDetail, touches="table")
async def set_detail(context: Context, action: SetDetail) -> Effects:
    table, say, detail = context.table, context.say, action.detail
    if action.text is None:
        expects = DetailText(action.game, detail)
        form = OpenForm(say(f"button-{detail}"), [say(f"field-{detail}")], expects, lasts="always")
        return Ask(say(f"prompt-{detail}"), expects, form)
    game = (await table.group.record(action.game)).game
    if detail == "note":
        await table.amend(action.game, moves.note(game, action.text))
    else:
        await table.amend(action.game, moves.backdate(game, _noon_of(context, action.text.strip())))
    if action.game == table.game_id:
        return ShowBoard()
    if detail == "note":
        return Send([], [[context.button("undo", Undo(), "step")]])
    return Send([headline(say, await table.group.record(action.game), context.zone)])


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
