"""Parses one player's score: how their hand ended, and the sum of their numbers and cards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from bot.parsing.tokens import Token, replace_tokens
from bot.parsing.unclear import Unclear, quoted
from bot.parsing.vocabulary import OUTCOMES, SCORES, VALUES, Kind, spoken_number
from core.game.cards import Card, values_in_hand
from core.game.hand import SAT_OUT, Score
from core.game.rules import Rules

_JOINERS = {Kind.PLUS, Kind.AND, Kind.BREAK, Kind.DASH, Kind.FILLER}


@dataclass(frozen=True, slots=True)
class ParsedScore:
    """One player's score, with what else the text said about it."""

    score: Score
    closed: bool = False
    in_hand: bool = False
    sum: str = field(default="", compare=False)  # The arithmetic, as in K+Q+5.
    partner: str = ""  # Whose it is, if it was given for one member of a pair.
    jointly: bool = field(default=False, compare=False)  # As in "Ida and Luca 25", without "each".

    def with_partners(self, other: "ParsedScore") -> "ParsedScore | None":
        """The pair's score, if the other is the partner's and the two counts can be added."""
        mine, theirs = self.score, other.score
        if not (self.partner and other.partner) or self.partner == other.partner:
            return None
        if self.jointly and other.jointly and mine == theirs:
            return replace(self, partner="")
        if self.closed or other.closed or mine.unopened != theirs.unopened:
            return None
        if mine.count is None or theirs.count is None or min(mine.count, theirs.count) < 0:
            return None
        terms = [part.sum or str(part.score.count) for part in (self, other) if part.score.count]
        sum_ = "+".join(terms) if len(terms) > 1 else self.sum or other.sum
        return ParsedScore(replace(mine, count=mine.count + theirs.count), sum=sum_)

    @property
    def label(self) -> str:
        """The score as a button's label, in symbols that suit any language."""
        number = "" if self.score.count is None else quoted(str(self.score.count))
        if self.score.unopened:
            return f"🚫({number})" if number else "🚫"
        label = number or "–"
        return f"{label} ×2" if self.in_hand else label

    def __str__(self) -> str:
        """The score as text that parses back to it."""
        if not self.score.played:
            return "sat out"
        words = []
        if self.closed:
            words.append("closed")
        if self.in_hand:
            words.append("in hand")
        if self.score.unopened:
            words.append("unopened")
        if self.score.count is not None and (self.score.count or not self.closed):
            words.append(self.sum or str(self.score.count))
        return " ".join(words)


def parse_score(
    text: str, tokens: Sequence[Token], rules: Rules, who: str = ""
) -> ParsedScore | None:
    """Parse one player's tokens, or return None if they hold no score."""
    total, sum_ = _add_up(text, tokens, rules, who)
    outcomes = [token for token in tokens if token.kind in OUTCOMES]
    match [token.kind for token in outcomes]:
        case []:
            return None if total is None else ParsedScore(Score(total), sum=sum_)
        case [Kind.UNOPENED]:
            return ParsedScore(Score(total, unopened=True), sum=sum_)
        case [Kind.SAT_OUT] if total is None:
            return ParsedScore(SAT_OUT)
        case [Kind.CLOSED] if total is None or total <= 0:
            in_hand = any(t.kind is Kind.IN_HAND and t.start > outcomes[0].start for t in tokens)
            return ParsedScore(Score(total or 0), closed=True, in_hand=in_hand)
    scores = [token for token in tokens if token.kind in SCORES]
    raise Unclear("read-contradiction", word=quoted(text[scores[0].start : scores[-1].end]))


@dataclass(frozen=True, slots=True)
class Term:
    """A number or a card in a sum."""

    token: Token
    before: Sequence[Token]  # What stands between it and the previous term.

    def follows(self, *kinds: Kind) -> bool:
        return any(token.kind in kinds for token in self.before)

    def points(self, rules: Rules) -> int:
        token = self.token
        return Card(token.value).value(rules) if token.kind is Kind.CARD else token.value

    def __str__(self) -> str:
        return str(Card(self.token.value) if self.token.kind is Kind.CARD else self.token.value)


