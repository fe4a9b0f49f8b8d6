"""Statements inside a transaction."""

import sqlite3
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import aiosqlite

Row = tuple[Any, ...]
T = TypeVar("T")


class Sql:
    """A trip to aiosqlite's thread costs more than most statements, so a write waits to travel
    with the next read or the end of the transaction. That is also where its error is raised."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection: Any = connection  # It has no public way to send several at once.
        self._waiting: list[tuple[str, Sequence[object], list[Row]]] = []
        self.sent = False  # Whether anything has reached the database.

    async def trip(self, read: Callable[[sqlite3.Connection], T]) -> T:
        """Runs the waiting statements and then `read`, in the database's thread."""
        waiting, self._waiting, self.sent = self._waiting, [], True

        def work(connection: sqlite3.Connection) -> T:
            for statement, values, rows in waiting:
                rows += connection.execute(statement, values)
            return read(connection)

        found: T = await self._connection._execute(work, self._connection._conn)
        return found

    async def rows(self, statement: str, *values: object) -> list[Row]:
        return await self.trip(lambda connection: connection.execute(statement, values).fetchall())

    async def row(self, statement: str, *values: object) -> Row | None:
        return next(iter(await self.rows(statement, *values)), None)

    async def value(self, statement: str, *values: object) -> Any:
        row = await self.row(statement, *values)
        return row[0] if row else None

    async def run(self, statement: str, *values: object) -> None:
        self._waiting.append((statement, values, []))

    def ahead(self, statement: str, *values: object) -> list[Row]:
        """A read that also waits for the next trip, which fills the list."""
        rows: list[Row] = []
        self._waiting.append((statement, values, rows))
        return rows

    async def run_many(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        self._waiting += [(statement, values, []) for values in rows]

    async def insert(self, statement: str, *values: object) -> int:
        return int(await self.value(f"{statement} RETURNING id", *values))
