"""Correcting any of the group's games. An id of None stands for the table's latest."""

from bot.engine import Context, Effects, Send, ShowBoard
from bot.features.scoring import actions
from bot.render.blocks import Block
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
    table, say = context.table, context.say
    if game_id is None or game_id == table.game_id:
        await table.play(entry)
        return board
    await table.amend(game_id, entry)
    record = await table.group.record(game_id)
    body: list[Block] = [headline(say, record, context.zone), standings(say, record.game)]
    return Send(body, [[context.button("undo", actions.Undo(), "step")]])
