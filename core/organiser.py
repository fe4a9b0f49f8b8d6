"""Runs a tournament from a chat's first table. Each function is one step."""

from collections.abc import Iterable
from random import Random
from uuid import uuid4

from core import errors, moves
from core.club import changes, tournament
from core.club.chat_tables import free_keys
from core.club.draws import draw
from core.club.tournament import ENTRANTS, Format, Games, Round, Seating, Tournament
from core.game.names import valid_names
from core.game.rules import Rules
from core.table import Table


async def start(
    table: Table, players: Iterable[str], form: Format, rules: Rules, chance: Random
) -> None:
    """Draw lots among the players, and start the games of round 1."""
    names = valid_names(players)
    if len(names) not in ENTRANTS:
        raise errors.EntrantCount(len(names), ENTRANTS[0], ENTRANTS[-1])
    async with table.step():
        roster = table.group.roster
        entrants = [await roster.enrol(name) for name in names]
        chance.shuffle(entrants)
        new = Tournament(str(uuid4()), form, rules.options(), tuple(entrants))
        started = new.with_round(await _seat(table, new, {}, chance))
        await table.change(changes.TournamentStarted(started.relabelled(roster.id)))


async def next_round(table: Table, held: Tournament[str], games: Games, chance: Random) -> None:
    """Draw the next round, and start its games."""
    if tournament.still_playing(held, games) or not tournament.has_next_round(held, games):
        raise errors.NoNextRound
    async with table.step():
        drawn = (await _seat(table, held, games, chance)).relabelled(table.group.roster.id)
        await table.change(changes.RoundDrawn(held.id, len(held.rounds) + 1, drawn))


async def withdraw(table: Table, held: Tournament[str], player: str) -> None:
    """Leave a player out of the coming rounds. Their results stay."""
    if player not in held.active:
        raise errors.NotAnEntrant(player)
    await table.change(changes.EntrantWithdrew(held.id, table.group.roster.id(player)))


async def end(table: Table, held: Tournament[str], games: Games) -> None:
    """Stop the tournament, and its running games, where they stand."""
    unfinished = [seating.game for seating in tournament.still_playing(held, games)]
    game_ids = (await table.group.ids_of(unfinished)).values()
    async with table.step():
        for summary in await table.group.tables(table.key):
            if summary.game_id in game_ids:
                async with table.alongside(summary.key) as other:
                    await other.play(moves.end(other.game))
        await table.change(changes.TournamentEnded(held.id))


async def _seat(table: Table, held: Tournament[str], games: Games, chance: Random) -> Round[str]:
    """Make a draw, and start its games at the chat's tables where none is running."""
    drawn, seatings = draw(held, games, chance), []
    busy = [other for other in await table.group.tables(table.key) if other.running]
    for players, key in zip(drawn.tables, free_keys(table.key, busy), strict=False):
        async with table.alongside(key) as other:
            await other.start(players, Rules().with_options(held.rules))
            assert other.game_id is not None
            seatings.append(Seating(tuple(players), (await other.group.record(other.game_id)).id))
    return Round(tuple(seatings), tuple(drawn.byes), tuple(drawn.walkovers))
