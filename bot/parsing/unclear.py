"""The errors for a text that has no single reading."""

from collections.abc import Iterable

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


def quoted(text: str) -> str:
    """Shorten a piece of the text for quoting in a message."""
    line = " ".join(text.split())
    return line if len(line) <= 32 else line[:31] + "…"
