"""The cards, and what each costs when it is left in hand."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.game.rules import Rules

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
SUITS = "♥♦♣♠"
_SIGNS = {0: "🃏", ACE: "A", JACK: "J", QUEEN: "Q", KING: "K"}


@dataclass(frozen=True, slots=True)
class Card:
    """A playing card, or a joker."""

    rank: int  # From ACE to KING; a joker has 0.
    suit: str = ""  # One of SUITS, or none where it is not known.

    @property
    def is_joker(self) -> bool:
        return self.rank == 0

    def value(self, rules: Rules) -> int:
        """What the card costs when it is left in hand."""
        if self.is_joker:
            return rules.joker
        return rules.ace if self.rank == ACE else min(self.rank, 10)

    def __str__(self) -> str:
        return _SIGNS.get(self.rank, str(self.rank)) + self.suit


JOKER = Card(0)


def values_in_hand(cards: Sequence[Card], rules: Rules) -> list[int]:
    """What each card costs when these are all that a player holds."""
    if rules.loneace is not None and [card.rank for card in cards] == [ACE]:
        return [rules.loneace]
    return [card.value(rules) for card in cards]
