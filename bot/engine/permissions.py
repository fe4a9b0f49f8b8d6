"""The former spelling of `touches="table"`, until the last handler declares that."""

from bot.engine.actions import Action
from bot.engine.context import Context
from bot.engine.touches import Touch


async def can_edit(_context: Context, _: Action) -> Touch:
    return Touch("table")
