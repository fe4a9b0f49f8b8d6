"""The chat's latest tournament, and how messages and boards show it."""

from collections.abc import Sequence

from bot.engine import BoardPart, Button, Context, Router, Save, Send, State, in_rows
from bot.engine.buttons import Keyboard
from bot.engine.state import TournamentGames
from bot.features.games.actions import OpenLobby
from bot.features.tables.handlers import BringBoard, ListTables
from bot.features.tournaments import actions
from bot.i18n import Refused
from bot.render import tournaments as render
from bot.render.blocks import Block, Bold
from bot.render.tournaments import RoundName
from core.club.tournament_state import TournamentState

_TABLE_BUTTONS = 16

router = Router()


class RoundNames(State, key="round_names", scope="group"):
    """The round of each of the `TournamentGames`, by the game's id, so a hand needs no query."""

    names: dict[int, RoundName]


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


async def link(context: Context, state: TournamentState | None) -> list[Save]:
    """Tell the tables of the last two rounds which they are in. A later round may use fewer."""
    ours: dict[int, RoundName] = {}
    if state:
        for number, drawn in list(enumerate(state.held.rounds, 1))[-2:]:
            ids = await context.table.group.ids_of([table.game for table in drawn.tables])
            ours |= dict.fromkeys(ids.values(), RoundName.of_round(state, number))
    games = (context.state.get(TournamentGames) or TournamentGames({})).games
    names = (context.state.get(RoundNames) or RoundNames({})).names
    chat = context.first_table_id
    others = {game: name for game, name in names.items() if game not in games.get(chat, ())}
    return [Save(TournamentGames(games | {chat: list(ours)})), Save(RoundNames(others | ours))]


@router.board
def round_and_standings(context: Context) -> BoardPart:
    if not context.is_tournament_game:
        return BoardPart()
    table, button = context.table, standings_button(context)
    names = (context.state.get(RoundNames) or RoundNames({})).names
    lines = [names[table.game_id].worded(context.say)] if table.game_id in names else []
    return BoardPart(lines, [[button if table.running else button.styled("primary")]])


async def show_draw(context: Context, above: Sequence[Block] = ()) -> Send:
    """The round just drawn, as one message however many its tables. Boards come when asked for."""
    state, say = await latest(context), context.say
    name = [Bold(RoundName.of_round(state).worded(say))] if state.held.title else []
    tables = render.draw(say, state, len(state.held.rounds), context.zone)
    others = [standings_button(context), _desk_button(context)]
    body = [*name, *above, *tables, "", say("draw-hint")]
    return Send(body, [*await _table_buttons(context, state), others])


async def show_standings(
    context: Context, above: Sequence[Block] = (), offers: Sequence[Button] = ()
) -> list[Save | Send]:
    state, say = await latest(context), context.say
    rows = in_rows([*offers, *onward(context, state)], 1)
    body = [*above, *([""] if above else []), *render.standings(say, state)]
    if state.playing:
        tables = render.table_lines(say, state, state.playing, context.zone)
        body += ["", say("still-playing"), *tables]
    elif not state.is_over:
        body += ["", say("round-done")]
    others = [context.button("withdraw", actions.Organise("withdraw"), "always")]
    if state.is_over:
        others = [
            context.button("new-tournament", actions.OpenSignUp(), "always"),
            context.button("new", OpenLobby(), "always"),
        ]
    buttons = [*rows, *await _table_buttons(context, state), [*others, _desk_button(context)]]
    return [*await link(context, state), Send(body, buttons)]


def onward(context: Context, state: TournamentState) -> list[Button]:
    """The button for what comes after a round that is over, if anything does."""
    number = len(state.held.rounds) + 1
    if state.has_next_round and not state.playing:
        return [context.button("next-round", actions.DrawRound(number), "always").styled("primary")]
    playoff = context.button("playoff", actions.DrawRound(number, "playoff"), "always")
    return [playoff] if state.ties else []


def redraw(context: Context, state: TournamentState) -> list[Button]:
    """The button that draws the round again, while that is possible."""
    again = context.button("redraw", actions.DrawRound(len(state.held.rounds), "again"), "always")
    return [again] if state.can_redraw else []


def standings_button(context: Context) -> Button:
    return context.button("tournament-standings", actions.ShowTournament(), "always")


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
