"""A tournament from its first draw to its end, and afterwards in the archive."""

from random import Random

from bot.engine import Button, Confirm, Context, Effects, Menu, Router, RunAt, in_rows
from bot.engine.builtin import BackToBoard
from bot.engine.paging import paged
from bot.features.tournaments import actions, announcements, command, current, desk, signing_up
from bot.i18n import Refused
from bot.render import tournaments as render
from bot.render.blocks import Block, Bold
from bot.render.headlines import day
from core import organiser
from core.game.pairs import seats_by_player

_PAGE = 8
_SHORT_ID = 8  # Characters.

router = Router(
    command.router, signing_up.router, desk.router, current.router, announcements.router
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


@router.on(actions.ShowArchive, touches="nothing")
async def show_archive(context: Context, action: actions.ShowArchive) -> Effects:
    group, say = context.table.group, context.say
    if not (known := list(enumerate(await group.tournaments(), 1))[::-1]):
        raise Refused("no-tournament")
    shown, turning = paged(context, action, len(known), _PAGE)
    body: list[Block] = [Bold(say("archive-title", count=len(known)))]
    buttons = []
    for number, held in known[shown]:
        state = await group.tournament_state(held)
        date, title = day(say, state.started_at, context.zone), render.title(say, held.title)
        status = "playing" if not state.is_over else "finished" if state.winners else "abandoned"
        result = say(f"status-{status}", players=state.winners, count=len(state.winners))
        body.append(say("archive-line", number=number, date=date, title=title, result=result))
        buttons.append(Button(str(number), actions.ShowArchived(held.id[:_SHORT_ID]), "always"))
    return Menu([*body, "", say("archive-hint")], [*in_rows(buttons, 4), *turning])


@router.on(actions.ShowArchived, touches="nothing")
async def show_archived(context: Context, action: actions.ShowArchived) -> Effects:
    group, say, key, number = context.table.group, context.say, action.tournament, action.round
    held = next((held for held in await group.tournaments() if held.id.startswith(key)), None)
    if held is None or (number or 0) > len(held.rounds):
        raise Refused("out-of-date")
    state = await group.tournament_state(held)
    body = render.standings(say, state)
    if number:
        name = Bold(render.RoundName.of_round(state, number).worded(say))
        body = [name, *render.draw(say, state, number, context.zone)]
    around = [n for n in ((number or 0) - 1, (number or 0) + 1) if 0 < n <= len(held.rounds)]
    rounds = [context.button("round", actions.ShowArchived(key, n), "always", n=n) for n in around]
    back = context.button("archive", actions.ShowArchive(), "always")
    if number:
        back = context.button("tournament-standings", actions.ShowArchived(key), "always")
    return Menu(body, [*in_rows(rounds, 2), [back]])
