"""Tells a correction of a past hand from a new hand, and finds what it changes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from bot.parsing.cues import APOLOGIES, CORRECTING, DENYING, HAND_WORDS, LAST_HAND, PAST
from bot.parsing.hands import Typed
from bot.parsing.normalize import normalize
from bot.parsing.repairs import BLANK, hand_label
from bot.parsing.scores import compounds
from bot.parsing.setting import Setting
from bot.parsing.tokens import Token
from bot.parsing.understanding import likely_readings
from bot.parsing.vocabulary import SCORES, VALUES, WHO, Kind, expand_phrases
from core.game.hand import Hand

Span = tuple[int, int]  # Offsets into the text as it was typed.


@dataclass(frozen=True, slots=True)
class Correction:
    """A text with words of correction, with those words and the wrong score taken out."""

    text: str
    number: int | None  # Of the hand, if the text gives it.
    wrong: int | None  # The count that it takes back, as in "35, not 30".
    only_apology: bool  # "Sorry" and the like may as well come before a new hand.

    def readings(self, setting: Setting, recorded: Hand, *, addressed: bool) -> list[Typed]:
        """What it changes in this hand, the likeliest first.

        A text that is `addressed` to the bot, as in a private chat, may hold more unknown words.
        """
        text, unknown = self.text, 5 if addressed else 1
        if not any(token.kind in WHO for token in setting.tokenize(text)):
            owners = [p for p, score in recorded.scores.items() if score.count == self.wrong]
            if self.wrong is not None and len(owners) == 1:
                text = f"{owners[0]} {text}"
            else:
                unknown = 0
        found = likely_readings(text, replace(setting, scored=setting.seats))
        return [r.typed for r in found if r.typed.hand.scores and r.skipped <= unknown]


def find_correction(text: str, setting: Setting, last: Hand) -> Correction | None:
    """The correction that the text makes, given the last hand. A second thought is none."""
    found = _find(text, CORRECTING, APOLOGIES, DENYING, HAND_WORDS)
    if not any(found):
        return None
    tokens = setting.tokenize(text)
    plain, apologies, denials = ([s for s in f if not _is_inside(s, tokens)] for f in found[:3])
    label, number = _hand_number(tokens)
    tokens = [token for token in tokens if token not in label]
    wrong = _wrong_score(tokens, denials, plain, last)
    scores = [t for t in tokens if t.kind in SCORES and t not in wrong and t.word != "a"]
    if not scores:
        return None
    is_whole = _is_whole(tokens, scores, setting)
    if is_in_the_past(text) and not is_whole:
        plain += _find(text, LAST_HAND)[0]
    # Words between two scores are a second thought about the hand that is being given.
    markers = [m for m in plain + apologies if not scores[0].start < m[0] < scores[-1].start]
    names_past_hand = number is not None and number < setting.number
    if not markers and (is_whole or not (wrong or names_past_hand)):
        return None
    dropped = [*label, *wrong, *_speaker(tokens, scores)]
    for start, end in [*markers, *(denials if wrong else ()), *((t.start, t.end) for t in dropped)]:
        text = text[:start] + BLANK.ljust(end - start) + text[end:]
    only_apology = not wrong and not names_past_hand and set(markers).isdisjoint(plain)
    return Correction(text, number, _value(wrong) if wrong else None, only_apology)


def is_in_the_past(text: str) -> bool:
    """Whether the text says what someone had, which may be of this hand or of the last."""
    return any(_find(text, PAST))


def _is_whole(tokens: Sequence[Token], scores: Sequence[Token], setting: Setting) -> bool:
    """Whether the text may give everyone's score, or all but the closer's."""
    named = sum(token.kind in WHO for token in tokens) or len(scores)
    return named >= max(2, len(setting.seats) - 1) or any(t.kind is Kind.REST for t in tokens)


def _speaker(tokens: Sequence[Token], scores: Sequence[Token]) -> list[Token]:
    """The "I" of "I wrote Bruno's down wrong, 35", who is not the one with the score."""
    names = [token for token in tokens if token.kind is Kind.NAME]
    if len(names) != 1 or len(_numbers(scores)) != 1:
        return []
    mine = [t for t in tokens if t.kind is Kind.ME or t.first_person or t.word == "a"]
    return [token for token in mine if token not in scores]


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
        token.start <= span[0] < token.end and (token.end > span[1] or len(token.players) == 1)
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
    tokens: Sequence[Token], denials: Sequence[Span], markers: Sequence[Span], last: Hand
) -> Sequence[Token]:
    """The tokens of the 30 in "35 not 30", "from 30 to 35" and "30 should be 35"."""
    numbers = _numbers(tokens)
    denied = [n for n in numbers for _, end in denials if n[0].start == end + 1]
    if denied and len(numbers) > 1:
        return denied[0]
    players = {player for token in tokens for player in token.players}
    if len(numbers) != 2 or len(players) > 1 or not (markers or denials):
        return ()
    counts = {score.count for p, score in last.scores.items() if p in players or not players}
    recorded = [number for number in numbers if _value(number) in counts]
    first, second = numbers
    between = {t.word for t in tokens if first[-1].end <= t.start < second[0].start}
    if not between or between & {"+", "e", "and", "piu", "plus"}:
        return ()
    return recorded[0] if recorded else first if markers else ()


def _numbers(tokens: Sequence[Token]) -> list[Sequence[Token]]:
    """The tokens of each number: "twenty five" has two."""
    numbers: list[Sequence[Token]] = []
    for at, token in enumerate(tokens):
        if token.kind is Kind.NUMBER and not (numbers and token in numbers[-1]):
            numbers.append(tokens[at : next(compounds(tokens, at), (at + 1,))[0]])
    return numbers


def _value(number: Sequence[Token]) -> int:
    return next(compounds(number, 0), (0, number[0]))[1].value
