"""Tells the unknown words that cannot change a hand from those that may.

A word is idle if neither its spelling nor its place suggests a part in the score. A whole hand
that says who closed is recorded in spite of idle words. Any other unknown word costs a tap.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import takewhile

from bot.parsing import cues
from bot.parsing.scores import is_card
from bot.parsing.similarity import resembles
from bot.parsing.tokens import Token
from bot.parsing.vocabulary import SCORES, VALUES, WHO, Kind, meanings, phrase_set

_LINKS = (Kind.AND, Kind.PLUS, Kind.ARTICLE, Kind.UNKNOWN)
_PLAIN = (Kind.FILLER, Kind.AND, Kind.ARTICLE, Kind.DASH, Kind.ME, Kind.REST)


def is_idle(tokens: Sequence[Token], at: int) -> bool:
    """Whether the token is an unknown word that may be passed over."""
    token, before, after = tokens[at], tokens[:at][::-1], tokens[at + 1 :]
    is_heading = at == 0 and [t.word for t in after[:1]] == [":"]  # As in "tennis: Anna won".
    if before and before[0].word == ",":  # As in a list of cards.
        before = before[1:]
    return token.kind is Kind.UNKNOWN and not (
        _is_telling(token.word)
        or is_heading
        or is_about_closer(tokens, at)
        or _may_extend_count(token, before, (*_LINKS, Kind.FILLER))
        or _may_extend_count(token, after, _LINKS)
    )


def is_idle_clause(tokens: Sequence[Token], clause: range) -> bool:
    """Whether a whole clause has no name, no score and no unknown word that may matter."""
    return all(
        tokens[at].kind in _PLAIN
        or (tokens[at].word == "a" and at != clause[-1])  # As in "what a night".
        or is_idle(tokens, at)
        for at in clause
    )


def is_about_closer(tokens: Sequence[Token], at: int) -> bool:
    """Whether a word stands where a house's own word for a close in hand would."""
    before = _significant(tokens[:at][::-1], stops=".!\n")
    after = _significant(tokens[at + 1 :], stops=".!\n,;:")
    if before[:1] == [Kind.NAME] and after and after[0] in SCORES:
        return after[0] is Kind.CLOSED  # It is about whoever was just named.
    # The first word of all is an exclamation.
    sides = (before, after) if at else ()
    return any(Kind.CLOSED in (side[1:2] if side[:1] == [Kind.NAME] else side[:1]) for side in sides)


def _significant(side: Sequence[Token], stops: str) -> list[Kind]:
    """The kinds of the names and scores up to one of these signs. "I" counts as a name."""
    near = takewhile(lambda token: token.word not in tuple(stops), side)
    return [Kind.NAME if t.kind in WHO else t.kind for t in near if t.kind in (*WHO, *SCORES)]


def _may_extend_count(word: Token, side: Sequence[Token], linking: Sequence[Kind]) -> bool:
    """Whether the word may be a card, a unit or half a number, given the tokens on one side."""
    links = list(takewhile(lambda token: token.kind in linking, side))
    if len(links) == len(side) or (value := side[len(links)]).kind not in (*VALUES, Kind.CARDS):
        return False
    if value.word == "a":  # An article, far more often than an ace.
        return False
    is_total = value.word.isdecimal() and value.value > 1 and not is_card(value)
    is_added = any(token.kind in (Kind.AND, Kind.PLUS) for token in links)
    return is_added or not is_total or (not links and len(word.word) < 3)


@lru_cache(maxsize=1024)
def _is_telling(word: str) -> bool:
    """Whether the word is, or is nearly, one that bears on a score."""
    stems = (*phrase_set(cues.WARNING_STEMS), *cues.CLOSER_STEMS, *cues.OPENING_STEMS)
    return (
        not word[0].isalpha()
        or any(part.startswith(stems) for part in (word, word.partition("'")[2]))
        or word.endswith(cues.WARNING_ENDINGS)
        or word in _warnings()
        or resembles(word, _score_words())
    )


@cache
def _warnings() -> frozenset[str]:
    lists = (cues.WARNINGS, cues.ONE_GO, cues.RETRACTIONS, cues.DENIALS, cues.EARLY_DENIALS)
    lists += (cues.SUPPOSITIONS, cues.CLOSER_MARKS)
    return frozenset(cues.rewordings(cues.HOMOPHONES)).union(*map(phrase_set, lists))


@cache
def _score_words() -> list[str]:
    kinds = (*SCORES, Kind.IN_HAND, Kind.DOUBLE, Kind.MINUS, Kind.DOUBT)
    words = [word for word, (kind, _, _) in meanings().items() if kind in kinds]
    return [*words, *cues.number_words(), "four", "five", "nine", "totale", "total", "colpo"]
