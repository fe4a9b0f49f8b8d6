"""The library's entry point: open the database, then work on one table at a time."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

from core.errors import NoGame
from core.game.journal import Author
from core.group import Group
from core.records.record import Record
from core.store import directory, games, groups
from core.store.database import Database
from core.store.sql import Sql
from core.table import Table

T = TypeVar("T")
LARGE_GROUP = 500  # Games.
_PAGE = 25  # Games read in one transaction, so that other tasks get a turn in between.


class Scorekeeper:
    """An open database of groups, tables and games. Get one from `Scorekeeper.open`."""

    def __init__(self, database: Database) -> None:
        self.database = database

    @classmethod
    @asynccontextmanager
    async def open(
        cls, path: Path | str, *, read_only: bool = False
    ) -> AsyncIterator["Scorekeeper"]:
        """Open the database for an `async with` block, or raise a `StoreError`.

        Only one keeper may write to a file, which it creates or upgrades as needed. Any number
        may open it `read_only`, which never changes it.
        """
        async with Database.open(Path(path), read_only=read_only) as database:
            if not read_only:  # An import may have been interrupted.
                async with database.transaction() as sql:
                    await groups.drop_stages(sql)
            yield cls(database)

    @asynccontextmanager
    async def table(
        self, key: str, *, group: str = "", by: str = "", now: datetime | None = None
    ) -> AsyncIterator[Table]:
        """Open a table for an `async with` block, which is saved whole or not at all.

        A new table joins `group`, by default a group with the table's own key. `by` and `now`
        are recorded as the author and time of each step. Inside another block of this keeper,
        it joins that block's transaction.
        """
        async with self.database.transaction() as sql:
            yield await Table.open(sql, key, group or key, Author(by), now or datetime.now(UTC))

    async def read(self, group: str, job: Callable[[Group], Awaitable[T]]) -> T:
        """Run a job that reads a group's history as it was last saved, and hold up no table.

        It runs in another thread, on a read-only connection.
        Raises `NoGame` if there is no such group.
        """

        async def run(sql: Sql) -> T:
            if (group_id := await directory.find_group(sql, group)) is None:
                raise NoGame
            return await job(await Group.load(sql, group_id))

        return await self.database.read_in_thread(run)

    async def is_large(self, group: str) -> bool:
        """Whether the group has so many games that reading them all is a wait."""
        async with self.database.transaction() as sql:
            group_id = await directory.find_group(sql, group)
            return group_id is not None and bool(await games.ids(sql, group_id, LARGE_GROUP, 1))

    async def groups(self, key: str | None = None) -> list[directory.Listing]:
        """Every group, or only the one with this key."""
        async with self.database.transaction() as sql:
            return await directory.groups(sql, key)

    async def records(self, group: str) -> list[Record]:
        """Every game of a group, oldest first."""
        async with self.database.transaction() as sql:
            group_id = await directory.find_group(sql, group)
            if group_id is None:
                return []
            ids = await (await Group.load(sql, group_id)).game_ids()
        records: list[Record] = []
        for start in range(0, len(ids), _PAGE):
            async with self.database.transaction() as sql:
                loaded = await Group.load(sql, group_id)
                records += await loaded.records(ids[start : start + _PAGE], start + 1)
        return records
