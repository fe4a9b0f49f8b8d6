"""What the conversation remembers about each group and table."""

import json
import secrets
from collections.abc import Callable, Iterable, Mapping

from msgspec import Struct

from core.club.chat_tables import chat_of
from core.records.codec import Json
from core.store import directory
from core.store.journals import LAST_STEP
from core.store.sql import Sql
from core.table import Table


class Stored(Struct, frozen=True):
    group: Json
    table: Json  # Empty until the table's first input is saved.
    secret: str
    announced: int
    announced_at: float
    handled: bool  # The input with this receipt has already taken effect.
    several: bool  # Its chat has had more tables than one.
    locked: bool  # Its chat is. The lock is kept at the first table.


async def load(table: Table, receipt: str) -> Stored:
    """All that an input needs from the conversation's tables, in one query."""
    [row] = await table.group.sql.rows(
        """SELECT secret, announced, announced_at, state AS of_table,
            (SELECT state FROM group_state WHERE group_id = ?) AS of_group,
            (SELECT payload IS NULL FROM inbox WHERE receipt = ?) AS handled,
            EXISTS (
                SELECT 1 FROM table_aliases WHERE key > chat || '#' AND key < chat || '$'
            ) AS several,
            EXISTS (
                SELECT 1 FROM table_aliases JOIN table_state USING (table_id)
                WHERE key = chat AND json_type(state, '$.lock') IS NOT NULL
            ) AS locked
        FROM (SELECT ? AS table_id, ? AS chat) LEFT JOIN table_state USING (table_id)""",
        table.group.id,
        receipt,
        table.id,
        chat_of(table.key),
    )
    group = json.loads(row["of_group"] or "{}")
    flags = bool(row["handled"]), bool(row["several"]), bool(row["locked"])
    if row["of_table"] is None:
        return Stored(group, {}, secrets.token_hex(16), table.last_step, 0, *flags)
    announced = row["announced"], row["announced_at"]
    return Stored(group, json.loads(row["of_table"]), row["secret"], *announced, *flags)


async def save(table: Table, before: Stored, of_group: Json, of_table: Json) -> None:
    """Write whichever of the two has changed."""
    sql = table.group.sql
    if of_group != before.group:
        await sql.run(
            "REPLACE INTO group_state (group_id, state) VALUES (?, ?)",
            table.group.id,
            json.dumps(of_group),
        )
    if of_table != before.table or not before.table:
        await sql.run(
            "INSERT INTO table_state (table_id, secret, announced, state) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (table_id) DO UPDATE SET state = excluded.state",
            table.id,
            before.secret,
            before.announced,
            json.dumps(of_table),
        )


async def locked_among(sql: Sql, tables: Iterable[int | None]) -> bool:
    """Whether any of these tables is in a chat that is locked."""
    found = await sql.row(
        "SELECT 1 FROM tables t"
        " JOIN table_aliases chat ON chat.key = substr(t.key, 1, instr(t.key || '#', '#') - 1)"
        " JOIN table_state USING (table_id)"
        " WHERE t.id IN (SELECT value FROM json_each(?)) AND json_type(state, '$.lock') NOTNULL",
        json.dumps(list(tables)),
    )
    return found is not None


async def of_group(sql: Sql, group_id: int) -> Json:
    state = await sql.value("SELECT state FROM group_state WHERE group_id = ?", group_id)
    return dict(json.loads(state or "{}"))


async def move(sql: Sql, old_key: str, new_key: str) -> None:
    """Carry a chat on under a new key. If both keys had a table, a lock on either holds."""
    tables = [await directory.find_table(sql, key) for key in (old_key, new_key)]
    locked = await locked_among(sql, tables)
    await directory.move(sql, old_key, new_key)
    if locked:
        await sql.run(
            "UPDATE table_state SET state = json_set(state, '$.lock', json('{}'))"
            " WHERE table_id = ?",
            await directory.find_table(sql, new_key),
        )


async def rewrite_all(sql: Sql, group_id: int, change: Callable[[Json], Json]) -> None:
    """Change the state of a group, and of each of its tables."""
    for table, key, ids in (
        ("group_state", "group_id", [group_id]),
        ("table_state", "table_id", await directory.tables_of(sql, group_id)),
    ):
        rows = await sql.rows(
            f"SELECT {key}, state FROM {table} WHERE {key} IN (SELECT value FROM json_each(?))",
            json.dumps(ids),
        )
        await sql.run_many(
            f"UPDATE {table} SET state = ? WHERE {key} = ?",
            [(json.dumps(change(json.loads(row["state"]))), row[key]) for row in rows],
        )


async def mark_announced(sql: Sql, steps: Mapping[int, tuple[int, float]]) -> None:
    """Note, by table id, the last step whose news has reached the chat, and when it did."""
    await sql.run_many(
        "UPDATE table_state SET announced = ?2, announced_at = ?3"
        " WHERE table_id = ?1 AND announced < ?2",
        [(table_id, step, int(at)) for table_id, (step, at) in steps.items()],
    )


async def skip_news(table: Table, *others: int) -> None:
    """Count every step so far as announced, at this table and at those with these ids."""
    last = await table.group.journals.next_id() - 1
    await mark_announced(table.group.sql, dict.fromkeys([table.id, *others], (last, 0)))


async def unannounced(sql: Sql, prefix: str) -> list[str]:
    """The keys of the tables that have news which never reached their chat."""
    return await sql.column(
        "SELECT key FROM tables t JOIN table_state s ON s.table_id = t.id"
        f" WHERE instr(key, ?) = 1 AND announced < {LAST_STEP} ORDER BY t.id",
        prefix,
    )
