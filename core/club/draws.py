"""Draws a tournament's next round."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, combinations, pairwise
from random import Random
from typing import NamedTuple

from core.club.tournament import Games, Tournament, contenders

_PLANNED_ROUNDS = 6  # How far a league looks ahead.
_EFFORT = 60_000  # Swaps that a league weighs for one draw, which bounds its time.
_SETBACKS = 0.02  # How often it takes a swap for the worse, to get out of a dead end.


class Draw(NamedTuple):
    tables: list[list[str]]
    byes: Sequence[str] = ()
    walkovers: Sequence[str] = ()


def table_sizes(players: int, seats: int) -> list[int]:
    """The fewest tables of at most `seats`, differing in size by one at most, largest first."""
    tables = -(-players // seats)
    return [players // tables + (table < players % tables) for table in range(tables)]


def draw(tournament: Tournament[str], games: Games, chance: Random) -> Draw:
    """The next round. The first follows the players' lots, which are already in random order."""
    form = tournament.format
    if form.is_round_robin:
        return _round_robin(tournament)
    players, byes = contenders(tournament, games), []
    if 1 in table_sizes(len(players), form.seats):
        had = Counter(player for drawn in tournament.rounds for player in drawn.byes)
        byes = [min(reversed(players), key=had.__getitem__)]
        players.remove(byes[0])
    sizes = table_sizes(len(players), form.seats)
    if form.system == "league":
        return Draw(_League(tournament, players, sizes, chance).next_round(), byes)
    if form.system == "knockout":
        return Draw(_seeded(players, len(sizes)), byes)
    return Draw(_cut(players, sizes), byes)


def _cut(players: Sequence[str], sizes: Sequence[int]) -> list[list[str]]:
    return [list(players[a:b]) for a, b in pairwise(accumulate(sizes, initial=0))]


def _seeded(players: Sequence[str], count: int) -> list[list[str]]:
    """Deal the players out to the tables and back again, so that the best are kept apart."""
    tables: list[list[str]] = [[] for _ in range(count)]
    for at, player in enumerate(players):
        lap, table = divmod(at, count)
        tables[-1 - table if lap % 2 else table].append(player)
    return sorted(tables, key=len, reverse=True)


def _round_robin(tournament: Tournament[str]) -> Draw:
    """The circle method: one player stays put, and the others move round by a seat each round."""
    seats: list[str | None] = [
        *tournament.players,
        *([None] if len(tournament.players) % 2 else []),
    ]
    fixed, *others = seats
    turn = len(tournament.rounds)
    circle = [fixed, *others[turn:], *others[:turn]]
    tables, byes, walkovers = [], [], []
    for at in range(len(circle) // 2):
        pair = circle[at], circle[-1 - at]
        present = [player for player in tournament.active if player in pair]
        if len(present) == 2:
            tables.append(present)
        elif None in pair:
            byes += present
        else:
            walkovers += present
    return Draw(tables, byes, walkovers)


class _League:
    """Seats people with those whom they have met least.

    The best draw for one round can force repeats in the next, so the coming rounds are planned
    together, by swapping players between tables (a tabu search).
    """

    def __init__(
        self, tournament: Tournament[str], players: list[str], sizes: list[int], chance: Random
    ) -> None:
        self._chance = chance
        self._met = {player: dict.fromkeys(tournament.players, 0) for player in tournament.players}
        coming = min(tournament.format.rounds - len(tournament.rounds), _PLANNED_ROUNDS)
        self._plan = [_cut(chance.sample(players, len(players)), sizes) for _ in range(coming)]
        played = [table.players for drawn in tournament.rounds for table in drawn.tables]
        for table in (*played, *(table for tables in self._plan for table in tables)):
            for player, other in combinations(table, 2):
                self._meet(player, [other], 1)
        self._steps = _EFFORT // len(players) if len(sizes) > 1 else 0

    def next_round(self) -> list[list[str]]:
        """The first round of the best plan found. Its cost is the sum of each pair's repeats."""
        best, cost, lowest = self._first_round(), 0, 0
        resting: dict[tuple[int, str], int] = {}  # Until which step a player stays where they are.
        for step in range(self._steps):
            if not (repeat := self._find_repeat()):
                break
            number, table, player = repeat
            swaps = [
                (self._cost(player, table, other, there), self._chance.random(), other, there)
                for there in self._plan[number]
                if there is not table
                for other in there
                if resting.get((number, other), 0) <= step
            ]
            if not swaps or ((swap := min(swaps))[0] > 0 and self._chance.random() > _SETBACKS):
                continue
            change, _, other, there = swap
            self._swap(player, table, other, there)
            resting[number, player] = resting[number, other] = step + 3
            cost += change
            if cost < lowest:
                best, lowest = self._first_round(), cost
        return best

    def _find_repeat(self) -> tuple[int, list[str], str] | None:
        """Someone who is planned to meet an opponent again, with their round and table."""
        tables = [(number, table) for number, drawn in enumerate(self._plan) for table in drawn]
        start = self._chance.randrange(len(tables))
        for number, table in (*tables[start:], *tables[:start]):
            if pairs := [(a, b) for a, b in combinations(table, 2) if self._met[a][b] > 1]:
                return number, table, self._chance.choice(self._chance.choice(pairs))
        return None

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

    def _first_round(self) -> list[list[str]]:
        return [list(table) for table in self._plan[0]]