def _add_up(text: str, tokens: Sequence[Token], rules: Rules, who: str) -> tuple[int | None, str]:
    """Return the total (None without any value) and the sum as text (empty for one value)."""
    terms = list(_terms(tokens))
    if not terms:
        return None, ""
    if any(t.kind is Kind.PLUS and t.start >= terms[-1].token.end for t in tokens):
        raise Unclear("read-unfinished-sum")
    stated = _without_total(terms, rules)
    if not all(_is_sum(first, second, len(stated)) for first, second in pairwise(stated)):
        raise _several_values_error(text, terms, rules, who)
    if len(stated) == 1 and stated[0].token.kind is Kind.CARD:
        return values_in_hand([Card(stated[0].token.value)], rules)[0], ""
    total = sum(term.points(rules) for term in stated)
    return total, "+".join(map(str, stated)) if len(stated) > 1 else ""


def is_card(token: Token) -> bool:
    """Whether the token could be a card: a named one, or a number from 2 to 10."""
    return token.kind is Kind.CARD or (token.kind is Kind.NUMBER and 2 <= token.value <= 10)


def compounds(tokens: Sequence[Token], at: int) -> Iterator[tuple[int, Token]]:
    """Yield each number of several words that starts at `at`, with its end, longest first."""
    if not tokens[at].spoken:
        return
    for end in range(min(at + 5, len(tokens)), at + 1, -1):
        words = tokens[at:end]
        spelled = all((t.spoken and t.value) or t.kind is Kind.AND for t in words)
        # "Cento e due" is one number, but "due e cento" is two.
        falls = all(a.value >= 20 for a, b in pairwise(words) if b.kind is Kind.AND)
        if spelled and falls and words[-1].spoken:
            spelling = " ".join(token.word for token in words)
            if number := spoken_number(spelling):
                yield end, replace(words[0], end=words[-1].end, word=spelling, value=number)


def _terms(tokens: Sequence[Token]) -> Iterator[Term]:
    at = previous = 0
    while at < len(tokens):
        if tokens[at].kind in VALUES:
            end, token = next(compounds(tokens, at), (at + 1, tokens[at]))
            yield Term(token, tokens[previous:at])
            at = previous = end
        else:
            at += 1


def _without_total(terms: list[Term], rules: Rules) -> list[Term]:
    """Drop the 25 of "K Q 5 = 25" and of "25 (K Q 5)", if it is the right total."""
    if len(terms) > 2:
        for total, rest, link in (
            (terms[-1], terms[:-1], terms[-1]),
            (terms[0], terms[1:], terms[1]),
        ):
            linked = link.follows(Kind.FILLER) and not link.follows(Kind.PLUS, Kind.AND, Kind.NAME)
            if linked and total.points(rules) == sum(term.points(rules) for term in rest):
                return rest
    return terms


def _is_sum(first: Term, second: Term, terms: int) -> bool:
    """Whether two consecutive terms are clearly meant to be added."""
    a, b = first.token, second.token
    numbers = a.kind is b.kind is Kind.NUMBER
    if any(token.kind not in _JOINERS for token in second.before):
        return False
    if second.follows(Kind.PLUS):
        # "0 +25" is more likely two scores, one of them signed, than a sum.
        return b.value >= 0 and (a.value > 0 or a.kind is Kind.CARD)
    if second.follows(Kind.FILLER) and not second.follows(Kind.AND):
        return False  # As in "5 -> 7", which may be a correction.
    if numbers and terms == 2 and second.before:
        unspaced = b.start - a.end == 1
        if unspaced or second.follows(Kind.DASH):
            return False  # "2,5", "5/6" and "10 - 5" may be a decimal, a choice or a subtraction.
    if numbers and a.spoken and a.value <= 4 and not second.before:
        return False  # "Due sette" may be two sevens.
    return is_card(a) and is_card(b)


def _several_values_error(text: str, terms: list[Term], rules: Rules, who: str) -> Unclear:
    """The error for values that may not be a sum, offering their sum or either one."""
    first, last = terms[0].token, terms[-1].token
    options: list[list[Term]] = []
    if not any(token.kind not in _JOINERS for term in terms[1:] for token in term.before):
        if all(term.points(rules) > 0 for term in terms):
            options.append(terms)
        if len(terms) == 2:
            options += [terms[:1], terms[1:]]
    choices = [
        (
            f"{who} {quoted(str(sum(term.points(rules) for term in option)))}".strip(),
            # Bracketed: if every number followed a plus, the pluses would be read as signs.
            replace_tokens(text, first, last, f"({'+'.join(map(str, option))})"),
        )
        for option in options
    ]
    return Unclear("read-several", choices, word=quoted(text[first.start : last.end]))
