"""Statistics. Each finished game leaves one `Result` a player, and the rest adds those up."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import chain, groupby, permutations, product
from typing import NamedTuple

from core.game.names import fold
from core.game.pairs import members, seats_by_player
from core.game.state import Game

FEW_GAMES = 5  # Fewer than this, and a rating says little.
_RECORDS = (
    *("wins", "games", "closed", "in_hand", "best_streak", "comebacks"),
    *("seconds", "reentries", "unopened", "worst"),
)


class Result(NamedTuple):
    """One player's figures for one finished game."""

    place: int
    hands: int
    points: int
    worst: int
    closed: int
    in_hand: int
    unopened: int
    reentries: int

    @property
    def won(self) -> bool:
        return self.place == 1


Outcome = Mapping[str, Result]  # One finished game, by seat: a player or a `Pair`.


def outcome(game: Game) -> Outcome:
    """Each player's result in a finished game. Whoever left before playing a hand has none."""
    return {
        player: _result(game, player, place)
        for player, place in game.places.items()
        if player not in game.left or game.last_hand_of(player)
    }


def _result(game: Game, player: str, place: int) -> Result:
    played = [scored for scored in game.hands if player in scored.points]
    points = [scored.points[player] for scored in played]
    closes = [scored.hand for scored in played if scored.hand.closer == player]
    scores = [scored.hand.scores[player] for scored in played]
    # On paper, a count equal to the flat penalty is how "unopened" is written.
    flat = game.rules.unopened or None
    return Result(
        place=place,
        hands=len(played),
        points=sum(points) + game.penalty_points(player),
        worst=max(points, default=0),
        closed=len(closes),
        in_hand=sum(hand.in_hand for hand in closes),
        unopened=sum(score.unopened or score.count == flat for score in scores),
        reentries=game.reentries(player),
    )


@dataclass(frozen=True, slots=True)
class Attendance:
    """How much and how lately a player has played."""

    name: str
    games: int  # Those that are running or had a hand.
    last_played: datetime | None
    retired: bool  # Until they play again.


@dataclass(frozen=True, slots=True)
class Career:
    """One player's figures over many games."""

    games: int
    wins: int
    by_size: Mapping[int, tuple[int, int]]  # Wins and games at each size of table.
    hands: int
    closed: int
    in_hand: int
    unopened: int
    average: float
    worst: int
    reentries: int
    comebacks: int  # Wins after a re-entry.
    streak: int  # Wins in a row, up to the latest game.
    best_streak: int
    seconds: int  # Second places, where they were not also last.


def records(
    everyone: Mapping[str, Career], fields: Sequence[str] = _RECORDS
) -> dict[str, tuple[int, list[str]]]:
    """By field of `Career`: the best figure, and whose it is."""
    found = {}
    for field in fields:
        figures = {player: getattr(career, field) for player, career in everyone.items()}
        if (best := max(figures.values(), default=0)) > 0:
            found[field] = best, sorted((p for p in figures if figures[p] == best), key=fold)
    return found


def careers(outcomes: Iterable[Outcome]) -> dict[str, Career]:
    """Each player's record over these games, which come oldest first."""
    games: dict[str, list[tuple[int, Result]]] = defaultdict(list)
    for results in outcomes:
        for player, seat in seats_by_player(results).items():
            games[player].append((len(results), results[seat]))
    return {player: _career(played) for player, played in games.items()}


def _career(games: Sequence[tuple[int, Result]]) -> Career:
    results = [result for _, result in games]
    by_size: dict[int, list[bool]] = defaultdict(list)
    for size, result in games:
        by_size[size].append(result.won)
    streaks = [len(list(run)) if won else 0 for won, run in groupby(r.won for r in results)]
    hands = sum(result.hands for result in results)
    return Career(
        games=len(results),
        wins=sum(streaks),
        by_size={size: (sum(wins), len(wins)) for size, wins in sorted(by_size.items())},
        hands=hands,
        closed=sum(result.closed for result in results),
        in_hand=sum(result.in_hand for result in results),
        unopened=sum(result.unopened for result in results),
        average=sum(result.points for result in results) / hands if hands else 0.0,
        worst=max((result.worst for result in results if result.hands), default=0),
        reentries=sum(result.reentries for result in results),
        comebacks=sum(result.won for result in results if result.reentries),
        streak=streaks[-1],
        best_streak=max(streaks),
        seconds=sum(result.place == 2 < size for size, result in games),
    )


def head_to_head(outcomes: Iterable[Outcome], player: str, rival: str) -> tuple[int, int, int]:
    """How often the player placed ahead of the rival, level, and behind, unless as partners."""
    gaps = []
    for results in outcomes:
        seat = seats_by_player(results)
        if player in seat and rival in seat and seat[player] != seat[rival]:
            gaps.append(results[seat[player]].place - results[seat[rival]].place)
    return sum(gap < 0 for gap in gaps), gaps.count(0), sum(gap > 0 for gap in gaps)


class Rivalry(NamedTuple):
    """How often a player placed ahead of a rival, and how often behind."""

    player: str
    rival: str
    ahead: int
    behind: int


def rivalries(outcomes: Iterable[Outcome]) -> dict[str, Rivalry]:
    """The "duel" in which each beat the other most often, and the most one-sided "nemesis"."""
    beat = Counter(
        pair
        for results in outcomes
        for one, other in permutations(results, 2)
        if results[one].place < results[other].place
        for pair in product(members(one), members(other))
    )
    found = [Rivalry(a, b, n, beat[b, a]) for (a, b), n in beat.items() if n >= max(2, beat[b, a])]
    close = sorted((r for r in found if r.ahead <= 2 * r.behind), key=lambda r: -r.behind)
    wide = sorted((r for r in found if r.ahead > 2 * r.behind), key=lambda r: r.behind - r.ahead)
    return {kind: each[0] for kind, each in (("duel", close), ("nemesis", wide)) if each}


def skills(outcomes: Iterable[Outcome]) -> dict[str, tuple[float, float]]:
    """Each player's estimated skill, which starts at 25, and its standard deviation."""
    # Not openskill's usual PlackettLuce model, which can rank a worse finisher higher after a tie.
    from openskill.models import BradleyTerryFull, BradleyTerryFullRating

    model = BradleyTerryFull()
    rated: dict[str, BradleyTerryFullRating] = defaultdict(model.rating)
    for results in outcomes:
        ranks = [float(result.place) for result in results.values()]
        teams = model.rate([[rated[p] for p in members(seat)] for seat in results], ranks=ranks)
        rated.update(zip(seats_by_player(results), chain.from_iterable(teams), strict=True))
    return {player: (skill.mu, skill.sigma) for player, skill in rated.items()}
