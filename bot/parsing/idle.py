"""Tells the unknown words that cannot change a hand from those that may.

A word is idle if neither its spelling nor its place suggests a part in the score. A whole hand
that says who closed is recorded in spite of idle words. Any other unknown word costs a tap.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import pairwise, takewhile

from bot.parsing import cues
from bot.parsing.similarity import resembles
from bot.parsing.tokens import Token
from bot.parsing.vocabulary import SCORES, VALUES, WHO, Kind, meanings, phrase_set

_LINKS = (Kind.AND, Kind.PLUS, Kind.ARTICLE, Kind.FILLER, Kind.UNKNOWN)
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
        or (is_about_closer(tokens, at) and not says_in_hand(tokens))
        or _may_extend_count(token, before)
        or _may_extend_count(token, after)
    )


def is_idle_clause(tokens: Sequence[Token], clause: range) -> bool:
    """Whether a whole clause has no name, no score and no unknown word that may matter."""
    times = {at + n for at in clause[:-1] if _is_time(tokens[at], tokens[at + 1]) for n in (0, 1)}
    if times:  # They are no counts for the other words to extend.
        tokens = [replace(t, kind=Kind.FILLER) if at in times else t for at, t in enumerate(tokens)]
    return all(
        tokens[at].kind in _PLAIN
        or (tokens[at].word == "a" and at != clause[-1])  # As in "what a game".
        or is_idle(tokens, at)
        for at in clause
    )


def says_in_hand(tokens: Sequence[Token]) -> bool:
    """Whether the text has the grammar's own words for a close in hand."""
    return (Kind.CLOSED, Kind.IN_HAND) in pairwise(token.kind for token in tokens)


def is_about_closer(tokens: Sequence[Token], at: int) -> bool:
    """Whether a word stands where a house's own word for a close in hand would."""
    before = _significant(tokens[:at][::-1], stops=".!\n")
    after = _significant(tokens[at + 1 :], stops=".!\n,;:")
    if before[:1] == [Kind.NAME] and after and after[0] in SCORES:
        return after[0] is Kind.CLOSED  # It is about whoever was just named.
    # The first word of all is an exclamation.
    sides = (before, after) if at else ()
    return any(
        Kind.CLOSED in (side[1:2] if side[:1] == [Kind.NAME] else side[:1]) for side in sides
    )


def _is_time(first: Token, second: Token) -> bool:
    if first.kind is Kind.NUMBER:
        return second.word in ("ore", "minuti", "hours", "minutes", "pm", "oclock")
    return first.word == "alle" and second.kind is Kind.NUMBER


def _significant(side: Sequence[Token], stops: str) -> list[Kind]:
    """The kinds of the names and scores up to one of these signs. "I" counts as a name."""
    near = takewhile(lambda token: token.word not in tuple(stops), side)
    return [Kind.NAME if t.kind in WHO else t.kind for t in near if t.kind in (*WHO, *SCORES)]


def _may_extend_count(word: Token, side: Sequence[Token]) -> bool:
    """Whether the word may be a card, a unit or half a number, given the tokens on one side."""
    links = list(takewhile(lambda token: token.kind in _LINKS or token.word == "a", side))
    if len(links) == len(side) or (value := side[len(links)]).kind not in (*VALUES, Kind.CARDS):
        return False
    if not value.word.isdecimal() or any(token.kind in (Kind.AND, Kind.PLUS) for token in links):
        return True
    if word.start < value.start and any(token.word in ("with", "con") for token in links):
        return False  # As in "gets away with 3".
    return value.value <= 10 or (not links and len(word.word) < 4)


@lru_cache(maxsize=1024)
def _is_telling(word: str) -> bool:
    """Whether the word is, or is nearly, one that bears on a score."""
    stems = (*phrase_set(cues.WARNING_STEMS), *cues.CLOSER_STEMS, *cues.OPENING_STEMS)
    return (
        not word[0].isalpha()
        or set(word) <= set("akqj")  # Cards without spaces.
        or any(part.startswith(stems) for part in (word, word.partition("'")[2]))
        or word.endswith(cues.WARNING_ENDINGS)
        or word in _warnings()
        or resembles(word, _score_words())
    )


@cache
def _warnings() -> frozenset[str]:
    lists = [cues.WARNINGS, cues.ONE_GO, cues.RETRACTIONS, cues.DENIALS, cues.EARLY_DENIALS]
    lists += [cues.SUPPOSITIONS, cues.CLOSER_MARKS]
    return frozenset(cues.rewordings(cues.HOMOPHONES)).union(*map(phrase_set, lists))


@cache
def _score_words() -> list[str]:
    kinds = (*SCORES, Kind.IN_HAND, Kind.DOUBLE, Kind.MINUS, Kind.DOUBT)
    words = [word for word, (kind, _, _) in meanings().items() if kind in kinds]
    return [*words, *cues.number_words(), "four", "five", "nine", "totale", "total", "colpo"]
