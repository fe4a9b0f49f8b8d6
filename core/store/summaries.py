"""Reads several tables at once, each as a `TableSummary`."""

import json
from collections.abc import Callable
from datetime import UTC, datetime

from core.club.chat_tables import TableSummary
from core.store.journals import LAST_STEP
from core.store.sql import Sql

_SUMMARIES = f"""
    SELECT t.id, t.key, latest.id AS game_id, latest.status, {LAST_STEP} AS last_step,
        change.step AS change_step, change.account AS change_account,
        (SELECT at FROM journal WHERE table_id = t.id ORDER BY step DESC LIMIT 1) AS played_at,
        (SELECT account FROM journal WHERE game_id = latest.id ORDER BY id LIMIT 1) AS starter,
        (SELECT json_group_array(player_id) FROM seats WHERE game_id = latest.id) AS players
    FROM tables t
    LEFT JOIN games latest
        ON latest.id = (SELECT max(id) FROM games WHERE table_id = t.id AND status IS NOT NULL)
    LEFT JOIN changes change ON change.id = (SELECT max(id) FROM changes WHERE table_id = t.id)
    WHERE t.group_id = ?1 AND t.key IS NOT NULL
        AND (?2 IS NULL OR t.key = ?2 OR instr(t.key, ?2 || '#') = 1)"""


async def read(
    sql: Sql, group_id: int, chat: str | None, name: Callable[[int], str]
) -> list[TableSummary]:
    """The tables of one chat, or of all the group's, by number. `name` names a player's id."""
    summaries = [
        TableSummary(
            id=row["id"],
            key=row["key"],
            game_id=row["game_id"],
            running=row["status"] == "playing",
            players=tuple(map(name, json.loads(row["players"]))),
            starter=row["starter"] or "",
            played_at=datetime.fromtimestamp(row["played_at"] or 0, UTC),
            last_step=row["last_step"],
            last_change=row["change_step"] and (row["change_step"], row["change_account"]),
        )
        for row in await sql.rows(_SUMMARIES, group_id, chat)
    ]
    return sorted(summaries, key=lambda table: table.number)
