from dataclasses import dataclass

from bot.engine import Action, CommandLine, Context
from bot.engine.permissions import NeedsApproval, plays_at
from core import Refusal
from core.club.chat_tables import chat_of


@dataclass(frozen=True)
class AskWhichTable(Action, wire="which-table", needs=[]):
    line: CommandLine
    tables: tuple[int, ...]  # By id, as in the other actions.


@dataclass(frozen=True)
class PickTable(Action, wire="at-table", needs=[]):
    """Run at this table the line that waits under this serial."""

    serial: int
    table: int


@dataclass(frozen=True)
class TurnPage(Action, wire="other-tables", needs=[]):
    """Show more of the tables at which a waiting line might be run."""

    serial: int
    page: int


@dataclass(frozen=True)
class ListTables(Action, wire="tables", needs=[], of_chat=True):
    page: int = 0
    anew: bool = True  # In a message of its own.


async def _may_bring(context: Context, action: "BringBoard") -> Refusal | None:
    """Another chat's game is opened to this one only by someone who plays in it."""
    for table in await context.table.group.tables():
        elsewhere = chat_of(table.key) != context.chat_key
        if table.id == action.table and elsewhere and not plays_at(context, table):
            return NeedsApproval("bring-needs-player", action, "always")
    return None


@dataclass(frozen=True)
class BringBoard(Action, wire="bring", needs=[_may_bring], of_chat=True):
    table: int


@dataclass(frozen=True)
class OpenTable(Action, wire="open-table", needs=[]):
    """Open the lobby at a free table."""
