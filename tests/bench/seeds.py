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
                command="new",
                text=" ".join([*PLAYERS, "limit=10000"]),
            )
            assert [reply async for reply in conversation.handle(new)]
            async with keeper.table(table, now=new.sent_at) as at:
                for _ in range(HANDS_SO_FAR):
                    await _record(at, dice)
            await conversation.announced({at.id: at.last_step})


async def past_games(path, table, games):
    dice = random.Random(2)
    async with Scorekeeper.open(path) as keeper:
        for day in range(games, 0, -1):
            async with keeper.table(table, now=datetime.now(UTC) - timedelta(days=day)) as at:
                await at.start(PLAYERS, Rules(limit=None, hands=HANDS_A_GAME))
                while at.running:
                    await _record(at, dice)
    await running_games(path, [table])


async def _record(table, dice):
    await table.play(
        moves.record(table.game, Hand.of(dict(zip(PLAYERS, counts(dice), strict=True))))
    )


def hands_stored(path):
    """How many games have each number of hands."""
    with closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as database:
        per_game = """SELECT count(*) AS hands FROM journal
            WHERE json_extract(entries, '$[0].type') = 'hand' GROUP BY game_id"""
        return dict(database.execute(f"SELECT hands, count(*) FROM ({per_game}) GROUP BY hands"))
