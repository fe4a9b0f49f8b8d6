"""Kills the real bot at random under traffic, then checks that nothing was lost or doubled.

The seed fixes the games, their interleaving and the pauses. The system's scheduling is its own.
"""

import argparse
import asyncio
import itertools
import random
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from tests.fakes.telegram import User
from tests.process import Host, hosting

LIMIT = 101
INPUTS_PER_KILL = 30
SCORER = User(1, "Anna")
# No name comes twice in a chat, so a line of news can belong to only one game.
NAMES = ["".join(p) for p in itertools.product("BFGKMPVZ", "aiou", "lmnv", "aiou", "kxz")]


@dataclass
class Game:
    """What is typed and what must come of it, worked out without the product's code."""

    totals: dict[str, int]
    inputs: list[str] = field(default_factory=list)
    hands: list[dict[str, int]] = field(default_factory=list)
    news: list[str] = field(default_factory=list)
    winner: str = ""


def invent(dice: random.Random, names: list[str]) -> Game:
    game = Game(dict.fromkeys(names, 0), [f"/new {' '.join(names)}"])
    playing, returned = list(names), set()
    while len(playing) > 1:
        hand = {name: dice.randint(2, 45) for name in playing} | {dice.choice(playing): 0}
        totals = {name: game.totals[name] + points for name, points in hand.items()}
        out = {name: f"{name} is out with {n}." for name, n in totals.items() if n >= LIMIT}
        if any(line in game.news for line in out.values()):
            continue  # A repeated line would hide a lost one.
        game.inputs.append("/hand " + " ".join(map(str, hand.values())))
        game.hands.append(hand)
        game.totals |= totals
        game.news += out.values()
        left = [name for name in playing if name not in out]
        for name in out if len(left) > 1 else ():
            if name not in returned and dice.random() < 0.7:
                returned.add(name)
                game.totals[name] = max(totals[other] for other in left)
                game.inputs.append(f"/reenter {name}")
            elif name not in returned:
                game.inputs.append(f"/decline {name}")
        playing = [name for name in playing if game.totals[name] < LIMIT]
    [game.winner] = playing
    game.news.append(f"{game.winner} wins with {game.totals[game.winner]}!")
    return game


def evening(dice: random.Random, inputs: int) -> list[Game]:
    """One chat's games, back to back."""
    names, games = iter(dice.sample(NAMES, len(NAMES))), []
    while not games or sum(len(game.inputs) for game in games) < min(inputs, 2000):
        games.append(invent(dice, list(itertools.islice(names, dice.randint(3, 5)))))
    return games


class Trial:
    def __init__(self, host: Host, kills: int, tables: int, seed: int):
        self.host, self.kills, self.dice = host, kills, random.Random(seed)
        share = kills * INPUTS_PER_KILL // tables
        self.plan = {-1000 - n: evening(self.dice, share) for n in range(tables)}
        self.counts: Counter[str] = Counter()
        self.heard = dict.fromkeys(self.plan, "")
        self.unanswered: set[int] = set()
        host.telegram.on_event = self._hear

    def _hear(self, event) -> None:
        self.heard[event.chat_id] += event.text + "\n"
        self.unanswered.discard(event.chat_id)

    def traffic(self) -> list[tuple[int, str, int]]:
        """Every input, each chat's in order and dated a second apart to keep within the limit."""
        lines = {chat: [i for g in games for i in g.inputs] for chat, games in self.plan.items()}
        turns = [chat for chat, inputs in lines.items() for _ in inputs]
        self.dice.shuffle(turns)
        start = int(time.time()) - max(map(len, lines.values()))
        queues = {chat: enumerate(inputs, start) for chat, inputs in lines.items()}
        return [(chat, *reversed(next(queues[chat]))) for chat in turns]

    async def run(self) -> None:
        traffic, fake, starting = self.traffic(), self.host.telegram, 1.0
        self.counts["updates"] = len(traffic)
        for kill in range(self.kills):
            early, began = self.dice.random() < 0.15, time.monotonic()
            if early:
                bot = await self.host.start("run", TELEGRAM_TOKEN=fake.token)
                await asyncio.sleep(self.dice.random() * starting)
            else:
                bot = await self.host.serve()
                starting = time.monotonic() - began
            first, last = (len(traffic) * n // self.kills for n in (kill, kill + 1))
            for chat, text, date in traffic[first:last]:
                await asyncio.sleep(0 if early else self.dice.expovariate(1 / 0.012))
                fake.say(chat, SCORER, text, date=date)
                self.unanswered.add(chat)
            await asyncio.sleep(self.dice.random() * 0.01)
            self.counts["kills"] += 1
            self.counts["kills during start-up"] += early
            self.counts["kills with work in flight"] += not early and bool(self.unanswered)
            assert await bot.kill() == -signal.SIGKILL, bot.log
        bot = await self.host.serve()
        with suppress(AssertionError):  # The check says what is missing.
            await bot.until(lambda: not fake.unconfirmed and not self.unannounced())
        assert await bot.stop() == 0, bot.log

    def unannounced(self) -> list[str]:
        return [
            f"{chat} never heard: {line}"
            for chat, games in self.plan.items()
            for game in games
            for line in game.news
            if line not in self.heard[chat]
        ]

    async def faults(self) -> list[str]:
        faults = self.unannounced() + self.host.telegram.violations
        faults += [p.log for p in self.host.processes if "ERROR" in p.log or "Traceback" in p.log]
        exported = await self.host.games()
        for chat, games in self.plan.items():
            stored = [
                (
                    [hand["points"] for hand in game["hands"]],
                    {player["name"]: player["total"] for player in game["players"]},
                    game["winners"],
                    len(game["journal"]),
                )
                for game in exported
                if game["table"] == f"telegram:{chat}"
            ]
            expected = [(g.hands, g.totals, [g.winner], len(g.inputs)) for g in games]
            if stored != expected:
                faults.append(f"{chat} should hold {expected}, but holds {stored}")
            for game in games:
                self.counts["games won"] += 1
                self.counts["eliminations"] += len(game.news) - 1
                self.counts["re-entries"] += sum("/reenter" in line for line in game.inputs)
                repeats = sum(self.heard[chat].count(line) > 1 for line in game.news)
                self.counts["announced more than once"] += repeats
        return faults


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
    print(f"{args.games} simultaneous games, seed {args.seed}, {time.monotonic() - began:.0f} s")
    for name, count in counts.items():
        print(f"{count:7} {name}")
    print(f"{len(faults):7} lost, doubled, out of order or unannounced", *faults[:10], sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
