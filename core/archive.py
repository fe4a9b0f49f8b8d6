"""Reads a page of a group's past games."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from core.club.periods import Span
from core.group import Group
from core.records.record import Record


class TournamentSeating(NamedTuple):
    title: str
    round: int
    table: int


@dataclass(frozen=True, slots=True)
class PastGame:
    id: int
    record: Record
    seating: TournamentSeating | None


@dataclass(frozen=True, slots=True)
class GameList:
    count: int  # On all the pages.
    games: Sequence[PastGame]  # The newest first.
    later: int | None  # The number of the game at the top of the page before, if there is one.
    earlier: int | None


async def games(
    group: Group, span: Span, players: Sequence[str], newest: int | None, size: int
) -> GameList:
    """The games of a span that seat these players, from the number `newest` down."""
    ids = await group.numbered(span.since, span.until, players)
    numbers = list(ids)
    end = len(numbers) if newest is None else max(1, bisect_right(numbers, newest))
    shown = numbers[max(0, end - size) : end][::-1]
    records = await group.records([ids[number] for number in shown], 0)
    seatings = await _seatings(group, {record.id for record in records})
    return GameList(
        len(numbers),
        [
            PastGame(ids[number], replace(record, number=number), seatings.get(record.id))
            for number, record in zip(shown, records, strict=True)
        ],
        later=max(numbers[end : end + size], default=None),
        earlier=numbers[end - size - 1] if end > size else None,
    )


async def _seatings(group: Group, uuids: set[str]) -> dict[str, TournamentSeating]:
    seatings = {}
    for held in await group.tournaments():
        if not uuids.isdisjoint(held.games):
            state = await group.tournament_state(held)
            for number, drawn in enumerate(held.rounds, 1):
                for table in drawn.tables:
                    at = state.number_of(table)
                    seatings[table.game] = TournamentSeating(held.title, number, at)
    return seatings
