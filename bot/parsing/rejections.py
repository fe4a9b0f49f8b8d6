"""Stops at whatever keeps a text from being a plain statement of scores."""

from collections.abc import Sequence
from difflib import get_close_matches

from bot.parsing.players import near_misses
from bot.parsing.tokens import Token, neighbours, rewritten
from bot.parsing.unclear import Choice, Unclear, quoted
from bot.parsing.vocabulary import OUTCOMES, VALUES, Kind, meanings


def check_plain(text: str, tokens: Sequence[Token], names: Sequence[str]) -> None:
    """Raises the first question that the text calls for."""
    for before, token, after in neighbours(tokens):
        word = quoted(text[token.start : token.end])
        if _is_mistyped(before, token, after):
            first = before if before.kind is Kind.NUMBER and before.end == token.start else token
            last = after if after.kind is Kind.NUMBER and after.start == token.end else token
            raise Unclear("read-bad-number", word=quoted(text[first.start : last.end]))
        match token.kind:
            case Kind.NOT:
                raise Unclear("read-negation", word=word)
            case Kind.OR:
                raise Unclear("read-alternatives", _either(text, before, after))
            case Kind.MINUS:
                raise Unclear("read-minus", _negative(text, before, token, after), word=word)
            case Kind.DOUBT:
                sure = [("✓", rewritten(text, token, token, ""))] if token.word == "?" else []
                raise Unclear("read-doubt", sure if text.count("?") == 1 else [])
            case Kind.UNKNOWN | Kind.TALK:
                meant = near_misses(word, names) or near_words(token.word)
                choices = [(other, rewritten(text, token, token, other)) for other in meant]
                if not names:
                    raise Unclear("read-not-a-score", choices, word=word)
                raise Unclear("read-unknown", choices, word=word, players=list(names))


def near_words(word: str) -> list[str]:
    """The word of the game that this one may be a slip for."""
    kinds = (*OUTCOMES, Kind.CARD)
    known = [p for p, (kind, _, _) in meanings().items() if kind in kinds and " " not in p]
    return get_close_matches(word, known, 1, 0.8) if 3 < len(word) < 20 else []


def _is_mistyped(before: Token, token: Token, after: Token) -> bool:
    """A decimal, or a letter among digits: 2.5, 2O, 1I."""
    if token.kind is Kind.BAD_NUMBER:
        return True
    touches = (before.kind is Kind.NUMBER and before.end == token.start) or (
        after.kind is Kind.NUMBER and after.start == token.end
    )
    return touches and token.kind is not Kind.NAME and token.word in ("o", "oo", "i", "l", "a")


def _either(text: str, before: Token, after: Token) -> list[Choice]:
    if not all(token.kind in (*VALUES, Kind.NAME) for token in (before, after)):
        return []
    words = [text[token.start : token.end] for token in (before, after)]
    return [(quoted(word), rewritten(text, before, after, word)) for word in words]


def _negative(text: str, before: Token, minus: Token, after: Token) -> list[Choice]:
    if after.kind is not Kind.NUMBER or after.value < 1 or before.kind in VALUES:
        return []
    return [(quoted(f"-{after.value}"), rewritten(text, minus, after, f"-{after.value}"))]
