"""Matches a request in plain words against the phrases that the features declare.

A phrase is a few key words. A message matches if it has them all, in any order, in any form with
the same stem or with a typo, and has little else. Of several phrases, the one that explains most
of the message wins. Phrases are written as in `vocabulary`, and may hold these slots:

    PLAYER   a player at the table, or the sender
    NUMBER   a number
    CARDS    one card or several
    NAMES    what is left of the message once the key words and the small talk are taken out
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Generic, TypeVar

import snowballstemmer

from bot.parsing.normalize import normalize
from bot.parsing.similarity import slip_for
from bot.parsing.tokens import tokenize
from bot.parsing.vocabulary import (
    COURTESIES,
    FIRST_PERSON_WORDS,
    NEGATIONS,
    ORDINALS,
    QUESTION_WORDS,
    SCORES,
    SUPPOSITIONS,
    Kind,
    expand_phrases,
    meanings,
    phrase_set,
    spoken_number,
)

T = TypeVar("T")

_MAX_TEXT = 200
_SLOTS = ("PLAYER", "NUMBER", "CARDS", "NAMES")
_STEMMERS = {"en": "english", "it": "italian"}


@dataclass(frozen=True, slots=True)
class Phrases:
    """The ways to ask for one thing, in each language."""

    en: str
    it: str
    change: bool = False  # It changes something, so a question or a denial is not a match.


@dataclass(frozen=True, slots=True)
class Slots:
    """What a request said in the slots of its phrase."""

    player: str = ""  # Empty for the sender.
    number: int | None = None
    cards: str = ""
    names: str = ""


@dataclass(frozen=True, slots=True)
class Match(Generic[T]):
    request: T
    slots: Slots
    score: float


@dataclass(frozen=True, slots=True)
class _Word:
    text: str  # Folded.
    start: int
    end: int
    player: str = ""
    stems: Mapping[str, str] = field(default_factory=dict)  # By language.

    @property
    def number(self) -> int | None:
        if self.text.isdecimal():
            return int(self.text)
        return ORDINALS.get(self.text) or spoken_number(self.text)

    @property
    def kind(self) -> Kind | None:
        """What the word is to the grammar of hands."""
        return None if self.player else meanings().get(self.text, (None,))[0]

    @property
    def is_score(self) -> bool:
        return self.kind in SCORES or self.fills("NUMBER")

    def fills(self, slot: str) -> bool:
        if slot == "PLAYER":
            return bool(self.player) or self.text in phrase_set(FIRST_PERSON_WORDS)
        if slot == "CARDS" and self.kind in (Kind.CARD, Kind.CARDS):
            return self.text != "a"
        return not self.player and self.number is not None


def match_requests(
    text: str,
    requests: Iterable[tuple[Phrases, T]],
    players: Sequence[str],
    nicknames: Mapping[str, str],
    *,
    addressed: bool,
) -> list[Match[T]]:
    """The requests that the text may be, the likeliest first.

    A text that is `addressed` to the bot, as in a private chat, may hold more unknown words.
    """
    is_plain_hand = len(re.findall(r"\d+", text)) > 1 and "?" not in text  # Spare it the work.
    if len(text) > _MAX_TEXT or is_plain_hand:
        return []
    words = _words(text, players, nicknames)
    said = {word.text for word in words}
    asks = bool(words) and words[0].text in phrase_set(QUESTION_WORDS)
    supposes = not said.isdisjoint(phrase_set(SUPPOSITIONS))
    matches = []
    for phrases, request in requests:
        if phrases.change and (asks or supposes):
            continue
        found = [
            match
            for language, keys in _keys(phrases)
            if (match := _match(text, words, keys, language, phrases.change, addressed))
        ]
        if found:
            score, slots = max(found, key=lambda match: match[0])
            matches.append(Match(request, slots, score))
    return sorted(matches, key=lambda match: -match.score)


def _match(
    text: str, words: list[_Word], keys: Sequence[str], language: str, change: bool, addressed: bool
) -> tuple[float, Slots] | None:
    """How well one phrase explains the words, and what they put in its slots."""
    rest, score = list(words), 0.0
    for key in keys:
        if key not in _SLOTS:
            if not (found := _find(key, rest, language)):
                return None
            rest.remove(found[0])
            score += found[1]
    filled = {
        slot: [word for word in rest if word.fills(slot)] for slot in _SLOTS[:3] if slot in keys
    }
    if not all(filled.values()):
        return None
    who = sorted(filled.get("PLAYER", ()), key=lambda word: not word.player)[:1]
    numbers, cards = filled.get("NUMBER", [])[:1], filled.get("CARDS", [])
    rest = [word for word in rest if word not in (*who, *numbers, *cards)]
    unexplained = [w for w in rest if w.player or w.text not in phrase_set(COURTESIES)]
    if change and any(word.text in phrase_set(NEGATIONS) for word in unexplained):
        return None
    names = ""
    if "NAMES" in keys:
        unexplained = [w for w in rest if w in unexplained or _is_capitalised(text, w)]
        if not unexplained or not _is_list(unexplained, rest, words):
            return None
        names, unexplained = text[unexplained[0].start : unexplained[-1].end], []
    # A count or a name that is left over would be ignored, and may be what the message is about.
    if any(word.is_score or (change and word.player) for word in unexplained):
        return None
    if len(unexplained) > len(keys) - 1 + addressed:
        return None
    lone_plural = [word.kind for word in cards] == [Kind.CARDS]  # "What are aces worth?"
    slots = Slots(
        who[0].player if who else "",
        numbers[0].number if numbers else None,
        f"one {cards[0].text}" if lone_plural else " ".join(word.text for word in cards),
        names,
    )
    return score + 0.9 * len(filled) + 0.5 * bool(names) - 0.6 * len(unexplained), slots


def _is_capitalised(text: str, word: _Word) -> bool:
    """Whether a word is written as a name is, like the Will of "with Will and May"."""
    return word.start > 0 and text[word.start : word.end].istitle() and word.text != "i"


def _is_list(names: list[_Word], rest: list[_Word], words: list[_Word]) -> bool:
    """Whether these words stand together, with none of the phrase's own among them."""
    return all(word in rest for word in words[words.index(names[0]) : words.index(names[-1])])


