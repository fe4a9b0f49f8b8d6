"""`scala40 backup` and `scala40 restore`."""

import argparse
import sqlite3
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.app.settings import Settings
from core import StoreError
from core.store import erasures, files
from core.store.database import Database
from core.store.erasures import Erasure


async def backup(settings: Settings, args: argparse.Namespace) -> None:
    replaces = args.file.exists()
    files.backup(settings.database, args.file)
    print(f"Copied {settings.database} to {args.file}, and checked the copy.")
    if replaces:
        print(f"It replaced the file that was already at {args.file}.")


async def restore(settings: Settings, args: argparse.Namespace) -> None:
    path, copy = settings.database, args.file
    files.verify_backup(copy)
    known = await _erasures_if_readable(path)
    done = set(await _erasures(copy)) if known else set()
    missed = [erasure for erasure in known or () if erasure not in done]
    if missed:  # In a copy of the copy, so that what was erased is never back in service.
        with TemporaryDirectory(prefix=f"{path.name}.restoring-", dir=path.parent) as folder:
            files.backup(copy, cleaned := Path(folder, "copy.db"))
            await _repeat(cleaned, missed)
            kept = files.restore(cleaned, path)
    else:
        kept = files.restore(copy, path)
    print(f"Restored {path} from {copy}.")
    if known is None:
        print(
            "Erasures and revocations made since that copy cannot be applied again, because there"
            " was no readable database to learn them from. Repeat any that you know of."
        )
    else:
        revoked = sum(erasure.kind == "links" for erasure in missed)
        counts = f"erasures: {len(missed) - revoked}, revocations of links: {revoked}"
        print(f"Applied again what was erased or revoked since that copy ({counts}).")
    if kept:
        print(f"The database that it replaces is kept as {kept}.")


async def _erasures(path: Path) -> list[Erasure]:
    async with Database.open(path, read_only=True) as database, database.transaction() as sql:
        return await erasures.read(sql)


async def _erasures_if_readable(path: Path) -> list[Erasure] | None:
    """None if the database is missing, empty or damaged, which is often why it is restored."""
    try:
        return await _erasures(path) if files.verify(path, thorough=False) else None
    except (StoreError, sqlite3.Error):
        return None


async def _repeat(path: Path, missed: Sequence[Erasure]) -> None:
    from bot.engine import erasing  # Slow to import, and `health` runs every minute.

    async with Database.open(path) as database, database.transaction() as sql:
        await erasing.repeat(sql, missed)
