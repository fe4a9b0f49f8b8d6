"""What a person can say about how to read a sheet, and what the reader says back."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, Self

from bot.files.grid import Facts, Remarks
from bot.i18n import Refused, lexicon
from core.game.names import fold

Figures = Literal["points", "totals", "finals"]
_WITH_VALUE = ("keep", "skip", "same")  # They take a heading or a name, as in `skip=Pot`.
_FIGURES: dict[str, Figures] = {"points": "points", "totals": "totals", "finals": "finals"}


@dataclass(frozen=True)
class Choices:
    """How to read a sheet. Whatever is left open is worked out from the figures."""

    figures: Figures | None = None
    down: bool | None = None  # Whether the players are down the side.
    sums: bool | None = None  # Whether an unlabelled row that may add up those above does.
    gaps: bool = False  # Whether every blank row separates games.
    short: bool = False  # Whether a word that all the names share is no part of them.
    # Headings and names, as `slug` writes them.
    keep: frozenset[str] = frozenset()  # Columns that are players.
    skip: frozenset[str] = frozenset()  # Columns that are not.
    same: frozenset[str] = frozenset()  # `sheet's name:group's name`, for one person.

    @classmethod
    def split(cls, text: str) -> tuple[Self, str]:
        """The choices among these words, and the other words. Of two that clash, the first wins."""
        words: list[str] = []
        values: dict[str, set[str]] = {word: set() for word in _WITH_VALUE}
        others = []
        for typed in text.split():
            key, _, value = fold(typed).partition("=")
            word = lexicon.meanings("arguments.import").get(key, "")
            if word in values and value:
                values[word].add(value)
            elif word and word not in values and "=" not in typed:
                words.append(word)
            else:
                others.append(typed)
        choices = cls(
            next((_FIGURES[word] for word in words if word in _FIGURES), None),
            next((word == "down" for word in words if word in ("down", "across")), None),
            next((word == "sums" for word in words if word in ("sums", "nosums")), None),
            "gaps" in words,
            "short" in words,
            *(frozenset(values[word]) for word in _WITH_VALUE),
        )
        return choices, " ".join(others)


@dataclass(frozen=True)
class Answer:
    """Another way to read a sheet: the word that chooses it, and what that word is about."""

    word: str  # A key of `arguments.import`, or a house rule.
    about: tuple[str, ...] = ()


class Doubt(Refused):
    """Raised when the figures fit two readings, with the answers that would settle it."""

    def __init__(self, key: str, facts: Facts, *answers: Answer) -> None:
        super().__init__(key, **facts)
        self.answers = answers


@dataclass
class Reading:
    """One attempt at a sheet: the person's choices, and what the preview will tell them."""

    choices: Choices
    remarks: Remarks = field(default_factory=Remarks)
    # Dicts serve as ordered sets.
    layouts: dict[str, None] = field(default_factory=dict)  # Keys of "how it was read" messages.
    offers: dict[Answer, None] = field(default_factory=dict)
    closers: set[str] = field(default_factory=set)  # Headings with a zero under them, in any table.
    headings: set[str] = field(default_factory=set)  # Every one seen, as `slug` writes it.

    def found(self, layout: str) -> None:
        self.layouts[f"file-read-{layout}"] = None

    def offer(self, word: str, *about: str) -> None:
        self.offers[Answer(word, about)] = None


@lru_cache(maxsize=4096)
def slug(text: str) -> str:
    """A heading or a name as one word, which needs no quoting in a shell."""
    letters = (c if c.isalnum() or not c.isascii() else " " for c in fold(text[:60]))
    return "_".join("".join(letters).split())
