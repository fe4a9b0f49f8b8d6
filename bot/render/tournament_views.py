"""What each view of a tournament holds, as data for the chat and the web page to lay out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from core.club.tournament import Adjustment, Fees, Format, Seating
from core.club.tournament_state import Standing, TournamentState
from core.game.rules import Rules


@dataclass(frozen=True, slots=True)
class SignUpView:
    title: str
    format: Format
    unused: Sequence[str]  # Options that were given, but mean nothing in this system.
    rules: Rules
    fees: Fees
    entrants: Sequence[str]
    new: Sequence[str]  # Those whom a group that has players does not know.


@dataclass(frozen=True, slots=True)
class RoundName:
    title: str  # The tournament's, if it has one.
    stage: Literal["round", "final", "playoff"]
    number: int
    of: int | None  # A knockout does not know.


@dataclass(frozen=True, slots=True)
class TableView:
    number: int
    game: str  # Its UUID.
    players: Sequence[str]  # Best first, once they have a result.
    is_void: bool
    time_up: datetime | None  # While it is running against the clock.


@dataclass(frozen=True, slots=True)
class DrawView:
    round: RoundName
    tables: Sequence[TableView]
    byes: Sequence[str]
    walkovers: Sequence[str]
    time_up: datetime | None  # The round's clock. A table that was given more time has its own.


@dataclass(frozen=True, slots=True)
class StandingsView:
    round: RoundName
    is_over: bool
    winners: Sequence[str]
    by_points: bool
    has_results: bool  # Until then the places mean nothing.
    rows: Sequence[Standing]
    adjustments: Sequence[Adjustment[str]]
    withdrawn: Sequence[str]
    skipping: Sequence[str]
    knocked_out: Sequence[str]
    playing: Sequence[TableView]
    fees: Fees
    currency: str
    takings: int
    unpaid: Sequence[str]
    prizes: Mapping[str, int]


def round_name(state: TournamentState, number: int | None = None) -> RoundName:
    """The name of the round with this number, or of the latest."""
    held, number = state.held, number or len(state.held.rounds)
    if held.rounds[number - 1].playoff:
        return RoundName(held.title, "playoff", number, None)
    is_final = state.is_at_final and all(drawn.playoff for drawn in held.rounds[number:])
    return RoundName(held.title, "final" if is_final else "round", number, state.planned_rounds)


def draw_view(state: TournamentState, number: int | None = None) -> DrawView:
    """The round with this number, or the latest."""
    name = round_name(state, number)
    drawn = state.held.rounds[name.number - 1]
    tables = [_table_view(state, table) for table in drawn.tables if table.game in state.games]
    time_up = min((table.time_up for table in tables if table.time_up), default=None)
    return DrawView(name, tables, drawn.byes, drawn.walkovers, time_up)


def standings_view(state: TournamentState) -> StandingsView:
    held = state.held
    return StandingsView(
        round=round_name(state),
        is_over=state.is_over,
        winners=state.winners,
        by_points=held.format.rank == "points",
        has_results=state.has_results,
        rows=state.standings,
        adjustments=held.adjustments,
        withdrawn=held.withdrawn,
        skipping=state.skipping,
        knocked_out=state.knocked_out,
        playing=[_table_view(state, table) for table in state.playing],
        fees=held.fees,
        currency=held.house_rules.currency,
        takings=state.takings,
        unpaid=[player for player in state.entrants if player not in held.paid],
        prizes=state.prizes,
    )


def _table_view(state: TournamentState, table: Seating[str]) -> TableView:
    game, share = state.games[table.game], state.shares(table)
    players = sorted(share, key=lambda player: -share[player])
    time_up = None if game.over else game.time_up
    is_void = game.over and not any(share.values())
    return TableView(state.number_of(table), table.game, players, is_void, time_up)
