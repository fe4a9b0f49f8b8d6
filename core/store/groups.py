"""A group's own row: its title, its house rules, and whether it is an import's stage."""

import json

from core.game.rules import Rules
from core.records.codec import decode_rules, encode_rules
from core.store.sql import Sql


async def rules(sql: Sql, group_id: int) -> Rules:
    """The rules that the group chose, or else the defaults."""
    text = await sql.value("SELECT rules FROM groups WHERE id = ?", group_id)
    return decode_rules(json.loads(text)) if text else Rules()


async def set_rules(sql: Sql, group_id: int, rules: Rules) -> None:
    text = json.dumps(encode_rules(rules))
    await sql.run("UPDATE groups SET rules = ? WHERE id = ?", text, group_id)


async def set_title(sql: Sql, group_id: int, title: str) -> None:
    await sql.run("UPDATE groups SET title = ? WHERE id = ?", title, group_id)


async def delete(sql: Sql, group_id: int) -> None:
    """Delete the group. Foreign keys delete everything that it owns."""
    await sql.run("DELETE FROM groups WHERE id = ?", group_id)


async def exists(sql: Sql, group_id: int) -> bool:
    return bool(await sql.row("SELECT 1 FROM groups WHERE id = ?", group_id))


async def add_stage(sql: Sql, group_id: int) -> int:
    return await sql.insert("INSERT INTO groups (key, staged_for) VALUES ('', ?)", group_id)


async def drop_stages(sql: Sql, group_id: int | None = None) -> None:
    """Delete the stages of one group, or of all."""
    query = "SELECT id FROM groups WHERE staged_for = coalesce(?, staged_for)"
    for stage_id in await sql.column(query, group_id):
        await delete(sql, stage_id)


async def merge_stage(sql: Sql, stage_id: int, group_id: int) -> list[str]:
    """Give a stage's games and new players to its group, and return those players' names."""
    move = "SET group_id = ? WHERE group_id = ?"
    await sql.run(f"UPDATE games {move}", group_id, stage_id)
    names = await sql.column(f"UPDATE players {move} RETURNING name", group_id, stage_id)
    await delete(sql, stage_id)
    return names
