"""Formats the Fluent messages in `locales/`, and words refusals."""

import re
import sys
import unicodedata
from collections.abc import Callable, Sequence
from copy import copy
from functools import cache
from typing import Any

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResourceLoader, resolver
from fluent.syntax.ast import Message

from bot.i18n import lexicon
from bot.i18n.languages import LOCALES
from core.errors import Refusal
from core.game.pairs import Pair

# The scores of the example hand in `$counts`.
_COUNTS = (0, 25, 40, 12, 7, 31, 18, 9, 22, 5, 14, 36)


class Refused(Refusal):
    """A refusal with its message's key. The key of a core refusal comes from its class name."""

    def __init__(self, key: str, /, **facts: object) -> None:
        super().__init__(key)
        self.key = key
        self.facts = facts


class Translator:
    """Call it with a message's key and its facts to get the sentence."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.locale = Locale.parse(lexicon.entry("language.locale", language))
        # Fluent refuses a fact of over 2,500 characters, to guard against hostile translations,
        # and has no option for that. Ours are trusted, and a list of players can be longer.
        resolver.MAX_PART_LENGTH = sys.maxsize
        functions: dict[str, Callable[..., Any]] = {"VERB": _verb}
        self._bundle = FluentBundle([str(self.locale)], functions, use_isolating=False)
        self._keys: list[str] = []
        files = sorted(file.name for file in (LOCALES / language).glob("*.ftl"))
        for resource in next(
            FluentResourceLoader(str(LOCALES / language)).resources(language, files)
        ):
            self._bundle.add_resource(resource)
            self._keys += [entry.id.name for entry in resource.body if isinstance(entry, Message)]
        self._players: Sequence[str] = ("Anna", "Bruno", "Carla")
        self._game: int | None = None

    def __call__(self, key: str, /, **facts: object) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        if isinstance(pattern, resolver.TextElement):  # Plain text, as most labels are.
            return pattern.value
        values = {name: self._fact(fact) for name, fact in facts.items()}
        values.setdefault("people", _count_people(facts.get("player", facts.get("players"))))
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:  # It wants one of the examples, as few messages do.
            values = self.examples(self._players, self._game) | values
            text, errors = self._bundle.format_pattern(pattern, values)
        if errors:  # Fluent itself would carry on with a hole in the sentence.
            raise ValueError(f"message {key} in {self.language}: {errors}")
        return str(text)

    def among(self, players: Sequence[str], game: int | None = None) -> "Translator":
        """A copy whose examples ($name1, $name2, $seats, $counts, $dashed) are about these players.

        For a game other than the table's latest, give its number: `$in_game` then names it.
        """
        if len(players) < 2:
            return self
        translator = copy(self)
        translator._players, translator._game = players, game
        return translator

    def game_option(self, number: int | None) -> str:
        """What a command starts with to name this game: "game=12 "."""
        return f"{lexicon.spelling('options.game', self.language)}={number} " if number else ""

    def keys_from(self, prefix: str) -> list[str]:
        """The keys of the messages that start with this."""
        return sorted(key for key in self._keys if key.startswith(prefix))

    def listing(self, items: Sequence[str]) -> str:
        """Join names as a sentence does: "Anna, Bruno and Carla"."""
        return format_list([escape_name(item) for item in items], locale=self.locale)

    def name_of(self, language: str) -> str:
        """What this language calls another: English is "inglese" in Italian."""
        return self.locale.languages.get(language) or language

    def refusal(self, refusal: Refusal) -> str:
        if isinstance(refusal, Refused):
            return self(refusal.key, **refusal.facts)
        return self(
            re.sub("(?<!^)([A-Z])", r"-\1", type(refusal).__name__).lower(), **vars(refusal)
        )

    def _fact(self, fact: object) -> str | int:
        if isinstance(fact, list | tuple):
            return self.listing(fact)
        # Fluent would write 1000 as "1,000", which cannot be typed back. Only 0 and 1 stay
        # numbers, to pick their own wording.
        return fact if type(fact) is int and fact in (0, 1) else escape_name(str(fact))

    def examples(self, players: Sequence[str], game: int | None = None) -> dict[str, str | int]:
        """The facts that every message may use. See `among`."""
        first, second, *others = players
        seats = ", ".join([second, first, *others])
        counts = " ".join(map(str, _COUNTS[: len(players)]))
        examples = {"name1": first, "name2": second, "seats": seats, "counts": counts}
        examples["dashed"] = " ".join([*map(str, _COUNTS[: max(2, len(players) - 1)]), "-"])
        examples["in_game"] = self.game_option(game)
        return {name: escape_name(text) for name, text in examples.items()}


def _verb(people: int, singular: str, plural: str) -> str:
    """`VERB($people, "is", "are")` agrees with `$player` or `$players`, where a pair is two."""
    return singular if people == 1 else plural


def _count_people(seats: object) -> int:
    listed = seats if isinstance(seats, list | tuple) else [seats]
    return sum(2 if isinstance(seat, Pair) else 1 for seat in listed)


@cache
def translator_for(language: str) -> Translator:
    return Translator(language)


def escape_name(text: str) -> str:
    """Keep a user's text from becoming a command link, or from reordering its sentence."""
    text = re.sub(r"(?<![\w/])/(?=[A-Za-z])", "/\u2060", text) if "/" in text else text
    return f"\u2068{text}\u2069" if is_right_to_left(text) and "\u2068" not in text else text


def is_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)
