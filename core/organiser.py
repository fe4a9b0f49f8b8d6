"""Runs a tournament from a chat's first table. Each coroutine is one step."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from math import ceil
from random import Random
from uuid import uuid4

from msgspec import structs

from core import errors, moves
from core.club import changes, draws, tournament
from core.club.chat_tables import MAX_TABLES, free_keys, number_of
from core.club.draws import Draw
from core.club.tournament import ENTRANTS, Adjustment, Round, Seating, Tournament
from core.club.tournament_state import TournamentState
from core.game.names import printable, valid_names
from core.game.pairs import members, seats_by_player
from core.table import Table


async def start(table: Table, planned: Tournament[str], chance: Random, organiser: str) -> str:
    """Draw lots among the players, start the games of round 1, and return the tournament's id.

    `organiser` is the account that runs it, by default that of the table's author.
    """
    if len(valid_names(planned.players)) not in ENTRANTS:
        raise errors.EntrantCount(len(planned.players), ENTRANTS[0], ENTRANTS[-1])
    new = structs.replace(_by_lot(planned, chance), id=str(uuid4()))
    async with table.step():
        first = await _seat(table, new, draws.draw(TournamentState(new, {}), chance))
        started = new.with_round(first).relabelled(table.group.roster.id)
        other = "" if organiser == table.author.account else organiser
        await table.change(changes.TournamentStarted(started, other))
    return new.id


async def next_round(
    table: Table, state: TournamentState, chance: Random, *, playoff: bool = False
) -> None:
    """Draw the next round, or a playoff among those who are level for a prize, and start it."""
    if not playoff and (state.playing or not state.has_next_round):
        raise errors.NoNextRound
    await _start_round(table, state, _draw(state, chance, playoff=playoff))


async def redraw(table: Table, state: TournamentState, chance: Random) -> None:
    """Draw the latest round again, from the field and the standings as they now are."""
    before = state.until(len(state.held.rounds) - 1)
    if not before.held.rounds:
        before = replace(before, held=_by_lot(before.held, chance))
    drawn = _draw(before, chance, playoff=state.held.rounds[-1].playoff)
    await _start_round(table, state, drawn, again=True)


async def trade_seats(table: Table, state: TournamentState, first: str, second: str) -> None:
    """Have two entrants trade places in the latest draw. One may have the bye."""
    last, trade = state.held.rounds[-1], {first: second, second: first}
    tables = [list(state.seats(seating)) for seating in last.tables]
    places = [*tables, list(last.byes), list(last.walkovers)]
    for player in trade:
        if not any(player in place for place in places):
            raise errors.NotInTheDraw(player)
    if first == second:
        raise errors.NothingChanged
    *tables, byes, walkovers = ([trade.get(p, p) for p in place] for place in places)
    await _start_round(table, state, Draw(tables, byes, walkovers, last.playoff), again=True)


async def enter(table: Table, state: TournamentState, players: Sequence[str]) -> None:
    """Put players into the coming draws: new ones, and those who withdrew or were to skip."""
    async with table.step():
        roster, seats = table.group.roster, seats_by_player(state.entrants)
        names = [await roster.enrol(name) for name in valid_names(players)]
        new = [name for name in names if name not in state.entrants]
        skipping = (p for p, number in state.held.skips if number >= len(state.held.rounds))
        away = {*state.held.withdrawn, *skipping}
        for name in names:
            if any(player in seats for player in members(name)) and name not in away:
                raise errors.AlreadyEntered(name)
        if new and (count := len(state.entrants) + len(new)) > ENTRANTS[-1]:
            raise errors.EntrantCount(count, ENTRANTS[0], ENTRANTS[-1])
        if new and state.is_knockout and (state.held.rounds[1:] or not state.can_redraw):
            raise errors.KnockoutUnderWay
        await table.change(changes.EntrantsAdded(state.held.id, tuple(map(roster.id, names))))


async def skip(table: Table, state: TournamentState, player: str) -> None:
    """Leave a player out of the next round only."""
    entrant = _active(table, state, player)
    if state.is_knockout:
        raise errors.KnockoutUnderWay
    if not state.has_next_round:
        raise errors.NoNextRound
    if player in state.skipping:
        raise errors.NothingChanged
    await table.change(changes.EntrantSkips(state.held.id, entrant, len(state.held.rounds) + 1))


async def withdraw(table: Table, state: TournamentState, player: str) -> None:
    """Leave a player out of the coming rounds. Their results stay."""
    await table.change(changes.EntrantWithdrew(state.held.id, _active(table, state, player)))


async def adjust(table: Table, state: TournamentState, player: str, bonus: int, why: str) -> None:
    """Give an entrant a bonus, in hundredths, or if that is negative a penalty."""
    if player not in state.entrants:
        raise errors.NotAnEntrant(player)
    if not 0 < abs(bonus) <= tournament.MAX_ADJUSTMENT:
        raise errors.BadAdjustment(tournament.MAX_ADJUSTMENT // 100)
    if len(state.held.adjustments) >= tournament.MAX_ADJUSTMENTS:
        raise errors.TooManyAdjustments(tournament.MAX_ADJUSTMENTS)
    adjustment = Adjustment(table.group.roster.id(player), bonus, valid_text(why))
    await table.change(changes.Adjusted(state.held.id, adjustment))


def fees_to_mark(state: TournamentState, players: Sequence[str], *, paid: bool) -> set[str]:
    """Those of these entrants whose fees are not yet marked so."""
    if not state.held.fees.fee:
        raise errors.NoFee
    if strangers := [player for player in players if player not in state.entrants]:
        raise errors.NotAnEntrant(strangers[0])
    if not (changed := {p for p in players if (p in state.held.paid) != paid}):
        raise errors.NothingChanged
    return changed


async def extend(table: Table, state: TournamentState, minutes: int, number: int | None) -> None:
    """Give more time to the table with this number, or to all. Time that is up runs from now."""
    running = [seating for seating in state.playing if number in (None, state.number_of(seating))]
    timed = [seating.game for seating in running if state.time_up(seating)]
    if not timed:
        raise errors.NoClock
    async with table.step():
        for key in await _tables_of(table, timed):
            async with table.alongside(key) as other:
                game = other.game
                assert game.time_up and game.rules.minutes
                overdue = max(0, ceil((table.now - game.time_up) / timedelta(minutes=1)))
                rules = replace(game.rules, minutes=game.rules.minutes + overdue + minutes)
                await other.play(moves.change_rules(game, rules))
        await table.change(changes.ClockExtended(state.held.id, minutes))


async def end(table: Table, state: TournamentState) -> None:
    """Stop the tournament, and its running games, where they stand."""
    async with table.step():
        for key in await _tables_of(table, [seating.game for seating in state.playing]):
            async with table.alongside(key) as other:
                await other.play(moves.end(other.game))
        await table.change(changes.TournamentEnded(state.held.id))


def valid_text(text: str) -> str:
    """A title or a reason tidied into one line, or a refusal if it is empty or too long."""
    if not 0 < len(line := printable(text)) <= tournament.MAX_TEXT:
        raise errors.BadTournamentText(tournament.MAX_TEXT)
    return line


def _active(table: Table, state: TournamentState, player: str) -> int:
    """The id of an entrant who has not withdrawn."""
    if player not in state.active:
        raise errors.NotAnEntrant(player)
    return table.group.roster.id(player)


def _by_lot(held: Tournament[str], chance: Random) -> Tournament[str]:
    """The tournament with its players in random order, which round 1 follows."""
    return structs.replace(held, players=tuple(chance.sample(held.players, len(held.players))))


def _draw(state: TournamentState, chance: Random, *, playoff: bool) -> Draw:
    if playoff and not state.ties:
        raise errors.NoTie
    if playoff:
        return draws.playoff(state)
    if len(state.contenders) < 2 or not (drawn := draws.draw(state, chance)).tables:
        raise errors.TooFewToDraw
    return drawn


async def _tables_of(table: Table, games: Sequence[str]) -> list[str]:
    """The keys of the chat's tables whose latest game is one of these."""
    game_ids = (await table.group.ids_of(games)).values()
    return [t.key for t in await table.group.tables(table.key) if t.game_id in game_ids]


