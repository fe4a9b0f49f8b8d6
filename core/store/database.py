"""The one connection, and its transactions."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import aiosqlite

from core.store import files, schema
from core.store.sql import Sql

BUSY_SECONDS = 1.0  # Short, because everything waits behind the transaction that is blocked.


class _Lost(sqlite3.OperationalError):
    """A sound transaction went down with a shared commit, and may be tried again."""

    sqlite_errorcode = sqlite3.SQLITE_IOERR


@dataclass(slots=True)
class _Flush:
    """Transactions that are through, and wait to reach the disk together."""

    waiting: int = 0
    lost: BaseException | None = None


class Database:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        # Tasks that share a connection share its transaction, so readers take the lock too.
        self._lock = asyncio.Lock()
        self._queued = 0
        self._flush = _Flush()
        self.failing = False  # From a storage fault until `probe` gets a write through.

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path, *, read_only: bool = False) -> AsyncIterator["Database"]:
        async with AsyncExitStack() as stack:
            if not read_only:
                stack.enter_context(files.sole_writer(path))
            connection = await stack.enter_async_context(
                aiosqlite.connect(
                    files.uri(path, read_only=read_only),
                    uri=True,
                    isolation_level=None,
                    timeout=BUSY_SECONDS,
                )
            )
            await schema.prepare(connection, path, read_only=read_only)
            yield cls(connection)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Sql]:
        """When the block ends, all of it is on the disk. Any exception means that none of it is.

        Each is a savepoint, so that those which queue up can share one commit and one fsync.
        """
        self._queued += 1
        try:
            await self._lock.acquire()
        finally:
            self._queued -= 1
        flush, sql = self._flush, Sql(self._connection)
        savepoint = f"after_{flush.waiting}"
        try:
            if not self._connection.in_transaction:
                await sql.run("BEGIN")
            await sql.run(f"SAVEPOINT {savepoint}")
            yield sql
            if not self._queued:
                await self._commit(sql)
                return
            await sql.trip(lambda _: None)  # Its writes go now, so that their errors are its own.
            flush.waiting += 1
        except BaseException as error:
            await self._take_back(savepoint if sql.sent else None, error)
            raise
        finally:
            self._lock.release()
        async with self._lock:  # Behind those that were queued.
            await self._settle(flush)
        if flush.lost:
            raise _Lost(flush.lost)

    async def _commit(self, sql: Sql) -> None:
        # Seen through even if this task is cancelled: others must know what became of theirs.
        commit = asyncio.create_task(sql.rows("COMMIT"))
        try:
            await asyncio.shield(commit)
        finally:
            await commit
            self._flush = _Flush()

    async def _settle(self, flush: _Flush) -> None:
        if flush is self._flush:
            try:
                await self._commit(Sql(self._connection))
            except sqlite3.Error as error:
                await self._lose_all(error)

    async def _take_back(self, savepoint: str | None, error: BaseException) -> None:
        if not self._flush.waiting or is_storage_fault(error):
            await self._lose_all(error)
        elif savepoint:
            try:
                await Sql(self._connection).rows(f"ROLLBACK TO {savepoint}")
            except sqlite3.Error as worse:
                await self._lose_all(worse)

    async def _lose_all(self, error: BaseException) -> None:
        self.failing |= is_storage_fault(error)
        self._flush.lost, self._flush = error, _Flush()
        await self._connection.rollback()  # Harmless where a full disk has already ended it.

    async def note(self, key: str) -> str | None:
        async with self.transaction() as sql:
            value: str | None = await sql.value("SELECT value FROM notes WHERE key = ?", key)
        return value

    async def set_note(self, key: str, value: str) -> None:
        async with self.transaction() as sql:
            await sql.run("REPLACE INTO notes VALUES (?, ?)", key, value)

    async def probe(self) -> None:
        await self.set_note("probe", str(time.time()))
        self.failing = False

    async def scrub(self) -> None:
        """Empties the write-ahead log, which still holds whatever was just deleted."""
        async with self._lock:
            if self._connection.in_transaction:
                await self._settle(self._flush)
            await self._connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")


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
