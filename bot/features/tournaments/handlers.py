"""A tournament from its first draw to its end."""

from random import Random

from bot.engine import Confirm, Context, Effects, Replace, Router, RunAt, Touch, people
from bot.engine.builtin import BackToBoard
from bot.features.tournaments import (
    actions,
    announcements,
    archive,
    boards,
    command,
    current,
    desk,
    signing_up,
)
from bot.i18n import Refused
from bot.parsing.options import check_payable
from bot.render import tournaments as render
from bot.render.tournament_views import standings_view
from core import organiser
from core.club import changes
from core.club.tournament import Adjustment
from core.game.pairs import seats_by_player

router = Router(
    command.router,
    signing_up.router,
    desk.router,
    archive.router,
    boards.router,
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
    state = await current.latest(context)
    if action.number not in (None, len(state.held.rounds) + 1):
        raise Refused("out-of-date")
    if state.is_over:
        return await current.show_standings(context)
    if playing := standings_view(state).playing:
        tables = "\n".join(render.table_lines(context.say, playing, context.zone))
        raise Refused("round-not-done", tables=tables)
    await organiser.next_round(context.table, state, Random())
    return await current.show_draw(context)


@router.on(actions.Redraw, touches="tournament")
async def redraw(context: Context, action: actions.Redraw) -> Effects:
    state = await current.running(context)
    if action.number not in (None, len(state.held.rounds)):
        raise Refused("out-of-date")
    await organiser.redraw(context.table, state, Random())
    return await current.show_draw(context)


@router.on(actions.TradeSeats, touches="tournament")
async def trade_seats(context: Context, action: actions.TradeSeats) -> Effects:
    first, second = context.roster.name(action.first), context.roster.name(action.second)
    await organiser.trade_seats(context.table, await current.running(context), first, second)
    return await current.show_draw(context, [context.say("traded-seats", players=[first, second])])


@router.on(actions.PlayOff, touches="tournament")
async def play_off(context: Context, _: actions.PlayOff) -> Effects:
    await organiser.playoff(context.table, await current.latest(context))
    return await current.show_draw(context)


@router.on(actions.AddEntrants, touches="tournament")
async def add_entrants(context: Context, action: actions.AddEntrants) -> Effects:
    state, say = await current.latest(context), context.say
    names = [await people.name_of(context, player) for player in action.players]
    await organiser.enter(context.table, state, names)
    after = await current.latest(context)
    # Only someone who comes back can reopen one that stopped for want of players.
    if after.is_over or (state.is_over and after.entrants != state.entrants):
        raise Refused("tournament-is-over")
    above = [say("entered", player=name) for name in names]
    if new := await signing_up.new_names(context, names):
        above.append(say("new-names", players=new))
    unseated = set(after.active) - after.present(after.held.rounds[-1])
    again = current.redraw(context, after) if unseated else []
    if again:
        above.append(say("redraw-to-seat"))
    elif not after.has_next_round and unseated.intersection(names):
        above.append(say("join-to-play"))
    return await current.show_standings(context, [*above, ""], again)


@router.on(actions.Skip, touches="tournament")
async def skip(context: Context, action: actions.Skip) -> Effects:
    state, player = await current.running(context), context.roster.name(action.player)
    await organiser.skip(context.table, state, player)
    skips = context.say("will-skip", player=player, number=len(state.held.rounds) + 1)
    return await current.show_standings(context, [skips, ""])


async def _entry(context: Context, action: actions.Withdraw) -> Touch:
    return Touch("entry", context.roster.name(action.player))


@router.on(actions.Withdraw, touches=_entry)
async def withdraw(context: Context, action: actions.Withdraw) -> Effects:
    state, say = await current.running(context), context.say
    player = context.roster.name(action.player)
    await organiser.withdraw(context.table, state, player)
    seated = [table for table in state.playing if player in state.games[table.game].playing]
    above = [say("withdrew-mid-game", number=state.number_of(table)) for table in seated]
    again = current.redraw(context, state) if seated else []
    return await current.show_standings(
        context, [say("withdrew", player=player), *above, ""], again
    )


@router.on(actions.SetTitle, touches="tournament")
async def set_title(context: Context, action: actions.SetTitle) -> Effects:
    await organiser.set_title(context.table, await current.latest(context), action.title)
    return await current.show_standings(context)


@router.on(actions.Adjust, touches="tournament")
async def adjust(context: Context, action: actions.Adjust) -> Effects:
    adjustment = Adjustment[int](action.player, action.bonus, action.reason)
    await organiser.adjust(context.table, await current.latest(context), adjustment)
    return await current.show_standings(context)


@router.on(actions.Extend, touches="tournament")
async def extend(context: Context, action: actions.Extend) -> Effects:
    state = await current.running(context)
    await organiser.extend(context.table, state, action.minutes, action.table)
    extended = context.say("extended", minutes=action.minutes, number=action.table or 0)
    return await current.show_standings(context, [extended, ""])


@router.on(actions.SetFees, touches="tournament")
async def set_fees(context: Context, action: actions.SetFees) -> Effects:
    held = (await current.latest(context)).held
    currency = action.currency or held.house_rules.currency
    check_payable(currency, action.fees.fee)
    await context.table.change(changes.FeesSet(held.id, action.fees, {"currency": currency}))
    return await current.show_standings(context)


@router.on(actions.MarkPaid, touches="tournament")
async def mark_paid(context: Context, action: actions.MarkPaid) -> Effects:
    state = await current.latest(context)
    players = list(map(context.roster.name, action.players)) or state.entrants
    await organiser.mark_paid(context.table, state, players, paid=action.paid)
    ticks = await desk.pick_entrant(context, actions.PickEntrant("paid", action.page))
    assert isinstance(ticks, Replace)
    return Replace(ticks.body, ticks.buttons)


@router.on(actions.EndTournament, touches="tournament")
async def end_tournament(context: Context, action: actions.EndTournament) -> Effects:
    state, say = await current.running(context), context.say
    if not action.confirmed:
        yes = actions.EndTournament(confirmed=True)
        return Confirm([say("confirm-end-tournament")], say("button-end-it"), yes, style="danger")
    await organiser.end(context.table, state)
    return await current.show_standings(context)
