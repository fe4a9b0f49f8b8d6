"""Ending and voiding games, and what the board offers between games."""

import re
from dataclasses import replace

from bot.engine import (
    Action,
    BoardPart,
    Choice,
    Confirm,
    Context,
    Effects,
    Replace,
    Router,
    RunAt,
    Send,
    ShowBoard,
    Slots,
    Touch,
    offer_command,
)
from bot.engine.builtin import Dismiss
from bot.engine.buttons import Keyboard
from bot.engine.policy import organiser_of
from bot.engine.state import Prompt
from bot.features.games import actions, aside, details, lobby, starting
from bot.features.scoring import replied
from bot.i18n import Refused, lexicon
from bot.parsing.lists import game_number
from bot.render.headlines import headline
from core import Refusal, errors, moves
from core.club.chat_tables import free_keys
from core.game import abandoned
from core.game.names import fold

router = Router(starting.router, lobby.router, aside.router, details.router)


@router.command("end")
async def parse_end(_: Context, text: str) -> Action:
    if not text:
        return actions.EndGame()
    before, round_ = (lexicon.pattern(f"arguments.end.{key}") for key in ("before-round", "round"))
    if not re.fullmatch(f"({before} )*{round_}[.!]?", fold(text)):
        raise Refused("end-usage", word=text[:32])
    return actions.EndWithRound()


@router.request("end-game", change=True)
async def request_end_game(context: Context, _: Slots) -> Action | None:
    label = context.say("button-end")
    return offer_command(context, label, "end") if context.table.running else None


@router.request("cancel-game", change=True)
async def request_cancel_game(context: Context, _: Slots) -> Action | None:
    label = context.say("button-cancel-game")
    return offer_command(context, label, "cancel") if context.table.running else None


@router.request("end-with-round", change=True)
async def request_end_with_round(context: Context, _: Slots) -> Action | None:
    label, word = context.say("button-last-round"), context.say("usage-end")
    return offer_command(context, label, "end", word) if context.table.running else None


@router.on(actions.EndGame, touches="table")
async def end_game(context: Context, _: actions.EndGame) -> Effects:
    await context.table.play(moves.end(context.game))
    return ShowBoard()


@router.on(actions.EndWithRound, touches="table")
async def end_with_round(context: Context, _: actions.EndWithRound) -> Effects:
    await context.table.play(moves.end_round(context.game))
    return ShowBoard()


@router.on(actions.AskToEnd, touches="table")
async def ask_to_end(context: Context, _: actions.AskToEnd) -> Effects:
    moves.require_running(context.game)
    say = context.say
    end = Choice(say("button-end"), actions.EndGame(), "danger")
    rows = [[end, Choice(say("button-no"), Dismiss())]]
    rows.append([Choice(say("button-last-round"), actions.EndWithRound())])
    if not context.is_tournament_game:
        rows.append([Choice(say("button-aside"), actions.PutAside())])
    return Replace([say("confirm-end")], rows)


@router.command("cancel")
async def parse_cancel(context: Context, text: str) -> Action:
    table, prompt = context.table, context.state.get(Prompt)
    if not text:
        # On Telegram, /cancel is the usual way out of a prompt.
        if prompt and prompt.account == context.sender.account:
            return Dismiss()
        other = await replied.game_of(context)
        return actions.VoidGame(other) if other else actions.CancelGame()
    game_id = await table.group.game_id(game_number(text))
    is_running = game_id == table.game_id and table.running
    return actions.CancelGame() if is_running else actions.VoidGame(game_id)


@router.on(actions.CancelGame, touches="table")
async def cancel_game(context: Context, _: actions.CancelGame) -> Effects:
    await context.table.play(moves.cancel(context.game))
    return ShowBoard()


async def _voiding(context: Context, action: actions.VoidGame) -> Touch:
    """A game picked from the history is voided by an admin, or by its tournament's organiser."""
    organiser = await organiser_of(context, action.game)
    return Touch("group") if organiser is None else Touch("tournament", organiser=organiser)


@router.on(actions.VoidGame, touches=_voiding)
async def void_game(context: Context, action: actions.VoidGame) -> Effects:
    say, record = context.say, await context.table.group.record(action.game)
    if record.game.status == "abandoned":
        raise Refused("cannot-void", number=record.number)
    if not action.confirmed:
        body = [headline(say, record, context.zone), say("confirm-void")]
        return Confirm(body, say("button-void"), replace(action, confirmed=True), style="danger")
    await context.table.void(action.game)
    return Send([say("voided", number=record.number)])


async def _table_to_restore_at(context: Context, game: int) -> str:
    """This one, unless the game was running and needs a table where no later one has begun."""
    group = context.table.group
    record = await group.record(game)
    _, restored = abandoned.restoration(record.game, record.steps)
    if restored.over or await group.is_latest(game):
        return context.table.key
    tables = await group.tables(context.chat_key)
    taken = [other for other in tables if other.running or (other.game_id or 0) > game]
    return next(free_keys(context.chat_key, taken))


async def _restoring(context: Context, action: actions.RestoreGame) -> Touch:
    """It is judged at the table where it takes its step, so that a request can show that."""
    is_here = await _table_to_restore_at(context, action.game) == context.table.key
    return Touch("group" if is_here else "nothing")


@router.on(actions.RestoreGame, touches=_restoring)
async def restore_game(context: Context, action: actions.RestoreGame) -> Effects:
    table = context.table
    if (key := await _table_to_restore_at(context, action.game)) != table.key:
        return RunAt(key, action, replaces=True)
    await table.restore(action.game)
    if action.game == table.game_id:
        return ShowBoard()
    return Send([headline(context.say, await table.group.record(action.game), context.zone)])


@router.board
def next_game(context: Context) -> BoardPart:
    table, is_aside = context.table, aside.is_aside(context)
    if not is_aside and (table.running or context.is_tournament_game):
        return BoardPart()
    new = context.button("new", actions.OpenLobby(), "always")
    if is_aside:
        pick_up = context.button("pick-up", actions.PickUp(table.id)).styled("primary")
        return BoardPart(["", context.say("put-aside")], [[pick_up, new]])
    again = context.button("rematch", actions.Rematch()).styled("primary")
    row = [again, context.button("new", actions.OpenLobby())] if table.latest else [new]
    return BoardPart(buttons=[row, *aside.pick_up_buttons(context)])


@router.remedy
def offer_a_game(context: Context, refusal: Refusal) -> Keyboard:
    if isinstance(refusal, errors.NoGame):
        start = context.button("new", actions.OpenLobby(), "always")
    elif isinstance(refusal, errors.GameOver) and not context.is_tournament_game:
        start = context.button("rematch", actions.Rematch())
    else:
        return ()
    return [[start], *aside.pick_up_buttons(context)]
