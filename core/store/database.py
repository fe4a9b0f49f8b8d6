"""The database's one connection, and its transactions."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import aiosqlite

from core.store import files, schema
from core.store.sql import Sql, TransactionLost

T = TypeVar("T")
BUSY_SECONDS = 1.0  # Short, because everything waits behind the transaction that is blocked.
_SCRUB_PAUSE_SECONDS = 0.25


@dataclass(slots=True)
class _Batch:
    """Transactions that have finished their work and wait to be committed together."""

    size: int = 0
    error: BaseException | None = None  # Why they were all rolled back, if they were.


class Database:
    """An open SQLite file that runs one transaction at a time."""

    def __init__(self, connection: aiosqlite.Connection, path: Path) -> None:
        self.path = path
        self._connection = connection
        # Tasks that share a connection share its transaction, so readers take the lock too.
        self._lock = asyncio.Lock()
        self._queued = 0  # Transactions that are waiting for the lock.
        self._scrubbing: asyncio.Task[None] | None = None
        self._batch = _Batch()
        self.failing = False  # True from a storage fault until `probe` gets a write through.

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path, *, read_only: bool = False) -> AsyncIterator["Database"]:
        """Open the file in this release's format. A writer creates or upgrades it as needed."""
        async with AsyncExitStack() as stack:
            if read_only:
                path = await stack.enter_async_context(schema.readable(path))
            else:
                stack.enter_context(files.sole_writer(path))
            uri = files.uri(path, read_only=read_only)
            connection = await stack.enter_async_context(
                aiosqlite.connect(uri, uri=True, isolation_level=None, timeout=BUSY_SECONDS)
            )
            connection.row_factory = sqlite3.Row
            if not read_only:
                await schema.prepare(connection, path)
            database = cls(connection, path)
            try:
                if not read_only:  # The last run may have stopped before it could.
                    await database.scrub_soon()
                yield database
            finally:
                if database._scrubbing:
                    database._scrubbing.cancel()
                    await asyncio.wait([database._scrubbing])
                async with database._between_transactions():
                    await connection.close()

    def transaction(self) -> AbstractAsyncContextManager[Sql]:
        """A block whose writes are all on the disk when it ends, or all undone if it raises.

        Inside another block it joins that block's transaction, and is saved only with it.
        """
        outer = Sql.current(self._connection)
        return outer.savepoint() if outer else self._outermost()

    @asynccontextmanager
    async def _outermost(self) -> AsyncIterator[Sql]:
        """Run the block as a savepoint, so that those which queue up share one commit and fsync."""
        self._queued += 1
        try:
            await self._lock.acquire()
        finally:
            self._queued -= 1
        batch = self._batch
        savepoint = f"after_{batch.size}"
        try:
            # The first savepoint of a batch also begins SQLite's transaction.
            await self._connection.execute_fetchall(f"SAVEPOINT {savepoint}")
            async with Sql(self._connection).entered() as sql:
                yield sql
            if not self._queued:
                await self._commit()
                return
            batch.size += 1
        except BaseException as error:
            await self._roll_back(savepoint, error)
            raise
        finally:
            self._lock.release()
        async with self._lock:  # The lock is fair, so those that were queued join the batch first.
            await self._commit_if_pending(batch)
        if batch.error:
            raise TransactionLost(batch.error)

    async def _commit(self) -> None:
        # Finished even if this task is cancelled: the rest of the batch must learn the outcome.
        commit = asyncio.ensure_future(self._connection.commit())
        try:
            await asyncio.shield(commit)
        finally:
            await commit
            self._batch = _Batch()

    async def _commit_if_pending(self, batch: _Batch) -> None:
        if batch is self._batch:
            try:
                await self._commit()
            except sqlite3.Error as error:
                await self._roll_back_batch(error)

    async def _roll_back(self, savepoint: str, error: BaseException) -> None:
        if not self._batch.size or is_storage_fault(error):
            await self._roll_back_batch(error)
            return
        try:
            await self._connection.execute_fetchall(f"ROLLBACK TO {savepoint}")
        except sqlite3.Error as rollback_error:
            await self._roll_back_batch(rollback_error)

    async def _roll_back_batch(self, error: BaseException) -> None:
        self.failing |= is_storage_fault(error)
        self._batch.error, self._batch = error, _Batch()
        await self._connection.rollback()  # Harmless where a full disk has already ended it.

    async def read_in_thread(self, job: Callable[[Sql], Awaitable[T]]) -> T:
        """Run a job with a thread, an event loop and a read-only connection of its own."""

        async def run() -> T:
            async with Database.open(self.path, read_only=True) as own, own.transaction() as sql:
                return await job(sql)

        return await asyncio.to_thread(lambda: asyncio.run(run()))

    async def note(self, key: str) -> str | None:
        """The text stored under this key by `set_note`, if any."""
        async with self.transaction() as sql:
            value: str | None = await sql.value("SELECT value FROM notes WHERE key = ?", key)
        return value

    async def set_note(self, key: str, value: str) -> None:
        """Store a text that belongs to no group."""
        async with self.transaction() as sql:
            await sql.run("REPLACE INTO notes (key, value) VALUES (?, ?)", key, value)

    async def probe(self) -> None:
        """Try a write, and clear `failing` if it succeeds."""
        await self.set_note("probe", str(time.time()))
        self.failing = False

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still holds whatever was just deleted.

        A reader, such as a backup, keeps it from being emptied. This waits, and holds up nobody.
        """
        while not await self._empty_log():  # noqa: ASYNC110 (the reader may be another program)
            await asyncio.sleep(_SCRUB_PAUSE_SECONDS)

    async def scrub_soon(self) -> None:
        """Scrub now, or in the background if there is a reader to wait for."""
        if not await self._empty_log() and (self._scrubbing is None or self._scrubbing.done()):
            self._scrubbing = asyncio.create_task(self.scrub())

    async def _empty_log(self) -> bool:
        """Try once, and say whether it worked."""
        if Sql.current(self._connection):
            raise RuntimeError("scrub() cannot run inside a transaction")
        run = self._connection.execute_fetchall
        async with self._between_transactions():
            await run("PRAGMA busy_timeout = 0")
            try:
                with suppress(sqlite3.OperationalError):  # A full disk may have room later.
                    [result] = await run("PRAGMA wal_checkpoint(TRUNCATE)")
                    return not result["busy"]
            finally:
                await run(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000:.0f}")
        return False

    @asynccontextmanager
    async def _between_transactions(self) -> AsyncIterator[None]:
        """A block that begins once the transactions under way are committed, and delays others."""
        async with self._lock:
            if self._connection.in_transaction:
                await self._commit_if_pending(self._batch)
            yield


def is_storage_fault(error: BaseException) -> bool:
    """Whether the disk or another program is to blame, so that trying again may work."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (
        sqlite3.SQLITE_BUSY,
        sqlite3.SQLITE_LOCKED,
        sqlite3.SQLITE_FULL,
        sqlite3.SQLITE_IOERR,
        sqlite3.SQLITE_NOMEM,
        sqlite3.SQLITE_READONLY,
        sqlite3.SQLITE_CANTOPEN,
        sqlite3.SQLITE_CORRUPT,
    )
