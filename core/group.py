"""A group inside a transaction: its players, its house rules and its past games."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from core.errors import NoSuchGame
from core.journal import UNDATED
from core.record import Record, check_record, renumbered
from core.rules import Rules, check_rules
from core.stats import Outcome
from core.store import directory, games, groups
from core.store.journals import Journals, newcomers
from core.store.roster import Roster
from core.store.sql import Sql


class Group:
    """People who share players, house rules and a history, at one table or several."""

    def __init__(self, sql: Sql, group_id: int, roster: Roster) -> None:
        self.sql = sql
        self.id = group_id
        self.roster = roster
        self.journals = Journals(sql, roster)

    @classmethod
    async def load(cls, sql: Sql, group_id: int) -> "Group":
        """Read the group with this id, in an open transaction."""
        return cls(sql, group_id, await Roster.load(sql, group_id))

    async def rules(self) -> Rules:
        """The house rules for new games."""
        return await groups.rules(self.sql, self.id)

    async def set_rules(self, rules: Rules) -> None:
        """Set the house rules for new games. A running game keeps its own."""
        async with self.sql.exclusive():
            check_rules(rules)
            await groups.set_rules(self.sql, self.id, rules)

    async def set_title(self, title: str) -> None:
        """Set the name that lists of groups show."""
        async with self.sql.exclusive():
            await groups.set_title(self.sql, self.id, title)

    async def game_ids(self) -> list[int]:
        """The ids of the group's games, oldest first. A game's number is its place in this list."""
        return await games.ids(self.sql, self.id)

    async def game_id(self, number: int) -> int:
        """The id of the game with this number, counted from 1."""
        ids = await self.game_ids()
        if not 1 <= number <= len(ids):
            raise NoSuchGame(len(ids))
        return ids[number - 1]

    async def record(self, game_id: int) -> Record:
        """The game with this id."""
        ids = await self.game_ids()
        if game_id not in ids:
            raise NoSuchGame(len(ids))
        return (await self.records([game_id], ids.index(game_id) + 1))[0]

    async def records(self, game_ids: Sequence[int], first_number: int) -> list[Record]:
        """The games in a slice of `game_ids()`, the first of which has this number."""
        stored = await games.steps(self.sql, game_ids)
        records = []
        for number, game_id in enumerate(game_ids, first_number):
            if rows := stored.get(game_id):
                first, steps = rows[0], tuple(map(self.journals.decode, rows))
                records.append(
                    Record(first["uuid"], steps, first["group_key"], first["table_key"], number)
                )
        return records

    async def outcomes(self, since: datetime = UNDATED) -> list[Outcome]:
        """The results of finished games, oldest first."""
        return [
            {self.roster.name(player): result for player, result in results.items()}
            for results in await games.results(self.sql, self.id, since)
        ]

    async def running_tables(self, player: str) -> list[int]:
        """The ids of the tables where a running game seats this player."""
        self.sql.require_open()
        if self.roster.find(player) is None:
            return []
        return await games.running_tables(self.sql, self.roster.id(player))

    async def unknown(self, records: Sequence[Record]) -> list[Record]:
        """Those of these games that the group does not have yet."""
        known = await games.known_uuids(self.sql, self.id, [record.id for record in records])
        return [record for record in records if record.id not in known]

    async def add_game(self, table_id: int, uuid: str, started_at: datetime) -> int:
        """Create a game with an empty journal, and return its id."""
        return await games.add(self.sql, self.id, table_id, uuid, started_at)

    async def file(self, record: Record, table_id: int | None = None) -> None:
        """Store a game from elsewhere: at a table, to play on, or else only in the history."""
        async with self.sql.savepoint():
            check_record(record)
            table_id = table_id or await directory.shelf(self.sql, self.id)
            for player in newcomers(record.steps):
                await self.roster.enrol(player)
            game_id = await self.add_game(table_id, record.id, record.started_at)
            first = await self.journals.next_id()
            ids = {step.id: new for new, step in enumerate(record.steps, first)}
            steps = [
                replace(step, id=ids[step.id], entries=renumbered(step, ids.__getitem__))
                for step in record.steps
            ]
            await self.journals.append(table_id, game_id, steps)
            await self.journals.summarise(game_id, record.game)
            await self.sql.reload_caches(lambda cache: cache is not self.roster)

    async def forget(self) -> None:
        """Delete the group with its tables, players and games. This cannot be undone."""
        async with self.sql.exclusive():
            await groups.delete(self.sql, self.id)
            await self.sql.reload_caches()
