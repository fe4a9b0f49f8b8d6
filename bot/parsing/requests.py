"""Matches a request in plain words against the phrases of each language.

A phrase is a few key words. A message matches if it has them all, in any order, in any form with
the same stem or with a typo, and has little else. Of several phrases, the one that explains most
of the message wins. Phrases are in each language's `requests.toml`, and may hold these slots:

    PLAYER   a player at the table, or the sender
    NUMBER   a number
    CARDS    one card or several
    NAMES    any words that stand together, such as the names of people who are not playing yet
    PERIOD   words of time, such as "last year", or a name with capitals, as a season has
    AMOUNT   a sum of money, with its currency

A question that names a period matches only a phrase with that slot, so the period is never dropped.
Only "today" may go unexplained, since it is true of the game that is being played.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from typing import TypeVar

from Stemmer import Stemmer

from bot.i18n import LANGUAGES, lexicon
from bot.parsing.periods import find_period
from bot.parsing.similarity import slip_for
from bot.parsing.talk import is_supposition
from bot.parsing.tokens import Token, tokenize
from bot.parsing.vocabulary import SCORES, Kind
from bot.parsing.words import begins_clause, is_question, is_small_talk, split_words
from core.game.names import fold

T = TypeVar("T")

_MAX_TEXT = 200
_MAX_CLAUSES = 4
_NUMBERS = (Kind.NUMBER, Kind.ORDINAL, Kind.BAD_NUMBER)
_SPARE = 3  # How many more unknown words a match may leave in a text that is meant for the bot.
_LEFT_OUT = 0.9  # The cost of matching one clause alone.
# What each slot adds to a match. A key word is worth 1.
_SLOTS = {"PERIOD": 0.9, "AMOUNT": 0.9, "PLAYER": 0.9, "NUMBER": 0.9, "CARDS": 0.9, "NAMES": 0.5}


@dataclass(frozen=True, slots=True)
class Request:
    """Something that can be asked for in plain words."""

    name: str  # Its key in `requests.toml`.
    change: bool = False  # It changes something, so a question or a denial is not a match.


@dataclass(frozen=True, slots=True)
class Slots:
    """What a request said in the slots of its phrase."""

    player: str = ""  # Empty for the sender.
    number: int | None = None
    cards: str = ""
    names: str = ""
    period: str = ""
    amount: str = ""
    is_of_sender: bool = False  # The player is "I" or "my".


def match_requests(
    text: str,
    requests: Iterable[tuple[Request, T]],
    players: Sequence[str],
    nicknames: Mapping[str, str],
    *,
    addressed: bool,
) -> list[tuple[T, Slots]]:
    """The requests that the text may be, the likeliest first.

    A text that is `addressed` to the bot, as in a private chat, may hold more unknown words, and
    one of its clauses may be the request.
    """
    if len(text) > _MAX_TEXT or not any(map(str.isalpha, text)):
        return []
    start, end = find_period(text) or (0, 0)
    figures = re.findall(r"\d+(?:[.,]\d\d(?= ?[€$£e]))?", text[:start] + text[end:])
    if len(figures) > 1 and "?" not in text:  # It is a hand.
        return []
    # The guesses of "is the ace 1 or 11?" are no part of the question.
    guesses = rf"\d+ ({lexicon.pattern('plain_words.or')}) \d+"
    text = re.sub(guesses, lambda found: found[1].center(len(found[0])), text)
    tokens = split_words(text, players, nicknames)
    words = [token for token in tokens if _is_word(token)]
    period = [word for word in words if start <= word.start < end]
    if any(word.is_full_name for word in period):  # A player may be called June.
        period = []
    parts = [words, *(_clauses(tokens) if addressed else ())]
    messages = [_Message(text, part, period, addressed) for part in parts if part]
    matches = []
    for request, parser in requests:
        found = [
            (match[0] - _LEFT_OUT * bool(rank), parser, match[1])
            for rank, message in enumerate(messages)
            for language, keys in _phrases(request.name)
            if (match := message.match(keys, language, request.change))
        ]
        matches += sorted(found, key=lambda match: -match[0])[:1]
    return [(parser, slots) for _, parser, slots in sorted(matches, key=lambda match: -match[0])]


def _is_word(token: Token) -> bool:
    return token.word[-1].isalnum() or token.word in ("?", "🃏") or bool(token.players)


def _is_score(word: Token) -> bool:
    return word.kind in (*SCORES, *_NUMBERS)


def _clauses(tokens: list[Token]) -> list[list[Token]]:
    """The clauses of a text that has several, and no scores. Each keeps all the players named."""
    words, clauses = list(filter(_is_word, tokens)), list[list[Token]]([[]])
    for token in tokens:
        if token.word == "?":
            clauses[-1].append(token)
        if clauses[-1] and (begins_clause(token) or token.word == ":"):
            clauses.append([])
        if _is_word(token) and token.word != "?":
            clauses[-1].append(token)
    scores = {w.word for w in words if _is_score(w)} - lexicon.words("plain_words.not-scores")
    if scores or not 1 < len(clauses) <= _MAX_CLAUSES:
        return []

    def with_subject(clause: list[Token]) -> list[Token]:
        refers = any(word.word in lexicon.words("plain_words.pronouns") for word in clause)
        return [w for w in words if w in clause or w.player or (refers and w is words[0])]

    return [with_subject(clause) for clause in clauses if clause]


def is_for_the_bot(text: str) -> bool:
    """Whether a reply is a question about the game, and not table talk or a joke."""
    folded = fold(text)
    topic, joke = (rf"\b{lexicon.pattern(f'plain_words.{key}')}\b" for key in ("topics", "jokes"))
    asks = "?" in text or re.match(rf"{lexicon.pattern('plain_words.questions')}\b", folded)
    is_joke = re.search(f"{joke}|[😂🤣😜😏😅😆😉]", folded)
    return bool(asks and re.search(topic, folded) and not is_joke)


class _Message:
    """A text's words, ready to be matched with each phrase."""

    def __init__(self, text: str, words: list[Token], period: list[Token], addressed: bool) -> None:
        self._period = period
        self._text = text
        self._words = words
        self._first = next((word for word in words if not is_small_talk(word)), None)
        self._addressed = addressed
        self._wonders = is_question(words) or is_supposition(tokenize(text[: words[-1].end], ()))
        self._found: dict[tuple[str, str], list[tuple[Token, float]]] = {}

    def match(self, keys: Sequence[str], language: str, change: bool) -> tuple[float, Slots] | None:
        """How well one phrase explains the words, and what they put in its slots."""
        if change and self._wonders:
            return None
        rest, score = list(self._words), 0.0
        filled: dict[str, list[Token]] = {}
        if self._period and "PERIOD" in keys:
            filled["PERIOD"] = self._period
        elif self._period and not change and not self._is_of_today():
            return None
        if not change:
            rest = [word for word in rest if word not in self._period]
        for key in keys:
            if key not in _SLOTS:
                found = next((f for f in self._forms_of(key, language) if f[0] in rest), None)
                if found is None:
                    return None
                rest.remove(found[0])
                score += found[1]
        for slot in [slot for slot in _SLOTS if slot in keys and slot not in filled]:
            filled[slot] = self._filling(slot, rest, language)
            if not filled[slot]:
                return None
            rest = [word for word in rest if word not in filled[slot]]
        unexplained = [word for word in rest if not is_small_talk(word)]
        if len(unexplained) >= len(keys) + (_SPARE if self._addressed else 0) or any(
            self._matters(word, change, bool(filled)) for word in unexplained
        ):
            return None
        score += sum(_SLOTS[slot] for slot in filled) - 0.6 * len(unexplained)
        return score, self._slots(filled)

    def _is_of_today(self) -> bool:
        return self._period[-1].word in lexicon.words("periods.named.today")

    def _matters(self, word: Token, change: bool, has_slots: bool) -> bool:
        """Whether a word that the phrase does not explain rules the match out."""
        if word.player:  # A leading name may only say who is asking: "Al wants a rematch".
            return change and (has_slots or not self._addressed or word is not self._first)
        if change and word.word in lexicon.words("plain_words.negations"):
            return True
        # "Ricominciamo da zero" is no hand, but "Mike left with twenty" and "venti punti" are.
        return word.word.isdecimal() if change and not has_slots else _is_score(word)

    def _forms_of(self, key: str, language: str) -> list[tuple[Token, float]]:
        """The words that may be this key word, each with how surely, the surest first."""
        if (key, language) not in self._found:
            words = (word for word in self._words if not word.is_full_name)
            scored = [(word, _likeness(word.word, key, language)) for word in words]
            self._found[key, language] = sorted((s for s in scored if s[1]), key=lambda s: -s[1])
        return self._found[key, language]

    def _filling(self, slot: str, rest: list[Token], language: str) -> list[Token]:
        if slot == "NAMES":
            return self._names(rest)
        if slot == "PERIOD":
            return [word for word in rest if word.capitalised and not word.player]
        if slot == "AMOUNT":
            units = lexicon.words("plain_words.money")
            return [word for word in rest if word.kind in _NUMBERS or word.word in units]
        if slot == "CARDS":
            return [word for word in rest if word.kind in (Kind.CARD, Kind.CARDS) or word.is_pip]
        if slot == "NUMBER":
            return [word for word in rest if word.kind in _NUMBERS][:1]
        first_person = set(map(fold, lexicon.written("plain_words.first-person", language)))
        return ([w for w in rest if w.player] or [w for w in rest if w.word in first_person])[:1]

    def _names(self, rest: list[Token]) -> list[Token]:
        """The run of words, between key words, that looks most like names."""

        def is_free(word: Token) -> bool:
            return word in rest and word.word not in lexicon.words("plain_words.introductions")

        def capitals(run: list[Token]) -> int:
            return sum(self._text[word.start : word.end].istitle() for word in run)

        runs = (self._trimmed(list(run)) for free, run in groupby(self._words, is_free) if free)
        negations = lexicon.words("plain_words.negations")
        # "Tra 10 minuti" (in ten minutes) is nobody's name.
        likely = [r for r in runs if not any(w.word in negations or w.word.isdecimal() for w in r)]
        return max(
            likely,
            key=lambda run: (sum(w.capitalised for w in run), capitals(run), len(run)),
            default=[],
        )

    def _trimmed(self, run: list[Token]) -> list[Token]:
        """The run without the words around its names. Capitals tell which those are, if any."""
        solid = [at for at, word in enumerate(run) if word.capitalised or not is_small_talk(word)]
        if len(solid) > 1:  # "Me" counts only as one of a list.
            me = lexicon.words("names.me")
            solid = sorted({*solid, *(at for at, word in enumerate(run) if word.word in me)})
        if any(word.capitalised for word in run):
            solid = [at for at in solid if self._may_be_name(run, at)]
        return run[solid[0] : solid[-1] + 1] if solid else []

    def _may_be_name(self, run: list[Token], at: int) -> bool:
        """Whether a word has a capital or a title, or else is set off as one item of a list."""
        word = run[at]
        is_title = word.word in lexicon.words("names.titles")
        if word.capitalised or word.start == 0 or is_title or word.kind is Kind.NUMBER:
            return True
        after_and = at > 1 and run[at - 1].word in lexicon.words("names.and")
        separator = f" *,| {lexicon.pattern('names.and')} "
        return after_and or bool(re.match(separator, self._text[word.end :]))

    def _slots(self, filled: Mapping[str, list[Token]]) -> Slots:
        period, amount, who, numbers, cards, names = (filled.get(slot, []) for slot in _SLOTS)
        # "What are aces worth?" asks about one.
        one = ["one"] if [word.kind for word in cards] == [Kind.CARDS] else []
        return Slots(
            who[0].player if who else "",
            numbers[0].value if numbers else None,
            " ".join([*one, *(word.word for word in cards)]),
            self._typed(names),
            self._typed(period),
            self._amount(amount),
            is_of_sender=bool(who) and not who[0].player,
        )

    def _typed(self, words: Sequence[Token]) -> str:
        return self._text[words[0].start : words[-1].end] if words else ""

    def _amount(self, words: Sequence[Token]) -> str:
        """A sum as an option takes it: "50 cents" is 0.50, and "un euro" is 1€."""
        if not words:
            return ""
        spoken = next((word.value for word in words if word.value), 1)
        figure = found[0] if (found := re.search(r"\d+(?:[.,]\d+)?", self._text)) else str(spoken)
        units = [lexicon.meanings("plain_words.money").get(word.word, "") for word in words]
        if "cents" in units and figure.isdecimal():
            figure = f"{int(figure) / 100:.2f}"
        signs = re.findall("[€$£¥]", "".join([self._text, *units]))
        return figure + "".join(signs[:1])


def _likeness(word: str, key: str, language: str) -> float:
    if word == key:
        return 1
    stems = len(key) >= lexicon.entry("language.shortest-stemmed", language)
    if stems and _stem(word, language) == _stem(key, language):
        return 0.9
    return 0.7 if len(key) > 5 and slip_for(word, [key]) else 0


@cache
def _phrases(name: str) -> list[tuple[str, list[str]]]:
    """Each of a request's phrases, as its language and its key words."""
    return [
        (language, [key if key in _SLOTS else fold(key) for key in phrase.split()])
        for language in LANGUAGES
        for phrase in lexicon.written(f"requests.{name}", language)
    ]


@lru_cache(maxsize=2048)
def _stem(word: str, language: str) -> str:
    return str(Stemmer(lexicon.entry("language.stemmer", language), 0).stemWord(word))
