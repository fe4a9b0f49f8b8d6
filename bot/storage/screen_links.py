"""The secrets in the links to a table's web page.

They are stored whole, not as digests, because `/screen` shows the same link again: a new one each
time would either cut off the screens that are open, or leave many links to keep track of.
"""

import secrets
from dataclasses import dataclass
from typing import Literal

from core.store import directory
from core.store.sql import Sql

Role = Literal["score", "watch", "tournament"]  # The last belongs to a chat's first table.


@dataclass(frozen=True, slots=True)
class Link:
    """What a secret opens."""

    secret: str
    role: Role
    table_id: int
    table: str
    group_id: int
    group: str


async def url_for(sql: Sql, site: str, table_id: int, role: Role) -> str:
    """The table's link for this role, which is made when it is first asked for.

    The secret is the fragment, which browsers and link previews never send.
    """
    # Hexadecimal, because chats take a final "-" or "_" for punctuation or markup.
    await sql.run(
        "INSERT OR IGNORE INTO screen_links (secret, table_id, role) VALUES (?, ?, ?)",
        secrets.token_hex(16),
        table_id,
        role,
    )
    query = "SELECT secret FROM screen_links WHERE table_id = ? AND role = ?"
    return f"{site}/#{await sql.value(query, table_id, role)}"


async def revoke(sql: Sql, table_id: int, chat: str) -> None:
    """Revoke the table's links, and the link to its chat's tournament."""
    await sql.run(
        "DELETE FROM screen_links WHERE table_id = ? OR (table_id = ? AND role = 'tournament')",
        table_id,
        await directory.find_table(sql, chat),
    )


async def find(sql: Sql, secret: str) -> Link | None:
    row = await sql.row(
        """SELECT secret, role, table_id, t.key AS "table", group_id, g.key AS "group"
        FROM screen_links JOIN tables t ON t.id = table_id JOIN groups g ON g.id = group_id
        WHERE secret = ?""",
        secret,
    )
    return Link(**row) if row else None
