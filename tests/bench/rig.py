"""Starts a bot as its own process, and times its answers."""

import asyncio
import os
import re
import shutil
import sys
import tempfile
import time
from collections import Counter
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.fakes.discord import FakeDiscord
from tests.fakes.telegram import FakeTelegram, User
from tests.process import ROOT

OURS = ("-m", "bot", "run")
ECHO = (str(Path(__file__).with_name("echo.py")),)


@dataclass
class Rig:
    tg: FakeTelegram
    dc: FakeDiscord
    database: Path
    pid: int

    def __post_init__(self):
        self._said = Counter()

    async def send(self, messages, replies=None):
        """Sends them all at once, and gives the seconds until the last reply."""
        wanted = len(self.tg.events) + (replies or len(messages))
        done = asyncio.Event()
        self.tg.on_event = lambda _: len(self.tg.events) >= wanted and done.set()
        started = time.perf_counter()
        for chat, text in messages:
            self._said[chat] += 1  # People take turns, to stay clear of the limit on inputs.
            self.tg.say(chat, User(1 + self._said[chat] // 100, "Anna"), text)
        await asyncio.wait_for(done.wait(), 180)
        return self.tg.events[wanted - 1].at - started

    def megabytes(self, field):
        return megabytes(self.pid, field)


def megabytes(pid, field):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.search(rf"{field}:\s*(\d+)", status)[1]) * 1024 / 1e6


def environment(folder, **settings):
    kept = {name: os.environ[name] for name in ("PATH", "LANG") if name in os.environ}
    return kept | {"PYTHONPATH": str(ROOT), "SCALA40_DB": str(Path(folder) / "bench.db")} | settings


@asynccontextmanager
async def running(program, seed=None, *, latency=0.0, discord=False, floods=False, **more):
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder) / "bench.db"
        if seed:
            shutil.copy(seed, database)
        async with (
            FakeTelegram(strict=False, latency=latency, floods=floods) as tg,
            FakeDiscord(strict=False) as dc,
        ):
            settings = environment(
                folder,
                SCALA40_BACKUPS="0",
                TELEGRAM_PACING="on" if floods else "off",
                TELEGRAM_TOKEN=tg.token,
                TELEGRAM_API_URL=tg.url,
                DISCORD_TOKEN=dc.token if discord else "",
                DISCORD_API_URL=dc.api_url,
                DISCORD_GATEWAY_URL=dc.gateway_url,
                **more,
            )
            process = await asyncio.create_subprocess_exec(
                sys.executable,
                *program,
                env=settings,
                cwd=folder,
                stdout=asyncio.subprocess.DEVNULL,
            )
            try:
                rig = Rig(tg, dc, database, process.pid)
                await rig.send([(1, "/start")])
                await dc.until(lambda: dc.connected or not discord)
                await asyncio.sleep(0.5)
                yield rig
            finally:
                process.kill()
                await process.wait()
