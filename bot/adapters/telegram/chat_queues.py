"""Work in order within a chat, and side by side across chats."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from bot.adapters import Status

log = logging.getLogger(__name__)
T = TypeVar("T")


class ChatQueues(Generic[T]):
    """`work` takes the next item off a chat's queue. A chat with nothing to do costs nothing."""

    def __init__(self, work: Callable[[int, deque[T]], Awaitable[None]], status: Status) -> None:
        self._status = status
        self._work = work
        self._queues: dict[int, deque[T]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def queue(self, chat: int) -> deque[T]:
        """The chat's waiting items, to be added to at once."""
        if chat not in self._queues:
            self._queues[chat] = deque()
            task = asyncio.create_task(self._drain(chat, self._queues[chat]))
            self._tasks.add(task)
            self._status.busy += 1
            task.add_done_callback(self._finished)
        return self._queues[chat]

    def step_aside(self, chat: int, queue: deque[T]) -> None:
        """Let the chat's other items go ahead of the one that was last taken off this queue."""
        if self._queues.get(chat) is queue:
            del self._queues[chat]
            self.queue(chat).extend(queue)
            queue.clear()

    def waiting(self, chat: int) -> Sequence[T]:
        return self._queues.get(chat, ())

    async def wait_until_quiet(self, busy: int, seconds: float) -> None:
        """Wait until at most `busy` chats have work, or until `seconds` have passed."""
        deadline = asyncio.get_running_loop().time() + seconds
        while len(self._queues) > busy and asyncio.get_running_loop().time() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    async def close(self, seconds: float) -> None:
        await self.wait_until_quiet(0, seconds)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        self._status.busy -= 1

    async def _drain(self, chat: int, queue: deque[T]) -> None:
        while queue:
            try:
                await self._work(chat, queue)
            except Exception:
                log.exception("Dropped a piece of work for telegram:%s", chat)
        if self._queues.get(chat) is queue:
            del self._queues[chat]
