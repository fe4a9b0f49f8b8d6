"""`scala40 run`: every platform in one process, each watched on its own."""

import asyncio
import logging
import signal
import sqlite3
import sys
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from bot import __version__
from bot.adapters import Rejected, Status, Unavailable, backoff
from bot.adapters.tasks import Tasks
from bot.app import health
from bot.app.settings import Settings
from bot.engine.conversation import Conversation
from bot.storage import inbox
from core import StoreError
from core.store import files
from core.store.database import Database

log = logging.getLogger(__name__)
Serve = Callable[[Conversation, Status], Awaitable[None]]


async def run(conversation: Conversation, settings: Settings, *, stay: bool = False) -> bool:
    """Serves until a signal (True), or until every token has been rejected (False)."""
    # While a thread reads a long history, a hand waits this long for the GIL after each of its
    # dozens of system calls. Python's default of 5 ms adds up to most of a second.
    sys.setswitchinterval(0.0002)
    stop = stop_on_signals()
    platforms = _platforms(settings)
    database, chats = conversation.keeper.database, [Status(name) for name in platforms]
    # The web page alone does not keep the process running once every token is rejected.
    page = Status("Web")
    statuses = [*chats, page] if settings.web else chats

    async with _metrics(settings, database, statuses), Tasks() as tasks:
        now = conversation.clock().astimezone(settings.zone)
        log.info("scala40 %s started at %s", __version__, now.isoformat(" ", "seconds"))
        print(f"Scores are kept in {settings.database.absolute()}", flush=True)
        start = partial(tasks.start, daemon=True)
        serving = [
            start(supervise(status, partial(platforms[status.name], conversation, status)))
            for status in chats
        ]
        start(health.report(settings.database, database, statuses))
        start(_daily_upkeep(conversation, settings))
        if settings.web:
            from bot.adapters import web

            start(supervise(page, partial(web.serve, conversation, page, *settings.web)))
        endings: list[asyncio.Task[object]] = [start(stop.wait())]
        if not stay:
            endings.append(start(asyncio.wait(serving)))
        await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
    log.info("Stopped")
    return stop.is_set()


def stop_on_signals() -> asyncio.Event:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # On Windows, Ctrl-C cancels the main task instead.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


def _platforms(settings: Settings) -> dict[str, Serve]:
    """A library is imported only if it has a token: each costs time and memory."""
    platforms: dict[str, Serve] = {}
    if token := settings.telegram_token:
        from bot.adapters.telegram import service as telegram

        url, pacing = settings.telegram_url, settings.pacing
        platforms["Telegram"] = partial(telegram.serve, token=token, url=url, pacing=pacing)
    if token := settings.discord_token:
        from bot.adapters.discord import service as discord

        url, gateway = settings.discord_url, settings.discord_gateway
        platforms["Discord"] = partial(discord.serve, token=token, url=url, gateway=gateway)
    return platforms


def _metrics(
    settings: Settings, database: Database, statuses: Sequence[Status]
) -> AbstractAsyncContextManager[None]:
    if not settings.metrics:
        return nullcontext()
    from bot.app import metrics

    return metrics.serving(*settings.metrics, database, statuses)


async def supervise(status: Status, serve: Callable[[], Awaitable[None]]) -> None:
    """Start an adapter again whenever it ends, until its token is rejected."""
    pauses = backoff(300, first=1)
    while True:
        started, least = time.monotonic(), 0.0
        try:
            await serve()
            status.down("the connection closed")
        except Rejected as rejected:
            log.error("%s", rejected)
            return
        except Exception as error:
            status.down(error)
            least = error.wait if isinstance(error, Unavailable) else 0
        if time.monotonic() - started > 600:
            pauses = backoff(300, first=1)
        await asyncio.sleep(max(next(pauses), least))


async def _daily_upkeep(conversation: Conversation, settings: Settings) -> None:
    while True:
        now = conversation.clock()
        try:
            if settings.backups:
                today = now.astimezone(settings.zone)
                await asyncio.to_thread(back_up_daily, settings.database, today, settings.backups)
            # Sweep only later: updates redelivered at a start are recognised by their receipts.
            await asyncio.sleep(3600)
            async with conversation.keeper.database.transaction() as sql:
                await inbox.sweep(sql, conversation.clock())
        except (OSError, sqlite3.Error, StoreError) as error:
            log.error("The daily backup or clean-up failed: %s", error)
            await asyncio.sleep(600)


def back_up_daily(path: Path, today: datetime, kept: int) -> None:
    prefix = f"{path.name}.daily-"
    target = path.with_name(f"{prefix}{today:%Y-%m-%d}")
    if not target.exists():
        files.backup(path, target)
    daily = sorted(file for file in path.parent.iterdir() if file.name.startswith(prefix))
    copies = [file for file in daily if len(file.name) == len(target.name) and file != target]
    cut_short = [file for file in daily if ".partial" in file.name.removeprefix(prefix)]
    # Today's copy stays even if a wrong clock has dated others later.
    for old in copies[::-1][kept - 1 :] + cut_short:
        old.unlink()
