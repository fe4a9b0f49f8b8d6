"""A tournament as it is exported and imported."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from msgspec import Struct, structs

from core.club.chat_tables import MAX_TABLES
from core.club.tournament import (
    ENTRANTS,
    MAX_ADJUSTMENT,
    MAX_ADJUSTMENTS,
    MAX_TEXT,
    SEATS,
    Tournament,
)
from core.club.tournament_state import TournamentState
from core.errors import Refusal
from core.game.names import printable, valid_name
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
    def of(cls, state: TournamentState) -> "TournamentRecord":
        held = state.held.with_players(*state.entrants)
        rows = [
            {
                "name": str(row.name),
                "place": row.place,
                "score": round(float(row.score), 4),
                "points": int(row.points) if row.points % 1 == 0 else round(float(row.points), 2),
                "games": row.games,
                "byes": row.byes,
                "withdrawn": row.name in held.withdrawn,
                "missed": row.missed,
                "prize": state.prizes.get(row.name, 0),
            }
            for row in state.standings
        ]
        return cls(
            status="finished" if state.is_over else "playing",
            winners=tuple(map(str, state.winners)),
            standings=tuple(rows),
            games=tuple(game for game in held.games if game in state.games),
            record=held.relabelled(_entrant),
        )

    @property
    def tournament(self) -> Tournament[str]:
        return self.record.relabelled(lambda e: e if isinstance(e, str) else Pair.of(*e))

    def renamed(self, rename: Callable[[str], str]) -> "TournamentRecord":
        """The same, with each entrant passed through `rename`."""
        return structs.replace(self, record=self.tournament.relabelled(rename).relabelled(_entrant))


def _entrant(seat: str) -> Entrant:
    return seat.members if isinstance(seat, Pair) else seat


def _check(held: Tournament[str]) -> None:
    """Raise unless a draw and the standings can be worked out from it."""
    for key in (held.id, *held.games):
        UUID(key)
    Rules().with_options(held.rules)
    named: set[str] = set()
    held.relabelled(named.add)
    sizes = [len(table.players) for drawn in held.rounds for table in drawn.tables]
    texts = [held.title, *(adjustment.reason for adjustment in held.adjustments)]
    if not (
        ENTRANTS[0] <= len(held.players) <= MAX_TABLES * SEATS[-1]  # People can join at tables.
        and all(valid_name(player) == player for player in held.players)
        and named <= set(held.players)
        and len(set(held.games)) == len(sizes) > 0
        and all(size in SEATS for size in sizes)
        and all(printable(text) == text and len(text) <= MAX_TEXT for text in texts)
        and len(held.adjustments) <= MAX_ADJUSTMENTS
        and all(abs(adjustment.bonus) <= MAX_ADJUSTMENT for adjustment in held.adjustments)
    ):
        raise ValueError("not a tournament")
