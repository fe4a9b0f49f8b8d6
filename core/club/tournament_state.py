"""A tournament as it stands: the standings, who plays on, who won and what they get."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from fractions import Fraction
from functools import cached_property
from itertools import combinations, groupby, product

from msgspec import structs

from core.club.chat_tables import number_of
from core.club.round_results import RoundResult, round_results, shares
from core.club.tournament import Games, Round, Seating, Tournament
from core.game.journal import UNDATED
from core.game.money import smallest_unit


@dataclass(frozen=True, slots=True)
class Standing:
    """One entrant's row of the standings. Its figures include penalties and bonuses."""

    name: str
    place: int  # Ties share one.
    score: Fraction
    points: Fraction
    games: int
    byes: int
    missed: int = 0  # Hands.


@dataclass(frozen=True)
class TournamentState:
    """A tournament with its games. The chat and the web page lay out its properties."""

    held: Tournament[str]
    games: Games
    tables: Mapping[str, str] = field(default_factory=dict)  # Each game's table, by its key.
    started_at: datetime = UNDATED

    @cached_property
    def entrants(self) -> list[str]:
        """Those who were entered or who joined a table. Two who were merged are one."""
        joined = (p for drawn in self.held.rounds for t in drawn.tables for p in self.seats(t))
        return list(dict.fromkeys([*self.held.players, *joined]))

    @property
    def active(self) -> list[str]:
        """The entrants who have not withdrawn."""
        return [player for player in self.entrants if player not in self.held.withdrawn]

    @property
    def skipping(self) -> list[str]:
        """Those who are left out of the next round."""
        return [p for p in self.active if (p, len(self.held.rounds) + 1) in self.held.skips]

    def seats(self, table: Seating[str]) -> dict[str, str]:
        """Each entrant at a table, with the seat that plays for them: theirs or a substitute's.

        Whoever joins the game is an entrant too, unless they have another table in that round.
        """
        return self._seats[table.game]

    @cached_property
    def _seats(self) -> dict[str, dict[str, str]]:
        found = {}
        for drawn in self.held.rounds:
            taken = {player for table in drawn.tables for player in table.players}
            for table in drawn.tables:
                game = self.games.get(table.game)
                arrivals = list(game.totals if game else table.players)  # A swap keeps their order.
                joined = [p for p in arrivals[len(table.players) :] if p not in taken]
                taken.update(joined)
                seats = dict(zip(table.players, arrivals, strict=False))
                found[table.game] = seats | {player: player for player in joined}
        return found

    def number_of(self, table: Seating[str]) -> int:
        """A table's number. Imported games share one shelf, and go by their order in the round."""
        tables = next(drawn.tables for drawn in self.held.rounds if table in drawn.tables)
        keys = [self.tables.get(other.game, "") for other in tables]
        key = self.tables.get(table.game, "")
        return number_of(key) if key and keys.count(key) == 1 else tables.index(table) + 1

    def time_up(self, table: Seating[str]) -> datetime | None:
        """When a table's time is up, while it is playing against the clock."""
        return self.games[table.game].time_up if table in self.playing else None

    @cached_property
    def playing(self) -> list[Seating[str]]:
        """The tables whose game is not over. An undo can reopen one of an earlier round."""
        tables = [table for drawn in self.held.rounds for table in drawn.tables]
        return [t for t in tables if t.game in self.games and not self.games[t.game].over]

    @cached_property
    def yet_to_meet(self) -> dict[str, set[str]]:
        """For each active entrant, those whom they have neither met nor had a walkover against."""
        owed, seen = set(map(frozenset, combinations(self.active, 2))), set[str]()
        for drawn in self._rounds:
            met = [pair for table in drawn.tables for pair in combinations(self.seats(table), 2)]
            seen |= self.present(drawn)
            owed -= set(
                map(frozenset, [*met, *product(drawn.walkovers, seen - self.present(drawn))])
            )
        return {p: {other for other in self.active if {p, other} in owed} for p in self.active}

    @cached_property
    def planned_rounds(self) -> int | None:
        """How many rounds it has before any playoff, which a knockout does not know in advance."""
        if not self.held.format.is_round_robin:
            return None if self.is_knockout else self.held.format.rounds
        to_come = max(map(len, self.yet_to_meet.values()), default=0)
        circle = len(self.entrants) - 1 + len(self.entrants) % 2
        return max(len(self._rounds) + to_come, circle if to_come else 0)

    @property
    def by_points(self) -> bool:
        return self.held.format.rank == "points"

    @property
    def is_knockout(self) -> bool:
        return self.held.format.system == "knockout"

    @property
    def is_at_final(self) -> bool:
        """Whether a knockout's final has been drawn."""
        last = self._rounds[-1:] if self.is_knockout else []
        return any(len(drawn.tables) == 1 and not drawn.byes for drawn in last)

    @property
    def can_redraw(self) -> bool:
        """Whether the latest round is still waiting for its first hand."""
        tables = self.held.rounds[-1].tables
        return all(t in self.playing and not self.games[t.game].hands for t in tables)

    def until(self, rounds: int) -> "TournamentState":
        """The tournament with only its first so many rounds."""
        held = self.held.with_players(*self.entrants)
        return replace(self, held=structs.replace(held, rounds=held.rounds[:rounds]))

    @cached_property
    def standings(self) -> list[Standing]:
        """Everyone's standing, best first."""
        rows = {player: self._totals(player) for player in self.entrants}
        ranks = {player: self._rank(row) for player, row in rows.items()}
        ordered = sorted(ranks.values())
        return [
            replace(rows[player], place=ordered.index(ranks[player]) + 1)
            for player in sorted(ranks, key=ranks.__getitem__)
        ]

    @property
    def places(self) -> dict[str, int]:
        return {row.name: row.place for row in self.standings}

    @property
    def has_results(self) -> bool:
        return any(row.games for row in self.standings)

    @cached_property
    def contenders(self) -> list[str]:
        """Those who would play the next round, best first."""
        due = set(self.active) - set(self.skipping)
        order = [player for player in self.places if player in due]
        if not (self.is_knockout and self._rounds):
            return order
        last = self._rounds[-1]
        through = set(last.byes)
        largest = max((len(table.players) for table in last.tables), default=0)
        for table in last.tables:
            share = self.shares(table)  # Those who are level keep their order.
            ranked = sorted((p for p in order if p in share), key=lambda p: -share[p])
            through.update(ranked[: min(self.held.format.advance, largest - 1)])
        return [player for player in order if player in through]

    @property
    def knocked_out(self) -> list[str]:
        """Those who are out of a knockout that is not over."""
        if not self.is_knockout or self.is_over:
            return []
        still_in = {*self.contenders, *(p for table in self.playing for p in self.seats(table))}
        return [player for player in self.active if player not in still_in]

    @property
    def has_next_round(self) -> bool:
        """One that too many skip is still to come: it waits for them."""
        planned = self.planned_rounds
        last = self.is_at_final or (planned is not None and len(self._rounds) >= planned)
        closed = self.held.ended or len(self._rounds) < len(self.held.rounds)
        return not (last or closed) and len(self.contenders) + len(self.skipping) > 1

    @cached_property
    def is_over(self) -> bool:
        return not (self.playing or self.has_next_round)

    @property
    def winners(self) -> list[str]:
        """Who won: nobody until it is over or if nothing was played, and several after a tie."""
        decided = self.is_over and self.has_results
        return [player for player, place in self.places.items() if decided and place == 1]

    @property
    def ties(self) -> list[list[str]]:
        """Once it is over, those who are level for the title or a prize, and could play off."""
        paid = max(1, len(self.held.fees.prizes))
        level = (names for place, names in self._by_place().items() if place <= paid)
        present = ([name for name in names if name in self.active] for names in level)
        return [names for names in present if len(names) > 1]

    @property
    def takings(self) -> int:
        """One fee for each entrant, whether they have paid or withdrawn or not."""
        return self.held.fees.fee * len(self.entrants)

    @property
    def unpaid(self) -> list[str]:
        return [player for player in self.entrants if player not in self.held.paid]

    @cached_property
    def prizes(self) -> dict[str, int]:
        """Once it is over, what each winner gets. A tie shares the prizes of the places it spans.

        Each is rounded down to the currency's smallest coin, and what is left is the club's.
        """
        coin = smallest_unit(self.held.house_rules.currency, self.held.fees.fee)
        prizes: dict[str, int] = {}
        for place, names in self._by_place().items():
            percent = sum(self.held.fees.prizes[place - 1 : place - 1 + len(names)])
            if each := self.takings * percent // (100 * len(names) * coin) * coin:
                prizes |= dict.fromkeys(names, each)
        return prizes

    def _by_place(self) -> dict[int, list[str]]:
        rows = groupby(self.standings if self.winners else [], lambda row: row.place)
        return {place: [row.name for row in level] for place, level in rows}

    @cached_property
    def _rounds(self) -> list[Round[str]]:
        """The rounds that count towards score and points."""
        return [drawn for drawn in self.held.rounds if not drawn.playoff]

    @cached_property
    def _results(self) -> dict[str, list[RoundResult]]:
        """Each entrant's result in each round: in a knockout, up to the last that they reached."""
        found: dict[str, list[RoundResult]] = {player: [] for player in self.entrants}
        for drawn in self._rounds:
            tables = [(self.games.get(table.game), self.seats(table)) for table in drawn.tables]
            resting = [*drawn.byes, *drawn.walkovers]
            results = round_results(self.entrants, tables, resting, by_points=self.by_points)
            for player in self.present(drawn) if self.is_knockout else results:
                found[player].append(results[player])
        return found

    def _totals(self, player: str) -> Standing:
        results, by_points = self._results[player], self.by_points
        bonus = Fraction(sum(a.bonus for a in self.held.adjustments if a.player == player), 100)
        return Standing(
            player,
            place=0,
            score=sum((result.score for result in results), Fraction() if by_points else bonus),
            points=sum((result.points for result in results), -bonus if by_points else Fraction()),
            games=sum(result.played for result in results),
            byes=sum(bool(result.score) and not result.played for result in results),
            missed=sum(result.missed for result in results),
        )

    def _rank(self, row: Standing) -> list[int | Fraction]:
        """What the standings are sorted by, lowest first."""
        player, rank = row.name, list[int | Fraction]()
        waiting = sum(result.waiting for result in self._results[player])
        if self.is_knockout:
            rounds = enumerate(self._rounds, 1)
            reached = (n for n, drawn in rounds if player in self.present(drawn))
            final = self.shares(self._rounds[-1].tables[0]) if self.is_at_final else {}
            rank += [-max(reached, default=0), -final.get(player, 0), player in self.held.withdrawn]
        if self.by_points:
            rank += [waiting, row.points]
        else:
            rank += [-row.score, waiting, row.missed, row.points]
        for drawn in self.held.rounds[len(self._rounds) :]:
            rank.append(-sum(self.shares(table).get(player, 0) for table in drawn.tables))
        return rank

    def present(self, drawn: Round[str]) -> set[str]:
        """Those who have a table in a round, or rest in it."""
        return {*drawn.players, *(player for table in drawn.tables for player in self.seats(table))}

    def shares(self, table: Seating[str]) -> dict[str, Fraction]:
        """Each entrant's share of the opponents at a table. With no result, nobody has any."""
        share = shares(self.games.get(table.game))
        return {player: share.get(seat, Fraction()) for player, seat in self.seats(table).items()}
