"""Adds up the numbers and cards of one player."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from bot.parsing.tokens import Token, rewritten
from bot.parsing.unclear import Unclear, quoted
from bot.parsing.vocabulary import VALUES, Kind, spoken_number
from core.cards import Card
from core.rules import Rules

_JOINERS = {Kind.PLUS, Kind.AND, Kind.BREAK, Kind.DASH, Kind.FILLER}


@dataclass(frozen=True, slots=True)
class Term:
    token: Token
    before: Sequence[Token]  # What stands between it and the previous term.

    def follows(self, *kinds: Kind) -> bool:
        return any(token.kind in kinds for token in self.before)

    def points(self, rules: Rules) -> int:
        token = self.token
        return Card(token.value).value(rules) if token.kind is Kind.CARD else token.value

    def __str__(self) -> str:
        return str(Card(self.token.value) if self.token.kind is Kind.CARD else self.token.value)


def count(text: str, tokens: Sequence[Token], rules: Rules, who: str) -> tuple[int | None, str]:
    """The total, if there is any value, and the sum that gave it, if there is more than one."""
    terms = list(_terms(tokens))
    if not terms:
        return None, ""
    if any(t.kind is Kind.PLUS and t.start >= terms[-1].token.end for t in tokens):
        raise Unclear("read-unfinished-sum")
    stated = _without_total(terms, rules)
    if not all(_adds(first, second, len(stated)) for first, second in pairwise(stated)):
        raise _several(text, terms, rules, who)
    total = sum(term.points(rules) for term in stated)
    return total, "+".join(map(str, stated)) if len(stated) > 1 else ""


def is_card(token: Token) -> bool:
    return token.kind is Kind.CARD or (token.kind is Kind.NUMBER and 2 <= token.value <= 10)


def compounds(tokens: Sequence[Token], at: int) -> Iterator[tuple[int, Token]]:
    """The numbers of several words that start here, the longest first, and where each ends."""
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
    """Drops the 25 of "K Q 5 = 25" and of "25 (K Q 5)", when it is right."""
    if len(terms) > 2:
        for total, rest, link in (
            (terms[-1], terms[:-1], terms[-1]),
            (terms[0], terms[1:], terms[1]),
        ):
            linked = link.follows(Kind.FILLER) and not link.follows(Kind.PLUS, Kind.AND, Kind.NAME)
            if linked and total.points(rules) == sum(term.points(rules) for term in rest):
                return rest
    return terms


def _adds(first: Term, second: Term, terms: int) -> bool:
    a, b = first.token, second.token
    numbers = a.kind is b.kind is Kind.NUMBER
    if any(token.kind not in _JOINERS for token in second.before):
        return False
    if second.follows(Kind.PLUS):
        # "0 +25" is two scores with a sign forgotten, more likely than a sum.
        return b.value >= 0 and (a.value > 0 or a.kind is Kind.CARD)
    if second.follows(Kind.FILLER) and not second.follows(Kind.AND):
        return False  # 5 -> 7
    if numbers and terms == 2 and second.before:
        glued = b.start - a.end == 1
        if glued or second.follows(Kind.DASH):
            return False  # 2,5 or 5/6 or 10 - 5
    if numbers and a.spoken and a.value <= 4 and not second.before:
        return False  # "Due sette" may be two sevens.
    return is_card(a) and is_card(b)


def _several(text: str, terms: list[Term], rules: Rules, who: str) -> Unclear:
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
            # In brackets, so that a plus before it does not turn every plus into a sign.
            rewritten(text, first, last, f"({'+'.join(map(str, option))})"),
        )
        for option in options
    ]
    return Unclear("read-several", choices, word=quoted(text[first.start : last.end]))
