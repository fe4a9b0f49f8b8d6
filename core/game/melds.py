"""Whether cards are a run or a set, and what they are worth towards opening."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from core.game.cards import ACE, JOKER, KING, Card
from core.game.rules import Rules

HIGH_ACE = KING + 1  # A run's places go from ACE to HIGH_ACE.
MIN_MELD = 3


class Flaw(Enum):
    """Why some cards are not a meld."""

    TOO_FEW = "too-few"
    ONLY_JOKERS = "only-jokers"
    TOO_MANY_JOKERS = "too-many-jokers"
    SET_TOO_BIG = "set-too-big"
    REPEATED_SUIT = "repeated-suit"
    MIXED = "mixed"
    RUN_TOO_SHORT = "run-too-short"
    RUN_TOO_LONG = "run-too-long"
    REPEATED_RANK = "repeated-rank"
    AROUND_THE_ACE = "around-the-ace"
    GAP = "gap"


@dataclass(frozen=True, slots=True)
class Meld:
    """A valid set or run, and what it is worth towards opening."""

    cards: tuple[Card, ...]  # In reading order.
    ranks: tuple[int, ...]  # The rank that each card stands for, jokers included.
    worth: int

    @classmethod
    def run(cls, cards: Sequence[Card], places: Sequence[int]) -> "Meld":
        worth = sum(11 if place == HIGH_ACE else min(place, 10) for place in places)
        return cls(tuple(cards), tuple(map(rank_at, places)), worth)

    @property
    def is_set(self) -> bool:
        return self.ranks[0] == self.ranks[1]


def judge(cards: Sequence[Card], rules: Rules) -> Meld | Flaw:
    """The cards as a set or a run, whichever is worth more, or why they are neither.

    A card without a suit takes any that fits.
    """
    real = [card for card in cards if not card.is_joker]
    if len(cards) < MIN_MELD:
        return Flaw.TOO_FEW
    if not real:
        return Flaw.ONLY_JOKERS
    if len(cards) - len(real) > rules.meldjokers:
        return Flaw.TOO_MANY_JOKERS
    set_reading, run_reading = as_set(cards, rules), _as_run(cards, rules)
    if melds := [reading for reading in (set_reading, run_reading) if isinstance(reading, Meld)]:
        return max(melds, key=lambda meld: meld.worth)
    return run_reading if len({card.rank for card in real}) > 1 else set_reading


def opens(melds: Sequence[Meld], rules: Rules) -> bool:
    """Whether these melds are worth enough to open."""
    return bool(melds) and sum(meld.worth for meld in melds) >= rules.opening


def largest_set(rules: Rules) -> int:
    return 8 if rules.twins else 4


def rank_at(place: int) -> int:
    """The rank at a position in a run, where the ace may come first or last."""
    return ACE if place == HIGH_ACE else place


def is_too_long(run: Sequence[Card]) -> bool:
    """Whether a run is longer than the longest allowed: thirteen cards and a joker."""
    return len(run) > HIGH_ACE or (len(run) == HIGH_ACE and JOKER not in run)


def as_set(cards: Sequence[Card], rules: Rules) -> Meld | Flaw:
    """The cards as a set of one rank, or why they are not one."""
    ranks = {card.rank for card in cards if not card.is_joker}
    suits = [card.suit for card in cards if card.suit]
    if len(ranks) != 1:
        return Flaw.MIXED
    if len(cards) > largest_set(rules):
        return Flaw.SET_TOO_BIG
    if len(set(suits)) < len(suits) and not rules.twins:
        return Flaw.REPEATED_SUIT
    (rank,) = ranks
    each = rules.setace if rank == ACE else min(rank, 10)
    return Meld(tuple(cards), (rank,) * len(cards), each * len(cards))


def _as_run(cards: Sequence[Card], rules: Rules) -> Meld | Flaw:
    if len({card.suit for card in cards if card.suit}) > 1:
        return Flaw.MIXED
    if is_too_long(cards):
        return Flaw.RUN_TOO_LONG
    spans = [range(low, low + len(cards)) for low in range(ACE, HIGH_ACE - len(cards) + 2)]
    as_typed = [
        Meld.run(cards, places)
        for span in spans
        for places in (span, span[::-1])
        if all(c.is_joker or c.rank == rank_at(p) for c, p in zip(cards, places, strict=True))
    ]
    runs = as_typed or [Meld.run(laid, span) for span in spans if (laid := _laid(cards, span))]
    if not runs:
        return _why_no_run(cards)
    if len(cards) < rules.minrun:
        return Flaw.RUN_TOO_SHORT
    return max(runs, key=lambda meld: meld.worth)


def _laid(cards: Sequence[Card], places: Sequence[int]) -> list[Card]:
    """The cards on these places with jokers in the gaps, or none if they do not all fit."""
    left = [card for card in cards if not card.is_joker]
    laid = []
    for place in places:
        card = next((card for card in left if card.rank == rank_at(place)), JOKER)
        laid.append(card)
        if not card.is_joker:
            left.remove(card)
    return [] if left else laid


def _why_no_run(cards: Sequence[Card]) -> Flaw:
    ranks = [card.rank for card in cards if not card.is_joker]
    if len(set(ranks)) < len(ranks):
        return Flaw.REPEATED_RANK
    wraps = any(all((rank - low) % KING < len(cards) for rank in ranks) for low in ranks)
    return Flaw.AROUND_THE_ACE if wraps else Flaw.GAP
