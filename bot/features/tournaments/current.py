"""The chat's latest tournament, and the messages that show it."""

from collections.abc import Sequence

from bot.engine import Button, Context, Save, Send, in_rows
from bot.engine.buttons import Keyboard
from bot.features.games.actions import OpenLobby
from bot.features.tables.actions import BringBoard, ListTables
from bot.features.tournaments import actions, boards
from bot.i18n import Refused
from bot.render import tournaments as render
from bot.render.blocks import Block, Bold
from bot.render.tournament_views import draw_view, standings_view
from core.club.tournament_state import TournamentState

_TABLE_BUTTONS = 16


async def find(context: Context) -> TournamentState | None:
    """The chat's latest tournament, over or not."""
    group = context.table.group
    held = await group.tournaments(context.first_table_id)
    return await group.tournament_state(held[-1]) if held else None


async def latest(context: Context) -> TournamentState:
    if not (state := await find(context)):
        raise Refused("no-tournament")
    return state


async def running(context: Context) -> TournamentState:
    if (state := await latest(context)).is_over:
        raise Refused("tournament-is-over")
    return state


async def is_running(context: Context) -> bool:
    return bool((state := await find(context)) and not state.is_over)


async def show_draw(context: Context, above: Sequence[Block] = ()) -> Send:
    """The round just drawn, as one message however many its tables. Boards come when asked for."""
    state, say = await latest(context), context.say
    view = draw_view(state)
    name = [Bold(render.round_title(say, view.round))] if view.round.title else []
    body = [*name, *above, *render.draw(say, view, context.zone), "", say("draw-hint")]
    others = [boards.standings_button(context), _desk_button(context)]
    return Send(body, [*await _table_buttons(context, state), others])


async def show_standings(
    context: Context, above: Sequence[Block] = (), offers: Sequence[Button] = ()
) -> list[Save | Send]:
    state, say = await latest(context), context.say
    view, rows = standings_view(state), [[offer] for offer in [*offers, *onward(context, state)]]
    body = [*above, *render.standings(say, view)]
    if view.playing:
        body += ["", say("still-playing"), *render.table_lines(say, view.playing, context.zone)]
    elif not view.is_over:
        body += ["", say("round-done")]
    others = [context.button("withdraw", actions.PickEntrant("withdraw"), "always")]
    if view.is_over:
        others = [
            context.button("new-tournament", actions.OpenSignUp(), "always"),
            context.button("new", OpenLobby(), "always"),
        ]
    buttons = [*rows, *await _table_buttons(context, state), [*others, _desk_button(context)]]
    return [*await boards.link(context, state), Send(body, buttons)]


def onward(context: Context, state: TournamentState) -> list[Button]:
    """The button for what comes after a round that is over, if anything does."""
    if state.playing or not state.has_next_round:
        return [context.button("playoff", actions.PlayOff(), "always")] if state.ties else []
    draw = actions.DrawRound(len(state.held.rounds) + 1)
    return [context.button("next-round", draw, "always").styled("primary")]


def redraw(context: Context, state: TournamentState) -> list[Button]:
    """The button that draws the round again, while that is possible."""
    again = context.button("redraw", actions.Redraw(len(state.held.rounds)), "always")
    return [again] if state.can_redraw else []


def _desk_button(context: Context) -> Button:
    return context.button("desk", actions.ShowDesk(), "always")


async def _table_buttons(context: Context, state: TournamentState) -> Keyboard:
    playing, ids = state.playing, {t.key: t.id for t in await context.table.group.tables()}
    buttons = [
        Button(
            context.say("table-heading", number=state.number_of(table)),
            BringBoard(ids[state.tables[table.game]]),
            "always",
        )
        for table in playing[:_TABLE_BUTTONS]
        if state.tables[table.game] in ids
    ]
    more = []
    if len(playing) > _TABLE_BUTTONS:
        more.append(context.button("other-tables", ListTables(1), "always"))
    if len(playing) > 1 and any(map(context.roster.accounts_of, state.entrants)):
        more.append(context.button("my-table", actions.ShowMyTable(), "always"))
    return [*in_rows(buttons, 4), *in_rows(more, 2)]
