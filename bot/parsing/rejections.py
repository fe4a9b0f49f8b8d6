"""Refuses text that is not a plain statement of scores: negations, doubts, unknown words."""

from collections.abc import Sequence
from difflib import get_close_matches

from bot.parsing.players import similar_names
from bot.parsing.tokens import Token, neighbours, replace_tokens
from bot.parsing.unclear import Choice, Unclear, quoted
from bot.parsing.vocabulary import OUTCOMES, SCORES, SIGNIFICANT, VALUES, WHO, Kind, meanings
from core.game.hand import Hand


def reject_unclear(text: str, tokens: Sequence[Token], names: Sequence[str]) -> None:
    """Raise `Unclear` for the first such token, with corrections to choose from."""
    for before, token, after in neighbours(tokens):
        word = quoted(text[token.start : token.end])
        if _is_mistyped(before, token, after):
            first = before if before.kind is Kind.NUMBER and before.end == token.start else token
            last = after if after.kind is Kind.NUMBER and after.start == token.end else token
            raise Unclear("read-bad-number", word=quoted(text[first.start : last.end]))
        if is_common_noun(before, token):
            raise Unclear(
                "read-unknown", word=quoted(text[before.start : token.end]), players=list(names)
            )
        match token.kind:
            case Kind.NOT:
                raise Unclear("read-negation", word=word)
            case Kind.OR:
                raise Unclear("read-alternatives", _alternative_choices(text, before, after))
            case Kind.MINUS:
                raise Unclear(
                    "read-minus", _negative_choices(text, before, token, after), word=word
                )
            case Kind.DOUBT:
                sure = [("✓", replace_tokens(text, token, token, ""))] if token.word == "?" else []
                raise Unclear("read-doubt", sure if text.count("?") == 1 else [])
            case Kind.UNKNOWN | Kind.TALK:
                meant = similar_names(word, names) or similar_words(token.word)
                choices = [(other, replace_tokens(text, token, token, other)) for other in meant]
                if not names:
                    raise Unclear("read-not-a-score", choices, word=word)
                raise Unclear("read-unknown", choices, word=word, players=list(names))


def reject_unaccounted(
    text: str, tokens: Sequence[Token], hand: Hand, seats: Sequence[str]
) -> None:
    """Raise `Unclear` if a word that the reading made nothing of may well change a score."""
    for at, token in enumerate(tokens):
        if token.kind is Kind.IN_HAND and not hand.in_hand and not is_held(tokens, at):
            raise Unclear("read-multiplier")
        # Dictation writes "Tom one" for "Tom won".
        if token.word == "one" and len(hand.scores) == len(seats) and not hand.zeros:
            raise Unclear("read-misheard", word=token.word)
    # And "Tom twenty for" for 24, which is not the "for" of "twenty for Tom".
    solid = [t for t in tokens if t.kind is not Kind.FILLER or t.word in ("for", "to")]
    by_number = any(
        before.word in ("for", "to") and token.kind in WHO and after.kind not in SCORES
        for before, token, after in neighbours(solid)
    )
    for before, token, _ in neighbours(tokens):
        tens = before.spoken and before.value in range(20, 100, 10)
        # "Joker 🃏" is one card, or two.
        illustrated = token.word == "🃏" and before.word in ("joker", "jolly", "matta")
        if illustrated or (tens and token.word in ("for", "to") and not by_number):
            raise Unclear("read-misheard", word=quoted(text[before.start : token.end]))


def is_held(tokens: Sequence[Token], at: int) -> bool:
    """Whether the "in hand" at this place speaks of the cards that someone was left with."""
    if not {"di", "una", "un", "one", "from"}.isdisjoint(tokens[at].word.split()):
        return False
    before = [token.kind for token in tokens[:at] if token.kind in (*SIGNIFICANT, Kind.BREAK)][-1:]
    # A name may come between, as in "in mano Bruno 25".
    after = [token.kind for token in tokens[at + 1 :] if token.kind in SCORES][:1]
    counted = any(kind in (*VALUES, Kind.CARDS, Kind.UNOPENED) for kind in before + after)
    return counted and not is_note_on_zero(tokens, at)


def is_note_on_zero(tokens: Sequence[Token], at: int) -> bool:
    """Whether the "in hand" at this place is set off from a zero, as in "Anna 0 (in hand)"."""
    return at > 1 and tokens[at - 2].word in ("0", "zero") and tokens[at - 1].word in tuple("([-")


def is_common_noun(before: Token, token: Token) -> bool:
    """Whether a name is only a word here, as in "the bill". English names take no article."""
    return token.kind is Kind.NAME and before.word == "the"


def similar_words(word: str) -> list[str]:
    """The game's word that this one may be a typo for, as a list of one or none."""
    kinds = (*OUTCOMES, Kind.CARD)
    known = [p for p, (kind, _, _) in meanings().items() if kind in kinds and " " not in p]
    return get_close_matches(word, known, 1, 0.8) if 3 < len(word) < 20 else []


def _is_mistyped(before: Token, token: Token, after: Token) -> bool:
    """Whether the token is a decimal, or a letter among digits: 2.5, 2O, 1I."""
    if token.kind is Kind.BAD_NUMBER:
        return True
    touches = (before.kind is Kind.NUMBER and before.end == token.start) or (
        after.kind is Kind.NUMBER and after.start == token.end
    )
    return touches and token.kind is not Kind.NAME and token.word in ("o", "oo", "i", "l", "a")


def _alternative_choices(text: str, before: Token, after: Token) -> list[Choice]:
    if not all(token.kind in (*VALUES, Kind.NAME) for token in (before, after)):
        return []
    words = [text[token.start : token.end] for token in (before, after)]
    return [(quoted(word), replace_tokens(text, before, after, word)) for word in words]


def _negative_choices(text: str, before: Token, minus: Token, after: Token) -> list[Choice]:
    if after.kind is not Kind.NUMBER or after.value < 1 or before.kind in VALUES:
        return []
    return [(quoted(f"-{after.value}"), replace_tokens(text, minus, after, f"-{after.value}"))]
