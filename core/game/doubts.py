"""What is odd about a hand that the rules allow, and so is worth a question before it is stored."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from heapq import nlargest
from typing import Literal

from core.game.cards import ACE, JOKER, KING, SUITS, Card
from core.game.hand import Hand, Score
from core.game.pairs import Pair
from core.game.rules import Rules
from core.game.state import Game

Kind = Literal[
    "repeat",  # It has the points of the hand before.
    "totals",  # Its counts are the totals before it.
    "left",  # Its counts are what each player had left before the limit.
    "no-closer",
    "several-zeros",
    "has-closer",  # Though nobody was said to have closed.
    "too-high",
    "too-low",
    "too-many-cards",
]

_MOST_HELD = 14  # Thirteen cards, and the one just drawn.
_PACKS = [Card(rank, suit) for rank in range(ACE, KING + 1) for suit in SUITS] * 2 + [JOKER] * 4


@dataclass(frozen=True, slots=True)
class Doubt:
    """One odd thing. A doubt about a count has its `player`, and the `limit` that it passes."""

    kind: Kind
    player: str = ""
    count: int = 0  # Of points, or of the `card`.
    limit: int = 0
    card: Card | None = None


def doubts(
    game: Game, hand: Hand, number: int | None = None, *, nobody_closed: bool = False
) -> list[Doubt]:
    """The doubts about a whole hand: as the game's next, or as its hand `number`.

    `nobody_closed` is whether the players have said so.
    """
    found = []
    if copied := _copied_from(game, hand, number or len(game.hands) + 1):
        found.append(Doubt(copied))
    if hand.closer and nobody_closed:
        found.append(Doubt("has-closer", hand.closer))
    if not (hand.closer or nobody_closed):
        found.append(Doubt("several-zeros" if hand.zeros else "no-closer"))
    for player, score in hand.scores.items():
        found += _of_score(game, player, score)
    return found


def _copied_from(game: Game, hand: Hand, number: int) -> Kind | None:
    """Which figures of the board, as it stood before hand `number`, the hand only repeats."""
    previous = game.hands[number - 2] if number > 1 else None
    if previous and hand.points(game.rules) == previous.points:
        return "repeat"
    totals = dict(previous.totals) if previous else dict.fromkeys(game.seats, 0)
    totals |= {r.player: r.total for r in game.restarts if r.after_hand == number - 1}
    counts = [(totals.get(p, 0), score.count) for p, score in hand.scores.items() if score.played]
    if hand.in_hand or not any(count for _, count in counts):
        return None
    if all(count == total for total, count in counts):
        return "totals"
    limit = game.rules.limit
    return "left" if limit and all(count == limit - total for total, count in counts) else None


def _of_score(game: Game, player: str, score: Score) -> Iterator[Doubt]:
    rules, count = game.rules, score.count or 0
    if count < 1 or count == rules.unopened:  # The flat penalty may be given as a number.
        return
    least = min(2, rules.ace, rules.joker, rules.ace if rules.loneace is None else rules.loneace)
    if count < least:
        yield Doubt("too-low", player, count, least)
    is_pair = isinstance(next((seat for seat in game.seats if seat == player), None), Pair)
    most = _dearest_hand(rules) * (2 if is_pair else 1)
    if count > most:
        yield Doubt("too-high", player, count, most)
    for card in dict.fromkeys([*score.cards, *(Card(named.rank) for named in score.cards)]):
        times = sum(card in (named, Card(named.rank)) for named in score.cards)
        in_packs = sum(card in (other, Card(other.rank)) for other in _PACKS)
        if times > in_packs:
            yield Doubt("too-many-cards", player, times, in_packs, card)


@lru_cache(maxsize=64)
def _dearest_hand(rules: Rules) -> int:
    return sum(nlargest(_MOST_HELD, (card.value(rules) for card in _PACKS)))