async def _start_round(
    table: Table, state: TournamentState, drawn: Draw, *, again: bool = False
) -> None:
    """Start a new round, or `again` the latest one, whose games then leave the history."""
    if again and not state.can_redraw:
        raise errors.RoundUnderWay
    held = state.held
    old = [seating.game for seating in held.rounds[-1].tables] if again else []
    replaced = tuple((await table.group.ids_of(old)).values())
    async with table.step():
        seated = await _seat(table, held, drawn, await _tables_of(table, old))
        number, ids = len(held.rounds) + (not again), seated.relabelled(table.group.roster.id)
        await table.change(changes.RoundDrawn(held.id, number, ids, replaced))


async def _seat(
    table: Table, held: Tournament[str], drawn: Draw, cleared: Sequence[str] = ()
) -> Round[str]:
    """Start a draw's games at the chat's free tables. Those `cleared` lose their games."""
    busy = [t for t in await table.group.tables(table.key) if t.running and t.key not in cleared]
    keys = dict(zip(free_keys(table.key, busy), drawn.tables, strict=False))
    if any(number_of(key) > MAX_TABLES for key in keys):
        raise errors.NoFreeTables(MAX_TABLES)
    for key in (key for key in cleared if key not in keys):
        async with table.alongside(key) as other:
            await other.play(moves.cancel(other.game))
    seatings = []
    for key, players in keys.items():
        async with table.alongside(key) as other:
            await other.start(players, held.house_rules, discard=True)
            assert other.game_id is not None
            seatings.append(Seating(tuple(players), (await other.group.record(other.game_id)).id))
    return Round(tuple(seatings), tuple(drawn.byes), tuple(drawn.walkovers), drawn.playoff)
