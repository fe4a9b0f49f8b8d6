"""Finds the game that a command is about."""

from bot.engine import Context
from core.errors import NoGame


async def game_id_of(context: Context, number: int | None) -> int:
    """The game with this number. By default the table's own, or else the group's newest."""
    group = context.table.group
    if number is not None:
        return await group.game_id(number)
    if context.table.game_id:
        return context.table.game_id
    if not (newest := await group.count_games()):
        raise NoGame
    return await group.game_id(newest)
