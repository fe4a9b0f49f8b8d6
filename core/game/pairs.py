"""Two players who share one seat."""

from collections.abc import Iterable
from typing import Self


class Pair(str):
    """The name of a seat that two players share, such as "Ida+Luca", which knows its `members`.

    A game treats it as any other name. A plain string is one player, even if it has a plus in it.
    """

    members: tuple[str, str]

    @classmethod
    def of(cls, first: str, second: str, joiner: str = "+") -> Self:
        """The pair of these two players."""
        pair = cls(f"{first}{joiner}{second}")
        pair.members = first, second
        return pair


def members(seat: str) -> tuple[str, ...]:
    """Who sits in a seat: one player, or the two of a pair."""
    return seat.members if isinstance(seat, Pair) else (seat,)


def seats_by_player(seats: Iterable[str]) -> dict[str, str]:
    """Everyone who sits in these seats, in order, each with their seat."""
    return {player: seat for seat in seats for player in members(seat)}
