"""The file that waits at a table between its preview and the confirmation."""

from collections.abc import Sequence
from datetime import datetime

from core.store.sql import Sql


async def keep(sql: Sql, table_id: int, name: str, data: bytes, now: datetime) -> None:
    await sql.run(
        "REPLACE INTO uploads (table_id, received_at, name, data) VALUES (?, ?, ?, ?)",
        table_id,
        int(now.timestamp()),
        name,
        data,
    )


async def find(sql: Sql, table_id: int) -> tuple[str, bytes] | None:
    row = await sql.row("SELECT name, data FROM uploads WHERE table_id = ?", table_id)
    return (row["name"], row["data"]) if row else None


async def drop(sql: Sql, table_id: int) -> None:
    await sql.run("DELETE FROM uploads WHERE table_id = ?", table_id)


async def drop_all(sql: Sql, table_ids: Sequence[int]) -> None:
    await sql.run_many("DELETE FROM uploads WHERE table_id = ?", [(id_,) for id_ in table_ids])
