"""Reads tables: one in full, to open it, or several in summary."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

import msgspec
from msgspec import Struct

from core.club.chat_tables import TableSummary
from core.store.journals import LAST_STEP, LATEST_GAME, NEXT_STEP
from core.store.roster import PLAYERS
from core.store.sql import Sql

# Every input opens a table, so all that it needs is read by a single statement.
_SNAPSHOT = f"""
    SELECT t.id, coalesce(t.key, '') AS key, t.group_id, g.title, latest.id AS game_id,
        {NEXT_STEP} AS next_step, {LAST_STEP} AS last_step,
        (
            SELECT json_group_array(json_object(
                'id', id, 'current_id', current_id, 'name', name, 'account', account,
                'owner', owner, 'nicknames', nicknames, 'taught', taught, 'members', members
            ))
            FROM ({PLAYERS} WHERE p.group_id = t.group_id ORDER BY p.id)
        ) AS players,
        (
            SELECT json_group_array(json_object(
                'step', step, 'at', at, 'author', author, 'account', account, 'entries', entries
            ))
            FROM (
                SELECT step, at, author, account, entries FROM journal
                WHERE game_id = latest.id ORDER BY id
            )
        ) AS steps
    FROM tables t
    JOIN groups g ON g.id = t.group_id
    LEFT JOIN games latest ON latest.id = {LATEST_GAME}"""
_SUMMARIES = f"""
    SELECT t.id, t.key, latest.id AS game_id, latest.status, {LAST_STEP} AS last_step,
        change.step AS change_step, change.account AS change_account,
        (SELECT at FROM journal WHERE table_id = t.id ORDER BY step DESC LIMIT 1) AS played_at,
        (SELECT account FROM journal WHERE game_id = latest.id ORDER BY id LIMIT 1) AS starter,
        (SELECT json_group_array(player_id) FROM seats WHERE game_id = latest.id) AS players
    FROM tables t
    LEFT JOIN games latest ON latest.id = {LATEST_GAME}
    LEFT JOIN changes change ON change.id = (SELECT max(id) FROM changes WHERE table_id = t.id)
    WHERE t.group_id = ?1 AND t.key IS NOT NULL
        AND (?2 IS NULL OR t.key = ?2 OR instr(t.key, ?2 || '#') = 1)"""


class Snapshot(Struct, frozen=True):
    """A table as it is stored, with its group's players and its latest game."""

    id: int
    key: str  # The newest of its aliases.
    group_id: int
    title: str  # The group's.
    game_id: int | None
    last_step: int  # At this table; 0 before the first.
    next_step: int  # Step ids grow across all tables.
    players: list[dict[str, Any]]  # Rows for `Roster`.
    steps: list[dict[str, Any]]  # Rows for `Journals.decode`.


async def by_key(sql: Sql, key: str) -> Snapshot | None:
    return await _snapshot(sql, "(SELECT table_id FROM table_aliases WHERE key = ?)", key)


async def by_id(sql: Sql, table_id: int) -> Snapshot | None:
    return await _snapshot(sql, "?", table_id)


async def _snapshot(sql: Sql, id_expression: str, value: object) -> Snapshot | None:
    row = await sql.row(f"{_SNAPSHOT} WHERE t.id = {id_expression}", value)
    if row is None:
        return None
    lists = {column: msgspec.json.decode(row[column]) for column in ("players", "steps")}
    return Snapshot(**dict(row) | lists)


async def summaries(
    sql: Sql, group_id: int, chat: str | None, name: Callable[[int], str]
) -> list[TableSummary]:
    """The tables of one chat, or of all the group's, by number. `name` names a player's id."""
    found = [
        TableSummary(
            id=row["id"],
            key=row["key"],
            game_id=row["game_id"],
            running=row["status"] == "playing",
            players=tuple(map(name, msgspec.json.decode(row["players"]))),
            starter=row["starter"] or "",
            played_at=datetime.fromtimestamp(row["played_at"] or 0, UTC),
            last_step=row["last_step"],
            last_change=row["change_step"] and (row["change_step"], row["change_account"]),
        )
        for row in await sql.rows(_SUMMARIES, group_id, chat)
    ]
    return sorted(found, key=lambda table: table.number)
