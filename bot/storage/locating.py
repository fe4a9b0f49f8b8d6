"""Finds the table that a message or a person has to do with, by what is stored about them."""

import json
from collections.abc import Collection

from core.store.sql import Sql

_AMONG = "table_id IN (SELECT value FROM json_each(?1))"


async def of_message(sql: Sql, tables: Collection[int], message: str) -> int | None:
    """The table whose board or question this is, or to which this message gave scores."""
    found: int | None = await sql.value(
        f"""SELECT table_id FROM (
            SELECT table_id FROM live_messages WHERE message = ?2
            UNION ALL SELECT table_id FROM question_messages WHERE message = ?2
            UNION ALL SELECT table_id FROM hand_messages JOIN games ON games.id = game_id
                WHERE message = ?2
            UNION ALL SELECT table_id FROM table_state
                WHERE {_AMONG} AND instr(state, json_quote(?2))
        ) WHERE {_AMONG}""",
        json.dumps(list(tables)),
        message,
    )
    return found


async def prompting(sql: Sql, tables: Collection[int], account: str) -> int | None:
    """The table that has asked this account to type something."""
    found: int | None = await sql.value(
        f"SELECT table_id FROM table_state WHERE {_AMONG}"
        " AND json_extract(state, '$.prompt.account') = ?2",
        json.dumps(list(tables)),
        account,
    )
    return found
