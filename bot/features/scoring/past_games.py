"""Correcting any of the group's games. An id of None stands for the table's latest."""

from bot.engine import Context, Effects, Send, ShowBoard
from bot.engine.buttons import Keyboard
from bot.features.scoring import actions
from bot.render.board import standings
from bot.render.headlines import headline
from core import Game
from core.game.journal import Amendment, Step
from core.game.news import News


async def game(context: Context, game_id: int | None) -> Game:
    return (await context.table.group.record(game_id)).game if game_id else context.game


async def preview(context: Context, game_id: int | None, entry: Amendment) -> News:
    table = context.table
    if game_id is None:
        return table.preview(entry)
    steps = (await table.group.record(game_id)).steps
    return News.of([*steps, Step(steps[-1].id + 1, table.now, table.author, (entry,))])


async def amend(
    context: Context, game_id: int | None, entry: Amendment, board: ShowBoard
) -> Effects:
    table = context.table
    if game_id is None or game_id == table.game_id:
        await table.play(entry)
        return board
    await table.amend(game_id, entry)
    return await show(context, game_id, [[context.button("undo", actions.Undo(), "step")]])


async def show(context: Context, game_id: int, buttons: Keyboard = ()) -> Effects:
    """The board, unless the step was in another game: its news must not seem to be this one's."""
    if game_id == context.table.game_id:
        return ShowBoard(buttons=buttons)
    say, record = context.say, await context.table.group.record(game_id)
    return Send([headline(say, record, context.zone), standings(say, record.game)], buttons)
