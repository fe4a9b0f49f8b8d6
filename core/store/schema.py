"""Checks a database as it opens, and brings it up to this release's format."""

import asyncio
import sqlite3
from pathlib import Path

import aiosqlite

from core.store import files

_SETTINGS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
    PRAGMA temp_store = MEMORY;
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
    files.make_private(path)  # Only now is the file known to be ours.
    await connection.executescript(_SETTINGS)
    if version and pending:
        await asyncio.to_thread(files.backup, path, path.with_name(f"{path.name}.v{version}"))
    if pending:
        try:
            await connection.executescript(_upgrade(pending, version + len(pending)))
        except sqlite3.Error as error:
            raise files.StoreError(
                f"Cannot bring {path} up to date ({error}); it is left as it was."
            ) from None


def _upgrade(scripts: list[Path], version: int) -> str:
    """One transaction for them all, so that after a failure the former release still works."""
    steps = ";\n".join(script.read_text(encoding="utf-8") for script in scripts)
    # executescript commits whatever is open, so the transaction goes inside the script.
    return (
        f"BEGIN; {steps};\n"
        f"PRAGMA application_id = {files.APPLICATION_ID}; PRAGMA user_version = {version}; COMMIT;"
    )
