"""Queries on a group's games. They skip those with no status, such as one undone at once."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import groupby
from math import inf

from core.club.stats import Result
from core.store.journals import LATEST_GAME, STEP_COLUMNS
from core.store.sql import Row, Sql


async def add(sql: Sql, group_id: int, table_id: int, uuid: str, started_at: datetime) -> int:
    """Insert a game with an empty journal, and return its id."""
    return await sql.insert(
        "INSERT INTO games (uuid, group_id, table_id, started_at) VALUES (?, ?, ?, ?)",
        uuid,
        group_id,
        table_id,
        int(started_at.timestamp()),
    )


async def ids(sql: Sql, group_id: int, skip: int = 0, limit: int = -1) -> list[int]:
    """The games by date, so that an old score sheet imported later takes its place among them."""
    return await sql.column(
        "SELECT id FROM games WHERE group_id = ? AND status IS NOT NULL"
        " ORDER BY started_at, id LIMIT ? OFFSET ?",
        *(group_id, limit, skip),
    )


async def numbered(
    sql: Sql, group_id: int, since: datetime, until: datetime | None, players: Sequence[int]
) -> dict[int, int]:
    """By their place in `ids`, the games that started in this span and seat all these players."""
    rows = await sql.rows(
        "SELECT number, id FROM (SELECT id, started_at, row_number() OVER (ORDER BY started_at, id)"
        "  AS number FROM games WHERE group_id = ? AND status IS NOT NULL) g"
        " WHERE started_at >= ? AND started_at < ? AND NOT EXISTS (SELECT 1 FROM json_each(?)"
        "  WHERE value NOT IN (SELECT player_id FROM seats WHERE game_id = g.id)) ORDER BY number",
        *(group_id, since.timestamp(), until.timestamp() if until else inf, json.dumps(players)),
    )
    return {row["number"]: row["id"] for row in rows}


async def count(sql: Sql, group_id: int) -> int:
    return int(await sql.value("SELECT count(status) FROM games WHERE group_id = ?", group_id))


async def number_of(sql: Sql, group_id: int, game_id: int) -> int | None:
    """A game's place in `ids`, from 1, if it has one."""
    number: int | None = await sql.value(
        "SELECT (SELECT count(status) FROM games"
        "  WHERE group_id = g.group_id AND (started_at, id) <= (g.started_at, g.id))"
        " FROM games g WHERE id = ? AND group_id = ? AND status IS NOT NULL",
        game_id,
        group_id,
    )
    return number


async def by_date(sql: Sql, group_ids: Sequence[int]) -> list[Row]:
    """The `id` and `group_id` of these groups' games, oldest first."""
    return await sql.rows(
        "SELECT games.id, group_id FROM json_each(?) CROSS JOIN games ON group_id = value"
        " WHERE status IS NOT NULL ORDER BY started_at, group_id, games.id",
        json.dumps(group_ids),
    )


async def steps(sql: Sql, game_ids: Sequence[int]) -> dict[int, list[Row]]:
    """Each game's journal rows, which also hold its `uuid`, `group_key` and `table_key`."""
    rows = await sql.rows(
        "SELECT j.game_id, g.uuid, r.key AS group_key, coalesce(t.key, r.key) AS table_key,"
        f" {STEP_COLUMNS} FROM games g"
        " JOIN groups r ON r.id = g.group_id JOIN tables t ON t.id = g.table_id"
        " JOIN journal j ON j.game_id = g.id"
        f" WHERE g.id IN ({', '.join('?' * len(game_ids))}) AND g.status IS NOT NULL"
        " ORDER BY j.id",
        *game_ids,
    )
    by_game: dict[int, list[Row]] = {}
    for row in rows:
        by_game.setdefault(row["game_id"], []).append(row)
    return by_game


async def results(
    sql: Sql,
    group_id: int,
    since: datetime,
    until: datetime | None,
    latest: int,
    without: Sequence[str],
) -> list[dict[int, Result]]:
    """Each finished game's results by the id of a player or a pair, oldest game first.

    Only the `latest` games are read, unless that number is negative.
    """
    rows = await sql.rows(
        "SELECT s.game_id, coalesce(s.pair_id, s.player_id) AS player_id,"
        f" {', '.join(Result._fields)}"
        " FROM (SELECT id, started_at FROM games"
        "  WHERE group_id = ? AND started_at >= ? AND started_at < ? AND status = 'finished'"
        "  AND uuid NOT IN (SELECT value FROM json_each(?))"
        "  ORDER BY started_at DESC, id DESC LIMIT ?) g"
        " JOIN seats s ON s.game_id = g.id WHERE s.place IS NOT NULL ORDER BY g.started_at, g.id",
        group_id,
        int(since.timestamp()),
        until.timestamp() if until else inf,
        json.dumps(without),
        latest,
    )
    return [
        {seat["player_id"]: Result._make(seat[2:]) for seat in seats}
        for _, seats in groupby(rows, key=lambda row: row["game_id"])
    ]


async def balances(sql: Sql, group_id: int) -> list[Row]:
    """Each player's `balance` in each finished game with a pot, oldest game first."""
    return await sql.rows(
        "SELECT g.uuid, g.ended_at, g.upgraded_at, s.currency, s.player_id, s.balance"
        " FROM games g JOIN seats s ON s.game_id = g.id"
        " WHERE g.group_id = ? AND g.status = 'finished' AND s.balance IS NOT NULL"
        " ORDER BY g.started_at, g.id",
        group_id,
    )


