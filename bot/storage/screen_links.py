"""The links to a table's web page.

Only the digests of their secrets are stored, so that a copy of the database yields no link.
"""

import secrets
from typing import Literal

from msgspec import Struct

from core.club.chat_tables import chat_of
from core.store import directory, erasures
from core.store.sql import Sql
from core.table import Table

# The last two belong to a chat's first table. A link to manage is an admin of its group.
Role = Literal["score", "watch", "tournament", "manage"]
MAX_UNOPENED = 1000  # Of one table and role. A link that was ever opened stays until it is revoked.


class Link(Struct, frozen=True):
    """What a secret opens."""

    digest: str
    role: Role
    reads_history: bool  # False for a link that was handed out when no link could.
    opened: bool
    table_id: int
    table: str
    group_id: int
    group: str

    @property
    def scores(self) -> bool:
        return self.role in ("score", "manage")


async def new_url(table: Table, site: str, role: Role) -> str:
    """Make another link. Its secret is the fragment, which browsers and previews never send."""
    sql = table.group.sql
    table_id = table.id
    if role in ("tournament", "manage"):
        table_id = await directory.find_table(sql, chat_of(table.key)) or table.id
    secret = secrets.token_hex(16)  # Chats would take a final "-" or "_" for punctuation or markup.
    await sql.run(
        "INSERT INTO screen_links (digest, table_id, role) VALUES (?, ?, ?)",
        *(erasures.sha256(secret), table_id, role),
    )
    await sql.run(
        "DELETE FROM screen_links WHERE id IN (SELECT id FROM screen_links"
        " WHERE table_id = ? AND role = ? AND NOT opened ORDER BY id DESC LIMIT -1 OFFSET ?)",
        *(table_id, role, MAX_UNOPENED),
    )
    return f"{site}/#{secret}"


async def revoke(sql: Sql, group_id: int, *tables: int) -> None:
    """Revoke all of a group's links, or with `tables` only those that any member can make.

    These are the first table's links to score and to watch, and the second's for the tournament.
    """
    query = "DELETE FROM screen_links WHERE table_id IN (SELECT id FROM tables WHERE group_id = ?)"
    if tables:
        query += " AND (table_id = ? AND role != 'manage' OR table_id = ? AND role = 'tournament')"
    await sql.run(query, group_id, *tables)
    await erasures.record(sql, group_id, "links", tables=tables)


async def find(sql: Sql, digest: str) -> Link | None:
    row = await sql.row(
        """SELECT digest, role, reads_history, opened,
            table_id, t.key AS "table", group_id, g.key AS "group"
        FROM screen_links JOIN tables t ON t.id = table_id JOIN groups g ON g.id = group_id
        WHERE digest = ?""",
        digest,
    )
    return Link(**row) if row else None


async def mark_opened(sql: Sql, link: Link) -> None:
    if not link.opened:
        await sql.run("UPDATE screen_links SET opened = 1 WHERE digest = ?", link.digest)
