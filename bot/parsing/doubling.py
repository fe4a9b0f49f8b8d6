"""Finds the x2 that makes a whole hand a close in hand."""

from dataclasses import replace

from bot.parsing.tokens import Token, neighbours
from bot.parsing.unclear import Unclear
from bot.parsing.vocabulary import SCORES, TELLING, VALUES, Kind


def without_multiplier(tokens: list[Token]) -> tuple[list[Token], bool | None]:
    """The other tokens, and True for x2, False for x1 or None."""
    tokens = _with_afterthought(tokens)
    found = [at for at, token in enumerate(tokens) if token.kind in (Kind.TIMES, Kind.DOUBLE)]
    if not found:
        return tokens, None
    at = found[0]
    times, end = 2, at + 1
    if tokens[at].kind is Kind.TIMES:
        number = [token.value for token in tokens[end : end + 1] if token.kind is Kind.NUMBER]
        times, end = sum(number), end + 1
    if len(found) > 1 or times not in (1, 2) or not _is_for_everyone(tokens, at, end):
        raise Unclear("read-multiplier")
    return tokens[:at] + tokens[end:], times == 2


def _is_for_everyone(tokens: list[Token], at: int, end: int) -> bool:
    """At either end or after the closing word; but "K x2" and "10x2" may be two cards."""
    before, after = _telling(tokens[:at]), _telling(tokens[end:])
    has_closer = any(token.kind is Kind.CLOSED or _is_zero(token) for token in tokens)
    if after:
        return before[-1].kind is Kind.CLOSED if before else has_closer
    if at and tokens[at - 1].kind in VALUES:
        value = tokens[at - 1]
        return value.kind is Kind.NUMBER and (has_closer or value.end < tokens[at].start)
    return True


def _with_afterthought(tokens: list[Token]) -> list[Token]:
    """The end of "0 25 40 chiuso in mano" is an x2. A stray "in mano" may be meant as one."""
    telling = _telling(tokens)
    kinds = [token.kind for token in telling]
    if (
        kinds[-2:] == [Kind.CLOSED, Kind.IN_HAND]
        and any(map(_is_zero, telling[:-3]))
        and kinds[-3] in SCORES
    ):
        return [*tokens[: tokens.index(telling[-2])], replace(telling[-2], kind=Kind.DOUBLE)]
    for before, token, after in neighbours(tokens):
        if token.kind is Kind.IN_HAND and before.kind is after.kind is Kind.BREAK:
            earlier = [t.kind for t in telling if t.kind in SCORES and t.start < token.start]
            if earlier[-1:] != [Kind.CLOSED]:
                raise Unclear("read-multiplier")
    return tokens


def _telling(tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if token.kind in TELLING]


def _is_zero(token: Token) -> bool:
    return token.kind is Kind.NUMBER and token.value <= 0
