"""An aiosqlite connection with a shortcut for the few statements that every input runs."""

import sqlite3
from collections.abc import AsyncIterator, Awaitable, Sequence
from contextlib import asynccontextmanager
from typing import TypeVar

import aiosqlite

T = TypeVar("T")


class Connection:
    """Runs statements in aiosqlite's thread, so that neither the disk nor a lock holds up others.

    A round trip to that thread costs ten times as much as a lookup by key, and in a rush the
    trips alone would halve the throughput. So a statement marked `quick` skips the trip when it
    cannot be made to wait: the transaction has the write lock, and the thread is idle.
    """

    def __init__(self, direct: sqlite3.Connection, threaded: aiosqlite.Connection) -> None:
        self.threaded = threaded
        self._direct = direct
        self._sent = self._finished = 0  # Jobs for the thread, which takes them in order.
        self._changes_at_begin = 0

    @classmethod
    @asynccontextmanager
    async def open(cls, uri: str, busy_seconds: float) -> AsyncIterator["Connection"]:
        direct = sqlite3.connect(
            uri, uri=True, isolation_level=None, timeout=busy_seconds, check_same_thread=False
        )
        direct.row_factory = sqlite3.Row
        async with aiosqlite.Connection(lambda: direct, iter_chunk_size=64) as threaded:
            yield cls(direct, threaded)

    @property
    def in_transaction(self) -> bool:
        return self._direct.in_transaction

    async def execute(
        self, statement: str, values: Sequence[object] = (), *, quick: bool = False
    ) -> list[sqlite3.Row]:
        changes = self._direct.total_changes
        if not self.in_transaction:
            self._changes_at_begin = changes
        elif quick and changes > self._changes_at_begin and self._finished == self._sent:
            return self._direct.execute(statement, values).fetchall()
        return list(await self._in_thread(self.threaded.execute_fetchall(statement, values)))

    async def execute_many(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        cursor = await self._in_thread(self.threaded.executemany(statement, rows))
        await cursor.close()

    async def rollback(self) -> None:
        await self._in_thread(self.threaded.rollback())

    async def _in_thread(self, job: Awaitable[T]) -> T:
        self._sent = number = self._sent + 1
        result = (
            await job
        )  # If this is cancelled, the thread counts as busy until a later job ends.
        self._finished = number
        return result
