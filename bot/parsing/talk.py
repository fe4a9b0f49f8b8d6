"""Tells an attempt at a hand from table talk."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from bot.parsing.cues import SUPPOSITIONS
from bot.parsing.players import similar_names
from bot.parsing.rejections import is_common_noun, similar_words
from bot.parsing.tokens import Token, neighbours, tokenize
from bot.parsing.unclear import Unclear
from bot.parsing.vocabulary import OUTCOMES, SCORES, VALUES, WHO, Kind, phrase_set

_SCORES = (*SCORES, Kind.BAD_NUMBER)
_TENS = ("vent", "trent", "quarant", "cinquant", "twent", "thirt", "forty")


def looks_like_hand(text: str, names: Sequence[str]) -> bool:
    """Whether the text is meant as scores, even if it cannot be parsed."""
    try:
        everything = tokenize(text, names)
    except Unclear:
        return False
    if is_supposition(everything) or any(
        is_common_noun(b, t) for b, t, _ in neighbours(everything)
    ):
        return False
    tokens = [t for t in everything if t.kind in (*WHO, *_SCORES, Kind.UNKNOWN, Kind.TALK)]
    unrecognised = [token for token in tokens if token.kind in (Kind.UNKNOWN, Kind.TALK)]
    scores = [
        t for before, t, _ in neighbours(tokens) if t.kind in _SCORES or _also_scores(before, t)
    ]
    if [t.word for t in everything[1:]] in (["-"], ["un", "punto"]):
        return everything[0].kind in WHO
    if len(scores) == 1 and scores[0].kind is Kind.CARD and scores[0].word.isalpha():
        praise = any(t.word in ("!", "the", "il", "la", "che") for t in everything)
        if praise:  # "Anna la regina!" (Anna the queen) is a compliment, not a card.
            return False
    if not unrecognised:
        # A lone "k" is short for ok, and the "a" of "a te" (your turn) is not an ace.
        named = any(token.kind is Kind.NAME for token in tokens[:1])
        return len(scores) > 1 or any(named or t.word not in ("a", "k") for t in scores)
    if len(unrecognised) > 12:
        return False
    if len(tokens) == 2 and len(unrecognised) == 1 and unrecognised[0].kind is Kind.UNKNOWN:
        return _is_typo(text, tokens, names)
    if everything[0] in unrecognised and everything[1:2] and everything[1].word == ":":
        # A list under a heading of its own, such as "beers:", needs a closer to be a hand.
        return any(t.kind is Kind.CLOSED or t.word == "0" for t in scores)
    plain = sum(map(_is_clear_score, scores))
    pairs = sum(a.kind in WHO and b in scores and b.word != "sei" for a, b in pairwise(tokens))
    if any(token.kind is Kind.TALK for token in unrecognised):
        return pairs > 1
    if pairs and (plain or pairs > 1):
        return len(unrecognised) <= max(plain, 2 * pairs - 1)
    return len(scores) > 1 and len(unrecognised) <= plain and (plain > 2 or len(unrecognised) == 1)


def is_supposition(tokens: Sequence[Token]) -> bool:
    """Whether the text speaks of what might happen, or of another day, before it gives scores."""
    opening = " ".join(t.word for t in takewhile(lambda t: t.kind not in VALUES, tokens))
    # "Se la cava" (gets off), "se non sbaglio" (if I am right) and "would like" suppose nothing.
    opening = re.sub(r"\bse (la|ne|non sbaglio)\b|\bwould (like|you)\b", "", opening)
    return any(f" {phrase} " in f" {opening} " for phrase in phrase_set(SUPPOSITIONS))


def is_question(tokens: Sequence[Token]) -> bool:
    """Whether the text is put as a question, although it has no question mark."""
    words = [token.word for token in tokens]
    opens = words[:1] in (["did"], ["does"], ["has"], ["is"], ["was"])
    return opens or words[-1:] == ["right"] or words[-3:-1] == ["is", "that"]


def _also_scores(before: Token, token: Token) -> bool:
    """Whether a name is a score here, as Otto (Italian for eight) is after another name."""
    return before.kind in WHO and token.as_word is not None and token.as_word.kind in SCORES


def _is_clear_score(token: Token) -> bool:
    """Whether the token is digits or an outcome such as "closed".

    Those are rare in conversation, unlike "one", "sei" (six, or you are) and "re" (king).
    """
    return token.kind in OUTCOMES or token.word[-1].isdecimal()


def _is_typo(text: str, pair: list[Token], names: Sequence[str]) -> bool:
    """Whether two words, one of them unknown, are an attempt at a score.

    "Brunno 25", "Zeno 25" and "Anna chuide" are, but "ciao Anna" is not.
    """
    first, second = pair
    unknown, known = pair if first.kind is Kind.UNKNOWN else (second, first)
    if known.kind in WHO:
        return bool(similar_words(unknown.word)) or unknown.word.startswith(_TENS)
    if len(unknown.word) > 2 and similar_names(unknown.word, names):
        return True
    touching = first.end == second.start
    return _is_clear_score(known) and (
        touching or (unknown is first and text[first.start].isupper())
    )
