"""Draws a tournament's next round."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate, combinations, pairwise, permutations
from math import ceil
from random import Random
from typing import NamedTuple

from core.club.tournament import SEATS
from core.club.tournament_state import TournamentState

_PLANNED_ROUNDS = 6  # How far a league looks ahead.
_EFFORT = 60_000  # Swaps that a search weighs for one draw, which bounds its time.
_TRIES = 15  # Steps for each player, which is plenty for a single round.
_SETBACKS = 0.02  # How often it takes a swap for the worse, to get out of a dead end.

Tables = Sequence[Sequence[str]]
Meetings = dict[str, dict[str, int]]  # How often each player has met each other one.


class Draw(NamedTuple):
    tables: list[list[str]]
    byes: Sequence[str] = ()
    walkovers: Sequence[str] = ()
    playoff: bool = False


def draw(state: TournamentState, chance: Random) -> Draw:
    """The next round. The first follows the players' lots, which are already in random order."""
    form, players = state.held.format, state.contenders
    met = {player: dict.fromkeys(state.entrants, 0) for player in state.entrants}
    for table in (table for drawn in state.held.rounds for table in drawn.tables):
        for player, other in permutations(state.seats(table), 2):
            met[player][other] += 1
    if form.is_round_robin:
        circle = _round_robin(state)
        repeats = any(met[player][other] for player, other in circle.tables)
        return circle if circle.tables and not repeats else _catch_up(state)
    resting: list[list[str]] = [[]]  # Who might have the bye, the likeliest first.
    if 1 in map(len, _cut(players, form.seats)):
        had = Counter(player for drawn in state.held.rounds for player in drawn.byes)
        fewest = min(had[player] for player in players)
        resting = [[player] for player in reversed(players) if had[player] == fewest]
    if form.seats == 2 and form.system != "knockout":
        pair_off = _pairing(met)
        for byes in resting:
            if pairs := pair_off(tuple(p for p in players if p not in byes)):
                return Draw(pairs, byes)
    byes = resting[0]
    players = [player for player in players if player not in byes]
    by_standing = _cut(players, form.seats)
    if form.system == "knockout":
        return Draw(_seeded(players, len(by_standing)), byes)
    if form.system == "league":
        coming = min(form.rounds - len(state.held.rounds), _PLANNED_ROUNDS)
        lots = (chance.sample(players, len(players)) for _ in range(max(coming, 1)))
        plan = [_cut(order, form.seats) for order in lots]
        return Draw(_Search(met, plan, chance).first_round(), byes)
    tables = _Search(met, [_cut(players, form.seats)], chance, by_standing).first_round()
    return Draw([sorted(table, key=players.index) for table in tables], byes)


def playoff(state: TournamentState) -> Draw:
    """A table for each tie for a prize. A tie that is too large for one takes several."""
    return Draw([table for tied in state.ties for table in _cut(tied, SEATS[-1])], playoff=True)


def _pairing(met: Meetings) -> Callable[[tuple[str, ...]], list[list[str]] | None]:
    """A search that pairs players off with no repeat, if that is at all possible.

    From the top of the standings, each takes the nearest opponent who leaves the rest a way.
    """

    @cache
    def pair_off(players: tuple[str, ...]) -> list[list[str]] | None:
        if not players:
            return []
        first, *others = players
        for other in (other for other in others if not met[first][other]):
            if (rest := pair_off(tuple(p for p in others if p != other))) is not None:
                return [[first, other], *rest]
        return None

    return pair_off


