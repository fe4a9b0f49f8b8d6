"""Tells an attempt at a hand from table talk."""

from collections.abc import Sequence
from itertools import pairwise

from bot.parsing.players import near_misses
from bot.parsing.rejections import near_words
from bot.parsing.tokens import Token, neighbours, tokenize
from bot.parsing.unclear import Unclear
from bot.parsing.vocabulary import OUTCOMES, SCORES, WHO, Kind

_SCORES = (*SCORES, Kind.BAD_NUMBER)
_TENS = ("vent", "trent", "quarant", "cinquant", "twent", "thirt", "forty")


def looks_like_hand(text: str, names: Sequence[str]) -> bool:
    try:
        everything = tokenize(text, names)
    except Unclear:
        return False
    tokens = [t for t in everything if t.kind in (*WHO, *_SCORES, Kind.UNKNOWN, Kind.TALK)]
    strange = [token for token in tokens if token.kind in (Kind.UNKNOWN, Kind.TALK)]
    scores = [
        t for before, t, _ in neighbours(tokens) if t.kind in _SCORES or _also_scores(before, t)
    ]
    if [t.word for t in everything[1:]] in (["-"], ["un", "punto"]):
        return everything[0].kind in WHO
    if len(scores) == 1 and scores[0].kind is Kind.CARD and scores[0].word.isalpha():
        praise = any(t.word in ("!", "the", "il", "la", "che") for t in everything)
        if praise:  # "Anna la regina!"
            return False
    if not strange:
        # A lone "k" is short for ok, and the "a" of "a te" is no ace.
        named = any(token.kind is Kind.NAME for token in tokens[:1])
        return len(scores) > 1 or any(named or t.word not in ("a", "k") for t in scores)
    if len(strange) > 12:
        return False
    if len(tokens) == 2 and len(strange) == 1 and strange[0].kind is Kind.UNKNOWN:
        return _is_slip(text, tokens, names)
    plain = sum(map(_is_plain, scores))
    pairs = sum(a.kind in WHO and b in scores and b.word != "sei" for a, b in pairwise(tokens))
    if any(token.kind is Kind.TALK for token in strange):
        return pairs > 1
    if pairs and (plain or pairs > 1):
        return len(strange) <= max(plain, 2 * pairs - 1)
    return len(scores) > 1 and len(strange) <= plain and (plain > 2 or len(strange) == 1)


def _also_scores(before: Token, token: Token) -> bool:
    """Otto after another name is eight."""
    return before.kind in WHO and token.otherwise is not None and token.otherwise.kind in SCORES


def _is_plain(token: Token) -> bool:
    """Digits and words such as "closed" are seldom talk; "sei", "one" and "re" often are."""
    return token.kind in OUTCOMES or token.word[-1].isdecimal()


def _is_slip(text: str, pair: list[Token], names: Sequence[str]) -> bool:
    """Two words, one unknown: "Brunno 25", "Zeno 25", "Anna chuide", but not "brava Anna"."""
    first, second = pair
    unknown, known = pair if first.kind is Kind.UNKNOWN else (second, first)
    if known.kind in WHO:
        return bool(near_words(unknown.word)) or unknown.word.startswith(_TENS)
    if len(unknown.word) > 2 and near_misses(unknown.word, names):
        return True
    touching = first.end == second.start
    return _is_plain(known) and (touching or (unknown is first and text[first.start].isupper()))
