"""Tells an attempt at a hand from table talk."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from bot.parsing.players import similar_names
from bot.parsing.tokens import Token, neighbours, tokenize
from bot.parsing.unclear import Unclear
from bot.parsing.vocabulary import FOREIGN, OUTCOMES, SCORES, VALUES, WHO, Kind

_SCORES = (*SCORES, Kind.BAD_NUMBER)
_ABOUT_SCORES = (Kind.BAD_NUMBER, Kind.RETRACTION, Kind.DOUBLING, Kind.DITTO)


def looks_like_hand(text: str, names: Sequence[str]) -> bool:
    """Whether the text is meant as scores, even if it cannot be read."""
    try:
        tokens = tokenize(text, names)
    except Unclear:
        return False
    kinds = [token.kind for token in tokens]
    if is_supposition(tokens) or Kind.UNIT in kinds:
        return False
    if kinds[1:] in ([Kind.DASH], [Kind.ARTICLE, Kind.POINTS]):
        return kinds[0] in WHO
    scores = [
        token
        for before, token, _ in neighbours(tokens)
        if token.kind in _SCORES or (before.kind in WHO and _is_also_score(token))
    ]
    words = [
        t for t in tokens if t.kind in FOREIGN and t.kind not in _ABOUT_SCORES and t.word != "?"
    ]
    if not words:
        return len(scores) > 1 or (bool(scores) and _is_lone_score(tokens, scores[0]))
    if len(tokens) == 2 and words[0].kind is Kind.UNKNOWN:
        return _is_mistyped(text, tokens, names)
    clear = [token for token in scores if token.kind in OUTCOMES or token.word[-1].isdecimal()]
    if tokens[0] in words and kinds[1:2] == [Kind.COLON] and Kind.COLON not in kinds[2:]:
        # A list under a heading of its own, such as "beers:", needs a closer to be a hand.
        return any(token.kind is Kind.CLOSED or token.word == "0" for token in clear)
    # Each score that follows a name, and each from the third on, excuses a few words.
    named = sum(a.kind in WHO and b in scores for a, b in pairwise(tokens))
    is_slip = named and len(words) == 1
    return len(clear) > 1 and bool(is_slip or len(words) <= max(2 * named - 2, 3 * len(clear) - 6))


def is_supposition(tokens: Sequence[Token]) -> bool:
    """Whether the text speaks of what might happen, or of another day, before it gives scores."""
    opening = takewhile(lambda token: token.kind not in VALUES, tokens)
    return any(token.kind is Kind.SUPPOSING for token in opening)


def _is_also_score(name: Token) -> bool:
    return name.as_word is not None and name.as_word.kind in SCORES


def _is_lone_score(tokens: Sequence[Token], score: Token) -> bool:
    """Whether a text's only score is one. "+1" and "k" agree; "Anna la regina!" is praise."""
    kinds, is_named = {token.kind for token in tokens}, tokens[0].kind in WHO
    if score.kind is Kind.CARD and score.word.isalpha():
        is_praise = not kinds.isdisjoint((Kind.THE, Kind.ARTICLE)) and "!" in tokens[-1].word
        return not is_praise and (is_named or len(score.word) > 1)
    is_exclaimed = any("!" in token.word for token in tokens[: tokens.index(score)])
    return not is_exclaimed and (is_named or Kind.PLUS not in kinds)


def _is_mistyped(text: str, pair: Sequence[Token], names: Sequence[str]) -> bool:
    """Whether two words are an unknown name and a score: "Brunno 25", "Zeno 25"."""
    name, score = pair
    if score.kind not in _SCORES or not name.word.isalpha():
        return False
    if len(name.word) > 2 and similar_names(name.word, names):
        return True
    return text[name.start].isupper() and (score.kind in OUTCOMES or score.word.isdecimal())
