"""Who may do what. An action declares what it `needs`, and an admin may do anything."""

from bot.engine.actions import Action
from bot.engine.context import Context
from bot.engine.state import Lock
from bot.i18n import Refused
from core import Refusal


async def denial(context: Context, action: Action) -> Refusal | None:
    """Why the sender may not take this action unless they are an admin, if anything."""
    for permission in action.needs:
        if refusal := await permission(context, action):
            return refusal
    return None


async def can_edit(context: Context, _: Action) -> Refusal | None:
    """A locked table is changed only by whoever started the game, and its linked players."""
    if not context.state.get(Lock) or _is_starter(context):
        return None
    game = context.table.latest
    return None if game and context.me in game.seats else Refused("locked")


async def starter_only(context: Context, _: Action) -> Refusal | None:
    return None if _is_starter(context) else Refused("starter-or-admin")


async def admin_only(_context: Context, _: Action) -> Refusal:
    return Refused("admins-only")


def _is_starter(context: Context) -> bool:
    steps = context.table.steps
    return bool(steps) and steps[0].author.account == context.sender.account
