"""Repairs of the game's own words: typos, what dictation misheard, and other ways to say them."""

import re
from collections.abc import Iterator
from functools import cache

from bot.parsing import cues
from bot.parsing.repairs.repair import BLANK, Repair, Trust, if_whole
from bot.parsing.repairs.text import CARDS, Text
from bot.parsing.scores import is_card
from bot.parsing.similarity import slip_for
from bot.parsing.vocabulary import OUTCOMES, SCORES, SIGNIFICANT, WHO, Kind, meanings

_LONGEST = 4  # The most tokens in a misspelt phrase.


def _misspelling(text: Text, at: int) -> Iterator[Repair]:
    """Mend a typo in one of the game's words or phrases, or in a number."""
    for last in range(at, min(at + _LONGEST, text.next(at, (*WHO, Kind.BREAK)))):
        span = text.tokens[at : last + 1]
        if not all(token.word[:1].isalpha() for token in span) or span[0].kind in WHO:
            return
        typed = text.words(at, last)
        # Dictation and haste drop the silent h: "a chiuso", "o fatto".
        if last > at and f"h{typed}" in meanings():
            yield Repair(at, last, f"h{typed}", 0.2, Trust.IF_WHOLE)
        elif text.has_phrase(range(at, last + 1), cues.NO_TYPOS):
            return
        elif any(token.kind is Kind.UNKNOWN for token in span):
            # As in "l'asso" and "chiusooo".
            plain = span[0].word.partition("'")[2] or re.sub(r"(.)\1\1+", r"\1", typed)
            if plain in meanings() and last == at:
                yield Repair(at, at, plain, 0.1, Trust.IF_WHOLE)
            elif meant := slip_for(
                re.sub("k(?=[ei])", "ch", typed), _phrases_of((*OUTCOMES, Kind.IN_HAND))
            ):
                sure = len(typed) > 4 and span[-1].kind is not Kind.MINUS  # Not "in meno".
                yield Repair(at, last, meant, 0.3, if_whole(sure))
            elif meant := slip_for(typed, [*cues.number_words(), *_phrases_of(CARDS)]):
                yield Repair(at, last, meant, 0.6)


def _misheard(text: Text, at: int) -> Iterator[Repair]:
    """Offer what dictation may have heard."""
    token, homophones = text.tokens[at], cues.rewordings(cues.HOMOPHONES)
    for last in text.phrases(at, homophones):
        # Of two players who "won", the first is likelier to have.
        cost = 0.7 if token.kind is Kind.CLOSED and text.previous(at, OUTCOMES) < 0 else 0.6
        yield Repair(at, last, homophones[text.words(at, last)], cost, Trust.IF_WHOLE)
    if token.word in homophones and token.kind in (Kind.NUMBER, Kind.FILLER):
        yield Repair(at, at, str(token.value or BLANK), 0.7)
    if token.word == "🃏" and text.kind(at - 1) is Kind.CARD:
        yield Repair(at, at, BLANK, 0.3)
        yield Repair(at, at, "+ joker", 0.6)


def _article(text: Text, at: int) -> Iterator[Repair]:
    """Tell the "a" of "5 a Bruno" (5 to Bruno) and of "just a 3" from an ace."""
    if text.word(at) in ("a", "x") and text.kind(at + 1) in WHO:  # "X" is Italian for "for".
        # In "Al 5 a Bo 7" it may as well be Al's ace.
        ends_cards = (
            text.kind(at - 2) in WHO and text.word(at - 3) != "a" and text.is_scored(at + 1)
        )
        yield Repair(
            at, at, BLANK, 0.2, if_whole(not (ends_cards and is_card(text.tokens[at - 1])))
        )
    elif text.word(at) == "a" and text.kind(at + 1) is Kind.NUMBER:
        spelt = any(token.kind is Kind.CARD and len(token.word) > 2 for token in text.tokens)
        if spelt or text.word(at - 1) in ("just", "only"):
            yield Repair(at, at, BLANK, 0.2, Trust.IF_WHOLE)


def _split_number(text: Text, at: int) -> Iterator[Repair]:
    """Join "trenta uno" and "2O", and count the cards of "tre 8"."""
    if text.kind(at) is not Kind.NUMBER or at + 1 == text.end:
        return
    token, after = text.tokens[at : at + 2]
    if token.spoken and token.value in (2, 3, 4) and after.kind is Kind.NUMBER and is_card(after):
        yield Repair(at, at + 1, "+".join([str(after.value)] * token.value), 0.5)
    if after.word == "o" and after.start == token.end:
        yield Repair(at, at + 1, f"{token.value}0", 0.5)
    if token.value in range(20, 100, 10) and after.kind is Kind.NUMBER and 0 < after.value < 10:
        dictated = token.spoken and after.spoken
        yield Repair(at, at + 1, str(token.value + after.value), 0.6, if_whole(dictated))


def _paraphrase(text: Text, at: int) -> Iterator[Repair]:
    """Spell out "a pair of kings" and "yours truly"."""
    paraphrases = cues.rewordings(cues.PARAPHRASES)
    for last in text.phrases(at, paraphrases):
        yield Repair(at, last, paraphrases[text.words(at, last)], 0.2, Trust.IF_WHOLE)


def _ditto(text: Text, at: int) -> Iterator[Repair]:
    """Spell out the "same" of "Bruno 20, same for Carla"."""
    earlier = text.previous(at, SCORES)
    if text.kind(earlier) not in (Kind.NUMBER, Kind.UNOPENED):
        return
    pause = "," if text.previous(at, WHO) < earlier else ""
    for last in text.phrases(at, cues.DITTOS):
        # Not "same as before", nor the "anche" and "come" that have other meanings.
        if text.word(last) in ("idem", "ditto", "same", "uguale", "stesso"):
            plain = text.kind(last + 1) in (*WHO, Kind.BREAK) or text.word(last + 1) == "for"
        else:
            plain = text.kind(at - 1) is Kind.NAME and text.kind(last + 1) is Kind.BREAK
        whole = text.kind(text.previous(earlier, SIGNIFICANT)) not in SCORES
        yield Repair(at, last, f"{pause} {text.word(earlier)}", 0.5, if_whole(plain and whole))


def _respectively(text: Text, at: int) -> Iterator[Repair]:
    """Pair the names and the numbers of "Anna and Bruno got 5 and 7"."""
    first = text.next(at + 2, SIGNIFICANT)
    kinds = [text.kind(index) for index in (at, at + 1, at + 2, first, first + 1, first + 2)]
    if kinds == [Kind.NAME, Kind.AND, Kind.NAME, Kind.NUMBER, Kind.AND, Kind.NUMBER]:
        paired = any(t.word in ("respectively", "rispettivamente") for t in text.tokens)
        pairs = (f"{text.word(at + n)} {text.word(first + n)}" for n in (0, 2))
        yield Repair(at, first + 2, ", ".join(pairs), 0.2, if_whole(paired))


@cache
def _phrases_of(kinds: tuple[Kind, ...]) -> list[str]:
    return [phrase for phrase, (kind, _, _) in meanings().items() if kind in kinds]


FINDERS = (_misspelling, _misheard, _article, _split_number, _paraphrase, _ditto, _respectively)
