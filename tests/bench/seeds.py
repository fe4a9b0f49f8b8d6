"""Databases to measure against, made once a run."""

import random
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

from bot.app.wiring import features
from bot.engine.conversation import Conversation
from bot.engine.messages import Incoming, Person, Platform
from core import Hand, Rules, Scorekeeper, moves

PLAYERS = ["Anna", "Bruno", "Carla", "Dino"]
HANDS_A_GAME = 10
HANDS_SO_FAR = 3
_PLAYED = 100
_APART = timedelta(hours=6)


def counts(dice):
    return dice.sample([0, *(dice.randint(2, 30) for _ in PLAYERS[1:])], len(PLAYERS))


def hand(dice):
    return " ".join(map(str, counts(dice)))


async def running_games(path, tables):
    """A four-player game at each table, a few hands in, started through the conversation."""
    dice = random.Random(1)
    async with Scorekeeper.open(path) as keeper:
        conversation = Conversation(keeper, features())
        for table in tables:
            new = Incoming(
                platform=Platform(local=True),
                group=":".join(table.split(":")[:2]),
                table=table,
                person=Person("Anna", "seed"),
                sent_at=datetime.now(UTC) - timedelta(hours=1),
                title="Card night",
                command="new",
                text=" ".join([*PLAYERS, "limit=10000"]),
            )
            assert [reply async for reply in conversation.handle(new)]
            async with keeper.table(table, now=new.sent_at) as at:
                for _ in range(HANDS_SO_FAR - 1):
                    await _record(at, counts(dice))
                await _record(at, [0, 31, 32, 33])  # No random hand repeats it, to be asked about.
            await conversation.announced({at.id: at.last_step})


async def past_games(path, table, games):
    """A history of whole hundreds of games, four a day, and then a running game."""
    dice, now = random.Random(2), datetime.now(UTC)
    async with Scorekeeper.open(path) as keeper, keeper.database.transaction():
        for number in range(_PLAYED):
            async with keeper.table(table, now=now - (games - number) * _APART - _APART) as at:
                await at.start(PLAYERS, Rules(limit=None, hands=HANDS_A_GAME))
                while at.running:
                    await _record(at, counts(dice))
    _repeat_games(path, games // _PLAYED)
    await running_games(path, [table])


def _repeat_games(path, times):
    """Copy the stored rows to later dates, which is a hundred times as quick as playing."""
    with closing(sqlite3.connect(path)) as database, database:
        steps, seconds = _PLAYED * (HANDS_A_GAME + 1), int((_PLAYED * _APART).total_seconds())
        strides = {"game_id": _PLAYED, "step": steps, "at": seconds, "started_at": seconds}
        for table, rows in (("games", _PLAYED), ("journal", steps), ("seats", None)):
            moved = {name: f"{name} + n * {by}" for name, by in (strides | {"id": rows}).items()}
            moved["uuid"] = "printf('%08x', n) || substr(uuid, 9)"
            columns = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            database.execute(
                "WITH RECURSIVE copies (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM copies LIMIT ?)"
                f" INSERT INTO {table} SELECT {', '.join(moved.get(c, c) for c in columns)}"
                f" FROM copies CROSS JOIN {table} WHERE n",
                [times],
            )


async def _record(table, points):
    await table.play(moves.record(table.game, Hand.of(dict(zip(PLAYERS, points, strict=True)))))


def hands_stored(path):
    """How many games have each number of hands."""
    with closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as database:
        per_game = """SELECT count(*) AS hands FROM journal
            WHERE json_extract(entries, '$[0].type') = 'hand' GROUP BY game_id"""
        return dict(database.execute(f"SELECT hands, count(*) FROM ({per_game}) GROUP BY hands"))
