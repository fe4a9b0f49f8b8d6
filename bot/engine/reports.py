"""Answers that read a group's whole history, worked out away from the event loop."""

from collections.abc import AsyncIterator, Awaitable, Callable

from bot.engine.context import Context
from bot.engine.effects import Background, Effects, Followup
from core import Scorekeeper
from core.group import Group


def report(context: Context, answer: Callable[[Group], Awaitable[Effects]]) -> Background:
    """Run `answer` in another thread, on a read-only connection.

    By then the context's own table is closed, and only its plain values are of use.
    """

    async def work(keeper: Scorekeeper) -> AsyncIterator[Followup]:
        yield await keeper.read(context.group_key, answer)

    return Background(work, reads_history=True)
