"""Queries on players by their id: their results, merging, splitting and erasing."""

import json
from collections.abc import Collection

from core.club.changes import Merged
from core.game.journal import Author
from core.store.sql import Sql


async def finished_games(sql: Sql, player: int) -> list[int]:
    """The ids of the games in which the player has a result, oldest first."""
    return await sql.column(
        "SELECT game_id FROM seats JOIN games ON games.id = game_id"
        " WHERE player_id = ? AND place NOTNULL AND status NOTNULL ORDER BY game_id",
        player,
    )


async def merged_into(sql: Sql, player: int) -> tuple[int, ...]:
    query = """SELECT id FROM players WHERE merged_into = ?1
        AND group_id = (SELECT group_id FROM players WHERE id = ?1) ORDER BY id"""
    return tuple(await sql.column(query, player))


async def merge(sql: Sql, player: int, heir: int) -> None:
    """Give all of a player's games and accounts to `heir`."""
    await sql.run(
        "UPDATE players SET merged_into = ?2, name = '' WHERE id = ?1 OR merged_into = ?1",
        player,
        heir,
    )
    for table in ("seats", "accounts"):
        await sql.run(f"UPDATE {table} SET player_id = ? WHERE player_id = ?", heir, player)


async def split(sql: Sql, merged: Merged) -> None:
    """Give a merged player back their name and accounts."""
    await sql.run(
        "UPDATE players SET merged_into = NULL, name = ? WHERE id = ?", merged.old, merged.player
    )
    await sql.run_many(
        "UPDATE players SET merged_into = ? WHERE id = ?",
        [(merged.player, earlier) for earlier in merged.merged_before],
    )
    await sql.run_many(
        "UPDATE accounts SET player_id = ? WHERE player_id = ? AND account = ?",
        [(merged.player, merged.heir, account) for account in merged.accounts],
    )


async def erase(sql: Sql, player: int, placeholder: str) -> None:
    """Replace a player's name, and drop their nicknames and accounts."""
    await sql.run("UPDATE players SET name = ?, erased = 1 WHERE id = ?", placeholder, player)
    await sql.run(
        "UPDATE players SET nicknames = '[]', taught = '[]' WHERE ?1 IN (id, merged_into)", player
    )
    await sql.run("DELETE FROM accounts WHERE player_id = ?", player)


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
