"""Work in order within a chat, and side by side across chats."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from bot.adapters.tasks import Tasks

log = logging.getLogger(__name__)
T = TypeVar("T")


class ChatQueues(Generic[T]):
    """A queue and a task for each chat that has items. `work` takes one off and deals with it."""

    def __init__(self, work: Callable[[int, deque[T]], Awaitable[None]], tasks: Tasks) -> None:
        self._tasks = tasks
        self._work = work
        self._queues: dict[int, deque[T]] = {}

    def queue(self, chat: int) -> deque[T]:
        """The chat's waiting items. Add to them before any `await`: an empty queue is dropped."""
        if chat not in self._queues:
            self._queues[chat] = deque()
            self._tasks.start(self._drain(chat, self._queues[chat]))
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

    async def _drain(self, chat: int, queue: deque[T]) -> None:
        while queue:
            try:
                await self._work(chat, queue)
            except Exception:
                log.exception("Dropped a piece of work for telegram:%s", chat)
        if self._queues.get(chat) is queue:
            del self._queues[chat]
