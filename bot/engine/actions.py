"""Actions and questions: the typed values that inputs are parsed into.

Each subclass is made a frozen dataclass. They end up in buttons and in stored state, by their
`wire` name and the order of their fields. So never reuse a wire name, and add a field only at the
end, with a default.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NewType, dataclass_transform

from msgspec import Struct

from bot.engine.messages import Person, Source

PlayerId = NewType("PlayerId", int)  # Unlike a name, it fits a button and survives a rename.

Kind = Literal[
    "nothing",  # It shows something, or changes only what is the sender's own.
    "start",  # The lobby, or a new game.
    "table",  # The table's game, its draft or its open questions.
    "lock",  # The chat's lock.
    "settings",  # The house rules or the language.
    "link",  # Which account a player is.
    "identity",  # A player's name, or whether they exist.
    "entry",  # A player's place in a tournament.
    "tournament",  # Its field, its draws or its end.
    "final",  # A result that no longer changes.
    "group",  # Anything else of the group's: seasons, imports, its very existence.
]


class Touch(Struct, frozen=True):
    """What an action says that it touches. `policy.py` decides from that who may take it."""

    kind: Kind
    player: str = ""  # Whose link, identity or entry.
    organiser: str | None = None  # An account, if not that of the chat's latest tournament.
    change: str = ""  # In words, for the request to an admin, if the action takes no step.


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Action:
    """Something that a person asks for, whether by a command, a button, a form or a reply."""

    wire: ClassVar[str]
    of_chat: ClassVar[bool]  # It runs at the chat's first table, wherever it was asked for.
    # Its handler asks about a command that is sent twice, so the engine need not.
    notices_repeats: ClassVar[bool] = False
    of_group: ClassVar[bool] = False  # Its answer is the same at every table.

    def __init_subclass__(cls, *, wire: str, of_chat: bool = False) -> None:
        cls.wire, cls.of_chat = wire, of_chat
        dataclass(frozen=True)(cls)


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Question:
    """Something that the bot has asked. Its parser turns the answer into an action."""

    wire: ClassVar[str]
    repeatable: ClassVar[bool]  # Its message takes replies even after the first one.

    def __init_subclass__(cls, *, wire: str, repeatable: bool = False) -> None:
        cls.wire, cls.repeatable = wire, repeatable
        dataclass(frozen=True)(cls)


class AboutGame(Question, wire="about", repeatable=True):
    """Ties a message to a game, so that a reply to it acts on that one."""

    game: int
    hand: int = 0  # The number of a hand that the message invites a correction of, if any.


class CommandLine(Action, wire="line"):
    """A command that is still to be parsed, as its sender's words.

    It has no handler: the action that it is parsed into is checked and run in its place.
    """

    command: str  # Empty for plain text.
    text: str
    sender: Person
    mentions: Mapping[str, Person]
    source: Source | None


class PickChoice(Action, wire="choice"):
    """A tap on a `Choice`. It has no handler: the stored action is checked and run in its place."""

    serial: int
    index: int


class Confirmed(Action, wire="confirmed"):
    """A yes to a guard's question. It has no handler: its action is checked and run again."""

    action: list[Any]  # Encoded.
    outcome: str  # What the question showed. A yes holds for nothing else.
    first: CommandLine | None = None  # To run before the action, in the same transaction.


class Approve(Action, wire="approve"):
    """A tap on a refusal's button for admins. The refused action is checked again in its place."""

    serial: int
