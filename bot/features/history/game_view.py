"""One game, running or past, with a tab each for its sheet, its chart and its log."""

from dataclasses import replace
from functools import partial
from typing import Literal

from bot.engine import Action, Button, Context, Effects, Menu, Router, Send, in_rows
from bot.engine.actions import AboutGame
from bot.engine.charts import picture
from bot.features.games.actions import RestoreGame, VoidGame
from bot.features.games.details import SetDetail
from bot.features.scoring import replied
from bot.features.scoring.actions import ListHands
from bot.features.scoring.undo import ListUndoneHands
from bot.parsing.lists import game_number
from bot.render import chart, sheet_picture
from bot.render.blocks import Block, Bold
from bot.render.hands import by_player
from bot.render.headlines import day, headline
from bot.render.news import log_entry
from bot.render.sheet import sheet
from core.errors import NoGame, NoSuchHand
from core.game import abandoned
from core.game.journal import UNDATED, Step
from core.game.news import News
from core.records.record import Record

Tab = Literal["sheet", "text", "chart", "log"]
_LOG_PAGE = 20
_TERMINAL_WIDTH = 80


class ShowSheet(Action, wire="sheet"):
    number: int | None = None  # By default the table's own game, or else the group's newest.
    tab: Tab = "sheet"


class ShowGame(Action, wire="game"):
    game: int  # Its id, which unlike its number never shifts.
    tab: Tab = "sheet"
    editable: bool = True  # It has the buttons that change the game.
    last: int | None = None  # How many of the hands, or of the log's steps, the page goes up to.


router = Router()
router.bare_request("sheet", ShowSheet())
router.bare_request("chart", ShowSheet(tab="chart"))


async def _parse(tab: Tab, _: Context, text: str) -> Action:
    return ShowSheet(game_number(text) if text else None, tab)


router.command("sheet", private=True)(partial(_parse, "sheet"))
router.command("chart")(partial(_parse, "chart"))
router.command("log", private=True)(partial(_parse, "log"))


@router.on(ShowSheet, touches="nothing")
async def open_view(context: Context, action: ShowSheet) -> Effects:
    """The chart is for the whole chat to see, and the other tabs for whoever asks."""
    game_id = await _game_id(context, action.number)
    view = ShowGame(game_id, action.tab, editable=bool(action.number))
    return await _show(Send if action.tab == "chart" else Menu, context, view)


async def _game_id(context: Context, number: int | None) -> int:
    """The game with this number. By default the one replied to, the table's own, or the newest."""
    group = context.table.group
    if number is not None:
        return await group.game_id(number)
    if game_id := await replied.game_of(context) or context.table.game_id:
        return game_id
    if not (newest := await group.count_games()):
        raise NoGame
    return await group.game_id(newest)


async def _show(kind: type[Send], context: Context, action: ShowGame) -> Effects:
    say, record = context.say, await context.table.group.record(action.game)
    game, charts, paging = record.game, [], list[Button]()
    body: list[Block] = [Bold(headline(say, record, context.zone))]
    totals = by_player({player: game.totals[player] for player in game.seats})
    if action.tab == "log":
        changes = await context.table.group.changes_during(action.game)
        steps = sorted({s.id: s for s in (*changes, *record.steps)}.values(), key=lambda s: s.id)
        shown, paging = _page(context, action, len(steps), _LOG_PAGE)
        body += await _log(context, action.game, record, steps[shown.start : shown.stop])
    elif action.tab == "chart":
        if not game.hands:
            raise NoSuchHand(0)
        body, charts = [*body, totals], [picture(chart.draw, say, game)]
    elif context.platform.local:
        body += sheet(say, game, range(len(game.hands) + 1), _TERMINAL_WIDTH)
    else:
        shown, paging = _page(context, action, len(game.hands), sheet_picture.hands_a_page(game))
        hands = range(shown.start and shown.start + 1, shown.stop + 1)
        if action.tab == "text":
            body += sheet(say, game, hands)
        else:
            date = day(say, record.started_at, context.zone)
            title = say("sheet-title", number=record.number, date=date)
            body, charts = [*body, totals], [picture(sheet_picture.draw, say, game, hands, title)]
    body += [say("noted", text=note) for note in game.notes if action.tab != "log"]
    edits = _edit_buttons(context, action.game, record) if action.editable else []
    rows = [*in_rows(paging, 2), _tabs(context, action, record), *in_rows(edits, 3)]
    return kind(body, rows, charts=charts, expects=AboutGame(action.game))


router.on(ShowGame, touches="nothing")(partial(_show, Menu))


def _tabs(context: Context, action: ShowGame, record: Record) -> list[Button]:
    """The tabs other than the open one. The terminal's sheet is text already."""
    tabs: dict[Tab, bool] = {
        "sheet": True,
        "text": not context.platform.local,
        "chart": bool(record.game.hands),
        "log": True,
    }
    return [
        context.button(tab, replace(action, tab=tab, last=None), "always")
        for tab, is_offered in tabs.items()
        if is_offered and tab != action.tab
    ]


def _page(context: Context, action: ShowGame, count: int, size: int) -> tuple[range, list[Button]]:
    """Which of `count` items to show, by default the latest, and the buttons to the others."""
    last = min(action.last or count, count)
    turns = {"previous-page": last - size, "next-page": last + size if last < count else 0}
    buttons = [
        context.button(key, replace(action, last=to), "always")
        for key, to in turns.items()
        if to > 0
    ]
    return range(max(0, last - size), last), buttons


def _edit_buttons(context: Context, game_id: int, record: Record) -> list[Button]:
    game, button = record.game, partial(context.button, lasts="always")
    buttons = [button("fix", ListHands(game=game_id))] if game.hands else []
    if game.hands and abandoned.undone_hands(game, record.steps):
        buttons.append(button("undone-hands", ListUndoneHands(game_id)))
    buttons += [
        button("note", SetDetail(game_id)),
        button("date", SetDetail(game_id, None, "date")),
    ]
    if abandoned.can_be_restored(game, record.steps):
        buttons.append(button("restore", RestoreGame(game_id)))
    elif game.status != "abandoned":
        buttons.append(button("void-game", VoidGame(game_id)).styled("danger"))
    return buttons


async def _log(context: Context, game_id: int, record: Record, steps: list[Step]) -> list[Block]:
    """Who entered, changed or undid what, and when: in the game, or in the group meanwhile."""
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
