"""Prints the table of docs/performance.md. Name measures to run only those."""

import asyncio
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from tests.bench import big_group, club, reading, seeds
from tests.bench.rig import ECHO, OURS, environment, running
from tests.bench.screens import time_hands
from tests.fakes.discord import Member
from tests.process import free_port

GAMES, MANY_GAMES, INTERACTIONS = 1500, 10_000, 200
SCREENS = 200
DICE = random.Random(0)


def row(measure, result):
    print(f"| {measure} | {result} |", flush=True)


async def of_three(measure):
    runs = [await measure() for _ in range(3)]
    return [median(figures) for figures in zip(*runs, strict=True)]


def hands(games):
    return [(-chat, f"/hand {seeds.hand(DICE)}") for chat in range(1, games + 1)]


async def seeded(folder, games, discord=0):
    path = folder / f"running-{games}-{discord}.db"
    if not path.exists():
        tables = [f"telegram:-{n}" for n in range(1, games + 1)]
        await seeds.running_games(
            path, tables + [f"discord:{n}:{n}" for n in range(1, discord + 1)]
        )
    return path


async def throughput(folder):
    seed = await seeded(folder, GAMES)
    # With latency the echo bot goes at one even pace, so a tenth of the messages shows it.
    for latency, echoes in ((0.0, GAMES), (0.05, GAMES // 10)):

        async def measure(latency=latency, echoes=echoes):
            async with running(OURS, seed, latency=latency) as rig:
                ours = GAMES / await rig.send(hands(GAMES))
                assert seeds.hands_stored(rig.database) == {seeds.HANDS_SO_FAR + 1: GAMES}
            async with running(ECHO, latency=latency) as rig:
                return ours, echoes / await rig.send(hands(echoes))

        ours, echo = await of_three(measure)
        title = f"Hands a second, {latency * 1000:.0f} ms of API latency"
        row(title, f"{ours:.0f} against {echo:.0f}: {ours / echo:.2f}×")


async def one_by_one(rig, messages):
    """The median milliseconds to a reply, with the bot idle before each."""
    times = []
    for message in messages:
        await asyncio.sleep(0.02)
        times.append(await rig.send([message]))
    return median(times) * 1000


async def idle(folder):
    seed = await seeded(folder, GAMES)

    async def measure():
        async with running(OURS, seed) as ours, running(ECHO) as echo:
            return await one_by_one(ours, hands(100)), await one_by_one(echo, hands(100))

    ours, echo = await of_three(measure)
    row("One hand on an idle bot", f"{ours:.2f} ms against {echo:.2f} ms: {ours / echo:.2f}×")


async def interact(rig, servers):
    sent = [await rig.dc.slash(n, n, Member(n, "Anna"), "hand", seeds.hand(DICE)) for n in servers]
    await rig.dc.until(lambda: all(exchange.messages for exchange in sent), 60)
    return sent


async def discord(folder):
    seed = await seeded(folder, 0, INTERACTIONS)

    async def measure():
        async with running(OURS, seed, discord=True) as rig:
            sent = await interact(rig, range(1, INTERACTIONS + 1))
            assert seeds.hands_stored(rig.database) == {seeds.HANDS_SO_FAR + 1: INTERACTIONS}
        times = [(exchange.answered_at - exchange.sent_at) * 1000 for exchange in sent]
        deferred = sum(exchange.deferred for exchange in sent)
        return median(times), quantiles(times, n=100)[98], max(times), deferred

    result = "p50 {:.0f} ms, p99 {:.0f} ms, slowest {:.0f} ms, {} deferred"
    row(f"Discord, {INTERACTIONS} interactions at once", result.format(*await of_three(measure)))


async def memory(folder):
    """One long run. Each round has a hand in every game, and some charts."""
    half = MANY_GAMES // 2
    async with running(OURS, await seeded(folder, half, half), discord=True) as rig:
        resident = []
        for _ in range(12):
            await rig.send(hands(half))
            for first in range(1, half + 1, INTERACTIONS):
                await interact(rig, range(first, first + INTERACTIONS))
            await rig.send([(-chat, "/chart") for chat in range(1, 21)], replies=40)
            resident.append(f"{rig.megabytes('VmRSS'):.0f}")
        result = f"peak {rig.megabytes('VmHWM'):.0f} MB; after each round {', '.join(resident)}"
    row(f"Memory, both platforms, {MANY_GAMES} running games", result)


async def screens(folder):
    seed = await seeded(folder, SCREENS // 4)
    for tables, where in ((SCREENS // 4, "four to a table"), (1, "all at one table")):

        async def measure(tables=tables):
            async with running(OURS, seed, SCALA40_WEB=f"127.0.0.1:{free_port()}") as rig:
                return await time_hands(rig, tables, SCREENS // tables, rounds=50)

        alone, reply, arrival, megabytes = await of_three(measure)
        row(
            f"A hand to its last screen, {SCREENS} open, {where}",
            f"{arrival:.1f} ms against {reply:.1f} ms: {arrival / reply:.2f}×;"
            f" the reply with none open {alone:.1f} ms; {megabytes:.1f} MB more",
        )


async def history(folder):
    batches = [
        ["/hand 0 2 3 4", "/hand 0 4 3 2"] * 30,
        ["/standings"] * 60,
        ["/stats Anna"] * 15,
        ["/leaderboard"] * 7,
    ]
    figures = []
    for games in (300, 3000):
        seed = folder / f"past-{games}.db"
        await seeds.past_games(seed, "telegram:-1", games)

        async def measure(seed=seed):
            async with running(OURS, seed) as rig:
                times = [await one_by_one(rig, [(-1, line) for line in lines]) for lines in batches]
            return [*times, *await out_and_in(seed)]

        figures.append(await of_three(measure))
    names = [*(lines[0].split()[0] for lines in batches), "export", "import"]
    for name, few, many in zip(names, *figures, strict=True):
        row(f"{name}, 3000 games against 300", f"{many:.1f} ms, {few:.1f} ms: {many / few:.2f}×")
    row("/stats against /hand, 300 games", f"{figures[0][2] / figures[0][0]:.1f}×")


async def beside(folder):
    async for measure, result in big_group.beside_a_big_group(folder):
        row(measure, result)


async def export_memory(folder):
    async for measure, result in big_group.export_memory(folder):
        row(measure, result)


async def out_and_in(seed):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "games.json"
        with file.open("wb") as out:
            exported = command(folder, "-m", "bot", "export", stdout=out, SCALA40_DB=str(seed))
        imported = command(folder, "-m", "bot", "import", str(file))
        return exported, imported


def command(folder, *arguments, stdout=subprocess.DEVNULL, **settings):
    started = time.perf_counter()
    env = environment(folder, **settings)
    subprocess.run([sys.executable, *arguments], env=env, cwd=folder, stdout=stdout, check=True)
    return (time.perf_counter() - started) * 1000


async def start(folder):
    async def measure():
        with tempfile.TemporaryDirectory() as scratch:
            started = time.perf_counter()
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
            play = [sys.executable, "-m", "bot", "play"]
            with subprocess.Popen(play, env=environment(scratch), cwd=scratch, **pipes) as process:
                process.stdin.write(b"/new Anna Bruno Carla\n")
                assert b"New game" in process.stdout.readline()
                ours = (time.perf_counter() - started) * 1000
                process.communicate()
        return ours, command(folder, "-c", "import telegram, discord")

    row(
        "scala40 play, to first reply",
        "{:.0f} ms against {:.0f} ms".format(*await of_three(measure)),
    )


async def text(folder):
    times = await reading.milliseconds(folder)
    result = f"median {median(times):.0f} ms, slowest {max(times):.0f} ms"
    row(f"Reading {len(times)} awkward texts of up to 2,000 characters", result)


async def tables(_):
    async for measure, result in club.tapping():
        row(measure, result)


async def main():
    with tempfile.TemporaryDirectory() as folder:
        for measure in (
            throughput,
            idle,
            discord,
            memory,
            screens,
            history,
            beside,
            export_memory,
            start,
            text,
            tables,
        ):
            if measure.__name__ in sys.argv[1:] or not sys.argv[1:]:
                await measure(Path(folder))


if __name__ == "__main__":
    asyncio.run(main())
