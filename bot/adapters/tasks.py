"""Background tasks that end with the block that owns them, so that none outlives the database."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, Self, TypeVar

from bot.adapters import Status

T = TypeVar("T")
_GRACE_SECONDS = 1  # For the work in progress to finish, before it is cancelled.
_CLEAN_UP_SECONDS = 3  # For a cancelled task to end, before it is cancelled again.


class Tasks:
    """An `async with` block that does not end until all of its tasks have.

    Unlike in `asyncio.TaskGroup`, one task's failure leaves the others running, and work in
    progress gets a moment to finish even when the block is cancelled.
    """

    def __init__(self, status: Status | None = None) -> None:
        self._status = status or Status()
        self._running: set[asyncio.Task[Any]] = set()
        self._work: set[asyncio.Task[Any]] = set()  # Those that are not daemons.
        self._closed = False

    def start(self, work: Coroutine[Any, Any, T], *, daemon: bool = False) -> asyncio.Task[T]:
        """Start a task. A `daemon` does not count as busy, and gets no time to finish."""
        task = asyncio.create_task(work)
        task.add_done_callback(self._forget)
        self._running.add(task)
        if not daemon:
            self._work.add(task)
            self._status.busy += 1
        if self._closed:
            task.cancel()
        return task

    def shielded(self, work: Coroutine[Any, Any, T]) -> asyncio.Future[T]:
        """Start a task that goes on even if whoever awaits it is cancelled."""
        return asyncio.shield(self.start(work))

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._running.remove(task)
        if task in self._work:
            self._work.remove(task)
            self._status.busy -= 1

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(_GRACE_SECONDS):
                    while self._work:
                        await asyncio.wait(self._work)
        finally:
            self._closed = True
            while self._running:
                for task in self._running:
                    task.cancel()
                await asyncio.wait(self._running, timeout=_CLEAN_UP_SECONDS)
