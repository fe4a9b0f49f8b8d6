"""Queries on players beyond what the roster holds: who has played, splitting and erasing."""

import json
from collections.abc import Collection
from datetime import UTC, datetime

from core.club.changes import Merged
from core.club.stats import Attendance
from core.game.journal import Author
from core.store.sql import Sql

# A seat counts while its game is running, or once that game has had a hand.
_HAS_PLAYED = """(g.status IN ('playing', 'finished') OR g.status = 'abandoned' AND EXISTS (
    SELECT 1 FROM journal WHERE game_id = g.id AND json_extract(entries, '$[0].type') = 'hand'))"""


async def careers(sql: Sql, group_id: int, except_game: int | None = None) -> list[Attendance]:
    """All who were not erased: the latest to have played first, and the retired last."""
    rows = await sql.rows(
        "SELECT name, count(g.id) AS games, max(g.started_at) AS last_played,"
        " retired_at NOTNULL AND retired_at >= coalesce(max(g.started_at), 0) AS retired"
        " FROM players p LEFT JOIN seats s ON s.player_id = p.id"
        f" LEFT JOIN games g ON g.id = s.game_id AND g.id IS NOT ? AND {_HAS_PLAYED}"
        " AND +g.group_id = p.group_id"  # Not an import's stage. The plus keeps its index out.
        " WHERE p.group_id = ? AND name != '' AND NOT erased"
        " GROUP BY p.id ORDER BY retired, last_played DESC, max(g.id) DESC, p.id",
        *(except_game, group_id),
    )
    return [
        Attendance(
            row["name"],
            row["games"],
            datetime.fromtimestamp(row["last_played"], UTC) if row["games"] else None,
            bool(row["retired"]),
        )
        for row in rows
    ]


async def finished_games(sql: Sql, player: int) -> list[int]:
    """The ids of the games in which the player has a result, oldest first."""
    return await sql.column(
        "SELECT game_id FROM seats JOIN games ON games.id = game_id"
        " WHERE player_id = ? AND place NOTNULL AND status NOTNULL ORDER BY game_id",
        player,
    )


async def is_erased(sql: Sql, player: int) -> bool:
    return bool(await sql.value("SELECT erased FROM players WHERE id = ?", player))


async def merged_into(sql: Sql, player: int) -> tuple[int, ...]:
    rows = await sql.rows(
        "SELECT id FROM players WHERE merged_into = ?1"
        " AND group_id = (SELECT group_id FROM players WHERE id = ?1) ORDER BY id",
        player,
    )
    return tuple(row["id"] for row in rows)


async def split(sql: Sql, merge: Merged) -> None:
    """Give a merged player back their name and accounts."""
    await sql.run(
        "UPDATE players SET merged_into = NULL, name = ? WHERE id = ?", merge.old, merge.player
    )
    await sql.run_many(
        "UPDATE players SET merged_into = ? WHERE id = ?",
        [(merge.player, earlier) for earlier in merge.merged_before],
    )
    await sql.run_many(
        "UPDATE accounts SET player_id = ? WHERE player_id = ? AND account = ?",
        [(merge.player, merge.heir, account) for account in merge.accounts],
    )


async def erase(sql: Sql, player: int, placeholder: str) -> None:
    """Replace a player's name, and drop their nicknames and accounts."""
    await sql.run("UPDATE players SET name = ?, erased = 1 WHERE id = ?", placeholder, player)
    await sql.run(
        "UPDATE players SET nicknames = '[]', taught = '[]' WHERE ?1 IN (id, merged_into)", player
    )
    await sql.run("DELETE FROM accounts WHERE player_id = ?", player)


async def authors(sql: Sql, group_id: int) -> list[Author]:
    """Everyone who has taken a step in the group, under each name they had, the latest last."""
    rows = await sql.rows(
        "SELECT author, account FROM (SELECT author, account, step FROM changes WHERE group_id = ?1"
        " UNION ALL SELECT author, account, step FROM journal JOIN games g ON g.id = game_id"
        " WHERE g.group_id = ?1) WHERE author != '' OR account != ''"
        " GROUP BY author, account ORDER BY max(step)",
        group_id,
    )
    return [Author(row["author"], row["account"]) for row in rows]


async def erase_authors(sql: Sql, group_id: int, erased: Collection[Author]) -> None:
    """Blank the name and account on every step that these authors took in the group."""
    theirs = """(author, account) IN (
        SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]') FROM json_each(?2))"""
    for table, in_group in (
        ("journal", "game_id IN (SELECT id FROM games WHERE group_id = ?1)"),
        ("changes", "group_id = ?1"),
    ):
        await sql.run(
            f"UPDATE {table} SET author = '', account = '' WHERE {in_group} AND {theirs}",
            group_id,
            json.dumps([(author.name, author.account) for author in erased]),
        )
