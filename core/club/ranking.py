"""Puts a group's players in order, by their finished games."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import inf
from typing import Literal

from core.club.league import NO_LEAGUE, League, LeagueRow
from core.club.stats import Career, Outcome, careers, skills
from core.game.names import fold
from core.game.pairs import seats_by_player

Order = Literal["wins", "rate", "average", "rating"]
ENOUGH_GAMES = 10  # With fewer, a rate, an average or a rating is mostly luck.


@dataclass(frozen=True, slots=True)
class Ranked:
    """One player's row of the ranking. Players who are level share a place."""

    place: int
    player: str
    career: Career
    rating: int | None  # None before `ENOUGH_GAMES`.
    active: bool


@dataclass(frozen=True, slots=True)
class Ranking:
    """A leaderboard: by the games' figures in `rows`, or else a league's in `table`."""

    count: int  # Of games, or of a league's results.
    rows: Sequence[Ranked] = ()
    order: Order = "wins"
    table: Sequence[LeagueRow] = ()
    league: League = NO_LEAGUE

    @property
    def size(self) -> int:
        """How many players it lists."""
        return len(self.rows) + len(self.table)

    @property
    def leaders(self) -> list[str]:
        return [row.player for row in self.table or self.rows if row.place == 1]


def rank(
    earlier: Sequence[Outcome], recent: Sequence[Outcome], order: Order = "wins"
) -> list[Ranked]:
    """Everyone who played these games, best first. Those with no `recent` game come last.

    Ties go by wins, then win rate, then fewer points a hand. In any other order than by wins,
    those with `ENOUGH_GAMES` come before the rest.
    """
    outcomes = [*earlier, *recent]
    everyone = careers(outcomes)
    active = {player for results in recent for player in seats_by_player(results)}
    rated = {player for player, career in everyone.items() if career.games >= ENOUGH_GAMES}
    rating = {p: r for p, r in cautious_ratings(outcomes).items() if p in rated} if rated else {}

    def key(player: str) -> tuple[float, ...]:
        career = everyone[player]
        rate, average = career.wins / career.games, career.average if career.hands else inf
        first = {"rate": -rate, "average": average, "rating": -rating.get(player, 0)}
        lead = (player not in rated, first[order]) if order in first else ()
        return player not in active, *lead, -career.wins, -rate, average

    rows: list[Ranked] = []
    places: dict[tuple[float, ...], int] = {}
    for position, player in enumerate(sorted(everyone, key=lambda p: (key(p), fold(p))), 1):
        place = places.setdefault(key(player), position)
        rows.append(Ranked(place, player, everyone[player], rating.get(player), player in active))
    return rows


def cautious_ratings(outcomes: Iterable[Outcome]) -> dict[str, int]:
    """The skill that each player very likely has at least, from 1000.

    That is the estimate less three times its uncertainty, so a lucky few games count for little.
    """
    return {
        p: round(1000 + 40 * (mean - 3 * doubt)) for p, (mean, doubt) in skills(outcomes).items()
    }
