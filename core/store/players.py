"""Queries on players beyond what the roster holds: who has played, splitting and erasing."""

import json
from collections.abc import Collection

from core.club.changes import Merged
from core.store.sql import Sql

# A seat counts while its game is running, or once that game has had a hand.
_HAS_PLAYED = """(g.status IN ('playing', 'finished') OR g.status = 'abandoned' AND EXISTS (
    SELECT 1 FROM journal WHERE game_id = g.id AND json_extract(entries, '$[0].type') = 'hand'))"""


async def recent(sql: Sql, group_id: int, count: int, except_game: int | None) -> list[str]:
    """The names of those who have played, the most recent first. A negative count is no limit."""
    rows = await sql.rows(
        "SELECT p.name, (SELECT s.game_id FROM seats s JOIN games g ON g.id = s.game_id"
        f"  WHERE s.player_id = p.id AND g.id IS NOT ? AND {_HAS_PLAYED}"
        "  ORDER BY s.game_id DESC LIMIT 1) AS latest"
        " FROM players p WHERE p.group_id = ? AND NOT p.erased AND latest"
        " ORDER BY latest DESC, p.id LIMIT ?",
        except_game,
        group_id,
        count,
    )
    return [row["name"] for row in rows]


async def finished_games(sql: Sql, player: int) -> list[int]:
    """The ids of the games in which the player has a result, oldest first."""
    rows = await sql.rows(
        "SELECT game_id FROM seats WHERE player_id = ? AND place NOTNULL ORDER BY game_id", player
    )
    return [row["game_id"] for row in rows]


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
    await sql.run("UPDATE players SET nicknames = '[]' WHERE ?1 IN (id, merged_into)", player)
    await sql.run("DELETE FROM accounts WHERE player_id = ?", player)


async def authors(sql: Sql, group_id: int) -> set[tuple[str, str]]:
    """The name and account of everyone who has taken a step in the group."""
    rows = await sql.rows(
        "SELECT author, account FROM journal JOIN games g ON g.id = game_id WHERE g.group_id = ?1"
        " UNION SELECT author, account FROM changes WHERE group_id = ?1",
        group_id,
    )
    return {(row["author"], row["account"]) for row in rows}


async def erase_authors(sql: Sql, group_id: int, erased: Collection[tuple[str, str]]) -> None:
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
            json.dumps(list(erased)),
        )
