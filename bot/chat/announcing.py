"""Puts the news in front of a handler's reply, and keeps track of how far it has been told."""

from collections.abc import Mapping
from functools import reduce

from bot.chat.messages import Reply
from bot.chat.turn import Turn
from bot.chat.views import board, house_rules
from bot.chat.views.news import tell
from core import Refusal, errors
from core.store.sql import Sql


async def announce(turn: Turn, reply: Reply | None, before: int) -> Reply | None:
    """`before` is the table's last step as the turn began."""
    table, news = turn.table, turn.table.news
    if reply and reply.private:
        turn.note_refusal()
    public = bool(news) or (reply is not None and bool(reply.body) and not reply.private)
    if turn.incoming.platform.retells and public and turn.memory.announced < before:
        news = await table.news_between(turn.memory.announced, before) + news
    if news and not turn.forgotten:
        if reply is None:
            reply = board.board(turn)
            house_rules.ask_where_it_arises(turn, reply)
        told = reduce(Reply.merged, [tell(turn, item) for item in news])
        reply.news, reply.recap = told.news, told.recap
        reply.charts += told.charts
        reply.announces = table.last_step
    if reply and reply.body and not (reply.private or reply.prompt):
        reply.replaces |= turn.replaces
    return reply


async def catch_up(turn: Turn) -> Reply | None:
    """A handler for news that a crash kept from the chat."""
    turn.table.news = await turn.table.news_between(turn.memory.announced, turn.table.last_step)
    return None


async def refuse(refusal: Refusal, turn: Turn) -> Reply:
    """A handler that says why, with the one button that most likely helps."""
    reply = Reply([turn.say.refusal(refusal)], private=True)
    if turn.incoming.tap:
        pass  # It is told in a toast, which holds no button.
    elif isinstance(refusal, errors.NoGame):
        reply.buttons = [[turn.button("new", "new", lasts="always")]]
    elif isinstance(refusal, errors.GameOver):
        reply.buttons = [[turn.button("rematch", "rematch")]]
    elif isinstance(refusal, errors.PlayerOut | errors.TooFewInHand) and turn.table.latest:
        reply.buttons = board.offer_buttons(turn)
    return reply


async def behind(sql: Sql, prefix: str) -> list[str]:
    """The tables whose news has not all been announced."""
    rows = await sql.rows(
        "SELECT key FROM tables t JOIN table_memory m ON m.table_id = t.id WHERE instr(key, ?) = 1"
        " AND announced < (SELECT max(step) FROM journal WHERE table_id = t.id)",
        prefix,
    )
    return [key for (key,) in rows]


async def advance(sql: Sql, steps: Mapping[str, int]) -> None:
    await sql.run_many(
        "UPDATE table_memory SET announced = max(announced, ?2)"
        " WHERE table_id = (SELECT table_id FROM table_aliases WHERE key = ?1)",
        list(steps.items()),
    )