def _find(key: str, words: Sequence[_Word], language: str) -> tuple[_Word, float] | None:
    """The word that is this key word, with how surely. A short word must be exact."""
    free = [word for word in words if not word.player]
    stem = _stem(key, language)
    for word in free:
        if word.text == key:
            return word, 1
    for word in free if len(key) > 3 else ():
        if word.stems[language] == stem:
            return word, 0.9
    for word in free if len(key) > 5 else ():
        if slip_for(word.text, [key]):
            return word, 0.7
    return None


def _words(text: str, players: Sequence[str], nicknames: Mapping[str, str]) -> list[_Word]:
    """Split the text into words, where a player's whole name is one."""
    named = [
        _Word(token.word, token.start, token.end, token.players[0])
        for token in tokenize(text, players, nicknames)
        if len(token.players) == 1 and not _is_small_word(token.word, token.players[0])
    ]
    folded, offsets = normalize(text)
    words = [
        _Word(word, offsets[found.start()], offsets[found.end()], "", _stems(word))
        for found in re.finditer(r"[^\W_]+(?:n't)?|\?|🃏", folded)
        if (word := found[0].replace("'", "").replace("🃏", "joker"))
        and not any(name.start <= offsets[found.start()] < name.end for name in named)
    ]
    return sorted([*named, *words], key=lambda word: word.start)


def _is_small_word(word: str, name: str) -> bool:
    """Whether a word that begins a name is likelier itself, as "chi" is beside Chiara."""
    common = word in phrase_set(COURTESIES) or word in phrase_set(QUESTION_WORDS)
    return word != normalize(name)[0] and (common or len(word) < 3)


@cache
def _keys(phrases: Phrases) -> list[tuple[str, list[str]]]:
    """Each phrase as its language and its key words."""
    written = (("en", phrases.en), ("it", phrases.it))
    return [(code, p.split()) for code, listed in written for p in expand_phrases(listed) if p]


def _stems(word: str) -> dict[str, str]:
    return {language: _stem(word, language) for language in _STEMMERS}


@lru_cache(maxsize=2048)
def _stem(word: str, language: str) -> str:
    return str(snowballstemmer.stemmer(_STEMMERS[language]).stemWord(word))
