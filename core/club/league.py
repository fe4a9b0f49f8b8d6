"""A season as a league: points by place, of which each player's best count."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from msgspec import Struct

from core.game.names import fold
from core.game.pairs import seats_by_player

MAX_PLACES = 64
MAX_FIGURE = 999


class League(Struct, frozen=True):
    """How a season is scored. With no `points`, it is ranked by wins like any other period."""

    points: tuple[int, ...] = ()  # For first place, second, and so on. Later places get none.
    best: int = 0  # How many of a player's results count. 0 is all.
    min: int = 0  # How many results a player needs to be ranked.

    def __post_init__(self) -> None:
        in_range = all(0 <= n <= MAX_FIGURE for n in (*self.points, self.best, self.min))
        falling = list(self.points) == sorted(self.points, reverse=True)
        if not (in_range and falling and len(self.points) <= MAX_PLACES):
            raise ValueError("not a league's rules")


NO_LEAGUE = League()


@dataclass(frozen=True, slots=True)
class LeagueRow:
    place: int | None  # None with too few results. Those who are level share one.
    player: str
    points: int
    results: int


def standings(league: League, results: Iterable[Mapping[str, int]]) -> list[LeagueRow]:
    """Everyone with a result, best first. A result is each seat's place."""
    points = dict(enumerate(league.points, 1))
    earned: dict[str, list[int]] = defaultdict(list)
    for places in results:
        for player, seat in seats_by_player(places).items():
            earned[player].append(points.get(places[seat], 0))
    totals = {
        p: sum(sorted(each, reverse=True)[: league.best or None]) for p, each in earned.items()
    }
    ranked = {player for player, each in earned.items() if len(each) >= league.min}
    ordered = sorted((totals[player] for player in ranked), reverse=True)
    return [
        LeagueRow(
            ordered.index(totals[p]) + 1 if p in ranked else None, p, totals[p], len(earned[p])
        )
        for p in sorted(earned, key=lambda p: (p not in ranked, -totals[p], fold(p)))
    ]
