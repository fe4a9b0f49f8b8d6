"""A group inside a transaction: its players, its house rules and its past games."""

import json
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import groupby

from core.codec import decode_rules, encode_rules
from core.errors import NoSuchGame
from core.journal import UNDATED
from core.record import Record, renumbered
from core.rules import Rules
from core.stats import Outcome, Result
from core.store import directory
from core.store.journals import STEP_COLUMNS, Journals, newcomers
from core.store.roster import Roster
from core.store.sql import Sql

# Games are numbered by date, so a paper sheet brought in later takes its place among them.
_GAMES = "FROM games WHERE group_id = ? AND status IS NOT NULL"
_BY_DATE = "ORDER BY started_at, id"


class Group:
    def __init__(self, sql: Sql, group_id: int, roster: Roster) -> None:
        self.sql = sql
        self.id = group_id
        self.roster = roster
        self.journals = Journals(sql, roster)

    @classmethod
    async def load(cls, sql: Sql, group_id: int) -> "Group":
        return cls(sql, group_id, await Roster.load(sql, group_id))

    async def rules(self) -> Rules:
        """The house rules for new games."""
        text = await self.sql.value("SELECT rules FROM groups WHERE id = ?", self.id)
        return decode_rules(json.loads(text)) if text else Rules()

    async def set_rules(self, rules: Rules) -> None:
        text = json.dumps(encode_rules(rules))
        await self.sql.run("UPDATE groups SET rules = ? WHERE id = ?", text, self.id)

    async def set_title(self, title: str) -> None:
        await self.sql.run("UPDATE groups SET title = ? WHERE id = ?", title, self.id)

    async def game_ids(self) -> list[int]:
        """Oldest first: a game's number is its place in this list."""
        rows = await self.sql.rows(f"SELECT id {_GAMES} {_BY_DATE}", self.id)
        return [game_id for (game_id,) in rows]

    async def game_id(self, number: int) -> int:
        ids = await self.game_ids()
        if not 1 <= number <= len(ids):
            raise NoSuchGame(len(ids))
        return ids[number - 1]

    async def record(self, game_id: int) -> Record:
        ids = await self.game_ids()
        if game_id not in ids:
            raise NoSuchGame(len(ids))
        return (await self.records([game_id], ids.index(game_id) + 1))[0]

    async def records(self, game_ids: Sequence[int], first_number: int) -> list[Record]:
        """A run of games from `game_ids()`, the first of which has this number."""
        rows = await self.sql.rows(
            f"SELECT g.id, g.uuid, r.key, coalesce(t.key, r.key), {STEP_COLUMNS} FROM games g"
            " JOIN groups r ON r.id = g.group_id JOIN tables t ON t.id = g.table_id"
            " JOIN journal j ON j.game_id = g.id"
            f" WHERE g.id IN ({', '.join('?' * len(game_ids))}) AND g.status IS NOT NULL"
            " ORDER BY j.id",
            *game_ids,
        )
        numbers = {game_id: number for number, game_id in enumerate(game_ids, first_number)}
        rows.sort(key=lambda row: numbers[row[0]])
        records = []
        for (game_id, uuid, group, table), stored in groupby(rows, key=lambda row: row[:4]):
            steps = tuple(self.journals.decode(row[4:]) for row in stored)
            records.append(Record(uuid, steps, group, table, numbers[game_id]))
        return records

    async def outcomes(self, since: datetime = UNDATED) -> list[Outcome]:
        """The results of finished games, oldest first."""
        rows = await self.sql.rows(
            "SELECT s.* FROM games g JOIN seats s ON s.game_id = g.id WHERE g.group_id = ?"
            f" AND g.started_at >= ? AND s.place IS NOT NULL {_BY_DATE}",
            self.id,
            int(since.timestamp()),
        )
        return [
            {self.roster.name(seat[1]): Result._make(seat[2:]) for seat in seats}
            for _, seats in groupby(rows, key=lambda row: row[0])
        ]

    async def unknown(self, records: Sequence[Record]) -> list[Record]:
        """Those of these games that the group does not have yet."""
        rows = await self.sql.rows(
            "SELECT uuid FROM json_each(?) CROSS JOIN games ON uuid = value"
            " WHERE group_id = ? AND status IS NOT NULL",
            json.dumps([record.id for record in records]),
            self.id,
        )
        known = {uuid for (uuid,) in rows}
        return [record for record in records if record.id not in known]

    async def add_game(self, table_id: int, uuid: str, started_at: datetime) -> int:
        return await self.sql.insert(
            "INSERT INTO games (uuid, group_id, table_id, started_at) VALUES (?, ?, ?, ?)",
            uuid,
            self.id,
            table_id,
            int(started_at.timestamp()),
        )

    async def file(self, record: Record, table_id: int | None = None) -> None:
        """Stores a game from elsewhere: at a table to play on, or else on the shelf."""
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

    async def forget(self) -> None:
        await self.sql.run("DELETE FROM groups WHERE id = ?", self.id)
