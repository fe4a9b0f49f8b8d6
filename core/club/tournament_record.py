"""A tournament as it is exported and imported."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from msgspec import Struct, structs

from core.club import tournament
from core.club.tournament import ENTRANTS, SEATS, Games, Tournament
from core.errors import Refusal
from core.game.names import valid_name
from core.game.pairs import Pair
from core.game.rules import Rules

Entrant = str | tuple[str, str]  # A player, or the two of a pair.


class TournamentRecord(Struct, frozen=True, kw_only=True):
    """Only `record` is read back. The rest is worked out from it and from the games."""

    status: str = ""
    winners: tuple[str, ...] = ()
    standings: tuple[dict[str, Any], ...] = ()
    games: tuple[str, ...] = ()
    record: Tournament[Entrant]

    def __post_init__(self) -> None:
        try:
            _check(self.tournament)
        except Refusal:
            raise ValueError("not a tournament") from None

    @classmethod
    def of(cls, held: Tournament[str], games: Games) -> "TournamentRecord":
        rows = [
            {
                "name": str(row.name),
                "place": row.place,
                "score": round(float(row.score), 4),
                "points": row.points,
                "games": row.games,
                "byes": row.byes,
                "withdrawn": row.name in held.withdrawn,
            }
            for row in tournament.standings(held, games)
        ]
        return cls(
            status="finished" if tournament.is_over(held, games) else "playing",
            winners=tuple(map(str, tournament.winners(held, games))),
            standings=tuple(rows),
            games=tuple(game for game in held.games if game in games),
            record=held.relabelled(_entrant),
        )

    @property
    def tournament(self) -> Tournament[str]:
        return self.record.relabelled(lambda e: e if isinstance(e, str) else Pair.of(*e))

    def renamed(self, rename: Callable[[str], str]) -> "TournamentRecord":
        """The same, with each player's name passed through `rename`."""

        def renamed(entrant: Entrant) -> Entrant:
            if isinstance(entrant, str):
                return rename(entrant)
            return rename(entrant[0]), rename(entrant[1])

        return structs.replace(self, record=self.record.relabelled(renamed))


def _entrant(seat: str) -> Entrant:
    return seat.members if isinstance(seat, Pair) else seat


def _check(held: Tournament[str]) -> None:
    """Raise unless a draw and the standings can be worked out from it."""
    for key in (held.id, *held.games):
        UUID(key)
    Rules().with_options(held.rules)
    named = {*held.withdrawn, *(player for drawn in held.rounds for player in drawn.players)}
    sizes = [len(table.players) for drawn in held.rounds for table in drawn.tables]
    if not (
        len(held.players) in ENTRANTS
        and all(valid_name(player) == player for player in held.players)
        and named <= set(held.players)
        and 0 < len(held.rounds) <= (held.planned_rounds or len(held.players))
        and len(set(held.games)) == len(sizes) > 0
        and all(size in SEATS for size in sizes)
    ):
        raise ValueError("not a tournament")
