"""A tournament: its format, who sat where in each round, and the standings that follow.

Only the draws are stored. Results are read from the games, so a correction changes the standings
but not who sat where.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, Literal, TypeVar

from msgspec import Struct, structs

from core.game.state import MAX_PLAYERS, Game

ENTRANTS = range(4, 65)
ROUNDS = range(1, 21)
SEATS = range(2, MAX_PLAYERS + 1)

System = Literal["swiss", "knockout", "league"]
Games = Mapping[str, Game]  # By their UUIDs. A game that was taken out of the history is missing.
P = TypeVar("P")  # A player: a name, or an id in the group's journal.
Q = TypeVar("Q")


class Format(Struct, frozen=True):
    """How a tournament is drawn and ranked."""

    system: System = "swiss"
    rounds: int = 3  # A knockout and a round robin take as many as they need.
    seats: int = 4
    advance: int = 2  # From each table of a knockout. Fewer, if nobody would be knocked out.
    rank: Literal["score", "points"] = "score"

    def __post_init__(self) -> None:
        if self.rounds not in ROUNDS or self.seats not in SEATS or self.advance < 1:
            raise ValueError("not a tournament's format")

    @property
    def is_round_robin(self) -> bool:
        return self.system == "league" and self.seats == 2


class Seating(Struct, Generic[P], frozen=True):
    """One table of a round."""

    players: tuple[P, ...]
    game: str  # Its UUID.


class Round(Struct, Generic[P], frozen=True):
    """A draw. A bye and a walkover are each worth a win."""

    tables: tuple[Seating[P], ...]
    byes: tuple[P, ...] = ()
    walkovers: tuple[P, ...] = ()  # In a round robin, those whose opponent has withdrawn.

    @property
    def players(self) -> list[P]:
        return [*(p for table in self.tables for p in table.players), *self.byes, *self.walkovers]

    def relabelled(self, label: Callable[[P], Q]) -> "Round[Q]":
        tables = tuple(Seating(tuple(map(label, t.players)), t.game) for t in self.tables)
        return Round(tables, tuple(map(label, self.byes)), tuple(map(label, self.walkovers)))


class Tournament(Struct, Generic[P], frozen=True):
    """All that is stored of a tournament."""

    id: str  # A UUID, the same in every database that it visits.
    format: Format
    rules: dict[str, str]  # As `Rules.with_options` takes them.
    players: tuple[P, ...]  # In the order of their lots.
    rounds: tuple[Round[P], ...] = ()
    withdrawn: tuple[P, ...] = ()
    ended: bool = False  # Stopped before its last round was over.

    @property
    def games(self) -> list[str]:
        return [table.game for drawn in self.rounds for table in drawn.tables]

    @property
    def active(self) -> list[P]:
        """Those who have not withdrawn. Two entrants who were merged are one."""
        return [player for player in dict.fromkeys(self.players) if player not in self.withdrawn]

    @property
    def planned_rounds(self) -> int | None:
        """How many rounds it has, which a knockout does not know in advance."""
        if self.format.is_round_robin:
            return len(self.players) - 1 + len(self.players) % 2
        return None if self.format.system == "knockout" else self.format.rounds

    def with_round(self, drawn: Round[P]) -> "Tournament[P]":
        return structs.replace(self, rounds=(*self.rounds, drawn))

    def relabelled(self, label: Callable[[P], Q]) -> "Tournament[Q]":
        """The same tournament with ids for names, or names for ids."""
        players, withdrawn = tuple(map(label, self.players)), tuple(map(label, self.withdrawn))
        rounds = tuple(drawn.relabelled(label) for drawn in self.rounds)
        return Tournament(self.id, self.format, self.rules, players, rounds, withdrawn, self.ended)


@dataclass(frozen=True, slots=True)
class Standing:
    """One entrant's row of the standings."""

    name: str
    place: int  # Ties share one.
    score: Fraction
    points: int
    games: int
    byes: int


