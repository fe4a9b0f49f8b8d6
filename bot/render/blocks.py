"""The pieces that a message is made of. They hold literal text, which each adapter escapes."""

from collections.abc import Sequence

from msgspec import Struct


class Bold(Struct, frozen=True):
    text: str

    def __str__(self) -> str:
        return self.text


class Columns(Struct, frozen=True):
    """Lines that need a fixed-width font."""

    lines: Sequence[str]

    def __str__(self) -> str:
        return "\n".join(self.lines)


class Standing(Struct, frozen=True):
    """One player's row of the board."""

    name: str
    total: int
    left: int | None = None  # Points to the limit. None with no limit, once out, or game over.
    out: bool = False
    status: str = ""  # The word for being out or having left.
    points: int | None = None  # In the last hand.
    reentries: int = 0
    place: int | None = None  # Once the game is finished.


class Standings(Struct, frozen=True):
    """The board as data, which each adapter lays out. A heading is empty if it has no column."""

    rows: tuple[Standing, ...]
    points_heading: str
    total_heading: str
    left_heading: str
    pot: str = ""  # The line that says what is in the pot, if the game has one.


TextBlock = str | Bold | Columns
Block = TextBlock | Standings
