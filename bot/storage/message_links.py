"""Ties chat messages to what they mean: a hand that one recorded, a question that one asks."""

import json
from collections.abc import Mapping

from core.records.codec import Json
from core.store.sql import Sql


async def link_hand(sql: Sql, game_id: int, step: int, said: Mapping[str, Json]) -> None:
    """Remember what each of these messages said about the hand that this step recorded."""
    if said:
        await sql.run_many(
            "REPLACE INTO hand_messages (message, game_id, step, said) VALUES (?, ?, ?, ?)",
            [(message, game_id, step, json.dumps(part)) for message, part in said.items()],
        )


async def hand_of(sql: Sql, message: str) -> tuple[int, Json] | None:
    """The step that this message helped to record, and what the message said."""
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


async def question_of(sql: Sql, table_id: int, message: str) -> str | None:
    question: str | None = await sql.value(
        "SELECT question FROM question_messages WHERE message = ? AND table_id = ?",
        message,
        table_id,
    )
    return question
