"""What one round of a tournament is worth to each entrant. Nobody gains by not playing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from statistics import mean

from core.game.state import Game

MISSED_HAND = 100  # The least that a missed hand costs.

# A table's game, if it is still in the history, and each entrant's seat in it.
PlayedTable = tuple[Game | None, Mapping[str, str]]


@dataclass(frozen=True, slots=True)
class RoundResult:
    """One entrant's part in a round."""

    score: Fraction = Fraction()
    points: Fraction = Fraction()
    missed: int = 0  # Hands.
    played: bool = False  # A game of theirs has a result.
    waiting: bool = False  # They have no result, and the round is not over.


def has_result(game: Game) -> bool:
    """A running or void game has none. One that everyone else left is a win."""
    return game.over and not game.cancelled and bool(game.winners or game.left)


def shares(game: Game | None) -> dict[str, Fraction]:
    """For each seat, the share of its opponents that it finished ahead of. A tie is half.

    Sitting a hand out adds nothing to a total, so whoever sat out more hands finishes behind.
    """
    if game is None or not has_result(game):
        return {}
    ranks = {s: (s in game.left, _sat_out(game, s), place) for s, place in game.places.items()}
    return {
        seat: Fraction(
            sum(2 * (rank < other) + (rank == other) for other in ranks.values()) - 1,
            2 * (len(ranks) - 1),
        )
        for seat, rank in ranks.items()
    }


def round_results(
    entrants: Sequence[str],
    tables: Sequence[PlayedTable],
    resting: Sequence[str],
    *,
    by_points: bool,
) -> dict[str, RoundResult]:
    """Every entrant's result. Those who are `resting` have a bye or a walkover.

    `by_points`, each hand fewer than the round's longest game is missed, and is paid for. Otherwise
    a short game and going out cost nothing, and missed hands are only counted, to break ties.
    """
    finished = [(game, seats) for game, seats in tables if game and has_result(game)]
    hands = [hand for game, _ in finished for hand in game.hands]
    longest = max((hand.number for hand in hands), default=0)
    cost = max([MISSED_HAND, *(paid for hand in hands for paid in hand.points.values())])
    results, best = {}, []
    for game, seats in finished:
        share, totals = shares(game), []
        for entrant, seat in seats.items():
            paid = [hand.points[seat] for hand in game.hands if seat in hand.points]
            late = sum(seat not in hand.totals for hand in game.hands)
            missed = longest - len(paid) if by_points else late + _sat_out(game, seat)
            own = Fraction(sum(paid) + game.penalty_points(seat))
            totals.append(charged := own + cost * missed)
            points = charged if by_points else own
            results[entrant] = RoundResult(share[seat], points, missed, played=True)
        best += sorted(totals)[:1]
    bye = RoundResult(Fraction(1), mean(best or [Fraction()]))
    absent = RoundResult(missed=longest)
    if any(game and not game.over for game, _ in tables):
        absent = RoundResult(waiting=True)
    elif by_points:
        absent = replace(absent, points=Fraction(cost * longest))
    seated = {entrant for _, seats in tables for entrant in seats}
    return {
        entrant: results.get(entrant, bye if entrant in set(resting) - seated else absent)
        for entrant in entrants
    }


def _sat_out(game: Game, seat: str) -> int:
    """How many hands were played without this seat, although it was not over the limit."""
    totals = (h.totals[seat] for h in game.hands if seat in h.totals and seat not in h.points)
    return sum(not game.rules.is_over_limit(total) for total in totals)
