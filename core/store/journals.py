"""Reads and appends journals, and updates the rows that are derived from them."""

import json
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

import msgspec

from core import pot
from core.club import stats
from core.game import journal
from core.game.finality import ended_at
from core.game.journal import Author, Step
from core.game.pairs import Pair, members, seats_by_player
from core.game.state import Game
from core.records.codec import ToJson, decode_entry, encode_entry
from core.store.roster import Roster
from core.store.sql import Row, Sql

STEP_COLUMNS = "j.step, j.at, j.author, j.account, j.entries"
NEXT_STEP = """1 + max(
    coalesce((SELECT step FROM journal ORDER BY id DESC LIMIT 1), 0),
    coalesce((SELECT max(step) FROM changes), 0))"""
# These two are about the table `t` of the statement that includes them.
LATEST_GAME = "(SELECT max(id) FROM games WHERE table_id = t.id AND status IS NOT NULL)"
LAST_STEP = """max(
    (SELECT coalesce(max(step), 0) FROM journal WHERE table_id = t.id),
    (SELECT coalesce(max(step), 0) FROM changes WHERE table_id = t.id))"""
_AT_TABLE = "table_id = ? AND step BETWEEN ? AND ?"
_PAGE = 64


class Journals:
    """The stored journals of a group and its games, in which players go by their roster ids."""

    def __init__(self, sql: Sql, group_id: int, roster: Roster) -> None:
        self._sql = sql
        self._group_id = group_id
        self._roster = roster

    def decode(self, row: Row | Mapping[str, Any]) -> Step:
        """The step that a row with `STEP_COLUMNS` holds."""
        name = self._roster.name
        entries = [decode_entry(entry, name) for entry in msgspec.json.decode(row["entries"])]
        at = datetime.fromtimestamp(row["at"], UTC)
        return Step(row["step"], at, Author(row["author"], row["account"]), tuple(entries))

    async def of_game(self, game_id: int) -> tuple[Step, ...]:
        """A game's steps, oldest first."""
        return await self._steps("journal", "game_id = ?", game_id)

    async def of_group(self, table_id: int | None = None) -> tuple[Step, ...]:
        """The group's own journal, oldest first: all of it, or the steps of one table."""
        where = "group_id = ? AND table_id = coalesce(?, table_id)"
        return await self._steps("changes", where, self._group_id, table_id)

    async def changes_at(self, table_id: int, first: int, last: int) -> tuple[Step, ...]:
        """The steps in the group's journal that this table took in this range, oldest first."""
        return await self._steps("changes", _AT_TABLE, table_id, first, last)

    async def _steps(self, table: str, where: str, *values: object) -> tuple[Step, ...]:
        query = f"SELECT {STEP_COLUMNS} FROM {table} j WHERE {where} ORDER BY id"
        return tuple(map(self.decode, await self._sql.rows(query, *values)))

    async def backwards(self, table_id: int) -> AsyncIterator[Step]:
        """The table's steps from the latest, each once."""
        before = await self.next_id()
        while rows := await self._sql.rows(
            f"SELECT {STEP_COLUMNS} FROM journal j WHERE table_id = ?1 AND step < ?2"
            f" UNION ALL SELECT {STEP_COLUMNS} FROM changes j WHERE table_id = ?1 AND step < ?2"
            f" ORDER BY step DESC LIMIT {_PAGE}",
            table_id,
            before,
        ):
            for row in rows:
                if row["step"] < before:
                    before = row["step"]
                    yield self.decode(row)

    async def games_touched(self, table_id: int, first: int, last: int) -> list[Row]:
        """The `step` and `game_id` of the table's journal rows in this range, oldest first."""
        query = f"SELECT step, game_id FROM journal WHERE {_AT_TABLE} ORDER BY id"
        return await self._sql.rows(query, table_id, first, last)

    async def other_tables(self, table_id: int, step: int) -> list[str]:
        """The keys of the other tables at which this step stands, as a tournament's does."""
        return await self._sql.column(
            "SELECT key FROM tables t WHERE group_id = ?1 AND key IS NOT NULL AND id != ?3"
            " AND (EXISTS (SELECT 1 FROM journal WHERE table_id = t.id AND step = ?2)"
            " OR EXISTS (SELECT 1 FROM changes WHERE table_id = t.id AND step = ?2))",
            *(self._group_id, step, table_id),
        )

    async def next_id(self) -> int:
        """The id for the next step at any table."""
        return int(await self._sql.value(f"SELECT {NEXT_STEP}"))

    async def append(self, table_id: int, game_id: int, steps: Sequence[Step]) -> None:
        """Add steps to a game's journal, and a seat for each player whom they bring in."""
        await self._sql.run_many(
            "INSERT INTO journal (step, table_id, game_id, at, author, account, entries)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)",
            [(s.id, table_id, game_id, int(s.at.timestamp()), *self._encode(s)) for s in steps],
        )
        await self._seat(game_id, steps)

    async def exchange(self, game_id: int, copy: int) -> None:
        """Trade a game's journal for that of its hidden copy. Doing it again trades them back.

        The copy's rows hold their table's id negated, so that no table's undo can reach them.
        """
        await self._sql.run(
            "UPDATE journal SET game_id = iif(game_id = ?1, ?2, ?1), table_id = -table_id"
            " WHERE game_id IN (?1, ?2)",
            *(game_id, copy),
        )
        await self._sql.run("DELETE FROM seats WHERE game_id IN (?, ?)", game_id, copy)
        await self._seat(game_id, await self.of_game(game_id))

    async def _seat(self, game_id: int, steps: Sequence[Step]) -> None:
        if arrivals := seats_by_player(journal.seated_in(steps)):
            await self._sql.run_many(
                "INSERT OR IGNORE INTO seats (game_id, player_id) VALUES (?, ?)",
                [(game_id, self._roster.id(player)) for player in arrivals],
            )

    async def append_change(self, table_id: int, step: Step) -> None:
        """Add a step to the group's own journal."""
        await self._sql.run(
            "INSERT INTO changes (step, table_id, group_id, at, author, account, entries)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)",
            *(step.id, table_id, self._group_id, int(step.at.timestamp()), *self._encode(step)),
        )

    async def overwrite_change(self, step: Step) -> None:
        """Store other entries for a step of the group's journal, to erase what it said."""
        await self._sql.run(
            "UPDATE changes SET entries = ? WHERE group_id = ? AND step = ?",
            *(self._encode(step)[-1], self._group_id, step.id),
        )

    async def replace_player(self, game_id: int, player: int, heir: int) -> None:
        """Put `heir` in a player's place throughout one game, its result included."""
        roster, steps = self._roster, await self.of_game(game_id)
        replaced, stored = roster.name(player), {}
        await self._sql.run(
            "UPDATE seats SET player_id = ? WHERE game_id = ? AND player_id = ?",
            *(heir, game_id, player),
        )
        for seat in journal.seated_in(steps):
            ids = [heir if name == replaced else roster.id(name) for name in members(seat)]
            stored[seat] = await roster.enrol_pair(ids) if isinstance(seat, Pair) else ids[0]
            await self._sql.run(
                "UPDATE seats SET pair_id = ? WHERE game_id = ? AND player_id IN (?, ?)"
                " AND pair_id IS NOT NULL",
                *(stored[seat], game_id, ids[0], ids[-1]),
            )
        await self.overwrite(game_id, steps, stored.__getitem__)

    async def overwrite(
        self, game_id: int, steps: Iterable[Step], player: ToJson | None = None
    ) -> None:
        """Store other entries for some of a game's steps."""
        await self._sql.run_many(
            "UPDATE journal SET entries = ? WHERE game_id = ? AND step = ?",
            [(self._encode(step, player)[-1], game_id, step.id) for step in steps],
        )

    def _encode(self, step: Step, player: ToJson | None = None) -> tuple[str, str, str]:
        entries = [encode_entry(entry, player or self._roster.id) for entry in step.entries]
        return step.author.name, step.author.account, json.dumps(entries, separators=(",", ":"))

    async def summarise(self, game_id: int, game: Game | None, steps: Sequence[Step]) -> None:
        """Store the game's status and results, so that statistics need not replay its journal."""
        status = game.status if game else None
        pays = game is not None and status == "finished" and game.rules.has_pot
        ended = (game.dated or ended_at(steps)) if game and pays else None
        await self._sql.run(
            "UPDATE games SET status = ?, hidden_status = NULL, ended_at = ?,"
            " upgraded_at = coalesce(upgraded_at, iif(?, strftime('%s'), NULL)) WHERE id = ?",
            *(status, ended and int(ended.timestamp()), game and game.turn is None, game_id),
        )
        await self._sql.run(
            "UPDATE seats SET place = NULL, balance = NULL WHERE game_id = ?", game_id
        )
        if game is None or status != "finished":
            return
        id_of = self._roster.id
        await self._sql.run_many(
            f"REPLACE INTO seats (game_id, player_id, pair_id, {', '.join(stats.Result._fields)})"
            f" VALUES (?, ?, ?{', ?' * len(stats.Result._fields)})",
            [
                (game_id, id_of(player), id_of(seat) if isinstance(seat, Pair) else None, *result)
                for seat, result in stats.outcome(game).items()
                for player in members(seat)
            ],
        )
        if pays:
            await self._sql.run_many(
                "UPDATE seats SET balance = ?, currency = ? WHERE game_id = ? AND player_id = ?",
                [
                    (balance, game.rules.currency, game_id, id_of(player))
                    for player, balance in pot.player_balances(game).items()
                ],
            )
