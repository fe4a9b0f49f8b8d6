"""The file that waits at a table between its preview and the confirmation."""

from core.store.sql import Sql
from core.table import Table


async def keep(table: Table, name: str, data: bytes) -> None:
    """It takes the place of any earlier one."""
    await table.group.sql.run(
        "REPLACE INTO uploads (table_id, received_at, name, data) VALUES (?, ?, ?, ?)",
        *(table.id, int(table.now.timestamp()), name, data),
    )


async def find(table: Table) -> tuple[str, bytes] | None:
    row = await table.group.sql.row("SELECT name, data FROM uploads WHERE table_id = ?", table.id)
    return (row["name"], row["data"]) if row else None


async def drop(sql: Sql, *table_ids: int) -> None:
    await sql.run_many("DELETE FROM uploads WHERE table_id = ?", [(id_,) for id_ in table_ids])
