"""What is said about one player."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.parsing.counts import count
from bot.parsing.tokens import Token
from bot.parsing.unclear import Unclear, quoted
from bot.parsing.vocabulary import OUTCOMES, SCORES, Kind
from core.hand import SAT_OUT, Score
from core.rules import Rules


@dataclass(frozen=True, slots=True)
class Said:
    score: Score
    closed: bool = False
    in_hand: bool = False
    sum: str = field(default="", compare=False)

    @property
    def label(self) -> str:
        """For a button, in no language."""
        number = "" if self.score.count is None else quoted(str(self.score.count))
        if self.score.unopened:
            return f"🚫({number})" if number else "🚫"
        return (number or "–") + " ×2" * self.in_hand

    def __str__(self) -> str:
        """As it could be typed."""
        if not self.score.played:
            return "sat out"
        words = ["closed"] * self.closed + ["in hand"] * self.in_hand
        words += ["unopened"] * self.score.unopened
        if self.score.count is not None and (self.score.count or not self.closed):
            words.append(self.sum or str(self.score.count))
        return " ".join(words)


def read_said(text: str, tokens: Sequence[Token], rules: Rules, who: str = "") -> Said | None:
    """None if the tokens hold no score."""
    total, sum_ = count(text, tokens, rules, who)
    outcomes = [token for token in tokens if token.kind in OUTCOMES]
    match [token.kind for token in outcomes]:
        case []:
            return None if total is None else Said(Score(total), sum=sum_)
        case [Kind.UNOPENED]:
            return Said(Score(total, unopened=True), sum=sum_)
        case [Kind.SAT_OUT] if total is None:
            return Said(SAT_OUT)
        case [Kind.CLOSED] if total is None or total <= 0:
            in_hand = any(t.kind is Kind.IN_HAND and t.start > outcomes[0].start for t in tokens)
            return Said(Score(total or 0), closed=True, in_hand=in_hand)
    scores = [token for token in tokens if token.kind in SCORES]
    raise Unclear("read-contradiction", word=quoted(text[scores[0].start : scores[-1].end]))
