"""Resolves the tokens whose meaning depends on their neighbours."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from bot.parsing.tokens import Token, neighbours, replace_tokens
from bot.parsing.unclear import Unclear, quoted
from bot.parsing.vocabulary import SAME_IN_THE_PLURAL, SCORES, SIGNIFICANT, VALUES, WHO, Kind
from core.game.cards import Card

_NOUNS = ("king", "queen", "jack", "knave", "joker", "hundred")


def disambiguate(text: str, tokens: Sequence[Token]) -> tuple[list[Token], bool | None]:
    """Resolve suits, plurals, plus signs, an implied sender and a multiplier.

    Returns the remaining tokens, and True if the text says x2 (closed in hand), False if it says
    x1, or None if it says neither.
    """
    resolved = list(expand_plurals(text, list(_without_suits(text, tokens))))
    return _extract_multiplier(_with_sender(_without_signs(_without_hyphens(resolved))))


def doubtful_aces(text: str, tokens: Sequence[Token]) -> list[Token]:
    """List each lower-case "a" that may be an ace or a word, as in "a 5" or "5 a Bruno"."""
    # Someone who writes k, q or j in lower case also writes an ace that way.
    small = any(t.kind is Kind.CARD and text[t.start : t.end] in ("k", "q", "j") for t in tokens)
    aces = _small_aces(text, tokens)
    return [
        token
        for before, token, after in neighbours(tokens)
        if token in aces
        and (not small or before.word == "and")
        and before.kind is not Kind.PLUS
        and after.kind not in (Kind.PLUS, Kind.SUIT, Kind.BREAK, Kind.AND)
    ]


def without_articles(text: str, tokens: Sequence[Token]) -> list[Token]:
    """Drop the "a" of "a king" and "a three", and in such a sentence that of "a 5"."""
    aces = _small_aces(text, tokens)
    small = [
        (token, after)
        for before, token, after in neighbours(tokens)
        if token in aces and (before.kind not in VALUES or before.word in _NOUNS)
    ]
    spelt = any(token.kind is Kind.CARDS for token in tokens)
    if not spelt and not any(after.word in _NOUNS or after.spoken for _, after in small):
        return list(tokens)
    articles = {a for a, after in small if after.word in _NOUNS or after.kind is Kind.NUMBER}
    return [token for token in tokens if token not in articles]


def with_small_aces(text: str, tokens: Sequence[Token]) -> str:
    """The text with each "A" that may be a word put in lower case."""
    starts = {token.start for token in _small_aces(text, tokens)}
    return "".join("a" if at in starts and c == "A" else c for at, c in enumerate(text))


def _small_aces(text: str, tokens: Sequence[Token]) -> list[Token]:
    """Each lower-case "a", or each one at all where words in capitals hide the difference."""
    found = [at for at, token in enumerate(tokens) if token.kind is Kind.CARD and token.word == "a"]
    shouts = any(_is_shouted_word(text, tokens, at) for at in found)
    return [tokens[at] for at in found if shouts or text[tokens[at].start].islower()]


def _is_shouted_word(text: str, tokens: Sequence[Token], at: int) -> bool:
    """Whether this is the "A" of "HAS A KING", or of "5 A BRUNO" in a clause whose numbers lead."""
    if at + 1 == len(tokens):
        return False
    after = tokens[at + 1]
    clause = takewhile(lambda t: t.kind not in (Kind.BREAK, Kind.CLOSED), reversed(tokens[:at]))
    before = [token.kind for token in clause if token.kind in SIGNIFICANT]
    gives = after.kind in WHO and before[:1] == before[-1:] == [Kind.NUMBER]
    # In a bare list of cards, as in "BRUNO A JOKER", it is the ace.
    in_sentence = (
        at > 0 and tokens[at - 1].kind not in SIGNIFICANT and tokens[at - 1].word.isalpha()
    )
    is_word = gives or (in_sentence and (after.word in _NOUNS or after.spoken))
    return is_word and text[after.start : after.end].isupper()


def _without_suits(text: str, tokens: Sequence[Token]) -> Iterator[Token]:
    """Drop the suits, which do not affect a score. A number with a suit becomes a card."""
    for before, token, after in neighbours(tokens):
        if after.word == "s" and before.kind is Kind.NUMBER and before.value in (2, 3, 4):
            # "Two 10s" is a plural, or else the ten of spades.
            raise Unclear("read-how-many", word=quoted(text[before.start : after.end]))
        # After a number, ❤ may be only an emoji, and "p" may be short for "punti" (points)
        # rather than "picche" (spades). Neither makes the number a card.
        suited = after.kind is Kind.SUIT and after.word not in ("❤", "p")
        if suited and token.kind is Kind.NUMBER and 1 <= token.value <= 10:
            yield replace(token, kind=Kind.CARD, end=after.end, word="")
        elif suited and token.kind is Kind.CARD:
            yield replace(token, end=after.end, word="")
        elif token.kind is not Kind.SUIT:
            yield token


def expand_plurals(text: str, tokens: Sequence[Token]) -> Iterator[Token]:
    """Turn "two kings" into K+K, and drop articles."""
    for before, token, after in neighbours(tokens):
        if _is_quantity(token, after):
            card = replace(after, kind=Kind.CARD, start=token.start, word="")
            # "2 re" may as well be a two and a king, and so may "asso due re" (ace, two, king).
            unsure = not token.spoken or (before.kind is Kind.CARD and after.kind is Kind.CARD)
            if unsure and token.value > 1 and after.kind is Kind.CARD:
                sign = str(Card(after.value))
                sums = ("+".join([sign] * token.value), f"{token.value}+{sign}")
                choices = [(sum_, replace_tokens(text, token, after, sum_)) for sum_ in sums]
                raise Unclear("read-how-many", choices, word=quoted(text[token.start : after.end]))
            for _ in range(token.value - 1):
                yield card
                yield replace(card, kind=Kind.PLUS)
            yield card
        elif _is_quantity(before, token):
            continue
        elif token.kind is Kind.CARDS:
            raise Unclear("read-how-many", word=quoted(text[token.start : token.end]))
        elif token.kind is Kind.ARTICLE and after.word == "punto":
            yield replace(token, kind=Kind.NUMBER, value=1)
        elif token.kind is not Kind.ARTICLE:
            yield token


def _is_quantity(number: Token, card: Token) -> bool:
    """Whether the number says how many there are of the card after it."""
    if number.kind is not Kind.NUMBER:
        return False
    if card.kind is Kind.CARDS:
        return 1 <= number.value <= 8
    if card.kind is not Kind.CARD or len(card.word) < 2:
        return False
    return number.value == 1 or (card.word in SAME_IN_THE_PLURAL and 2 <= number.value <= 4)


def _without_signs(tokens: list[Token]) -> list[Token]:
    """Drop the pluses if every value has one: in "+5 +25" they are signs, not a sum."""
    if all(b.kind is Kind.PLUS for b, token, _ in neighbours(tokens) if token.kind in VALUES):
        return [
            token
            for _, token, after in neighbours(tokens)
            if not (token.kind is Kind.PLUS and after.kind in VALUES)
        ]
    return tokens


def _without_hyphens(tokens: list[Token]) -> list[Token]:
    """Drop the minuses of "Anna-0 Bruno-25". Only one player's score can be negative."""
    joined = [
        token
        for before, token, _ in neighbours(tokens)
        if before.kind is Kind.NAME and before.end == token.start and token.word[:1] == "-"
    ]
    if sum(token.kind is Kind.NUMBER for token in joined) < 2:
        return tokens
    return [replace(t, value=abs(t.value)) if t in joined else t for t in tokens]


