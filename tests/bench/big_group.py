"""What a group with a long history costs the others, and what its export costs in memory."""

import asyncio
import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from itertools import cycle
from statistics import median, quantiles

from bot.files.export import WRITERS
from tests.bench import seeds
from tests.bench.rig import OURS, environment, megabytes, running
from tests.fakes.telegram import User

SIZES = (300, 3000, 30_000)
BIG, OWNER = 5, User(5, "Anna")  # A private chat, where its owner may import.
OTHERS = 300
IMPORTED = 3000
DICE = random.Random(3)


async def seeded(folder, games):
    """One group with this many games, and others with a game running."""
    path = folder / f"big-{games}.db"
    if not path.exists():
        await seeds.past_games(path, f"telegram:{BIG}", games)
        await seeds.running_games(path, [f"telegram:-{n}" for n in range(1, OTHERS + 1)])
    return path


async def hands_beside(folder):
    """The milliseconds of each hand in other groups: on an idle bot, then by the big one's job."""
    games = (
        ["Anna,Bruno,Carla,Dino", *(seeds.hand(DICE) for _ in range(10))] for _ in range(IMPORTED)
    )
    sheet = "\n".join(line.replace(" ", ",") for game in games for line in game).encode()
    async with running(OURS, await seeded(folder, SIZES[-1])) as rig:
        tg, said, times = rig.tg, rig.tg.messages[BIG], defaultdict(list)
        chats = cycle(range(-OTHERS, 0))

        async def play_until(job, done):
            while not done():
                await asyncio.sleep(0.02)
                times[job].append(await _hand(tg, next(chats)))

        def heard(words, count=1):
            return lambda: sum(words in message.text for message in said) >= count

        await play_until("idle", lambda: len(times["idle"]) >= 200)
        for _ in range(5):
            tg.say(BIG, OWNER, "/stats Anna")
        await play_until("/stats", heard("Winning streak", 5))
        tg.say(BIG, OWNER, "/leaderboard")
        await play_until("/leaderboard", heard("By wins"))
        tg.say(BIG, OWNER, "/export")
        await play_until("/export", heard("the last"))
        tg.send_file(BIG, OWNER, "sheet.csv", sheet)
        await play_until("import", heard("To import"))
        preview = next(message for message in said if "To import" in message.text)
        tg.tap(preview, OWNER, preview.buttons[0][0][1])
        await play_until("import", heard("Imported"))
    return times


async def _hand(tg, chat):
    answered = asyncio.get_running_loop().create_future()

    def notice(event):
        if event.chat_id == chat and event.method == "sendMessage" and not answered.done():
            answered.set_result(event.at)

    tg.on_event = notice
    started = time.perf_counter()
    tg.say(chat, OWNER, f"/hand {seeds.hand(DICE)}")
    return (await asyncio.wait_for(answered, 60) - started) * 1000


async def beside_a_big_group(folder):
    """The table's rows, each a measure and its result."""
    times = await hands_beside(folder)
    idle = median(times.pop("idle"))
    for job, hands in {"all of these": [t for ts in times.values() for t in ts], **times}.items():
        p99 = quantiles(hands, n=100, method="inclusive")[98]
        result = f"{p99:.0f} ms against {idle:.1f} ms idle: {p99 / idle:.1f}×"
        detail = f"median {median(hands):.0f} ms, slowest {max(hands):.0f} ms, {len(hands)} hands"
        yield f"A hand's p99 beside {SIZES[-1]} games: {job}", f"{result}; {detail}"


async def export_memory(folder):
    """The table's rows. Each figure is one run's peak resident size."""
    paths = [await seeded(folder, games) for games in SIZES]
    peaks = {f"scala40 export, {form}": [_command_peak(p, form) for p in paths] for form in WRITERS}
    peaks["/export"] = [await _chat_peak(path) for path in paths]
    for name, (few, more, most) in peaks.items():
        result = (
            f"{few:.0f}, {more:.0f} and {most:.0f} MB: {more / few:.2f}× and {most / more:.2f}×"
        )
        yield f"Peak memory of {name}, at {', '.join(map(str, SIZES))} games", result


def _command_peak(path, form):
    with tempfile.TemporaryDirectory() as folder:
        export = subprocess.Popen(
            [sys.executable, "-m", "bot", "export", "--format", form, "--group", f"telegram:{BIG}"],
            env=environment(folder, SCALA40_DB=str(path)),
            cwd=folder,
            stdout=subprocess.PIPE,
        )
        # The first byte comes when the file is complete, and the process lives until it is read.
        assert export.stdout.read(1)
        peak = megabytes(export.pid, "VmHWM")
        export.communicate()
        assert export.returncode == 0
        return peak


async def _chat_peak(path):
    async with running(OURS, path) as rig:
        said = rig.tg.messages[BIG]
        rig.tg.say(BIG, OWNER, "/export")
        await rig.tg.until(lambda: any("/import" in m.text for m in said) and said[-1].file, 600)
        return rig.megabytes("VmHWM")
