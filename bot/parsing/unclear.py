"""The errors for a text that has no single reading, and the guesses that they may carry."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from bot.i18n import Refused

Choice = tuple[str, str]  # A button's label, and the whole text rewritten that way.


class Unclear(Refused):
    """A text that cannot be read without guessing, with corrected texts to offer as buttons."""

    def __init__(self, key: str, choices: Iterable[Choice] = (), /, **facts: object) -> None:
        super().__init__(key, **facts)
        self.choices = tuple(dict(choices).items())


class WrongCount(Unclear):
    """Scores in seat order that do not fit the seats."""

    def __init__(self, given: int, seats: Iterable[str]) -> None:
        order = list(seats)
        super().__init__("read-wrong-count", given=given, wanted=len(order), order=order)
        self.given = given


@dataclass(frozen=True, slots=True)
class Guess:
    """What a text may mean. It holds no hand, so it can be shown but not stored."""

    text: str  # Spelt out, for the grammar to read once someone agrees.
    facts: tuple[str, ...]  # As in `Typed.facts`.
    skipped: tuple[str, ...] = ()  # The words that it makes nothing of, as they were typed.
    nicknames: Mapping[str, str] = field(default_factory=dict)  # Unknown names, and whose they are.

    @property
    def label(self) -> str:
        return " · ".join(self.facts)


class Proposal(Unclear):
    """A text with likely readings, the likeliest first. None may be stored without a tap."""

    def __init__(self, guesses: Sequence[Guess]) -> None:
        self.guesses = guesses
        choices = zip(labels(guesses), (guess.text for guess in guesses), strict=True)
        super().__init__("read-proposal", choices, reading=guesses[0].label)


def labels(guesses: Sequence[Guess]) -> list[str]:
    """A label for each guess that holds only what sets it apart, since phones cut labels short."""
    names = [", ".join(guess.nicknames.values()) for guess in guesses]
    if all(names) and len(set(names)) == len(guesses):
        return names
    facts = [dict.fromkeys(["×2" if "×2" in g.facts else "×1", *g.facts]) for g in guesses]
    shared = set(facts[0]).intersection(*facts)
    return [" · ".join(fact for fact in each if fact not in shared) or "✓" for each in facts]


def quoted(text: str) -> str:
    """Shorten a piece of the text for quoting in a message."""
    line = " ".join(text.split())
    return line if len(line) <= 32 else line[:31] + "…"
