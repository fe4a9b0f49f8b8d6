"""What the hosting tests do again and again."""

import asyncio
import sqlite3
from contextlib import closing

from bot.app import health
from core import Hand, Scorekeeper, moves
from tests.fakes.discord import Member
from tests.fakes.telegram import User
from tests.process import PATIENCE

CHAT = -123
ANNA = User(1, "Anna")


def heard(host) -> str:
    return "\n".join(event.text for event in host.telegram.events)


def logged(bot) -> list[str]:
    """The log's lines without their times, after the one that it starts with."""
    return [line.split(maxsplit=2)[-1] for line in bot.log.splitlines()[1:]]


async def on_telegram(host, bot, text: str, answer: str) -> None:
    host.telegram.say(CHAT, ANNA, text)
    await bot.until(lambda: answer in heard(host))


async def on_discord(host, bot, command: str, text: str) -> str:
    host.discord.deadline = PATIENCE  # These tests are not about speed.
    exchange = await host.discord.slash(700, 701, Member(1, "Anna"), command, text)
    return await bot.until(lambda: "".join(message.markdown for message in exchange.messages))


async def health_says(host, words: str) -> int:
    """Waits until `scala40 health` says so, and gives its exit status."""
    async with asyncio.timeout(PATIENCE):
        # The command is slow to start, so it is run only once its answer is due.
        while words not in (health.fault(host.database) or "Every platform is connected."):
            await asyncio.sleep(0.05)
        while words not in (check := await host.call("health")).output + check.log:
            pass
    return check.status


async def keep_a_game(path, points: int = 25) -> None:
    async with Scorekeeper.open(path) as keeper, keeper.table("terminal:local") as table:
        await table.start(["Anna", "Bruno"])
        await table.play(moves.record(table.game, Hand.of({"Anna": 0, "Bruno": points})))


def brunos(game: dict) -> list[int]:
    return [hand["points"]["Bruno"] for hand in game["hands"]]


def query(path, statement: str) -> list[tuple]:
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def refusal(process, status: int = 1) -> str:
    """The one line with which a command gave up."""
    assert process.status == status, process.log
    [line] = process.log.splitlines()
    return line
