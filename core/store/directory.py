"""Groups and tables. A platform's keys are only aliases, so a chat can change its key."""

from dataclasses import dataclass

from core.store.roster import Roster, merge_players
from core.store.sql import Sql


@dataclass(frozen=True, slots=True)
class Listing:
    key: str
    title: str
    games: int


async def groups(sql: Sql, key: str | None) -> list[Listing]:
    rows = await sql.rows(
        "SELECT key, title, (SELECT count(status) FROM games WHERE group_id = g.id) FROM groups g"
        " WHERE ?1 IS NULL OR id = (SELECT group_id FROM group_aliases WHERE key = ?1) ORDER BY id",
        key,
    )
    return [Listing(*row) for row in rows]


async def find_group(sql: Sql, key: str) -> int | None:
    found: int | None = await sql.value("SELECT group_id FROM group_aliases WHERE key = ?", key)
    return found


async def aliases(sql: Sql, key: str) -> set[str]:
    """Every key that this group has had."""
    rows = await sql.rows(
        "SELECT b.key FROM group_aliases a JOIN group_aliases b USING (group_id) WHERE a.key = ?",
        key,
    )
    return {key, *(alias for (alias,) in rows)}


async def ensure_group(sql: Sql, key: str) -> int:
    group = await find_group(sql, key)
    if group is None:
        group = await sql.insert("INSERT INTO groups (key) VALUES (?)", key)
        await sql.run("INSERT INTO group_aliases VALUES (?, ?)", key, group)
    return group


async def ensure_table(sql: Sql, key: str, group_key: str) -> int:
    table: int | None = await sql.value("SELECT table_id FROM table_aliases WHERE key = ?", key)
    if table is None:
        group = await ensure_group(sql, group_key)
        table = await sql.insert("INSERT INTO tables (group_id, key) VALUES (?, ?)", group, key)
        await sql.run("INSERT INTO table_aliases VALUES (?, ?)", key, table)
    return table


async def shelf(sql: Sql, group: int) -> int:
    """The table that nobody sits at, where imported games are out of reach of an undo."""
    table = await sql.value("SELECT id FROM tables WHERE group_id = ? AND key IS NULL", group)
    return int(table or await sql.insert("INSERT INTO tables (group_id) VALUES (?)", group))


async def move(sql: Sql, old_key: str, new_key: str) -> None:
    """The group, and its table of the same key, carry on under a new key. Safe to repeat."""
    # A group that is new under both keys, or known only by the new one, has nothing to merge.
    known = old_key if await find_group(sql, old_key) else new_key
    table, group = await ensure_table(sql, known, known), await ensure_group(sql, known)
    for key in (old_key, new_key):
        await sql.run("INSERT OR IGNORE INTO group_aliases VALUES (?, ?)", key, group)
        await sql.run("INSERT OR IGNORE INTO table_aliases VALUES (?, ?)", key, table)
    if (new_group := await ensure_group(sql, new_key)) != group:
        await _absorb_group(sql, new_group, group)
    if (new_table := await ensure_table(sql, new_key, new_key)) != table:
        table = await _merge_tables(sql, table, new_table)
    await sql.run("UPDATE groups SET key = ? WHERE id = ?", new_key, group)
    await sql.run("UPDATE tables SET key = ? WHERE id = ?", new_key, table)


async def _merge_tables(sql: Sql, old: int, new: int) -> int:
    """The one with the latest game stays, so that the buttons in use go on working."""
    started = await sql.row("SELECT 1 FROM games WHERE table_id = ? AND status NOTNULL", new)
    heir, table = (new, old) if started else (old, new)
    for owned in ("table_aliases", "games", "journal"):
        await sql.run(f"UPDATE {owned} SET table_id = ? WHERE table_id = ?", heir, table)
    await sql.run(
        "UPDATE table_memory SET locked = 1 WHERE table_id = ?"
        " AND (SELECT locked FROM table_memory WHERE table_id = ?)",
        heir,
        table,
    )
    await sql.run("DELETE FROM tables WHERE id = ?", table)
    return heir


async def _absorb_group(sql: Sql, group: int, heir: int) -> None:
    theirs, ours = await Roster.load(sql, group), await Roster.load(sql, heir)
    for name in theirs.names:
        if ours.find(name):
            await merge_players(sql, theirs.id(name), ours.id(name))
    for owned in ("group_aliases", "tables", "players", "accounts", "games"):
        await sql.run(f"UPDATE OR IGNORE {owned} SET group_id = ? WHERE group_id = ?", heir, group)
    await sql.run(
        "UPDATE groups SET rules = coalesce((SELECT rules FROM groups WHERE id = ?), rules)"
        " WHERE id = ?",
        group,
        heir,
    )
    await sql.run("DELETE FROM groups WHERE id = ?", group)
