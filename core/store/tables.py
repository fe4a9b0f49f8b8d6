"""Reads all that opening a table needs. Every input does this, so it is a single statement."""

from dataclasses import dataclass
from typing import Any

import msgspec

from core.store.journals import LAST_STEP, NEXT_STEP
from core.store.roster import PLAYERS
from core.store.sql import Row, Sql

_SNAPSHOT = f"""
    SELECT t.id, t.key, t.group_id, g.title, latest.id AS game_id, {NEXT_STEP} AS next_step,
        {LAST_STEP} AS last_step,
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
    LEFT JOIN games latest
        ON latest.id = (SELECT max(id) FROM games WHERE table_id = t.id AND status IS NOT NULL)"""
_BY_ID = f"{_SNAPSHOT} WHERE t.id = ?"
_BY_KEY = f"{_SNAPSHOT} WHERE t.id = (SELECT table_id FROM table_aliases WHERE key = ?)"


@dataclass(frozen=True, slots=True)
class Snapshot:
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
    row = await sql.row(_BY_KEY, key)
    return _snapshot(row) if row else None


async def by_id(sql: Sql, table_id: int) -> Snapshot | None:
    row = await sql.row(_BY_ID, table_id)
    return _snapshot(row) if row else None


def _snapshot(row: Row) -> Snapshot:
    return Snapshot(
        id=row["id"],
        key=row["key"] or "",
        group_id=row["group_id"],
        title=row["title"],
        game_id=row["game_id"],
        last_step=row["last_step"],
        next_step=row["next_step"],
        players=msgspec.json.decode(row["players"]),
        steps=msgspec.json.decode(row["steps"]),
    )
