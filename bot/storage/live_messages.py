"""The bot's messages that stand for a table now, such as its board, and those to be removed."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from core.store.sql import Sql

RETIRED = "retired"  # The role of a message that is out of date, until it has been removed.


class RoleChange(Struct, frozen=True):
    """Retires a table's messages in the roles `retires`, then gives `role` to `message`, if any."""

    table_id: int
    retires: Collection[str]
    message: str = ""
    role: str | None = None


async def apply(sql: Sql, changes: Sequence[RoleChange]) -> None:
    """Store the outcome of these changes, taken in order, with two statements for them all."""
    retired: set[tuple[int, str]] = set()
    placed: dict[str, tuple[str, str, int]] = {}
    for change in reversed(changes):
        if change.message and change.role:
            role = RETIRED if (change.table_id, change.role) in retired else change.role
            placed.setdefault(change.message, (change.message, role, change.table_id))
        retired.update((change.table_id, role) for role in change.retires)
    await sql.run_many(
        f"UPDATE live_messages SET role = '{RETIRED}' WHERE table_id = ? AND role = ?",
        list(retired),
    )
    # The table may have been erased while the message was on its way.
    await sql.run_many(
        "REPLACE INTO live_messages (message, role, table_id)"
        " SELECT ?, ?, table_id FROM table_state WHERE table_id = ?",
        list(placed.values()),
    )


async def in_role(sql: Sql, table_id: int, role: str) -> list[str]:
    """The table's messages in this role. Only questions and retired ones can be several."""
    return await sql.column(
        "SELECT message FROM live_messages WHERE table_id = ? AND role = ?", table_id, role
    )


async def find(sql: Sql, message: str) -> tuple[int, str] | None:
    """The id of the table that this message stands for, and its role there."""
    row = await sql.row("SELECT table_id, role FROM live_messages WHERE message = ?", message)
    return (row["table_id"], row["role"]) if row else None


async def retired(sql: Sql, prefix: str, limit: int) -> list[str]:
    """Some of the retired messages whose keys start with this."""
    return await sql.column(
        "SELECT message FROM live_messages INDEXED BY live_messages_retired"
        f" WHERE role = '{RETIRED}' AND message GLOB ? LIMIT ?",
        f"{prefix}*",
        limit,
    )


async def forget(sql: Sql, messages: Collection[str]) -> None:
    await sql.run_many("DELETE FROM live_messages WHERE message = ?", [(m,) for m in messages])
