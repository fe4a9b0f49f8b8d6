"""The board, sheets and charts."""

from collections.abc import AsyncIterator

from bot.engine import (
    Action,
    Background,
    Button,
    Context,
    Effects,
    Followup,
    Menu,
    Router,
    Send,
    ShowBoard,
    Slots,
)
from bot.engine.actions import AboutGame
from bot.engine.charts import chart_of, draw_all
from bot.features.games.actions import AskForDate, AskForNote, RestoreGame, VoidGame
from bot.features.history import (
    actions,
    highlights,
    imports,
    leaderboard,
    log,
    past_games,
    seasons,
    statistics,
)
from bot.features.history.lookup import game_id_of
from bot.features.scoring.actions import ListHands
from bot.features.scoring.undo import ListUndoneHands
from bot.i18n import Refused
from bot.parsing.lists import game_number
from bot.render.blocks import Block, Bold
from bot.render.headlines import headline, result
from bot.render.sheet import sheet
from core import Scorekeeper
from core.errors import NoSuchHand
from core.game import abandoned
from core.records.record import Record

_games = Router()
_games.bare_command("standings", actions.ShowStandings())
_games.bare_request("standings", actions.ShowStandings())
_games.bare_request("sheet", actions.ShowSheet())
_games.bare_request("chart", actions.ShowChart())


@_games.on(actions.ShowStandings, touches="nothing")
async def show_standings(context: Context, _: actions.ShowStandings) -> Effects:
    game, say = context.game, context.say
    ending = [say("game-result", result=result(say, game))] if game.over else []
    return ShowBoard(above=[Bold(say("standings", count=len(game.hands)))], below=ending)


@_games.request("total")
async def request_total(context: Context, slots: Slots) -> Action:
    player = slots.player or context.me
    if player is None or player not in context.game.seats:
        return actions.ShowStandings()
    return actions.ShowTotal(context.id_of(player))


@_games.on(actions.ShowTotal, touches="nothing")
async def show_total(context: Context, action: actions.ShowTotal) -> Effects:
    game, player = context.game, context.roster.name(action.player)
    total, limit = game.totals[player], game.rules.limit
    if game.over or not limit or player not in game.playing:
        return Send([context.say("total-of", player=player, total=total)])
    return Send([context.say("total-and-room", player=player, total=total, left=limit - total)])


@_games.command("sheet", private=True)
async def parse_sheet(_: Context, text: str) -> Action:
    return actions.ShowSheet(game_number(text) if text else None)


@_games.on(actions.ShowSheet, touches="nothing")
async def show_sheet(context: Context, action: actions.ShowSheet) -> Effects:
    game_id = await game_id_of(context, action.number)
    record = await context.table.group.record(game_id)
    buttons = _page_buttons(context, game_id, record) if action.number else []
    about = AboutGame(game_id) if action.number else None
    return Menu(_titled_sheet(context, record), buttons, expects=about)


@_games.command("chart")
async def parse_chart(_: Context, text: str) -> Action:
    return actions.ShowChart(game_number(text) if text else None)


@_games.on(actions.ShowChart, touches="nothing")
async def show_chart(context: Context, action: actions.ShowChart) -> Effects:
    record = await _record(context, action.number)
    if not record.game.hands:
        raise NoSuchHand(0)
    chart, caption = chart_of(context.say, record.game), headline(context.say, record, context.zone)

    async def draw(_: Scorekeeper) -> AsyncIterator[Followup]:
        if not (files := await draw_all([chart])):
            raise Refused("chart-failed")
        yield Send([caption], files=files)

    return Background(draw)


@_games.on(actions.ShowGame, touches="nothing")
async def show_game(context: Context, action: actions.ShowGame) -> Effects:
    record = await context.table.group.record(action.game)
    charts = [chart_of(context.say, record.game)] if record.game.hands else []
    body, buttons = _titled_sheet(context, record), _page_buttons(context, action.game, record)
    return Menu(body, buttons, charts=charts, expects=AboutGame(action.game))


def _page_buttons(context: Context, game_id: int, record: Record) -> list[list[Button]]:
    buttons = [context.button("log", actions.ShowLog(game_id), "always")]
    if record.game.hands:
        buttons.append(context.button("fix", ListHands(game=game_id), "always"))
    if abandoned.undone_hands(record.game, record.steps) and record.game.hands:
        buttons.append(context.button("undone-hands", ListUndoneHands(game_id), "always"))
    if abandoned.can_be_restored(record.game, record.steps):
        buttons.append(context.button("restore", RestoreGame(game_id), "always"))
    elif record.game.status != "abandoned":
        buttons.append(context.button("void-game", VoidGame(game_id), "always").styled("danger"))
    note = context.button("note", AskForNote(game_id), "always")
    return [buttons, [note, context.button("date", AskForDate(game_id), "always")]]


def _titled_sheet(context: Context, record: Record) -> list[Block]:
    say = context.say
    notes = [say("noted", text=note) for note in record.game.notes]
    return [Bold(headline(say, record, context.zone)), *sheet(say, record.game), *notes]


async def _record(context: Context, number: int | None) -> Record:
    group = context.table.group
    return await group.record(await game_id_of(context, number))


router = Router(
    _games,
    past_games.router,
    log.router,
    statistics.router,
    leaderboard.router,
    seasons.router,
    highlights.router,
    imports.router,
)
