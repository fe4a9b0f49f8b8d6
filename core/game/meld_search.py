"""Finds the most valuable melds that a hand can lay down, exactly."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

from core.game.cards import ACE, JOKER, SUITS, Card
from core.game.melds import HIGH_ACE, MIN_MELD, Meld, as_set, is_too_long, rank_at
from core.game.rules import Rules

MAX_HAND = 14
# The search packs a multiset of cards into one integer, with a field of five bits for each distinct
# card. Four bits count its copies. The fifth is a guard: set before a subtraction, it is cleared
# only if more copies were taken than were there. Tuples of counts took three times as long.
_BITS = 5


def best_melds(cards: Sequence[Card], rules: Rules) -> tuple[list[Meld], list[Card]]:
    """The melds worth most together, and the cards left over. A tie goes to more cards laid."""
    if len(cards) > MAX_HAND:
        raise ValueError(f"a hand holds at most {MAX_HAND} cards")
    held = Counter(cards)
    # The joker gets the highest field, so a meld's lowest field is always a real card.
    order = sorted(held, key=lambda card: (card.is_joker, card.rank, card.suit))
    unit = {card: 1 << _BITS * field for field, card in enumerate(order)}
    guards = sum(unit.values()) << _BITS - 1
    by_lowest: list[dict[int, Meld]] = [{} for _ in order]
    for meld in sorted([*_sets(held, rules), *_runs(held, rules)], key=lambda meld: meld.worth):
        needed = sum(unit[card] for card in meld.cards)
        by_lowest[_lowest(needed)][needed] = meld  # The most valuable reading comes last.

    @cache
    def best(packed: int) -> tuple[tuple[int, int, int], tuple[Meld, ...]]:
        """The best melds among these cards, ranked by worth, most cards, then fewest melds.

        The lowest card is either left over or in some meld, so only those cases are tried.
        """
        if not packed:
            return (0, 0, 0), ()
        field = _lowest(packed)
        found = best(packed - unit[order[field]])
        for needed, meld in by_lowest[field].items():
            if ((packed | guards) - needed) & guards == guards:
                (worth, laid, minus_melds), melds = best(packed - needed)
                rank = (worth + meld.worth, laid + len(meld.cards), minus_melds - 1)
                if rank > found[0]:
                    found = rank, (meld, *melds)
        return found

    melds = sorted(best(sum(unit[card] for card in cards))[1], key=lambda meld: -meld.worth)
    return melds, list((held - Counter(card for meld in melds for card in meld.cards)).elements())


def _lowest(packed: int) -> int:
    """The index of the lowest field that holds a card."""
    return ((packed & -packed).bit_length() - 1) // _BITS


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

    def extend(run: list[Card], low: int, suit: str) -> Iterator[Meld]:
        place = low + len(run)
        if len(run) >= rules.minrun and run.count(JOKER) < len(run) and not is_too_long(run):
            yield Meld.run(run, range(low, place))
        if place <= HIGH_ACE:
            for card in dict.fromkeys((Card(rank_at(place), suit), Card(rank_at(place)), JOKER)):
                if stock[card]:
                    stock[card] -= 1
                    yield from extend([*run, card], low, suit)
                    stock[card] += 1

    for suit in [suit for suit in SUITS if any(card.suit == suit for card in held)] or [""]:
        for low in range(ACE, HIGH_ACE):
            yield from extend([], low, suit)
