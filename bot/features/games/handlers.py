"""Ending and voiding games, the More… menu, and what the board offers between games."""

import re
from dataclasses import replace

from bot.engine import (
    Action,
    BoardPart,
    Confirm,
    Context,
    Effects,
    Menu,
    Router,
    Send,
    ShowBoard,
    in_rows,
)
from bot.engine.builtin import Dismiss
from bot.engine.effects import Keyboard
from bot.engine.state import Prompt
from bot.features.games import actions, lobby, notes, phrases, starting, timing
from bot.features.history.actions import ShowChart, ShowHistory, ShowLeaderboard, ShowSheet
from bot.features.players.actions import AskWhoDeals, AskWhoJoins, AskWhoLeaves
from bot.features.rules.actions import ShowRules
from bot.features.scoring.actions import ListHands
from bot.features.screen.actions import ShowLinks
from bot.features.tables.actions import ListTables, OpenTable
from bot.features.tournaments.actions import ShowTournament
from bot.i18n import Refused
from bot.parsing.lists import game_number
from bot.render.headlines import headline
from core import Refusal, errors, moves
from core.game.names import fold

_ROUND = r"((of|with|after|the|this|last|a|del|col|il|questo|ultimo|fine) )*(round|giro)[.!]?"

router = Router(starting.router, lobby.router, timing.router, notes.router, phrases.router)


@router.command("end", it="fine")
async def parse_end(_: Context, text: str) -> Action:
    if not text:
        return actions.EndGame()
    if not re.fullmatch(_ROUND, fold(text)):
        raise Refused("end-usage", word=text[:32])
    return actions.EndWithRound()


@router.on(actions.EndGame)
async def end_game(context: Context, _: actions.EndGame) -> Effects:
    await context.table.play(moves.end(context.game))
    return ShowBoard()


@router.on(actions.AskToEnd)
async def ask_to_end(context: Context, _: actions.AskToEnd) -> Effects:
    moves.require_running(context.game)
    return Confirm(
        [context.say("confirm-end")], context.say("button-end"), actions.EndGame(), style="danger"
    )


@router.command("cancel", it="elimina_partita")
async def parse_cancel(context: Context, text: str) -> Action:
    table, prompt = context.table, context.state.get(Prompt)
    if not text:
        # On Telegram, /cancel is the usual way out of a prompt.
        asked = prompt and prompt.account == context.sender.account
        return Dismiss() if asked else actions.CancelGame()
    game_id = await table.group.game_id(game_number(text))
    if game_id == table.game_id and table.running:
        return actions.CancelGame()
    return actions.VoidGame(game_id)


@router.on(actions.CancelGame)
async def cancel_game(context: Context, _: actions.CancelGame) -> Effects:
    await context.table.play(moves.cancel(context.game))
    return ShowBoard()


@router.on(actions.VoidGame)
async def void_game(context: Context, action: actions.VoidGame) -> Effects:
    say, record = context.say, await context.table.group.record(action.game)
    if record.game.status == "abandoned":
        raise Refused("cannot-void", number=record.number)
    if not action.confirmed:
        body = [headline(say, record, context.zone), say("confirm-void")]
        return Confirm(body, say("button-void"), replace(action, confirmed=True), style="danger")
    await context.table.void(action.game)
    return Send([say("voided", number=record.number)])


@router.on(actions.RestoreGame)
async def restore_game(context: Context, action: actions.RestoreGame) -> Effects:
    table = context.table
    record = await table.group.record(action.game)
    await table.amend(action.game, moves.restore(record.game))
    if action.game == table.game_id:
        return ShowBoard()
    return Send([headline(context.say, await table.group.record(action.game), context.zone)])


@router.on(actions.ShowMenu)
async def show_menu(context: Context, _: actions.ShowMenu) -> Effects:
    button = context.button
    buttons = [
        button("sheet", ShowSheet()),
        button("chart", ShowChart()),
        button("fix", ListHands()),
        button("rules", ShowRules()),
    ]
    if context.table.running:
        buttons += [
            button("join", AskWhoJoins()),
            button("leave", AskWhoLeaves()),
            button("dealer", AskWhoDeals()),
            button("stop", actions.AskToEnd()).styled("danger"),
        ]
    buttons += [
        button("history", ShowHistory(), "always"),
        button("leaderboard", ShowLeaderboard(), "always"),
        button("screen", ShowLinks(), "always"),
    ]
    if context.table.running:
        # Beside "End here", except that scripts pick the terminal's choices by number.
        beside_end = [b.action for b in buttons].index(actions.AskToEnd()) + 1
        place = len(buttons) if context.platform.local else beside_end
        buttons.insert(place, button("last-round", actions.EndWithRound()))
    if game := context.table.game_id:
        buttons.append(button("note", actions.AskForNote(game)))
    if context.table_number:
        buttons.append(button("tables", ListTables(), "always"))
    elif context.table.running:
        buttons.append(button("another-table", OpenTable(), "always"))
    if not context.table.running:
        buttons.append(button("tournament", ShowTournament(), "always"))
    return Menu([context.say("more")], in_rows(buttons, 3))


@router.board
def next_game(context: Context) -> BoardPart:
    if context.table.running:
        return BoardPart()
    if context.table.latest is None:
        return BoardPart(buttons=[[context.button("new", actions.OpenLobby(), "always")]])
    again = context.button("rematch", actions.Rematch()).styled("primary")
    return BoardPart(buttons=[[again, context.button("new", actions.OpenLobby())]])


@router.remedy
def offer_a_game(context: Context, refusal: Refusal) -> Keyboard:
    if isinstance(refusal, errors.NoGame):
        return [[context.button("new", actions.OpenLobby(), "always")]]
    if isinstance(refusal, errors.GameOver):
        return [[context.button("rematch", actions.Rematch())]]
    return ()
