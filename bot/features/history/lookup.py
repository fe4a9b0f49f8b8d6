"""Finds the game that a command is about."""

from bot.engine import Context
from core.errors import NoGame


async def game_id_of(context: Context, number: int | None) -> int:
    """The game with this number. By default the table's own, or else the group's newest."""
    group = context.table.group
    if number is not None:
        return await group.game_id(number)
    game_id = context.table.game_id or next(reversed(await group.game_ids()), None)
    if game_id is None:
        raise NoGame
    return game_id
