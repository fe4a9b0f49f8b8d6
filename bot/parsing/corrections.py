"""Tells a correction of a past hand from a new hand, and finds what it changes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from bot.parsing.hands import Typed
from bot.parsing.normalize import normalize
from bot.parsing.repairs import BLANK, hand_label
from bot.parsing.scores import compounds
from bot.parsing.tokens import Token
from bot.parsing.understanding import Setting, likely_readings
from bot.parsing.vocabulary import (
    APOLOGIES,
    CORRECTING,
    DENYING,
    PAST,
    SCORES,
    VALUES,
    WHO,
    Kind,
    expand_phrases,
)
from core.hand import Hand

Span = tuple[int, int]  # Offsets into the text as it was typed.


@dataclass(frozen=True, slots=True)
class Correction:
    """A text with words of correction, with those words and the wrong scores taken out."""

    text: str
    number: int | None  # Of the hand, if the text gives it.
    wrong: int | None  # The count that it takes back, as in "35, not 30".
    only_apology: bool  # "Sorry" and the like may as well come before a new hand.

    def readings(self, setting: Setting, recorded: Hand) -> list[Typed]:
        """What it changes in this hand, the likeliest first."""
        text = self.text
        if not any(token.kind in WHO for token in setting.tokenize(text)):
            owners = [p for p, score in recorded.scores.items() if score.count == self.wrong]
            if self.wrong is not None and len(owners) == 1:
                text = f"{owners[0]} {text}"
        found = likely_readings(text, replace(setting, scored=setting.seats))
        return [r.typed for r in found if r.typed.hand.scores or r.typed.in_hand is not None]


def find_correction(text: str, setting: Setting) -> Correction | None:
    """The correction that the text makes. One that takes back its own words is none."""
    plain, apologies, denials = _find(text, CORRECTING, APOLOGIES, DENYING)
    if not (plain or apologies or denials):
        return None
    tokens = setting.tokenize(text)
    label, number = _hand_number(tokens)
    tokens = [token for token in tokens if token not in label]
    apologies = [span for span in apologies if not _is_inside(span, tokens)]
    wrong = _wrong_score(tokens, [end + 1 for _, end in denials], plain)
    scores = [token for token in tokens if token.kind in SCORES and token not in wrong]
    if not scores:
        return None
    # Words between two scores are a second thought about the hand that is being given.
    markers = [m for m in plain + apologies if not scores[0].start < m[0] < scores[-1].start]
    is_whole = sum(token.kind in WHO for token in tokens) >= len(setting.seats)
    if not markers and (not wrong or is_whole):
        return None
    denied = [span for span in denials if wrong and span[1] + 1 == wrong[0].start]
    for start, end in [*markers, *denied, *((t.start, t.end) for t in (*label, *wrong))]:
        text = text[:start] + BLANK.ljust(end - start) + text[end:]
    count = next(compounds(wrong, 0), (0, wrong[0]))[1].value if wrong else None
    return Correction(text, number, count, not wrong and set(markers).isdisjoint(plain))


def is_in_the_past(text: str) -> bool:
    """Whether the text says what someone had, which may be of this hand or of the last."""
    return any(_find(text, PAST))


def _find(text: str, *lists: str) -> list[list[Span]]:
    """For each list of phrases, where the text has them."""
    folded, offsets = normalize(text)
    return [
        [
            (offsets[found.start()], offsets[found.end()])
            for found in _pattern(each).finditer(folded)
        ]
        for each in lists
    ]


@cache
def _pattern(phrases: str) -> re.Pattern[str]:
    longest_first = sorted(expand_phrases(phrases), key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(longest_first)})\b".replace("*", r"\w*"))


def _is_inside(span: Span, tokens: Sequence[Token]) -> bool:
    """Whether these words are part of a name, or of a phrase such as "no one closed"."""
    return any(
        token.start <= span[0] < token.end and (token.end > span[1] or token.kind is Kind.NAME)
        for token in tokens
    )


def _hand_number(tokens: Sequence[Token]) -> tuple[Sequence[Token], int | None]:
    """The tokens of "in hand 2" or "nella prima mano", and that number."""
    for at, token in enumerate(tokens):
        if label := hand_label(tokens, at):
            return tokens[at : label[0] + 1], label[1]
        numbered = token.word == "in hand" and [t.kind for t in tokens[at + 1 : at + 2]] == [
            Kind.NUMBER
        ]
        if numbered and sum(t.kind in VALUES for t in tokens) > 1:
            return tokens[at : at + 2], tokens[at + 1].value
    return (), None


def _wrong_score(
    tokens: Sequence[Token], denied_from: Sequence[int], markers: Sequence[Span]
) -> Sequence[Token]:
    """The tokens of the 30 in "35 not 30", "from 30 to 35" and "30 should be 35"."""
    numbers: list[Sequence[Token]] = []
    for at, token in enumerate(tokens):
        if token.kind is Kind.NUMBER and not (numbers and token in numbers[-1]):
            numbers.append(tokens[at : next(compounds(tokens, at), (at + 1,))[0]])
    if len(numbers) != 2:
        return next((n for n in numbers if n[0].start in denied_from and len(numbers) > 2), ())
    for number in numbers:
        if number[0].start in denied_from:
            return number
    first, second = numbers
    between = [token for token in tokens if first[-1].end <= token.start < second[0].start]
    words = {token.word for token in between}
    if not markers or any(token.kind in WHO for token in between):
        return ()
    leads_on = words & {"a", "to", "in", "con", "with", "ma", "but", "->", "→", "sono", "its"}
    return (
        first if leads_on or any(first[0].start < m[0] < second[0].start for m in markers) else ()
    )
