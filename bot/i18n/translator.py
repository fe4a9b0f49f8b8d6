"""Formats the Fluent messages in `locales/`, and words refusals."""

import re
import unicodedata
from collections.abc import Sequence
from copy import copy
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from core.errors import Refusal

LANGUAGES = ("en", "it")
LOCALES = Path(__file__).with_name("locales")
_MESSAGE = re.compile(r"^([\w-]+) =(.*(?:\n+ .*)*)", re.MULTILINE)
_QUOTED = re.compile(r"\{ *([a-z][\w-]*) *\}")
_EXAMPLE = re.compile(r"\$(?:name1|name2|seats|counts)\b")
_COUNTS = (0, 25, 40, 12, 7, 31, 18, 9, 22, 5, 14, 36)


class Refused(Refusal):
    """A refusal that names its own message, where the core's are named after their class."""

    def __init__(self, key: str, /, **facts: object) -> None:
        super().__init__(key)
        self.key = key
        self.facts = facts


class Translator:
    """Call it with a message's key and its facts to get the sentence."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        # A parsed message is slow to make and large to keep, so each waits until it is needed.
        self._sources: dict[str, str] = {
            key: source
            for file in (LOCALES / language).glob("*.ftl")
            for key, source in _MESSAGE.findall(file.read_text("utf-8"))
        }
        self._with_examples = {key for key, text in self._sources.items() if _EXAMPLE.search(text)}
        self._players: Sequence[str] = ("Anna", "Bruno", "Carla")
        self._format = lru_cache(maxsize=1024)(self._format_anew)

    def __call__(self, key: str, /, **facts: object) -> str:
        if key in self._with_examples:
            counts = " ".join(map(str, _COUNTS[: len(self._players)]))
            first, second, *others = self._players
            seats = ", ".join([second, first, *others])
            facts = {"name1": first, "name2": second, "seats": seats, "counts": counts} | facts
        return self._format(key, tuple((name, self._fact(fact)) for name, fact in facts.items()))

    def among(self, players: Sequence[str]) -> "Translator":
        """The same, but examples ($name1, $name2, $seats, $counts) are about these players."""
        if len(players) < 2:
            return self
        translator = copy(self)
        translator._players = players
        return translator

    def keys_from(self, prefix: str) -> list[str]:
        """The keys of the messages that start with this."""
        return sorted(key for key in self._sources if key.startswith(prefix))

    def listing(self, items: list[str] | tuple[str, ...]) -> str:
        """Join names as a sentence does: "Anna, Bruno and Carla"."""
        shown = [escape_name(item) for item in items]
        if len(shown) < 2:
            return "".join(shown)
        return self("and", first=", ".join(shown[:-1]), last=shown[-1])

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

    def _parse(self, key: str) -> None:
        """Add a message to the bundle, with those that it quotes."""
        if not self._bundle.has_message(key):
            source = self._sources[key]
            for quoted in _QUOTED.findall(source):
                self._parse(quoted)
            self._bundle.add_resource(FluentParser(with_spans=False).parse(f"{key} ={source}\n"))

    def _format_anew(self, key: str, facts: tuple[tuple[str, str | int], ...]) -> str:
        self._parse(key)
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, dict(facts))
        if errors:  # Fluent itself would carry on with a hole in the sentence.
            raise ValueError(f"message {key} in {self.language}: {errors}")
        return str(text)


@cache
def translator_for(language: str) -> Translator:
    return Translator(language)


def language_of(locale: str) -> str:
    """The language for a platform's locale code: Italian for `it-IT`, otherwise English."""
    return "it" if re.match(r"it\b", locale.lower().replace("_", "-")) else "en"


def escape_name(text: str) -> str:
    """Someone's own text, made unable to become a command link or to reorder its sentence."""
    text = re.sub(r"(?<![\w/])/(?=[A-Za-z])", "/\u2060", text) if "/" in text else text
    return f"\u2068{text}\u2069" if is_right_to_left(text) and "\u2068" not in text else text


def is_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)
