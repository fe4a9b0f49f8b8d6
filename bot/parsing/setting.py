"""What the table knows that helps to read a hand."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from bot.parsing.hands import EFFORT, Typed, read_hand
from bot.parsing.tokens import Token, tokenize
from core.game.hand import Hand
from core.game.rules import Rules


@dataclass(frozen=True, slots=True)
class Setting:
    """The seats, the rules and the state of play at the hand being read."""

    seats: Sequence[str]
    rules: Rules
    others: Sequence[str] = ()  # They are not in the hand, but may be named.
    me: str | None = None
    nicknames: Mapping[str, str] = field(default_factory=dict)  # Each with its player.
    number: int = 1  # Of the hand.
    scored: Collection[str] = ()  # They have a score already, so the text need not give one.
    totals: Mapping[str, int] = field(default_factory=dict)  # Before the hand.

    def read(self, text: str, effort: int = EFFORT) -> Typed:
        """Read the text by the grammar alone."""
        return read_hand(
            text,
            seats=self.seats,
            others=self.others,
            me=self.me,
            rules=self.rules,
            nicknames=self.nicknames,
            effort=effort,
        )

    def tokenize(self, text: str) -> list[Token]:
        return tokenize(text, [*self.seats, *self.others], self.nicknames)

    def missing(self, hand: Hand) -> list[str]:
        return [seat for seat in self.seats if seat not in hand.scores and seat not in self.scored]

    def total_after(self, hand: Hand, player: str) -> int:
        return self.totals.get(player, 0) + hand.points(self.rules).get(player, 0)
