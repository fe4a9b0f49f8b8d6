"""Short ways to play a hand and to look at what is stored."""

from core import Hand, moves

NAMES = ["Anna", "Bruno", "Carla"]


def hand(game, *counts):
    return moves.record(game, Hand.of(dict(zip(game.playing, counts, strict=True))))


async def score(table, *counts):
    await table.play(hand(table.game, *counts))


async def stored(keeper):
    """Every row in the database."""
    async with keeper.database.transaction() as sql:
        tables = await sql.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
        return {
            name: list(map(tuple, await sql.rows(f"SELECT * FROM {name}"))) for (name,) in tables
        }


def shown(table):
    """All that a table holds in memory."""
    roster = table.group.roster
    accounts = {name: roster.accounts_of(name) for name in roster.names}
    return table.game_id, table.steps, table.latest, table.last_step, list(table.news), accounts
