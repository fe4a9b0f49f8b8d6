"""Checks a database as it opens, and brings it up to this release's format."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import aiosqlite

from core.store import files
from core.store.erasures import sha256
from core.store.errors import MigrationFailed

_SETTINGS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
    PRAGMA temp_store = MEMORY;
"""


async def prepare(connection: aiosqlite.Connection, path: Path) -> None:
    """Set up a connection for writing. An older file is backed up, then upgraded."""
    version = await asyncio.to_thread(files.verify, path, read_only=False)
    files.make_private(path)  # Only now is the file known to be ours.
    await connection.executescript(_SETTINGS)
    if version < len(files.migrations()):
        if version:
            await asyncio.to_thread(files.backup, path, path.with_name(f"{path.name}.v{version}"))
        await _migrate(connection, path, version)


@asynccontextmanager
async def readable(path: Path) -> AsyncIterator[Path]:
    """The file itself if its format is current, and otherwise an upgraded temporary copy."""
    if await asyncio.to_thread(files.verify, path, thorough=False) == len(files.migrations()):
        yield path
        return
    with TemporaryDirectory(prefix="scala40-") as folder:
        copy = Path(folder, "copy.db")
        await asyncio.to_thread(files.backup, path, copy)
        # The copy's own version, in case a writer has upgraded the file in the meantime.
        version = await asyncio.to_thread(files.verify, copy, thorough=False)
        async with aiosqlite.connect(copy, isolation_level=None) as connection:
            await connection.executescript(_SETTINGS)
            await _migrate(connection, path, version)
        yield copy


async def _migrate(connection: aiosqlite.Connection, path: Path, version: int) -> None:
    """Run the later migrations in one transaction, so that a failure leaves the former format."""
    migrations = files.migrations()
    scripts = ";\n".join(script.read_text(encoding="utf-8") for script in migrations[version:])
    await connection.create_function("sha256", 1, sha256)
    try:
        # executescript commits whatever is open, so the transaction goes inside the script.
        await connection.executescript(
            f"BEGIN; {scripts};\n"
            f"PRAGMA application_id = {files.APPLICATION_ID};"
            f"PRAGMA user_version = {len(migrations)}; COMMIT;"
        )
    except sqlite3.Error as error:
        raise MigrationFailed(path, error) from None
