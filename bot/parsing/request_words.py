"""Splits a request into words and clauses. A hand's tokenizer would join phrases into one token."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from bot.i18n import lexicon
from bot.parsing.normalize import normalize
from bot.parsing.tokens import Token
from bot.parsing.vocabulary import SCORES, Kind, meanings, ordinals, spoken_number
from core.game.names import fold

_MAX_CLAUSES = 4


@dataclass(frozen=True, slots=True)
class Word:
    """A word, or a player's whole name. `start` and `end` are offsets into the text."""

    text: str  # Folded.
    start: int
    end: int
    player: str = ""
    capitalised: bool = False  # Like a name. The capital that begins a message does not count.

    @property
    def number(self) -> int | None:
        if self.player:
            return None
        if self.text.isdecimal():
            return int(self.text)
        return self.ordinal or spoken_number(self.text)

    @property
    def ordinal(self) -> int | None:
        figures = re.fullmatch(
            rf"(\d{{1,3}}){lexicon.pattern('corrections.ordinal-endings')}", self.text
        )
        return int(figures[1]) if figures else ordinals().get(self.text)

    @property
    def rank(self) -> int | None:
        """The rank of the card that the word names."""
        return meanings()[self.text][1] if self.kind in (Kind.CARD, Kind.CARDS) else None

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
        return not self.player and self.text in lexicon.words("plain_words.courtesies")

    @property
    def is_score(self) -> bool:
        return self.kind in SCORES or self.number is not None

    def fills(self, slot: str, language: str) -> bool:
        if slot == "PLAYER":
            first_person = lexicon.written("plain_words.first-person", language)
            return bool(self.player) or self.text in map(fold, first_person)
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
    guesses = rf"\d+ ({lexicon.pattern('plain_words.or')}) \d+"
    folded = re.sub(guesses, lambda found: found[1].center(len(found[0])), folded)
    words = []
    for found in re.finditer(r"[^\W_]+(?:'t\b)?|[?🃏]", folded):
        start, end = offsets[found.start()], offsets[found.end()]
        word = found[0].replace("'", "").replace("🃏", "joker")
        word = lexicon.meanings("plain_words.shorthand").get(word, word)
        if not any(name.start <= start < name.end for name in named):
            capitalised = start > 0 and word != "i" and text[start:end].istitle()
            words.append(Word(word, start, end, capitalised=capitalised))
    return sorted([*named, *words], key=lambda word: word.start)


def is_question(words: Sequence[Word]) -> bool:
    """Whether the words open as a question does, with "who" or "perché"."""
    return words[0].text in lexicon.words("plain_words.questions")


def _is_small_word(word: str, name: str) -> bool:
    """Whether the start of a name is more likely an ordinary word: "chi" is not Chiara."""
    common = word in lexicon.words("plain_words.courtesies") or word in lexicon.words(
        "plain_words.questions"
    )
    return word != normalize(name)[0] and (common or len(word) < 3)


def split_clauses(text: str, words: Sequence[Word]) -> list[list[Word]]:
    """Split a text that has no scores into clauses. Each keeps the players that any names."""
    clauses = [[words[0]]]
    for before, word in pairwise(words):
        punctuated = re.search("[,.;:!?\n]", text[before.start : word.start])
        if punctuated or word.text in lexicon.words("plain_words.connectives"):
            clauses.append([])
        clauses[-1].append(word)
    has_score = any(
        w.is_score and w.text not in lexicon.words("plain_words.not-scores") for w in words
    )
    if has_score or not 1 < len(clauses) <= _MAX_CLAUSES:
        return []

    def with_subject(clause: list[Word]) -> list[Word]:
        refers = any(word.text in lexicon.words("plain_words.pronouns") for word in clause)
        return [w for w in words if w in clause or w.player or (refers and w is words[0])]

    return [with_subject(clause) for clause in clauses]
