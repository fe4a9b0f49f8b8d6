"""What the players reported about one hand, and the points that it works out to."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from core.errors import TwoClosers
from core.game.cards import Card
from core.game.rules import Rules


@dataclass(frozen=True, slots=True)
class Score:
    """One player's part in a hand. A count of 0 is a close; no count at all is sitting out."""

    count: int | None = None
    unopened: bool = False
    # The penalty for not opening when the hand was recorded. It stands in for a missing count
    # if the rules later change to charge by the cards held.
    flat: int | None = field(default=None, compare=False)
    # Those of the cards counted that were named. They are only checked, and never stored.
    cards: tuple[Card, ...] = field(default=(), compare=False, repr=False)

    @property
    def played(self) -> bool:
        """Whether the player took part in the hand."""
        return self.count is not None or self.unopened

    def needs_count(self, rules: Rules) -> bool:
        """Whether the player did not open, and these rules need a count that is missing."""
        uncounted = self.unopened and self.count is None and self.flat is None
        return uncounted and isinstance(rules.unopened, str)

    def flat_penalty(self, rules: Rules) -> int | None:
        """What an unopened player pays where the cards held do not matter."""
        if not self.unopened:
            return None
        if isinstance(rules.unopened, int):
            return rules.unopened
        return self.flat if self.count is None else None

    def base(self, rules: Rules) -> int:
        """What the player pays before any close in hand."""
        if (flat := self.flat_penalty(rules)) is not None:
            return flat
        return (self.count or 0) * (2 if self.unopened and rules.unopened == "double" else 1)


CLOSED = Score(0)
SAT_OUT = Score()
UNOPENED = Score(unopened=True)


@dataclass(frozen=True, slots=True)
class Hand:
    """What was reported about one hand: each player's score, and whether it was closed in hand."""

    scores: Mapping[str, Score] = field(default_factory=dict)  # In seat order once recorded.
    named_closer: str | None = None  # Says who closed when there are several zeros.
    in_hand: bool = False

    @classmethod
    def of(cls, counts: Mapping[str, int | None]) -> "Hand":
        """A hand of plain counts, where None sits a player out."""
        return cls({player: Score(count) for player, count in counts.items()})

    @property
    def zeros(self) -> list[str]:
        """Those who hold no cards. Before a hand is recorded, a closer's count may be negative."""
        return [
            p for p, score in self.scores.items() if score.count is not None and score.count < 1
        ]

    @property
    def closer(self) -> str | None:
        """Who closed: the named closer, or else the only player with a zero."""
        if self.named_closer is not None:
            return self.named_closer
        zeros = self.zeros
        return zeros[0] if len(zeros) == 1 else None

    def updated(self, part: "Hand") -> "Hand":
        """This hand with the scores of `part` added or put in their place."""
        closer = self.named_closer
        if closer in part.scores and (part.named_closer or closer not in part.zeros):
            closer = None
        if closer and part.named_closer:
            raise TwoClosers(closer, part.named_closer)
        scores = {**self.scores, **part.scores}
        return Hand(scores, closer or part.named_closer, self.in_hand or part.in_hand)

    def points(self, rules: Rules) -> dict[str, int]:
        """What each player who played adds to their total."""
        closer = self.closer
        inhand = rules.inhand if self.in_hand and closer else "off"
        points = {}
        for player, score in self.scores.items():
            if not score.played:
                continue
            pays = score.base(rules)
            if inhand == "double" or (
                inhand == "double-cards" and score.flat_penalty(rules) is None
            ):
                pays *= 2
            elif isinstance(inhand, int) and inhand > 0 and player != closer:
                pays += inhand
            points[player] = pays
        if closer:
            points[closer] = -sum(points.values()) if rules.closer == "collects" else rules.closer
            if isinstance(inhand, int) and inhand < 0:
                points[closer] += inhand
        return points
