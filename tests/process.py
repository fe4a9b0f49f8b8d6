"""Runs the real program in a scratch folder, with the fakes as its only platforms."""

import asyncio
import json
import os
import secrets
import signal
import socket
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from tests.fakes.discord import FakeDiscord
from tests.fakes.telegram import FakeTelegram

ROOT = Path(__file__).parent.parent
PATIENCE = 60


def free_port() -> int:
    """One below the range of outgoing connections, so that none of those takes it meanwhile."""
    while True:
        port = 20_000 + secrets.randbelow(10_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


class Process:
    """`output` and `log` are standard output and standard error, as far as they have come."""

    def __init__(self, child: asyncio.subprocess.Process):
        self._child, self.pid = child, child.pid
        self.data, self._errors = bytearray(), bytearray()
        self._reading = asyncio.gather(
            _collect(child.stdout, self.data), _collect(child.stderr, self._errors)
        )

    @property
    def output(self) -> str:
        return self.data.decode(errors="replace")

    @property
    def log(self) -> str:
        return self._errors.decode(errors="replace")

    @property
    def status(self) -> int | None:
        return self._child.returncode

    async def wait(self) -> int:
        async with asyncio.timeout(PATIENCE):
            await asyncio.shield(self._reading)
            return await self._child.wait()

    async def stop(self, number: int = signal.SIGTERM) -> int:
        if self.status is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)
        return await self.wait()

    async def kill(self) -> int:
        return await self.stop(signal.SIGKILL)

    async def until(self, condition):
        """Waits for the condition to give something true, and returns that."""
        deadline = asyncio.get_running_loop().time() + PATIENCE
        while not (result := condition()):
            assert not self._reading.done(), f"It exited with {self.status}:\n{self.log}"
            assert asyncio.get_running_loop().time() < deadline, f"Still waiting:\n{self.log}"
            await asyncio.sleep(0.005)
        return result


class Host:
    """A machine with the bot installed. Keyword arguments are settings; None unsets one."""

    def __init__(self, folder: Path, telegram: FakeTelegram, discord: FakeDiscord):
        self.folder, self.telegram, self.discord = folder, telegram, discord
        self.database = folder / "data" / "scala40.db"
        self.processes: list[Process] = []
        self.module = "bot"
        self.environment = {
            "HOME": str(folder),
            "PYTHONPATH": str(ROOT),
            "SCALA40_DB": str(self.database),
            "TELEGRAM_API_URL": telegram.url,
            "DISCORD_API_URL": discord.api_url,
            "DISCORD_GATEWAY_URL": discord.gateway_url,
            "TELEGRAM_PACING": "off",
        }

    async def start(self, *arguments, stdin: bytes = b"", **settings) -> Process:
        environment = {k: str(v) for k, v in (self.environment | settings).items() if v is not None}
        child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", self.module, *map(str, arguments)),
            cwd=self.folder,
            env=environment,
            umask=0,  # Whatever is private must be so by the program's own doing.
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
        )
        child.stdin.write(stdin)
        child.stdin.close()
        self.processes.append(Process(child))
        return self.processes[-1]

    async def call(self, *arguments, **settings) -> Process:
        """Runs a command to its end."""
        process = await self.start(*arguments, **settings)
        await process.wait()
        return process

    async def serve(self, *, discord: bool = False, **settings) -> Process:
        """Starts `scala40 run`, and waits until it has logged in."""
        tokens = {"TELEGRAM_TOKEN": self.telegram.token}
        tokens |= {"DISCORD_TOKEN": self.discord.token} if discord else {}
        bot = await self.start("run", **tokens | settings)
        await bot.until(
            lambda: "Telegram:" in bot.output and (self.discord.connected or not discord)
        )
        return bot

    async def games(self, **settings) -> list[dict]:
        export = await self.call("export", **settings)
        assert export.status == 0, export.log
        return json.loads(export.output)["games"]


@asynccontextmanager
async def hosting(folder: Path, *, strict: bool = True):
    """Gives a Host, and leaves none of its processes running."""
    async with (
        FakeTelegram(strict=strict, floods=False) as telegram,
        FakeDiscord(strict=strict) as discord,
    ):
        host = Host(folder, telegram, discord)
        try:
            yield host
        finally:
            for process in host.processes:
                await process.kill()


async def _collect(stream: asyncio.StreamReader, into: bytearray) -> None:
    while chunk := await stream.read(2**16):
        into += chunk