async def set_upgraded(sql: Sql, game_id: int, at: datetime) -> None:
    await sql.run("UPDATE games SET upgraded_at = ? WHERE id = ?", int(at.timestamp()), game_id)


async def set_start(sql: Sql, game_id: int, started_at: datetime) -> None:
    await sql.run(
        "UPDATE games SET started_at = ? WHERE id = ?", int(started_at.timestamp()), game_id
    )


async def with_notes(sql: Sql, group_id: int) -> list[int]:
    """The ids of the games that ever had a note, even in a step since undone."""
    return await sql.column(
        "SELECT DISTINCT g.id FROM games g JOIN journal j ON j.game_id = g.id"
        """ WHERE g.group_id = ? AND instr(j.entries, '"type":"note"')""",
        group_id,
    )


async def first_start(sql: Sql, group_id: int, since: datetime) -> datetime | None:
    """When the first game started, of those that started no earlier than `since`."""
    at = await sql.value(
        "SELECT started_at FROM games WHERE group_id = ? AND started_at >= ? AND status IS NOT NULL"
        " ORDER BY started_at LIMIT 1",
        group_id,
        int(since.timestamp()),
    )
    return None if at is None else datetime.fromtimestamp(at, UTC)


async def count_running(sql: Sql, group_id: int, since: datetime) -> int:
    """How many games are running, of those that started no earlier than `since`."""
    games = "games WHERE group_id = ? AND started_at >= ? AND status = 'playing'"
    return int(await sql.value(f"SELECT count(*) FROM {games}", group_id, int(since.timestamp())))


async def known_uuids(sql: Sql, group_id: int, uuids: Sequence[str]) -> dict[str, int]:
    """Those of these UUIDs that belong to one of the group's games, each with the game's id."""
    rows = await sql.rows(
        "SELECT uuid, games.id FROM json_each(?) CROSS JOIN games ON uuid = value"
        " WHERE group_id = ? AND status IS NOT NULL",
        json.dumps(uuids),
        group_id,
    )
    return {row["uuid"]: row["id"] for row in rows}


async def running(sql: Sql, group_id: int) -> list[int]:
    return await sql.column(
        "SELECT id FROM games WHERE group_id = ? AND status = 'playing' ORDER BY id", group_id
    )


async def hide(sql: Sql, game_ids: Sequence[int]) -> None:
    """Leave these games out of the history. Their results stay stored, for `show`."""
    await sql.run(
        "UPDATE games SET hidden_status = status, status = NULL"
        " WHERE status NOTNULL AND id IN (SELECT value FROM json_each(?))",
        json.dumps(game_ids),
    )


async def show(sql: Sql, game_ids: Sequence[int]) -> None:
    """Undo `hide`."""
    await sql.run(
        "UPDATE games SET status = hidden_status, hidden_status = NULL"
        " WHERE status ISNULL AND id IN (SELECT value FROM json_each(?))",
        json.dumps(game_ids),
    )


async def hidden(sql: Sql, game_ids: Sequence[int]) -> dict[int, str]:
    """The UUIDs, by id, of those of these games that are left out of the history."""
    rows = await sql.rows(
        "SELECT games.id, uuid FROM json_each(?) CROSS JOIN games ON games.id = value"
        " WHERE status IS NULL",
        json.dumps(game_ids),
    )
    return {row["id"]: row["uuid"] for row in rows}


async def seated_tables(sql: Sql, player_id: int) -> list[int]:
    """The ids of the tables whose latest game seats this player."""
    return await sql.column(
        "SELECT t.id FROM players p JOIN tables t USING (group_id) JOIN seats s"
        f" ON s.player_id = p.id AND s.game_id = {LATEST_GAME} WHERE p.id = ? ORDER BY t.id",
        player_id,
    )


async def of_player(sql: Sql, player_id: int) -> tuple[int, ...]:
    """The ids of the games that ever seated this player, even in a step since undone."""
    query = "SELECT game_id FROM seats WHERE player_id = ? ORDER BY game_id"
    return tuple(await sql.column(query, player_id))


async def set_table(sql: Sql, game_id: int, table_id: int) -> None:
    await sql.run("UPDATE games SET table_id = ? WHERE id = ?", table_id, game_id)


async def move(sql: Sql, game_id: int, table_id: int) -> None:
    """Put a game at a table, as if all its steps had been taken there."""
    await set_table(sql, game_id, table_id)
    await sql.run("UPDATE journal SET table_id = ? WHERE game_id = ?", table_id, game_id)


async def uuid_of(sql: Sql, game_id: int) -> str:
    return str(await sql.value("SELECT uuid FROM games WHERE id = ?", game_id))


async def seated(sql: Sql, game_id: int) -> set[int]:
    """The ids of the players that this game ever seated, even in a step since undone."""
    return set(await sql.column("SELECT player_id FROM seats WHERE game_id = ?", game_id))


async def place_of(sql: Sql, game_id: int) -> tuple[int, int | None]:
    """The id of a game's table, and of the game that followed it there, if any."""
    [row] = await sql.rows(
        "SELECT table_id, (SELECT min(id) FROM games"
        "  WHERE table_id = g.table_id AND id > g.id AND status IS NOT NULL) AS next_id"
        " FROM games g WHERE id = ?",
        game_id,
    )
    return row["table_id"], row["next_id"]
