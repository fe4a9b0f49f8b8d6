"""Runs statements inside a transaction, and nests blocks of work within it."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from contextvars import ContextVar
from typing import Any, Protocol

import aiosqlite

Row = sqlite3.Row

# The blocks that the running code is inside, outermost first. A task inherits them from the code
# that created it, which is how `asyncio.gather` inside a block stays in that block's transaction.
_blocks: ContextVar[tuple["Sql", ...]] = ContextVar("blocks", default=())


class TransactionClosed(RuntimeError):
    """A table, group or roster was used after its `async with` block had ended."""


class TransactionLost(sqlite3.OperationalError):
    """A storage fault rolled this transaction back. Nothing was saved, so it may be retried."""

    sqlite_errorcode = sqlite3.SQLITE_IOERR


class Cache(Protocol):
    """A roster or a table, which must be read again if its transaction changes it elsewhere."""

    async def reload(self) -> None: ...


class Sql:
    """The database, for the length of one `async with` block."""

    def __init__(self, connection: aiosqlite.Connection, parent: "Sql | None" = None) -> None:
        self._connection = connection
        self._parent = parent
        self._depth: int = parent._depth + 1 if parent else 0
        # One list for the whole transaction, with the block that each cache belongs to.
        self._caches: list[tuple[Sql, Cache]] = parent._caches if parent else []
        self._child_lock = asyncio.Lock()  # Savepoints are a stack, so nested blocks take turns.
        self._closing = False
        self._closed = False

    async def rows(self, statement: str, *values: object) -> list[Row]:
        """Run a statement and return all of its rows."""
        self.require_open()
        return list(await self._connection.execute_fetchall(statement, values))

    async def row(self, statement: str, *values: object) -> Row | None:
        """Run a statement and return its first row, if any."""
        return next(iter(await self.rows(statement, *values)), None)

    async def value(self, statement: str, *values: object) -> Any:
        """Run a statement that selects one column, and return its first value or None."""
        row = await self.row(statement, *values)
        return row[0] if row else None

    async def column(self, statement: str, *values: object) -> list[Any]:
        """Run a statement that selects one column, and return its values."""
        return [row[0] for row in await self.rows(statement, *values)]

    async def run(self, statement: str, *values: object) -> None:
        """Run a statement for its effect."""
        await self.rows(statement, *values)

    async def run_many(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        """Run a statement that writes one row, once for each row of values."""
        self.require_open()
        if rows:
            await self._connection.executemany(statement, rows)

    async def insert(self, statement: str, *values: object) -> int:
        """Run an INSERT and return the new row's `id`."""
        return int(await self.value(f"{statement} RETURNING id", *values))

    def require_open(self) -> None:
        """Raise unless statements would still run inside this block's transaction."""
        if not self._is_open:
            raise TransactionClosed
        if not self._connection.in_transaction:  # SQLite rolls back by itself on a full disk.
            raise TransactionLost

    @property
    def _is_open(self) -> bool:
        return not self._closed and (self._parent is None or self._parent._is_open)

    @property
    def _root(self) -> "Sql":
        return self._parent._root if self._parent else self

    @staticmethod
    def current(connection: aiosqlite.Connection) -> "Sql | None":
        """The innermost open block on this connection that the running code is inside."""
        for block in reversed(_blocks.get()):
            if block._connection is connection and block._is_open and not block._closing:
                return block
        return None

    @asynccontextmanager
    async def entered(self) -> AsyncIterator["Sql"]:
        """Make this the current block, and close it for good afterwards."""
        outer = _blocks.get()
        _blocks.set((*outer, self))
        try:
            yield self
            self._closing = True
            async with self._child_lock:  # Other tasks finish the nested blocks that they began.
                self.require_open()
        finally:
            self._closed = True
            self._caches[:] = [(block, cache) for block, cache in self._caches if block._is_open]
            _blocks.set(outer)

    @asynccontextmanager
    async def exclusive(self) -> AsyncIterator["Sql"]:
        """A nested block during which no other task changes anything in this transaction.

        It costs no round trip and rolls nothing back, so it suits checks followed by one write.
        """
        self.require_open()
        parent = self.current(self._connection) or self._root
        async with parent._child_lock:
            self.require_open()
            parent.require_open()
            try:
                async with Sql(self._connection, parent).entered() as block:
                    yield block
            except asyncio.CancelledError:
                # A statement that was already sent has run, although nobody saw its result.
                if parent._is_open and self._connection.in_transaction:
                    await self.reload_caches()
                raise

    @asynccontextmanager
    async def savepoint(self) -> AsyncIterator["Sql"]:
        """An exclusive block whose writes are rolled back if it raises."""
        async with self.exclusive() as guard:
            name = f"nested_{guard._depth}"
            try:
                await guard.run(f"SAVEPOINT {name}")
                async with guard.exclusive() as block:
                    yield block
            except BaseException:
                if guard._is_open and self._connection.in_transaction:
                    await guard.run(f"ROLLBACK TO {name}")
                    await guard.run(f"RELEASE {name}")
                    await guard.reload_caches()
                raise
            await guard.run(f"RELEASE {name}")

    def add_cache(self, cache: Cache) -> None:
        """Keep `cache` up to date until this block ends."""
        self._caches.append((self, cache))

    async def reload_caches(self, only: Callable[[Cache], bool] = lambda _: True) -> None:
        """Reload the transaction's caches, oldest first, after a change to what they hold."""
        for block, cache in list(self._caches):
            if block._is_open and only(cache):
                await cache.reload()
