"""The list of what was erased or revoked, by which a restored backup is made to forget it too."""

import hashlib
from collections.abc import Sequence
from typing import Literal
from uuid import uuid4

import msgspec

from core.store.sql import Sql

Kind = Literal["group", "person", "links"]


class Erasure(msgspec.Struct, frozen=True, omit_defaults=True):
    """One erasure, with no name, account or chat in it. This is a stored format."""

    id: str
    group: str  # A `uid`, as are the players: it means the same in a backup, and nothing elsewhere.
    kind: Kind
    players: tuple[str, ...] = ()
    placeholder: str = ""
    authors: tuple[str, ...] = ()  # Digests.
    tables: tuple[int, ...] = ()  # Whose links were revoked, and its chat's first. Empty for all.

    def digest(self, author: str) -> str:
        """What stands for this account in `authors`. It differs in each erasure."""
        return sha256(self.id + author)


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


async def record(
    sql: Sql,
    group_id: int,
    kind: Kind,
    *,
    player: int | None = None,
    placeholder: str = "",
    authors: Sequence[str] = (),
    tables: tuple[int, ...] = (),
) -> None:
    """Add an erasure to the list. A player stands for those who were merged into them too."""
    group = await sql.value("SELECT uid FROM groups WHERE id = ?", group_id)
    players = await sql.column("SELECT uid FROM players WHERE ? IN (id, merged_into)", player)
    erasure = Erasure(uuid4().hex, group, kind, tuple(players), placeholder, tables=tables)
    digests = tuple(map(erasure.digest, authors))
    await _add(sql, [msgspec.structs.replace(erasure, authors=digests)])


async def read(sql: Sql) -> list[Erasure]:
    """The whole list, oldest first."""
    rows = await sql.rows("SELECT erasure FROM erasures ORDER BY id")
    return [msgspec.json.decode(row["erasure"], type=Erasure) for row in rows]


async def replace_all(sql: Sql, erasures: Sequence[Erasure]) -> None:
    await sql.run("DELETE FROM erasures")
    await _add(sql, erasures)


async def group_of(sql: Sql, erasure: Erasure) -> int | None:
    """The id of the erasure's group, if this database has it."""
    found: int | None = await sql.value("SELECT id FROM groups WHERE uid = ?", erasure.group)
    return found


async def players_of(sql: Sql, group_id: int, erasure: Erasure) -> list[str]:
    """The names that the erasure's players still have in this database."""
    rows = await sql.rows(
        "SELECT name, uid FROM players WHERE group_id = ? AND name != '' AND NOT erased", group_id
    )
    return [row["name"] for row in rows if row["uid"] in erasure.players]


async def _add(sql: Sql, erasures: Sequence[Erasure]) -> None:
    rows = [(msgspec.json.encode(erasure).decode(),) for erasure in erasures]
    await sql.run_many("INSERT INTO erasures (erasure) VALUES (?)", rows)
