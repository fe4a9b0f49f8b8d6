"""Kills the real bot at random under traffic, then checks that nothing was lost or doubled.

Chats have one to three tables, and every other chat plays for a pot.
The seed fixes the games, their interleaving and the pauses. The system's scheduling is its own.
"""

import argparse
import asyncio
import random
import re
import signal
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import count
from pathlib import Path

from tests.crash_games import NAMES, Game, evening
from tests.fakes.telegram import Sent, User
from tests.process import Host, Process, hosting

INPUTS_PER_KILL = 30
SCORER, ONLOOKER = User(1, "Anna"), User(2, "Bruno")
Table = tuple[int, int]  # Its chat, and its number there.


class Trial:
    def __init__(self, host: Host, kills: int, chats: int, seed: int):
        self.host, self.kills, self.dice = host, kills, random.Random(seed)
        self.plan: dict[Table, list[Game]] = {}
        for index in range(chats):
            tables, names = 1 + index % 3, iter(self.dice.sample(NAMES, len(NAMES)))
            share = kills * INPUTS_PER_KILL // chats // tables
            for number in range(1, tables + 1):
                option = f" table={number}" if tables > 1 else ""
                games = evening(self.dice, names, share, option, pot=index % 2 == 1)
                self.plan[-1000 - index, number] = games
        self.counts: Counter[str] = Counter()
        self.heard: defaultdict[int, str] = defaultdict(str)
        self.unanswered: set[int] = set()
        self.board_faults: list[str] = []
        host.telegram.on_event = self._hear

    def _hear(self, event) -> None:
        self.heard[event.chat_id] += event.text + "\n"
        self.unanswered.discard(event.chat_id)

    def traffic(self) -> list[tuple[int, Game, str, int]]:
        """Every input, each table's in order. A chat's are a second apart, to keep in the limit."""
        lines = {
            table: [(game, text) for game in games for text in game.inputs]
            for table, games in self.plan.items()
        }
        turns = [table for table, inputs in lines.items() for _ in inputs]
        self.dice.shuffle(turns)
        sizes = Counter(chat for chat, _ in turns)
        dates = {chat: count(int(time.time()) - size) for chat, size in sizes.items()}
        queues = {table: iter(inputs) for table, inputs in lines.items()}
        return [(table[0], *next(queues[table]), next(dates[table[0]])) for table in turns]

    def board(self, chat: int, game: Game) -> Sent | None:
        """The chat's latest message that shows this game and offers its next hand."""
        for message in reversed(self.host.telegram.messages[chat]):
            if _next_hand(message) and all(name in message.text for name in game.totals):
                return message
        return None

    def open_pad(self, chat: int, game: Game) -> Sent | None:
        """Tap the game's board, if it has one. That message should turn into the pad."""
        if board := self.board(chat, game):
            self.host.telegram.tap(board, ONLOOKER, _next_hand(board))
        return board

    async def send(self, inputs: list[tuple[int, Game, str, int]], pause: float) -> None:
        for chat, game, text, date in inputs:
            await asyncio.sleep(pause * self.dice.expovariate(1))
            if self.dice.random() < 0.2 and text.startswith("/hand"):
                # It records nothing, but a kill can fall between the edit and the next board.
                self.counts["taps"] += bool(self.open_pad(chat, game))
            self.host.telegram.say(chat, SCORER, text, date=date)
            self.unanswered.add(chat)

    async def greet(self, bot: Process, stranger: User) -> None:
        self.host.telegram.say(stranger.id, stranger, "/start")
        await bot.until(lambda: self.heard[stranger.id])

    async def run(self) -> None:
        traffic, fake, starting = self.traffic(), self.host.telegram, 1.0
        self.counts["updates"] = len(traffic)
        for kill in range(self.kills):
            first, last = (len(traffic) * n // self.kills for n in (kill, kill + 1))
            early, began = self.dice.random() < 0.15, time.monotonic()
            if early:
                bot = await self.host.start("run", TELEGRAM_TOKEN=fake.token)
                await self.send(traffic[first:last], pause=0)
                await asyncio.sleep(self.dice.random() * starting)
            else:
                # A bot that has just logged in is still loading, and would die before it answers.
                bot, warm = await self.host.serve(), first + (last - first) // 4
                await self.send(traffic[first:warm], pause=0)
                await self.greet(bot, User(100 + kill, "Carla"))
                starting = time.monotonic() - began
                await self.send(traffic[warm:last], pause=0.012)
            await asyncio.sleep(self.dice.random() * 0.01)
            self.counts["kills"] += 1
            self.counts["kills during start-up"] += early
            self.counts["kills with work in flight"] += not early and bool(self.unanswered)
            assert await bot.kill() == -signal.SIGKILL, bot.log
        self.counts["lines of news left for the last start"] = len(self.unannounced())
        bot = await self.host.serve()
        with suppress(AssertionError):  # The checks say what is missing.
            await bot.until(lambda: not (fake.unconfirmed or self.unannounced() or self.unshown()))
        self.board_faults = self.unshown() or await self.try_boards(bot)
        assert await bot.stop() == 0, bot.log

    def unannounced(self) -> list[str]:
        return [
            f"{chat} never heard: {line}"
            for (chat, _), games in self.plan.items()
            for game in games
            for line in game.news
            if line not in self.heard[chat]
        ]

    def unshown(self) -> list[str]:
        """The running games whose latest board is missing, or has other totals."""
        faults = []
        for (chat, number), (*_, game) in self.plan.items():
            text = board.text if (board := self.board(chat, game)) else ""
            rows = (rf"{name} +(\+\d+ +)?{total}\b" for name, total in game.totals.items())
            if not all(re.search(row, text) for row in rows):
                faults.append(f"{chat} table {number} should show {game.totals}, not {text!r}")
        return faults

    async def try_boards(self, bot: Process) -> list[str]:
        """The running games' boards that do not open the pad."""
        tapped = [self.open_pad(chat, games[-1]) for (chat, _), games in self.plan.items()]

        def dead() -> list[str]:
            return [f"This board does not work: {b}" for b in tapped if "Who closed?" not in b.text]

        with suppress(AssertionError):
            await bot.until(lambda: not dead())
        return dead()

    async def faults(self) -> list[str]:
        faults = self.unannounced() + self.board_faults + self.host.telegram.violations
        faults += [p.log for p in self.host.processes if "ERROR" in p.log or "Traceback" in p.log]
        exported = await self.host.games()
        for (chat, number), games in self.plan.items():
            key = f"telegram:{chat}" + (f"#{number}" if number > 1 else "")
            stored = [_stored(game) for game in exported if game["table"] == key]
            if stored != (expected := list(map(_expected, games))):
                faults.append(f"{key} should hold {expected}, but holds {stored}")
            self.counts["tables"] += 1
            for game in games:
                self.counts["games won"] += bool(game.winner)
                self.counts["pots won"] += bool(game.winner and game.stake)
                self.counts["eliminations"] += sum(" is out " in line for line in game.news)
                self.counts["re-entries"] += len(game.returned)
                repeats = sum(self.heard[chat].count(line) > 1 for line in game.news)
                self.counts["lines of news told more than once"] += repeats
        if len(exported) != sum(map(len, self.plan.values())):
            faults.append(f"{len(exported)} games are stored, which is not how many were played")
        return faults


def _next_hand(message: Sent) -> str | None:
    return dict(button for row in message.buttons for button in row).get("Next hand")


def _expected(game: Game) -> tuple:
    winners = [game.winner] if game.winner else []
    balances = game.balances if game.winner else {}
    return game.hands, game.totals, winners, balances, len(game.inputs)


def _stored(game: dict) -> tuple:
    players = game["players"]
    return (
        [hand["points"] for hand in game["hands"]],
        {player["name"]: player["total"] for player in players},
        game["winners"],
        {player["name"]: player.get("balance") or 0 for player in players if game["winners"]},
        len(game["journal"]),
    )


async def crash(folder: Path, kills: int, games: int, seed: int) -> tuple[Counter[str], list[str]]:
    """What happened, and whatever went wrong."""
    async with hosting(folder, strict=False) as host:
        trial = Trial(host, kills, games, seed)
        await trial.run()
        return trial.counts, await trial.faults()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--games", type=int, default=10, help="chats playing at the same time")
    parser.add_argument("--seed", type=int, default=40)
    args = parser.parse_args()
    if min(args.kills, args.games) < 1:
        parser.error("--kills and --games must be at least 1")
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        counts, faults = asyncio.run(crash(Path(folder), args.kills, args.games, args.seed))
    print(f"{args.games} chats, seed {args.seed}, {time.monotonic() - began:.0f} s")
    for name, number in counts.items():
        print(f"{number:7} {name}")
    print(
        f"{len(faults):7} lost, doubled, out of order, unannounced or left with no board",
        *faults[:10],
        sep="\n",
    )
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
