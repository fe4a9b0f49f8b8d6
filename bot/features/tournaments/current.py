"""The chat's tournament with its games, and the messages that show it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.engine import Action, Button, Context, Save, Send, in_rows
from bot.engine.buttons import Keyboard
from bot.engine.state import TournamentGames
from bot.features.tables.actions import BringBoard, ListTables
from bot.features.tournaments import actions
from bot.i18n import Refused
from bot.render import tournaments as render
from bot.render.blocks import Block
from core.club import tournament
from core.club.chat_tables import number_of
from core.club.tournament import Games, Seating, Tournament
from core.records.record import Record

_TABLE_BUTTONS = 16


@dataclass(frozen=True)
class Current:
    held: Tournament[str]
    records: Mapping[str, Record]  # These two are by the game's UUID.
    game_ids: Mapping[str, int]

    @property
    def games(self) -> Games:
        return {uuid: record.game for uuid, record in self.records.items()}

    @property
    def is_over(self) -> bool:
        return tournament.is_over(self.held, self.games)

    @property
    def playing(self) -> list[Seating[str]]:
        return tournament.still_playing(self.held, self.games)

    @property
    def numbers(self) -> dict[str, int]:
        """The number of each game's table."""
        return {uuid: number_of(record.table) for uuid, record in self.records.items()}


async def find(context: Context) -> Current | None:
    """The chat's latest tournament, over or not."""
    group = context.table.group
    if not (held := await group.tournaments(context.table.id)):
        return None
    game_ids = await group.ids_of(held[-1].games)
    records = await group.records(list(game_ids.values()), 0)
    return Current(held[-1], {record.id: record for record in records}, game_ids)


async def latest(context: Context) -> Current:
    if not (current := await find(context)):
        raise Refused("no-tournament")
    return current


async def running(context: Context) -> Current:
    if (current := await latest(context)).is_over:
        raise Refused("tournament-is-over")
    return current


async def require_none_running(context: Context) -> None:
    if (current := await find(context)) and not current.is_over:
        raise Refused("tournament-running")


async def show_draw(context: Context, above: Sequence[Block] = ()) -> list[Save | Send]:
    """The round just drawn, as one message however many its tables. Boards come when asked for."""
    current, say = await latest(context), context.say
    drawn = current.held.rounds[-1]
    body = [
        *above,
        *render.seating_lines(say, drawn.tables, current.numbers),
        *render.resting_lines(say, drawn),
        "",
        say("draw-hint"),
    ]
    refresh = context.button("tournament-standings", actions.ShowTournament(), "always")
    buttons = [*await _table_buttons(context, current), [refresh]]
    return [_link_boards(context, current), Send(body, buttons)]


async def show_standings(
    context: Context, current: Current, above: Sequence[Block] = ()
) -> list[Save | Send]:
    say, held, games = context.say, current.held, current.games
    body = [*above, render.title(say, held, games), *render.standings(say, held, games)]

    def button(key: str, action: Action) -> Button:
        return context.button(key, action, "always")

    if current.is_over:
        return [Send(body, [[button("new-tournament", actions.OpenSignUp())]])]
    if playing := current.playing:
        body += ["", say("still-playing"), *render.seating_lines(say, playing, current.numbers)]
        onward = await _table_buttons(context, current)
    else:
        body += ["", say("round-done")]
        draw = actions.DrawRound(len(held.rounds) + 1)
        onward = [[button("next-round", draw).styled("primary")]]
    others = [
        button("withdraw", actions.AskWhoWithdraws()),
        button("end-tournament", actions.EndTournament()),
    ]
    return [_link_boards(context, current), Send(body, [*onward, others])]


async def _table_buttons(context: Context, current: Current) -> Keyboard:
    playing, numbers = current.playing, current.numbers
    buttons = [
        Button(
            context.say("table-heading", number=numbers[table.game]),
            BringBoard(await context.table.group.table_of(current.game_ids[table.game])),
            "always",
        )
        for table in playing[:_TABLE_BUTTONS]
    ]
    more = []
    if len(playing) > _TABLE_BUTTONS:
        more.append(context.button("other-tables", ListTables(1), "always"))
    if len(playing) > 1 and any(map(context.roster.accounts_of, current.held.players)):
        more.append(context.button("my-table", actions.ShowMyTable(), "always"))
    return [*in_rows(buttons, 4), *in_rows(more, 2)]


def _link_boards(context: Context, current: Current) -> Save:
    """Two rounds are kept, so that undoing a draw leaves the earlier boards their link."""
    tables = [table for drawn in current.held.rounds[-2:] for table in drawn.tables]
    ids = [current.game_ids[table.game] for table in tables if table.game in current.game_ids]
    others = (context.state.get(TournamentGames) or TournamentGames({})).games
    return Save(TournamentGames(others | {context.table.id: ids}))
