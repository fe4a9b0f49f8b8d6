"""Finds groups and tables by key. A key is only an alias, so a chat can change its key."""

from dataclasses import dataclass
from datetime import UTC, datetime

from core.club import chat_tables
from core.game.journal import UNDATED
from core.store import players
from core.store.roster import Roster
from core.store.sql import Sql


@dataclass(frozen=True, slots=True)
class Listing:
    """A group's key, title and number of games."""

    key: str
    title: str
    games: int


async def groups(sql: Sql, key: str | None) -> list[Listing]:
    """Every group, or only the one that has or once had this key."""
    rows = await sql.rows(
        "SELECT key, title, (SELECT count(status) FROM games WHERE group_id = g.id) AS games"
        " FROM groups g WHERE id IN"
        " (SELECT group_id FROM group_aliases WHERE ?1 IS NULL OR key = ?1) ORDER BY id",
        key,
    )
    return [Listing(**row) for row in rows]


async def find_group(sql: Sql, key: str) -> int | None:
    """The id of the group that has or once had this key."""
    found: int | None = await sql.value("SELECT group_id FROM group_aliases WHERE key = ?", key)
    return found


async def find_table(sql: Sql, key: str) -> int | None:
    """The id of the table that has or once had this key."""
    found: int | None = await sql.value("SELECT table_id FROM table_aliases WHERE key = ?", key)
    return found


async def group_key(sql: Sql, group_id: int) -> str:
    """The group's newest key."""
    return str(await sql.value("SELECT key FROM groups WHERE id = ?", group_id))


async def table_key(sql: Sql, group_id: int, table_id: int) -> str | None:
    """The key of the group's table with this id."""
    found: str | None = await sql.value(
        "SELECT key FROM tables WHERE id = ? AND group_id = ?", table_id, group_id
    )
    return found


async def last_activity(sql: Sql, group_id: int) -> datetime | None:
    """The time of the group's latest step, in a game or not, if it has one with a date."""
    at = await sql.value(
        "SELECT max(at) FROM (SELECT at FROM changes WHERE group_id = ?1 UNION ALL"
        " SELECT at FROM journal JOIN games g ON g.id = game_id WHERE g.group_id = ?1)"
        " WHERE at != ?2",
        group_id,
        int(UNDATED.timestamp()),
    )
    return None if at is None else datetime.fromtimestamp(at, UTC)


async def tables_of(sql: Sql, group_id: int) -> list[int]:
    """The ids of a group's tables."""
    return await sql.column("SELECT id FROM tables WHERE group_id = ?", group_id)


async def aliases(sql: Sql, key: str) -> set[str]:
    """Every key that this group has had."""
    keys = "SELECT b.key FROM group_aliases a JOIN group_aliases b USING (group_id) WHERE a.key = ?"
    return {key, *await sql.column(keys, key)}


async def ensure_group(sql: Sql, key: str) -> int:
    """The id of the group with this key, which is created if new."""
    group = await find_group(sql, key)
    if group is None:
        group = await sql.insert(
            "INSERT INTO groups (key, uid) VALUES (?, hex(randomblob(8)))", key
        )
        await sql.run("INSERT INTO group_aliases (key, group_id) VALUES (?, ?)", key, group)
    return group


async def ensure_table(sql: Sql, key: str, group_key: str) -> int:
    """The id of the table with this key, which is created in that group if new."""
    return await find_table(sql, key) or await add_table(
        sql, key, await ensure_group(sql, group_key)
    )


async def add_table(sql: Sql, key: str, group_id: int) -> int:
    """Create a table with a key that none has, and return its id."""
    table = await sql.insert("INSERT INTO tables (group_id, key) VALUES (?, ?)", group_id, key)
    await sql.run("INSERT INTO table_aliases (key, table_id) VALUES (?, ?)", key, table)
    return table


async def shelf(sql: Sql, group: int) -> int:
    """The id of the table for imported and undone games. It has no key, so nobody plays there."""
    table = await sql.value("SELECT id FROM tables WHERE group_id = ? AND key IS NULL", group)
    return int(table or await sql.insert("INSERT INTO tables (group_id) VALUES (?)", group))


async def move(sql: Sql, old_key: str, new_key: str) -> None:
    """Give a group, and the tables of the chat with the same key, a new key. Safe to repeat.

    Anything already stored under the new key is merged in.
    """
    # A group that is new under both keys, or known only by the new one, has nothing to merge.
    known = old_key if await find_group(sql, old_key) else new_key
    await ensure_table(sql, known, known)
    group = await ensure_group(sql, known)
    for key in (old_key, new_key):
        await sql.run(
            "INSERT OR IGNORE INTO group_aliases (key, group_id) VALUES (?, ?)", key, group
        )
    if (new_group := await ensure_group(sql, new_key)) != group:
        await _merge_groups(sql, new_group, group)
    await sql.run("UPDATE groups SET key = ? WHERE id = ?", new_key, group)
    keys = await sql.column(
        "SELECT a.key FROM table_aliases a JOIN tables t ON t.id = table_id WHERE group_id = ?",
        group,
    )
    for number in {
        chat_tables.number_of(key) for key in keys if chat_tables.chat_of(key) in (old_key, new_key)
    }:
        await _move_table(sql, *(chat_tables.table_key(k, number) for k in (old_key, new_key)))
    await sql.reload_caches()


async def _move_table(sql: Sql, old_key: str, new_key: str) -> None:
    """Give a table a new key. At least one of the two keys is in use."""
    old, new = await find_table(sql, old_key), await find_table(sql, new_key)
    table = await _merge_tables(sql, old, new) if old and new and old != new else old or new
    for key in (old_key, new_key):
        await sql.run(
            "INSERT OR IGNORE INTO table_aliases (key, table_id) VALUES (?, ?)", key, table
        )
    await sql.run("UPDATE tables SET key = ? WHERE id = ?", new_key, table)


async def _merge_tables(sql: Sql, old: int, new: int) -> int:
    """Merge two tables, and return the id kept: the one with the latest game, which is in use."""
    started = await sql.row("SELECT 1 FROM games WHERE table_id = ? AND status NOTNULL", new)
    heir, table = (new, old) if started else (old, new)
    for owned in ("table_aliases", "games", "journal", "changes"):
        await sql.run(f"UPDATE {owned} SET table_id = ? WHERE table_id = ?", heir, table)
    await sql.run("DELETE FROM tables WHERE id = ?", table)
    return heir


async def _merge_groups(sql: Sql, group: int, heir: int) -> None:
    """Move all that a group owns to `heir`. Players with the same name become one."""
    theirs, ours = await Roster.load(sql, group), await Roster.load(sql, heir)
    for name in theirs.names:
        if ours.find(name):
            await players.merge(sql, theirs.id(name), ours.id(name))
    for owned in ("group_aliases", "tables", "players", "accounts", "games", "changes"):
        await sql.run(f"UPDATE OR IGNORE {owned} SET group_id = ? WHERE group_id = ?", heir, group)
    await sql.run(
        "UPDATE groups SET rules = coalesce((SELECT rules FROM groups WHERE id = ?), rules)"
        " WHERE id = ?",
        group,
        heir,
    )
    await sql.run("DELETE FROM groups WHERE id = ?", group)
