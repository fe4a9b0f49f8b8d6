"""Inputs are stored before they are confirmed, and marked as handled together with their effect."""

import json
from collections.abc import Mapping
from datetime import datetime, timedelta

from core.store.sql import Sql

# Telegram redelivers for a day, and may reuse ids after a quiet week.
KEPT = timedelta(days=3)


async def receive(sql: Sql, payloads: Mapping[str, str], now: datetime) -> set[str]:
    """Store payloads by receipt, and give the receipts that had not been seen before."""
    rows = await sql.rows(
        "INSERT OR IGNORE INTO inbox (receipt, received_at, payload)"
        " SELECT key, ?, value FROM json_each(?) RETURNING receipt",
        int(now.timestamp()),
        json.dumps(payloads),
    )
    return {row["receipt"] for row in rows}


async def waiting(sql: Sql, prefix: str) -> list[tuple[str, str]]:
    """Receipts and payloads that are not handled yet, in order of arrival."""
    rows = await sql.rows(
        "SELECT receipt, payload FROM inbox INDEXED BY inbox_waiting"
        " WHERE payload IS NOT NULL AND instr(receipt, ?) = 1 ORDER BY id",
        prefix,
    )
    return [(row["receipt"], row["payload"]) for row in rows]


async def mark_handled(sql: Sql, receipt: str, now: datetime) -> None:
    await sql.run(
        "INSERT INTO inbox (receipt, received_at) VALUES (?, ?)"
        " ON CONFLICT (receipt) DO UPDATE SET payload = NULL",
        receipt,
        int(now.timestamp()),
    )


async def sweep(sql: Sql, now: datetime) -> None:
    """Drop old receipts, and files that nobody confirmed."""
    limit = int((now - KEPT).timestamp())
    await sql.run("DELETE FROM inbox WHERE payload IS NULL AND received_at < ?", limit)
    await sql.run("DELETE FROM uploads WHERE received_at < ?", limit)