def _with_sender(tokens: list[Token]) -> list[Token]:
    """Insert the subject that Italian omits: "ho chiuso" (closed) becomes "io ho chiuso"."""
    first = next((at for at, token in enumerate(tokens) if token.first_person), None)
    if first is None or any(token.kind is Kind.ME for token in tokens):
        return tokens
    sender = Token(Kind.ME, tokens[first].start, tokens[first].start)
    return [*tokens[:first], sender, *tokens[first:]]


def _extract_multiplier(tokens: list[Token]) -> tuple[list[Token], bool | None]:
    """Remove an x2 or x1. Returns the other tokens, and True for x2, False for x1 or None."""
    tokens = _resolve_in_hand(tokens)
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
    """Whether the multiplier at `tokens[at:end]` applies to the whole hand.

    It does at either end of the text or after the word for closing, except that "K x2" and "10x2"
    may mean two cards.
    """
    before, after = _significant(tokens[:at]), _significant(tokens[end:])
    has_closer = any(token.kind is Kind.CLOSED or _is_zero(token) for token in tokens)
    if after:
        return before[-1].kind is Kind.CLOSED if before else has_closer
    if at and tokens[at - 1].kind in VALUES:
        value = tokens[at - 1]
        return value.kind is Kind.NUMBER and (has_closer or value.end < tokens[at].start)
    return True


def _resolve_in_hand(tokens: list[Token]) -> list[Token]:
    """Turn a final "closed in hand", as in "0 25 40 closed in hand", into an x2.

    An "in hand" that stands alone and follows no "closed" is refused, since it may mean the same.
    """
    significant = _significant(tokens)
    kinds = [token.kind for token in significant]
    if (
        kinds[-2:] == [Kind.CLOSED, Kind.IN_HAND]
        and any(map(_is_zero, significant[:-3]))
        and kinds[-3] in SCORES
    ):
        return [
            *tokens[: tokens.index(significant[-2])],
            replace(significant[-2], kind=Kind.DOUBLE),
        ]
    for before, token, after in neighbours(tokens):
        if token.kind is Kind.IN_HAND and before.kind is after.kind is Kind.BREAK:
            earlier = [t.kind for t in significant if t.kind in SCORES and t.start < token.start]
            if earlier[-1:] != [Kind.CLOSED]:
                raise Unclear("read-multiplier")
    return tokens


def _significant(tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if token.kind in SIGNIFICANT]


def _is_zero(token: Token) -> bool:
    return token.kind is Kind.NUMBER and token.value <= 0
