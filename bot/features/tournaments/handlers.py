"""A tournament from its first draw to its end."""

from random import Random

from bot.engine import Confirm, Context, Effects, Router, RunAt
from bot.engine.builtin import BackToBoard
from bot.features.tournaments import (
    actions,
    announcements,
    archive,
    command,
    current,
    desk,
    signing_up,
)
from bot.i18n import Refused
from bot.render import tournaments as render
from core import organiser
from core.game.pairs import seats_by_player

router = Router(
    command.router,
    signing_up.router,
    desk.router,
    archive.router,
    current.router,
    announcements.router,
)


@router.on(actions.ShowTournament, touches="nothing")
async def show_tournament(context: Context, _: actions.ShowTournament) -> Effects:
    if await signing_up.open_list(context) or not await current.find(context):
        return RunAt(context.chat_key, actions.OpenSignUp())
    return await current.show_standings(context)


@router.on(actions.ShowMyTable, touches="nothing")
async def show_my_table(context: Context, _: actions.ShowMyTable) -> Effects:
    if context.me is None:
        raise Refused("who-are-you")
    state = await current.running(context)
    for table in state.playing:
        if context.me in seats_by_player(state.games[table.game].seats):
            return RunAt(state.tables[table.game], BackToBoard())
    raise Refused("not-seated", player=context.me)


@router.on(actions.DrawRound, touches="tournament")
async def draw_round(context: Context, action: actions.DrawRound) -> Effects:
    again = action.kind == "again"
    state = await (current.running(context) if again else current.latest(context))
    if action.number not in (None, len(state.held.rounds) + (not again)):
        raise Refused("out-of-date")
    if again:
        await organiser.redraw(context.table, state, Random())
    elif action.kind == "next" and state.is_over:
        return await current.show_standings(context)
    elif action.kind == "next" and state.playing:
        tables = render.table_lines(context.say, state, state.playing, context.zone)
        raise Refused("round-not-done", tables="\n".join(tables))
    else:
        await organiser.next_round(context.table, state, Random(), playoff=action.kind == "playoff")
    return await current.show_draw(context)


@router.on(actions.EndTournament, touches="tournament")
async def end_tournament(context: Context, action: actions.EndTournament) -> Effects:
    state, say = await current.running(context), context.say
    if not action.confirmed:
        yes = actions.EndTournament(confirmed=True)
        return Confirm([say("confirm-end-tournament")], say("button-end-it"), yes, style="danger")
    await organiser.end(context.table, state)
    return await current.show_standings(context)
