"""The words that people type, from the TOML files in each language's folder.

A key is a file's name and a path in that file: `arguments.lock.all` is the list `all`, under
`[lock]`, in `arguments.toml`. In a list, `{a|b|}` stands for the word a, the word b or nothing.
Words of every language work in every chat, so only what the bot writes depends on the language.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import chain, product
from typing import Any

from bot.i18n.languages import LANGUAGES, LOCALES
from core.game.names import fold


@cache
def words(key: str) -> frozenset[str]:
    """The words and phrases of a list in every language, folded: `fold(text) in words(key)`."""
    return frozenset(fold(word) for language in LANGUAGES for word in written(key, language))


@cache
def pattern(key: str) -> str:
    """A regular expression for any of `words(key)`, with or without its accents."""
    accented = (word for language in LANGUAGES for word in written(key, language))
    longest_first = sorted({*words(key), *accented}, key=lambda word: (-len(word), word))
    return f"(?:{'|'.join(map(re.escape, longest_first))})"


@cache
def meanings(key: str) -> Mapping[str, str]:
    """For a table of lists, each folded word in every language, with the name of its list."""
    return {
        fold(word): name
        for language in LANGUAGES
        for name in entry(key, language)
        for word in written(f"{key}.{name}", language)
    }


@cache
def written(key: str, language: str) -> tuple[str, ...]:
    """One language's words and phrases as written: those of a list, or of all a table's lists."""
    found = entry(key, language)
    lists = found.values() if isinstance(found, dict) else [found]
    return tuple(phrase for listed in chain(*lists) for phrase in _expand(listed))


def spelling(key: str, language: str) -> str:
    """The word that the bot itself writes: the first of the list."""
    return written(key, language)[0]


def entry(key: str, language: str) -> Any:
    """Whatever one language's file holds at the key, such as `language.csv-separator`."""
    found: Any = files(language)
    for name in key.split("."):
        found = found[name]
    return found


@cache
def files(language: str) -> Mapping[str, Mapping[str, Any]]:
    """The content of each of a language's TOML files, by its name."""
    found = (LOCALES / language).glob("*.toml")
    return {file.stem: tomllib.loads(file.read_text("utf-8")) for file in found}


def _expand(phrase: str) -> Iterator[str]:
    for parts in product(*(part.split("|") for part in re.split("[{}]", phrase))):
        if expanded := " ".join(" ".join(parts).split()):
            yield expanded
