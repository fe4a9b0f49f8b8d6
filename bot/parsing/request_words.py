"""Splits a request into words and clauses. A hand's tokens would join several words into one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from bot.parsing.cues import (
    CONNECTIVES,
    COURTESIES,
    FIRST_PERSON_WORDS,
    ORDINALS,
    QUESTION_WORDS,
    SHORTHAND,
    rewordings,
)
from bot.parsing.normalize import normalize
from bot.parsing.tokens import Token
from bot.parsing.vocabulary import SCORES, Kind, meanings, phrase_set, spoken_number

_MAX_CLAUSES = 4


@dataclass(frozen=True, slots=True)
class Word:
    """A word, or a player's whole name. `start` and `end` are offsets into the text."""

    text: str  # Folded.
    start: int
    end: int
    player: str = ""
    capitalised: bool = False  # As a name is, and not only for beginning the message.

    @property
    def number(self) -> int | None:
        if self.player:
            return None
        if self.text.isdecimal():
            return int(self.text)
        return ORDINALS.get(self.text) or spoken_number(self.text)

    @property
    def kind(self) -> Kind | None:
        """What the word is to the grammar of hands."""
        return None if self.player or self.text == "a" else meanings().get(self.text, (None,))[0]

    @property
    def is_name(self) -> bool:
        """Whether it is a name in full. The "vale" that begins Valentina may be a key word."""
        return bool(self.player) and self.text == normalize(self.player)[0]

    @property
    def is_small_talk(self) -> bool:
        return not self.player and self.text in phrase_set(COURTESIES)

    @property
    def is_score(self) -> bool:
        return self.kind in SCORES or self.number is not None

    def fills(self, slot: str, language: str) -> bool:
        if slot == "PLAYER":
            return bool(self.player) or self.text in FIRST_PERSON_WORDS[language]
        if slot == "CARDS":
            return self.kind in (Kind.CARD, Kind.CARDS) or self.number in range(2, 11)
        return self.number is not None


def split_words(text: str, tokens: Sequence[Token]) -> list[Word]:
    """Split the text into words, where a player's whole name is one."""
    named = [
        Word(token.word, token.start, token.end, token.players[0], capitalised=True)
        for token in tokens
        if len(token.players) == 1 and not _is_small_word(token.word, token.players[0])
    ]
    folded, offsets = normalize(text)
    # The guesses of "is the ace 1 or 11?" are no part of the question.
    folded = re.sub(r"\d+ (or?) \d+", lambda found: found[1].center(len(found[0])), folded)
    words = []
    for found in re.finditer(r"[^\W_]+(?:'t\b)?|[?🃏]", folded):
        start, end = offsets[found.start()], offsets[found.end()]
        word = found[0].replace("'", "").replace("🃏", "joker")
        word = rewordings(SHORTHAND).get(word, word)
        if not any(name.start <= start < name.end for name in named):
            capitalised = start > 0 and word != "i" and text[start:end].istitle()
            words.append(Word(word, start, end, capitalised=capitalised))
    return sorted([*named, *words], key=lambda word: word.start)


def _is_small_word(word: str, name: str) -> bool:
    """Whether a word that begins a name is likelier itself, as "chi" is beside Chiara."""
    common = word in phrase_set(COURTESIES) or word in phrase_set(QUESTION_WORDS)
    return word != normalize(name)[0] and (common or len(word) < 3)


def split_clauses(text: str, words: Sequence[Word]) -> list[list[Word]]:
    """Each clause of a longer text without scores, with whomever the other clauses name."""
    clauses = [[words[0]]]
    for before, word in pairwise(words):
        if word.text in phrase_set(CONNECTIVES) or re.search(
            "[,.;:!?\n]", text[before.start : word.start]
        ):
            clauses.append([])
        clauses[-1].append(word)
    if not 1 < len(clauses) <= _MAX_CLAUSES or any(w.is_score and w.text != "one" for w in words):
        return []

    def with_subject(clause: list[Word]) -> list[Word]:
        refers = any(word.text in ("him", "her") for word in clause)  # "Al is here, deal him in".
        return [w for w in words if w in clause or w.player or (refers and w is words[0])]

    return [with_subject(clause) for clause in clauses]