def shares(game: Game | None) -> dict[str, Fraction]:
    """For each player, the share of their opponents that they finished ahead of. A tie is half.

    A game that is running or void scores nothing. One that everyone else left is a win.
    """
    if game is None or not game.over or game.cancelled or not (game.winners or game.left):
        return {}
    places = game.places
    return {
        player: Fraction(
            sum(2 * (place < other) + (place == other) for other in places.values()) - 1,
            2 * (len(places) - 1),
        )
        for player, place in places.items()
    }


def standings(tournament: Tournament[str], games: Games) -> list[Standing]:
    """Everyone's standing, best first. In a knockout, how far they came counts first."""
    scores = dict.fromkeys(tournament.players, Fraction())
    points, played, byes, reached = (dict.fromkeys(scores, 0) for _ in range(4))
    for number, drawn in enumerate(tournament.rounds, 1):
        reached |= dict.fromkeys(drawn.players, number)
        for player in (*drawn.byes, *drawn.walkovers):
            scores[player] += 1
            byes[player] += 1
        for table in drawn.tables:
            for player, share in shares(games.get(table.game)).items():
                if player in table.players:
                    scores[player] += share
                    points[player] += _points(games[table.game], player)
                    played[player] += 1
    final = shares(games.get(tournament.games[-1])) if is_at_final(tournament) else {}

    def rank(player: str) -> tuple[int | Fraction, ...]:
        gone = player in tournament.withdrawn
        if tournament.format.rank == "points":  # Nobody may win by staying away.
            merit: tuple[int | Fraction, ...] = (gone, points[player])
        else:
            merit = (-scores[player], points[player])
        if tournament.format.system != "knockout":
            return merit
        return (-reached[player], -final.get(player, 0), gone, *merit)

    ranks = {player: rank(player) for player in scores}
    ordered = sorted(ranks.values())
    return [
        Standing(p, ordered.index(ranks[p]) + 1, scores[p], points[p], played[p], byes[p])
        for p in sorted(ranks, key=ranks.__getitem__)
    ]


def still_playing(tournament: Tournament[str], games: Games) -> list[Seating[str]]:
    """The tables whose game is not over. An undo can reopen one of an earlier round."""
    tables = [table for drawn in tournament.rounds for table in drawn.tables]
    return [table for table in tables if table.game in games and not games[table.game].over]


def is_at_final(tournament: Tournament[str]) -> bool:
    """Whether the latest round is a knockout's final."""
    if tournament.format.system != "knockout" or not tournament.rounds:
        return False
    return len(tournament.rounds[-1].tables) == 1 and not tournament.rounds[-1].byes


def contenders(tournament: Tournament[str], games: Games) -> list[str]:
    """Those who would play the next round, best first."""
    active = tournament.active
    order = [row.name for row in standings(tournament, games) if row.name in active]
    if tournament.format.system != "knockout" or not tournament.rounds:
        return order
    last = tournament.rounds[-1]
    through = set(last.byes)
    largest = max((len(table.players) for table in last.tables), default=0)
    places = min(tournament.format.advance, largest - 1)
    for table in last.tables:
        through.update(_by_result(order, table, games)[:places])
    return [player for player in order if player in through]


def has_next_round(tournament: Tournament[str], games: Games) -> bool:
    last = is_at_final(tournament) or len(tournament.rounds) == tournament.planned_rounds
    return not (tournament.ended or last) and len(contenders(tournament, games)) > 1


def is_over(tournament: Tournament[str], games: Games) -> bool:
    return tournament.ended or not (
        still_playing(tournament, games) or has_next_round(tournament, games)
    )


def winners(tournament: Tournament[str], games: Games) -> list[str]:
    """Who won: nobody until it is over or if nothing was played, and several after a tie."""
    rows = standings(tournament, games)
    if not is_over(tournament, games) or not any(row.games for row in rows):
        return []
    return [row.name for row in rows if row.place == 1]


def _by_result(order: Sequence[str], table: Seating[str], games: Games) -> list[str]:
    """The table's players by how they finished. Those who are level keep their `order`."""
    result = shares(games.get(table.game))
    return sorted((p for p in order if p in table.players), key=lambda p: -result.get(p, 0))


def _points(game: Game, player: str) -> int:
    """What the player paid in all the hands. Unlike their total, no re-entry lowers it."""
    return sum(hand.points.get(player, 0) for hand in game.hands)
