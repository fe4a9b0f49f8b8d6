"""A group's own row: its title and its house rules."""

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