def _cut(players: Sequence[str], seats: int) -> list[list[str]]:
    """The fewest tables of at most `seats`, differing in size by one at most, largest first."""
    tables = ceil(len(players) / seats)
    sizes = (len(players) // tables + (table < len(players) % tables) for table in range(tables))
    return [list(players[a:b]) for a, b in pairwise(accumulate(sizes, initial=0))]


def _seeded(players: Sequence[str], count: int) -> list[list[str]]:
    """Deal the players out to the tables and back again, so that the best are kept apart."""
    tables: list[list[str]] = [[] for _ in range(count)]
    for at, player in enumerate(players):
        lap, table = divmod(at, count)
        tables[-1 - table if lap % 2 else table].append(player)
    return sorted(tables, key=len, reverse=True)


def _round_robin(state: TournamentState) -> Draw:
    """The circle method: one player stays put, and the others move round by a seat each round."""
    seats: list[str | None] = [*state.entrants, *([None] if len(state.entrants) % 2 else [])]
    fixed, *others = seats
    turn = len(state.held.rounds)
    circle = [fixed, *others[turn:], *others[:turn]]
    tables, byes, walkovers = [], [], []
    for at in range(len(circle) // 2):
        pair = circle[at], circle[-1 - at]
        present = [
            player for player in state.entrants if player in pair and player in state.contenders
        ]
        if len(present) == 2:
            tables.append(present)
        elif None in pair:
            byes += present
        else:
            walkovers += present
    return Draw(tables, byes, walkovers)


def _catch_up(state: TournamentState) -> Draw:
    """Once the field has changed: those with the most games to come are paired off first."""
    owed, tables, byes = state.yet_to_meet, [], []
    waiting = sorted(state.contenders, key=lambda player: -len(owed[player]))
    while waiting:
        player = waiting.pop(0)
        if other := next((other for other in waiting if other in owed[player]), None):
            waiting.remove(other)
            tables.append([player, other])
        else:
            byes.append(player)
    return Draw(tables, byes)


class _Search:
    """Seats people with those whom they have met least, by swapping them (a tabu search).

    The best draw for one round can force repeats in the next, so a `plan` may have several rounds.
    Among draws with as few repeats, the best is the one that is closest to `wanted`, if given.
    """

    def __init__(
        self, met: Meetings, plan: list[list[list[str]]], chance: Random, wanted: Tables = ()
    ) -> None:
        self._met, self._plan, self._chance = met, plan, chance
        self._home = {player: at for at, table in enumerate(wanted) for player in table}
        for table in (table for tables in plan for table in tables):
            for player, other in combinations(table, 2):
                self._meet(player, [other], 1)
        players = sum(map(len, plan[0]))
        steps = min(_EFFORT // players, _TRIES * players) if wanted else _EFFORT // players
        self._steps = steps if len(plan[0]) > 1 else 0

    def first_round(self) -> list[list[str]]:
        """The first round of the best plan found. Its cost is the sum of each pair's repeats."""
        best, cost, drift, lowest = self._copy(), 0, 0, (0, 0)
        resting: dict[tuple[int, str], int] = {}  # Until which step a player stays where they are.
        for step in range(self._steps):
            if not (repeat := self._find_repeat() or self._find_stray()):
                break
            number, at, player = repeat
            tables = self._plan[number]
            swaps = [
                (
                    self._cost(player, tables[at], other, there),
                    self._drift(player, at, to) + self._drift(other, to, at),
                    self._chance.random(),
                    other,
                    there,
                )
                for to, there in enumerate(tables)
                if to != at
                for other in there
                if resting.get((number, other), 0) <= step
            ]
            if not swaps or (
                (swap := min(swaps))[:2] > (0, 0) and self._chance.random() > _SETBACKS
            ):
                continue
            self._swap(player, tables[at], swap[3], swap[4])
            resting[number, player] = resting[number, swap[3]] = step + 3
            cost, drift = cost + swap[0], drift + swap[1]
            if (cost, drift) < lowest:
                best, lowest = self._copy(), (cost, drift)
        return best

    def _find_repeat(self) -> tuple[int, int, str] | None:
        """Someone who is planned to meet an opponent again, after their round and table."""
        tables = [(n, at, t) for n, drawn in enumerate(self._plan) for at, t in enumerate(drawn)]
        start = self._chance.randrange(len(tables))
        for number, at, table in (*tables[start:], *tables[:start]):
            if pairs := [(a, b) for a, b in combinations(table, 2) if self._met[a][b] > 1]:
                return number, at, self._chance.choice(self._chance.choice(pairs))
        return None

    def _find_stray(self) -> tuple[int, int, str] | None:
        """Someone who is not at the table that is wanted for them, after their round and table."""
        seats = ((0, at, player) for at, table in enumerate(self._plan[0]) for player in table)
        strays = [seat for seat in seats if self._home.get(seat[2], seat[1]) != seat[1]]
        return self._chance.choice(strays) if strays else None

    def _drift(self, player: str, at: int, to: int) -> int:
        """By how much a move would change the player's squared distance from their wanted table."""
        home = self._home.get(player)
        return 0 if home is None else (to - home) ** 2 - (at - home) ** 2

    def _cost(self, player: str, table: list[str], other: str, there: list[str]) -> int:
        """By how much swapping the two would change the plan's cost."""
        mine, theirs = self._met[player], self._met[other]
        return sum(theirs[p] - mine[p] + 1 for p in table if p != player) + sum(
            mine[p] - theirs[p] + 1 for p in there if p != other
        )

    def _swap(self, player: str, table: list[str], other: str, there: list[str]) -> None:
        for leaving, arriving, seats in ((player, other, table), (other, player, there)):
            seats.remove(leaving)
            self._meet(leaving, seats, -1)
            self._meet(arriving, seats, 1)
            seats.append(arriving)

    def _meet(self, player: str, others: Sequence[str], times: int) -> None:
        for other in others:
            self._met[player][other] += times
            self._met[other][player] += times

    def _copy(self) -> list[list[str]]:
        return [list(table) for table in self._plan[0]]
