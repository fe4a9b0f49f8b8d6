"""What is stored of a tournament: its format, its field and who sat where in each round.

Results are read from the games, so a correction changes the standings but not who sat where.
"""

from collections.abc import Callable, Mapping
from typing import Generic, Literal, TypeVar

from msgspec import Struct, structs

from core.game.rules import MAX_AMOUNT, Rules
from core.game.state import MAX_PLAYERS, Game

ENTRANTS = range(4, 65)
ROUNDS = range(1, 21)
SEATS = range(2, MAX_PLAYERS + 1)
MAX_TEXT = 60  # Characters in a title or a reason.
MAX_ADJUSTMENTS = 30  # So that the standings, which list them, still fit a chat.
MAX_ADJUSTMENT = 999_99  # In hundredths.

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

    @property
    def numbers(self) -> list[Literal["seats", "rounds", "advance"]]:
        """Those of its numbers that its system has a use for."""
        if self.is_round_robin:
            return ["seats"]
        return ["seats", "advance" if self.system == "knockout" else "rounds"]


class Fees(Struct, frozen=True):
    """What each entrant pays, and the percentage of the total that each place wins."""

    fee: int = 0  # In hundredths of the currency of the tournament's rules.
    prizes: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        shares = sum(self.prizes) <= 100 and all(prize > 0 for prize in self.prizes)
        if not (shares and 0 <= self.fee <= MAX_AMOUNT):
            raise ValueError("not a tournament's fee and prizes")


NO_FEES = Fees()


class Adjustment(Struct, Generic[P], frozen=True):
    """A bonus, or if negative a penalty, in hundredths of what the tournament is ranked by."""

    player: P
    bonus: int
    reason: str


class Seating(Struct, Generic[P], frozen=True):
    """One table of a round."""

    players: tuple[P, ...]
    game: str  # Its UUID.


class Round(Struct, Generic[P], frozen=True):
    """A draw. A bye and a walkover are each worth a win."""

    tables: tuple[Seating[P], ...]
    byes: tuple[P, ...] = ()
    walkovers: tuple[P, ...] = ()  # In a round robin, those whose opponent is away.
    playoff: bool = False  # It only separates those who are level.

    @property
    def players(self) -> list[P]:
        return [*(p for table in self.tables for p in table.players), *self.byes, *self.walkovers]

    def relabelled(self, label: Callable[[P], Q]) -> "Round[Q]":
        tables = tuple(Seating(tuple(map(label, t.players)), t.game) for t in self.tables)
        byes, walkovers = tuple(map(label, self.byes)), tuple(map(label, self.walkovers))
        return Round(tables, byes, walkovers, self.playoff)


class Tournament(Struct, Generic[P], frozen=True):
    """All that is stored of a tournament."""

    id: str  # A UUID, the same in every database that it visits.
    format: Format
    rules: dict[str, str]  # As `Rules.with_options` takes them.
    players: tuple[P, ...]  # In the order of their lots, then of their late entry.
    rounds: tuple[Round[P], ...] = ()
    withdrawn: tuple[P, ...] = ()
    ended: bool = False  # Stopped before its last round was over.
    title: str = ""
    fees: Fees = NO_FEES
    paid: tuple[P, ...] = ()
    skips: tuple[tuple[P, int], ...] = ()  # Who is left out of the round with which number.
    adjustments: tuple[Adjustment[P], ...] = ()

    @property
    def games(self) -> list[str]:
        return [table.game for drawn in self.rounds for table in drawn.tables]

    @property
    def house_rules(self) -> Rules:
        return Rules().with_options(self.rules)

    def with_round(self, drawn: Round[P], number: int | None = None) -> "Tournament[P]":
        """With one more round, or with a new draw in the place of the round with this number."""
        earlier = self.rounds if number is None else self.rounds[: number - 1]
        return structs.replace(self.with_players(*drawn.players), rounds=(*earlier, drawn))

    def with_players(self, *players: P) -> "Tournament[P]":
        return structs.replace(self, players=tuple(dict.fromkeys((*self.players, *players))))

    def relabelled(self, label: Callable[[P], Q]) -> "Tournament[Q]":
        """The same tournament with ids for names, or names for ids."""
        return Tournament(
            self.id,
            self.format,
            self.rules,
            players=tuple(map(label, self.players)),
            rounds=tuple(drawn.relabelled(label) for drawn in self.rounds),
            withdrawn=tuple(map(label, self.withdrawn)),
            ended=self.ended,
            title=self.title,
            fees=self.fees,
            paid=tuple(map(label, self.paid)),
            skips=tuple((label(player), number) for player, number in self.skips),
            adjustments=tuple(
                Adjustment(label(a.player), a.bonus, a.reason) for a in self.adjustments
            ),
        )
