"""Work in order within a chat, and side by side across chats."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

log = logging.getLogger(__name__)
T = TypeVar("T")


class Lanes(Generic[T]):
    """`work` takes the next item off a chat's queue. A chat with nothing to do costs nothing."""

    def __init__(self, work: Callable[[int, deque[T]], Awaitable[None]]) -> None:
        self._work = work
        self._queues: dict[int, deque[T]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def queue(self, chat: int) -> deque[T]:
        """The chat's waiting items, to be added to at once."""
        if chat not in self._queues:
            self._queues[chat] = deque()
            task = asyncio.create_task(self._drain(chat))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        return self._queues[chat]

    async def thin_out(self, busy: int, seconds: float) -> None:
        """Waits until no more than this many chats are busy, but no longer than this."""
        deadline = asyncio.get_running_loop().time() + seconds
        while len(self._queues) > busy and asyncio.get_running_loop().time() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    async def close(self, seconds: float) -> None:
        await self.thin_out(0, seconds)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _drain(self, chat: int) -> None:
        queue = self._queues[chat]
        while queue:
            try:
                await self._work(chat, queue)
            except Exception:
                log.exception("Dropped a piece of work for telegram:%s", chat)
        del self._queues[chat]
