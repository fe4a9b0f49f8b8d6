"""The buttons that a handler can put under a message."""

from collections.abc import Sequence
from typing import Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.actions import Action, Question
from bot.engine.messages import Style

T = TypeVar("T")
# A button is out of date after the table's next step, hand or game, or never.
Lasts = Literal["step", "hand", "game", "always"]


class Button(Struct, frozen=True):
    """Its action travels in its data, so it must be short: ids and numbers, never users' text."""

    label: str
    action: Action
    lasts: Lasts = "game"
    style: Style | None = None

    def styled(self, style: Style) -> "Button":
        return replace(self, style=style)


class Choice(Struct, frozen=True):
    """A button whose action is stored, and so can be of any size.

    Only one of a message's choices can be taken, and all lapse at the table's next step.
    """

    label: str
    action: Action
    style: Style | None = None


class PeoplePicker(Struct, frozen=True):
    """A list of the chat's people, on a platform with forms. Their mentions are the answer."""

    label: str
    expects: Question
    most: int


class Link(Struct, frozen=True):
    """A button that opens an address. Put the address in the text too, for people to copy."""

    label: str
    url: str


Keyboard = Sequence[Sequence[Button | Choice | Link | PeoplePicker]]


def in_rows(buttons: Sequence[T], width: int) -> list[list[T]]:
    return [list(buttons[start : start + width]) for start in range(0, len(buttons), width)]
