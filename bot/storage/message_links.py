"""Ties chat messages to what they mean: a hand that one recorded, a question that one asks."""

import json
from collections.abc import Collection, Mapping

from core.records.codec import Json
from core.store.sql import Sql
from core.table import Table

_AMONG = "table_id IN (SELECT value FROM json_each(?1))"


async def link_hand(table: Table, step: int, said: Mapping[str, Json]) -> None:
    """Remember what each of these messages said about the hand that this step recorded."""
    if said:
        await table.group.sql.run_many(
            "REPLACE INTO hand_messages (message, game_id, step, said) VALUES (?, ?, ?, ?)",
            [(message, table.game_id, step, json.dumps(part)) for message, part in said.items()],
        )


async def hand_of(table: Table, message: str) -> tuple[int, Json] | None:
    """The step that this message helped to record, and what the message said."""
    sql = table.group.sql
    row = await sql.row("SELECT step, said FROM hand_messages WHERE message = ?", message)
    return (row["step"], json.loads(row["said"])) if row else None


async def link_question(sql: Sql, table_id: int, message: str, question: str) -> None:
    """Remember what one of the bot's messages now asks. An empty question is none."""
    if not question:
        await sql.run("DELETE FROM question_messages WHERE message = ?", message)
        return
    # The table may have been erased while the message was on its way.
    await sql.run(
        "REPLACE INTO question_messages (message, table_id, question)"
        " SELECT ?, table_id, ? FROM table_state WHERE table_id = ?",
        message,
        question,
        table_id,
    )


async def question_of(table: Table, message: str) -> str | None:
    question: str | None = await table.group.sql.value(
        "SELECT question FROM question_messages WHERE message = ? AND table_id = ?",
        message,
        table.id,
    )
    return question


async def table_of(sql: Sql, tables: Collection[int], message: str) -> int | None:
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


async def table_prompting(sql: Sql, tables: Collection[int], account: str) -> int | None:
    """The table that has asked this account to type something."""
    found: int | None = await sql.value(
        f"SELECT table_id FROM table_state WHERE {_AMONG}"
        " AND json_extract(state, '$.prompt.account') = ?2",
        json.dumps(list(tables)),
        account,
    )
    return found
