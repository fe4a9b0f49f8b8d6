"""One rewrite of a few words, and how far it may be trusted."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

from core.game.hand import Hand

BLANK = "_"  # Filler to the grammar. Unlike a space, it keeps two numbers from being added up.


class Trust(IntEnum):
    """When a reading that needs a repair may be recorded without a tap."""

    NEVER = 0
    IF_CLOSED = 1  # If it is whole, and says in words who closed.
    IF_WHOLE = 2  # If it gives every player a score, and exactly one of them closes.
    ALWAYS = 3


@dataclass(frozen=True, slots=True)
class Repair:
    """Puts `text` in the place of the tokens from `first` to `last`."""

    first: int
    last: int
    text: str
    cost: float
    trust: Trust = Trust.NEVER
    player: str | None = None  # Whom the new text names.
    nickname: bool = False  # The old text is a name that is worth remembering.
    skipped: int = 0  # How many words it passes over without knowing them.
    doubles: bool = False  # The old text says that the hand was closed in hand.
    vague: bool = False  # Amid talk the old text may be about anything, as "none" may.
    # What the old text says of the hand. A reading that does not bear it out is dropped.
    claim: Callable[[Hand], bool] | None = None


def closed_by(player: str | None) -> Callable[[Hand], bool]:
    return lambda hand: hand.closer == player


def if_whole(trusted: object) -> Trust:
    return Trust.IF_WHOLE if trusted else Trust.NEVER


def if_closed(trusted: object) -> Trust:
    return Trust.IF_CLOSED if trusted else Trust.NEVER
