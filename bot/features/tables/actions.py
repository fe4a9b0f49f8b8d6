from dataclasses import dataclass

from bot.engine import Action, CommandLine


@dataclass(frozen=True)
class AskWhichTable(Action, wire="which-table"):
    line: CommandLine
    tables: tuple[int, ...]  # By id, as in the other actions.


@dataclass(frozen=True)
class PickTable(Action, wire="at-table"):
    """Run at this table the line that waits under this serial."""

    serial: int
    table: int


@dataclass(frozen=True)
class ShowMoreTables(Action, wire="other-tables"):
    """Show more of the tables at which a waiting line might be run."""

    serial: int
    page: int


@dataclass(frozen=True)
class ListTables(Action, wire="tables", of_chat=True):
    page: int = 0
    anew: bool = True  # In a message of its own.


@dataclass(frozen=True)
class BringBoard(Action, wire="bring", of_chat=True):
    table: int


@dataclass(frozen=True)
class OpenTable(Action, wire="open-table"):
    """Open the lobby at a free table."""
