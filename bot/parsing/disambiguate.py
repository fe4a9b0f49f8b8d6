"""Settles the tokens whose meaning depends on their neighbours."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.parsing.doubling import without_multiplier
from bot.parsing.tokens import Token, neighbours, rewritten
from bot.parsing.unclear import Unclear, quoted
from bot.parsing.vocabulary import SAME_IN_THE_PLURAL, VALUES, Kind
from core.cards import Card

_NOUNS = ("king", "queen", "jack", "knave", "joker", "hundred")


def tidied(text: str, tokens: Sequence[Token]) -> tuple[list[Token], bool | None]:
    """The tokens that the grammar needs, and what a multiplier says about a close in hand."""
    tidy = list(multiplied_out(text, list(_without_suits(text, tokens))))
    return without_multiplier(_with_sender(_without_signs(tidy)))


def doubtful_aces(text: str, tokens: Sequence[Token]) -> list[Token]:
    """Each small "a" that may be an ace, or may be a word: "a 5", "5 a Bruno"."""
    small = any(t.kind is Kind.CARD and text[t.start : t.end] in ("k", "q", "j") for t in tokens)
    return [
        token
        for before, token, after in neighbours(tokens)
        if _is_small_a(text, token)
        and (not small or before.word == "and")  # Whoever writes k writes a.
        and before.kind is not Kind.PLUS
        and after.kind not in (Kind.PLUS, Kind.SUIT, Kind.BREAK, Kind.AND)
    ]


def without_articles(text: str, tokens: Sequence[Token]) -> list[Token]:
    """Drops the "a" of "a king" and "a hundred", and in such a sentence that of "a 5"."""
    small = [
        (token, after)
        for before, token, after in neighbours(tokens)
        if _is_small_a(text, token) and (before.kind not in VALUES or before.word in _NOUNS)
    ]
    if not any(after.word in _NOUNS for _, after in small):
        return list(tokens)
    articles = {a for a, after in small if after.word in _NOUNS or after.kind is Kind.NUMBER}
    return [token for token in tokens if token not in articles]


def _is_small_a(text: str, token: Token) -> bool:
    return token.kind is Kind.CARD and token.word == "a" and text[token.start].islower()


def _without_suits(text: str, tokens: Sequence[Token]) -> Iterator[Token]:
    for before, token, after in neighbours(tokens):
        if after.word == "s" and before.kind is Kind.NUMBER and before.value in (2, 3, 4):
            # "Two 10s" is a plural, or else the ten of spades.
            raise Unclear("read-how-many", word=quoted(text[before.start : after.end]))
        suited = after.kind is Kind.SUIT and after.word not in ("❤", "p")  # Love, and "punti".
        if suited and token.kind is Kind.NUMBER and 1 <= token.value <= 10:
            yield replace(token, kind=Kind.CARD, end=after.end, word="")
        elif suited and token.kind is Kind.CARD:
            yield replace(token, end=after.end, word="")
        elif token.kind is not Kind.SUIT:
            yield token


def multiplied_out(text: str, tokens: Sequence[Token]) -> Iterator[Token]:
    """Turns "two kings" into K+K."""
    for before, token, after in neighbours(tokens):
        if _counts(token, after):
            card = replace(after, kind=Kind.CARD, start=token.start, word="")
            # "2 re" may as well be a two and a king, and so may "asso due re".
            unsure = not token.spoken or (before.kind is Kind.CARD and after.kind is Kind.CARD)
            if unsure and token.value > 1 and after.kind is Kind.CARD:
                sign = str(Card(after.value))
                sums = ("+".join([sign] * token.value), f"{token.value}+{sign}")
                choices = [(sum_, rewritten(text, token, after, sum_)) for sum_ in sums]
                raise Unclear("read-how-many", choices, word=quoted(text[token.start : after.end]))
            yield from [card, replace(card, kind=Kind.PLUS)] * (token.value - 1)
            yield card
        elif _counts(before, token):
            continue
        elif token.kind is Kind.CARDS:
            raise Unclear("read-how-many", word=quoted(text[token.start : token.end]))
        elif token.kind is Kind.ARTICLE and after.word == "punto":
            yield replace(token, kind=Kind.NUMBER, value=1)
        elif token.kind is not Kind.ARTICLE:
            yield token


def _counts(number: Token, card: Token) -> bool:
    if number.kind is not Kind.NUMBER:
        return False
    if card.kind is Kind.CARDS:
        return 1 <= number.value <= 8
    if card.kind is not Kind.CARD or len(card.word) < 2:
        return False
    return number.value == 1 or (card.word in SAME_IN_THE_PLURAL and 2 <= number.value <= 4)


def _without_signs(tokens: list[Token]) -> list[Token]:
    """A plus adds, unless every number has one."""
    if all(b.kind is Kind.PLUS for b, token, _ in neighbours(tokens) if token.kind in VALUES):
        return [
            token
            for _, token, after in neighbours(tokens)
            if not (token.kind is Kind.PLUS and after.kind in VALUES)
        ]
    return tokens


def _with_sender(tokens: list[Token]) -> list[Token]:
    """Puts the unspoken "io" before "ho chiuso"."""
    first = next((at for at, token in enumerate(tokens) if token.mine), None)
    if first is None or any(token.kind is Kind.ME for token in tokens):
        return tokens
    sender = Token(Kind.ME, tokens[first].start, tokens[first].start)
    return [*tokens[:first], sender, *tokens[first:]]
