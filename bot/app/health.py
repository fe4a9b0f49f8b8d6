"""How a running bot tells `scala40 health` what is wrong, through a file beside the database."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from bot.adapters import Status
from core.store.database import Database

_WELL = "ok"
_BEAT_SECONDS = 30


async def report(path: Path, database: Database, statuses: Sequence[Status]) -> None:
    """Keep the bot's state in the file, and its date recent, until cancelled."""
    file, written, at = _file(path), "", 0.0
    with _alive(path).acquire(timeout=5):
        while True:
            if database.failing:
                with suppress(Exception):
                    await database.probe()
            state = trouble(database, statuses) or _WELL
            if state != written or time.monotonic() - at > _BEAT_SECONDS:
                written, at = state, time.monotonic()
                _write(file, written)
            await asyncio.sleep(0.25)


def trouble(database: Database, statuses: Sequence[Status]) -> str:
    """What is wrong with this running bot, or nothing."""
    faults = [f"{status.name} is not connected." for status in statuses if not status.connected]
    if database.failing:
        faults.append("The database cannot be written.")
    return " ".join(faults)


def fault(path: Path) -> str | None:
    """What is wrong with the bot that uses this database, as another process sees it."""
    if not _is_running(path):
        return "The bot is not running."
    try:
        if time.time() - _file(path).stat().st_mtime > 3 * _BEAT_SECONDS:
            return "The bot has stopped responding."
        state = _file(path).read_text()
    except OSError:
        return "The bot has not reported: it is starting, or the disk is full."
    return None if state == _WELL else state


def _is_running(path: Path) -> bool:
    lock = _alive(path)
    if not Path(lock.lock_file).exists():  # If root made it now, the bot could never take it.
        return False
    try:
        with lock.acquire(blocking=False):
            return False
    except Timeout:
        return True


def _write(file: Path, state: str) -> None:
    partial = file.with_suffix(".health-new")
    try:
        partial.touch(0o600)
        partial.write_text(state)
        partial.replace(file)
    except OSError:
        with suppress(OSError):
            file.unlink()


def _file(path: Path) -> Path:
    return path.with_name(f"{path.name}.health")


def _alive(path: Path) -> FileLock:
    """Held while the bot runs. The system lets go of it even after a kill."""
    return FileLock(f"{path}.running", mode=0o600)
