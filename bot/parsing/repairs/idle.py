"""Tells the unknown words that cannot change a hand from those that may.

A word is idle if neither its spelling nor its place suggests a part in the score. A whole hand
that says who closed is recorded in spite of idle words. Any other unknown word costs a tap.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import takewhile

from bot.parsing import cues
from bot.parsing.repairs.text import WORDS, Text
from bot.parsing.similarity import resembles
from bot.parsing.tokens import Token
from bot.parsing.vocabulary import SCORES, SIGNIFICANT, VALUES, WHO, Kind, meanings, phrase_set

_LINKS = (Kind.AND, Kind.PLUS, Kind.ARTICLE, Kind.FILLER, Kind.UNKNOWN)
_MARKED = (Kind.IN_HAND, Kind.DOUBLE, Kind.UNOPENED, Kind.EACH, Kind.NOT, Kind.OR)
_PLAIN = (Kind.FILLER, Kind.AND, Kind.ARTICLE, Kind.DASH, Kind.ME, Kind.REST)


def is_idle(text: Text, at: int) -> bool:
    """Whether the token is an unknown word that may be passed over."""
    return _is_idle(text, text.tokens, at)


def is_idle_clause(text: Text, clause: range) -> bool:
    """Whether a whole clause has no name, no score and no unknown word that may matter."""
    times = {at + n for at in clause[:-1] if _is_time(text, at) for n in (0, 1)}
    # They are no counts for the other words to extend.
    tokens = [replace(t, kind=Kind.FILLER) if i in times else t for i, t in enumerate(text.tokens)]
    return all(
        tokens[at].kind in _PLAIN
        or (tokens[at].word == "a" and at != clause[-1])  # As in "what a game".
        or _is_idle(text, tokens, at)
        for at in clause
    )


def is_aside(text: Text, span: range, warnings: str = cues.FRAMES) -> bool:
    """Whether these words leave the scores around them standing as the report of one new hand."""
    unknown = (text.word(at) for at in span if text.kind(at) in WORDS)
    return not text.has_phrase(span, cues.SUPPOSITIONS) and not any(
        cues.matches(word, warnings) for word in unknown
    )


def is_plain(text: Text, places: Sequence[int]) -> bool:
    """Whether none of these words denies anything, or is spelt like one that bears on a score."""
    unknown = (text.word(at) for at in places if text.kind(at) is Kind.UNKNOWN)
    marked = any(text.kind(at) in _MARKED for at in places)
    return not marked and not any(_bears_on_score(word) for word in unknown)


def is_about_closer(text: Text, at: int) -> bool:
    """Whether a word stands where a house's own word for a close in hand would."""
    before = _significant(text, range(at - 1, -1, -1), cues.TURNS, signs=".!\n")
    after = _significant(
        text, range(at + 1, text.end), f"{cues.TURNS}, {cues.PRONOUNS}", signs=".!\n,;:"
    )
    if before[:1] == [Kind.NAME] and after and after[0] in SCORES:
        return after[0] is Kind.CLOSED  # It is about whoever was just named.
    # The first word of all is an exclamation.
    sides = (before, after) if at else ()
    return any(
        Kind.CLOSED in (side[1:2] if side[:1] == [Kind.NAME] else side[:1]) for side in sides
    )


def _is_idle(text: Text, tokens: Sequence[Token], at: int) -> bool:
    token, before, after = tokens[at], tokens[:at][::-1], tokens[at + 1 :]
    ahead = range(at, text.next(-1, (Kind.NAME, Kind.CLOSED)))
    is_heading = any(text.word(i) == ":" for i in ahead)  # As in "darts in the shed: Anna won".
    if before and before[0].word == ",":  # As in a list of cards.
        before = before[1:]
    return token.kind is Kind.UNKNOWN and not (
        _is_telling(token.word)
        or is_heading
        or text.kind(text.previous(at, (*SIGNIFICANT, Kind.BREAK))) is Kind.SAT_OUT
        or (is_about_closer(text, at) and not text.says_in_hand)
        or _may_extend_count(token, before)
        or _may_extend_count(token, after)
    )


def _is_time(text: Text, at: int) -> bool:
    if text.kind(at) is Kind.NUMBER:
        return bool(text.phrases(at + 1, cues.TIME_UNITS))
    return text.word(at) == "alle" and text.kind(at + 1) is Kind.NUMBER


def _significant(text: Text, side: range, stops: str, signs: str) -> list[Kind]:
    """The kinds of the names and scores up to one of these words or signs. "I" is a name."""
    near = takewhile(lambda at: text.word(at) not in signs and not text.phrases(at, stops), side)
    kinds = (Kind.CLOSED if at in text.closing else text.kind(at) for at in near)
    return [Kind.NAME if kind in WHO else kind for kind in kinds if kind in (*WHO, *SCORES)]


def _may_extend_count(word: Token, side: Sequence[Token]) -> bool:
    """Whether the word may be a card, a unit or half a number, given the tokens on one side."""
    links = list(takewhile(lambda token: token.kind in _LINKS or token.word == "a", side))
    if len(links) == len(side) or (value := side[len(links)]).kind not in (*VALUES, Kind.CARDS):
        return False
    if value.kind is not Kind.NUMBER or any(t.kind in (Kind.AND, Kind.PLUS) for t in links):
        return True
    if value.spoken and value.start < word.start and value.value % 10 == 0:
        return True  # Dictation may have misheard the rest of the number.
    if word.start < value.start and any(token.word in ("with", "con") for token in links):
        return False  # As in "gets away with 3".
    return 0 < value.value <= 10 or (not links and len(word.word) < 4)


@lru_cache(maxsize=1024)
def _is_telling(word: str) -> bool:
    """Whether the word is, or is nearly, one that bears on a score."""
    return (
        not word[0].isalpha()
        or set(word) <= set("akqj")  # Cards without spaces.
        or _bears_on_score(word)
        or word in _warnings()
        or resembles(word, _score_words())
    )


def _bears_on_score(word: str) -> bool:
    stems = (cues.CLOSER_STEMS, cues.OPENING_STEMS, cues.DOUBLING_STEMS)
    return any(cues.starts_with(word, each) for each in stems) or any(
        cues.matches(word, each) for each in (cues.FRAMES, cues.MEASURES)
    )


@cache
def _warnings() -> frozenset[str]:
    lists = [cues.ONE_GO, cues.RETRACTIONS, cues.DENIALS, cues.EARLY_DENIALS, cues.PRONOUNS]
    lists += [cues.SUPPOSITIONS, cues.CLOSING, cues.CLOSER_MARKS]
    return frozenset(cues.rewordings(cues.HOMOPHONES)).union(*map(phrase_set, lists))


@cache
def _score_words() -> list[str]:
    kinds = (*SCORES, Kind.IN_HAND, Kind.DOUBLE, Kind.MINUS, Kind.DOUBT)
    words = [word for word, (kind, _, _) in meanings().items() if kind in kinds]
    return [*words, *cues.number_words(), "four", "five", "nine", "totale", "total", "colpo"]
