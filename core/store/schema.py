"""Checks a database as it opens, and brings it up to this release's format."""

import asyncio
from pathlib import Path

import aiosqlite

from core.store import files

_SETTINGS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
"""


async def prepare(connection: aiosqlite.Connection, path: Path, *, read_only: bool) -> None:
    version = await asyncio.to_thread(
        files.verify, path, thorough=not read_only, read_only=read_only
    )
    pending = files.migrations()[version:]
    if read_only:
        if pending:
            raise files.StoreError(f"{path} needs upgrading: start the bot or `scala40 play` once.")
        return
    await connection.executescript(_SETTINGS)
    if version and pending:
        await asyncio.to_thread(files.backup, path, path.with_name(f"{path.name}.v{version}"))
    for number, script in enumerate(pending, version + 1):
        # executescript commits whatever is open, so the transaction goes inside the script.
        await connection.executescript(
            f"BEGIN; {script.read_text(encoding='utf-8')};"
            f"PRAGMA application_id = {files.APPLICATION_ID}; PRAGMA user_version = {number};"
            "COMMIT;"
        )
