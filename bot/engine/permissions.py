"""Who may do what. A handler declares what it `needs`, and an admin may do anything."""

from collections.abc import Sequence

from bot.engine.actions import Action
from bot.engine.buttons import Button, Choice, Lasts
from bot.engine.context import Context
from bot.engine.state import GroupLock
from bot.i18n import Refused
from core import Refusal
from core.club.chat_tables import TableSummary


class NeedsApproval(Refused):
    """A refusal that comes with a button, by which an admin can take the action."""

    def __init__(
        self,
        key: str,
        action: Action,
        lasts: Lasts = "step",
        instead: Sequence[Button | Choice] = (),
        **facts: object,
    ) -> None:
        super().__init__(key, **facts)
        self.action = action
        self.lasts = lasts  # Longer only for an action that names its game.
        self.instead = instead  # What the sender might do without an admin.


async def can_edit(context: Context, _: Action) -> Refusal | None:
    """A locked table is changed only by whoever started the game, and its linked players."""
    game = context.table.latest
    locked = context.locked or (game and context.state.get(GroupLock))
    if not locked or _is_starter(context) or context.seat:
        return None
    is_free = game is None or context.table.final
    others = [table for table in context.tables if table.is_in_use(context.table.now)]
    if is_free and any(plays_at(context, table) for table in others):
        return None  # Those who play in the chat may open another of its tables.
    return Refused("locked")


def plays_at(context: Context, table: TableSummary) -> bool:
    """Whether the sender has a seat in the table's latest game, or started it."""
    return context.me in table.players or table.starter == context.sender.account != ""


async def not_final(context: Context, action: Action) -> Refusal | None:
    """An hour after the table's latest game has ended, only an admin changes it."""
    return NeedsApproval("final", action) if context.table.final else None


async def group_unlocked(context: Context, _: Action) -> Refusal | None:
    return Refused("locked-all") if context.state.get(GroupLock) else None


async def starter_only(context: Context, _: Action) -> Refusal | None:
    return None if _is_starter(context) else Refused("starter-or-admin")


async def admin_only(_context: Context, _: Action) -> Refusal:
    return Refused("admins-only")


async def locked_elsewhere(context: Context, player: str) -> Refusal | None:
    """Players are the group's, so another table must not be a way round a lock."""
    if await context.store.is_locked_elsewhere(
        player, all_locked=bool(context.state.get(GroupLock))
    ):
        return Refused("locked-elsewhere", player=player)
    return None


def _is_starter(context: Context) -> bool:
    steps = context.table.steps
    return bool(steps) and steps[0].author.account == context.sender.account != ""
