"""The one connection, and its transactions."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

import aiosqlite

from core.store import files, schema

Row = tuple[Any, ...]
BUSY_SECONDS = 1.0  # Short, because everything waits behind the transaction that is blocked.


class Sql:
    """Statements inside a transaction.

    A trip to aiosqlite's thread costs more than most statements, so a write waits to travel with
    the next read or the commit. That is also where an error in it is raised.
    """

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._writes: list[tuple[str, Sequence[Sequence[object]]]] = []

    async def rows(self, statement: str, *values: object) -> list[Row]:
        writes, self._writes = self._writes, []
        connection: Any = self._connection  # aiosqlite has no public way to send several at once.
        found: list[Row] = await connection._execute(
            _execute, connection._conn, writes, statement, values
        )
        return found

    async def row(self, statement: str, *values: object) -> Row | None:
        return next(iter(await self.rows(statement, *values)), None)

    async def value(self, statement: str, *values: object) -> Any:
        row = await self.row(statement, *values)
        return row[0] if row else None

    async def run(self, statement: str, *values: object) -> None:
        self._writes.append((statement, [values]))

    async def run_many(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        self._writes.append((statement, rows))

    async def insert(self, statement: str, *values: object) -> int:
        return int(await self.value(f"{statement} RETURNING id", *values))


def _execute(
    connection: sqlite3.Connection,
    writes: list[tuple[str, Sequence[Sequence[object]]]],
    statement: str,
    values: Sequence[object],
) -> list[Row]:
    for write, rows in writes:
        for row in rows:
            connection.execute(write, row)
    return connection.execute(statement, values).fetchall()


class Database:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        # Tasks that share a connection share its transaction, so readers take the lock too.
        self._lock = asyncio.Lock()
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
        """Commits when the block ends; any exception leaves the database as it was."""
        async with self._lock:
            sql = Sql(self._connection)
            try:
                await sql.run("BEGIN")
                yield sql
                await sql.rows("COMMIT")
            except BaseException as error:
                self.failing |= is_storage_fault(error)
                # Harmless where a full disk has already ended the transaction.
                await self._connection.rollback()
                raise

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
