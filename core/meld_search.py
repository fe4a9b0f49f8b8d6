"""Finds the most valuable melds that a hand can lay down, exactly."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

from core.cards import ACE, JOKER, SUITS, Card
from core.melds import HIGH_ACE, MIN_MELD, Meld, as_set, is_too_long, rank_at
from core.rules import Rules

MAX_HAND = 14
_BITS = 5  # Four hold how many of a card there are; the fifth shows a subtraction going below 0.


def best_melds(cards: Sequence[Card], rules: Rules) -> tuple[list[Meld], list[Card]]:
    """The melds worth most together, and the cards left over. Ties lay more cards."""
    if len(cards) > MAX_HAND:
        raise ValueError(f"a hand holds at most {MAX_HAND} cards")
    held = Counter(cards)
    # A heap of cards is one integer, with a field for each distinct card and the joker's on top.
    order = sorted(held, key=lambda card: (card.is_joker, card.rank, card.suit))
    unit = {card: 1 << _BITS * field for field, card in enumerate(order)}
    guards = sum(unit.values()) << _BITS - 1
    by_lowest: list[dict[int, Meld]] = [{} for _ in order]
    for meld in sorted([*_sets(held, rules), *_runs(held, rules)], key=lambda meld: meld.worth):
        needed = sum(unit[card] for card in meld.cards)
        by_lowest[_lowest(needed)][needed] = meld  # The most valuable reading comes last.

    @cache
    def best(heap: int) -> tuple[tuple[int, int, int], tuple[Meld, ...]]:
        """The lowest card is either left over or in some meld."""
        if not heap:
            return (0, 0, 0), ()
        field = _lowest(heap)
        found = best(heap - unit[order[field]])
        for needed, meld in by_lowest[field].items():
            if ((heap | guards) - needed) & guards == guards:
                (worth, laid, fewness), melds = best(heap - needed)
                merit = (worth + meld.worth, laid + len(meld.cards), fewness - 1)
                if merit > found[0]:
                    found = merit, (meld, *melds)
        return found

    melds = sorted(best(sum(unit[card] for card in cards))[1], key=lambda meld: -meld.worth)
    return melds, list((held - Counter(card for meld in melds for card in meld.cards)).elements())


def _lowest(heap: int) -> int:
    return ((heap & -heap).bit_length() - 1) // _BITS


def _sets(held: Counter[Card], rules: Rules) -> Iterator[Meld]:
    jokers = range(min(held[JOKER], rules.meldjokers) + 1)
    for rank in sorted({card.rank for card in held if not card.is_joker}):
        alike = [card for card in held if card.rank == rank]
        for counts in product(*(range(held[card] + 1) for card in alike), jokers):
            cards = [c for c, n in zip([*alike, JOKER], counts, strict=True) for _ in range(n)]
            if len(cards) >= MIN_MELD and isinstance(meld := as_set(cards, rules), Meld):
                yield meld


def _runs(held: Counter[Card], rules: Rules) -> Iterator[Meld]:
    stock = held.copy()
    stock[JOKER] = min(held[JOKER], rules.meldjokers)

    def grown(run: list[Card], low: int, suit: str) -> Iterator[Meld]:
        place = low + len(run)
        if len(run) >= rules.minrun and run.count(JOKER) < len(run) and not is_too_long(run):
            yield Meld.run(run, range(low, place))
        if place <= HIGH_ACE:
            for card in dict.fromkeys((Card(rank_at(place), suit), Card(rank_at(place)), JOKER)):
                if stock[card]:
                    stock[card] -= 1
                    yield from grown([*run, card], low, suit)
                    stock[card] += 1

    for suit in [suit for suit in SUITS if any(card.suit == suit for card in held)] or [""]:
        for low in range(ACE, HIGH_ACE):
            yield from grown([], low, suit)
