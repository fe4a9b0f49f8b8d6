"""What a person can say about how to read a file, and what the reader asks and says back."""

from dataclasses import dataclass, field, replace
from datetime import tzinfo
from functools import lru_cache
from typing import Self

from bot.files.grid import Facts, Remarks
from bot.i18n import Refused, lexicon
from core.game.names import fold
from core.game.rules import Rules
from core.records.record import Record

COLUMN_WORDS = ("keep", "skip", "numbers")
_WITH_VALUE = (*COLUMN_WORDS, "column", "same", "new")  # They take a heading or a name: `skip=Pot`.


@dataclass(frozen=True)
class Choices:
    """The keys of `arguments.import` that were typed, each with its value or a blank."""

    said: tuple[tuple[str, str], ...] = ()

    @classmethod
    def split(cls, text: str) -> tuple[Self, str]:
        """The choices among these words, and the other words."""
        said, others = [], []
        for typed in text.split():
            key, _, value = fold(typed).partition("=")
            word = lexicon.meanings("arguments.import").get(key)
            if word and bool(value) == (word in _WITH_VALUE):
                said.append((word, ":".join(map(slug, value.split(":")))))
            else:
                others.append(typed)
        return cls(tuple(said)), " ".join(others)

    def among(self, *words: str, about: str = "") -> str | None:
        """The first of these words that was said, alone or about this heading or name."""
        return next(
            (w for w, value in self.said if w in words and slug(about) in value.split(":")), None
        )

    def plus(self, *answers: "Answer") -> "Choices":
        return Choices((*((answer.word, answer.value) for answer in answers), *self.said))


NO_CHOICES = Choices()


@dataclass(frozen=True)
class Answer:
    """One way to read a file: the word that chooses it, and what that word is about."""

    word: str  # A key of `arguments.import`, or a house rule.
    about: tuple[str, ...] = ()
    # The first of the games that it leads to, and their number, where a question shows them.
    first: Record | None = field(default=None, compare=False)
    count: int = field(default=1, compare=False)

    @property
    def value(self) -> str:
        """What follows the word and its equals sign, if anything."""
        return "" if self.word == "short" else ":".join(map(slug, self.about))


class ImportQuestion(Refused):
    """Raised where a person has to choose. The file is then read again, with an answer's word."""

    def __init__(self, key: str, facts: Facts, *answers: Answer) -> None:
        super().__init__(key, **facts)
        self.answers = answers


@dataclass
class Attempt:
    """One reading of a sheet: what the person asked for, and what the preview will tell them."""

    choices: Choices
    rules: Rules
    zone: tzinfo | None
    month_first: bool = False
    remarks: Remarks = field(default_factory=Remarks)
    # Dicts serve as ordered sets.
    layouts: dict[str, None] = field(default_factory=dict)  # Keys of "how it was read" messages.
    offers: dict[Answer, None] = field(default_factory=dict)

    def answered(self, answer: Answer) -> "Attempt":
        """A fresh attempt, with this answer too."""
        is_rule = answer.word == "limit"
        rules = replace(self.rules, limit=int(answer.value)) if is_rule else self.rules
        return Attempt(self.choices.plus(answer), rules, self.zone)

    def found(self, layout: str) -> None:
        self.layouts[f"file-read-{layout}"] = None

    def offer(self, word: str, *about: str) -> None:
        self.offers[Answer(word, about)] = None


@lru_cache(maxsize=4096)
def slug(text: str) -> str:
    """A heading or a name as one word, which needs no quoting in a shell."""
    letters = (c if c.isalnum() or not c.isascii() else " " for c in fold(text[:60]))
    return "_".join("".join(letters).split())
