"""Reads games from a file, whose format is detected from its bytes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import tzinfo

from bot.files import csv_file, workbook
from bot.files.export import game_rows, json_file
from bot.files.grid import Facts, Row, collect_rows
from bot.files.sheets import read_sheet
from bot.files.sheets.choices import NO_CHOICES, Answer, Attempt, Choices
from bot.files.text import decode
from bot.i18n import Refused
from core.club.group_data import NO_DATA, GroupData
from core.game.rules import Rules
from core.records.journal_import import decode_journal
from core.records.record import Record, encode_journal

_SIGNATURES = {
    "file-is-pdf": rb"%PDF-",
    "file-is-picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp|II\*\x00|MM\x00\*",
    "file-unknown-zip": rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a",
    "file-is-database": rb"SQLite format 3\x00",
}


@dataclass(frozen=True)
class Found:
    """The games that a file holds, and what to say before importing them."""

    records: tuple[Record, ...]  # Oldest first, with unique ids, and already replayed.
    remarks: tuple[tuple[str, Facts], ...]  # Message keys and their facts.
    layouts: tuple[str, ...] = ()  # Keys of the messages that say how a sheet was read.
    offers: tuple[Answer, ...] = ()  # Its other likely readings.
    data: GroupData = NO_DATA


def read(data: bytes, rules: Rules, zone: tzinfo | None, choices: Choices = NO_CHOICES) -> Found:
    """Read the games in an export or a score sheet, or raise an `ImportQuestion` or `Refused`.

    The options apply only to people's own sheets, since an export carries its own.
    """
    for key, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise Refused(key)
    attempt = Attempt(choices, rules, zone)
    if data.startswith(workbook.SIGNATURES):
        return _from_rows(workbook.read_rows(data), attempt)
    if (text := decode(data)) is None:
        raise Refused("file-is-binary")
    if _is_json(text):
        return _found(*json_file.read(text), attempt)
    return _from_rows(csv_file.read_rows(text), attempt)


def _is_json(text: str) -> bool:
    """Whether the text is JSON rather than CSV. Empty files, binaries and HTML are refused."""
    start = text[:4096].strip()
    if not start and len(text) <= 4096:
        raise Refused("file-is-empty")
    if re.search(r"[\x00-\x08\x0e-\x19]", start):
        raise Refused("file-is-binary")
    if re.match(r"<(?:[!?]|html|head|body|table|div|meta|svg)", start, re.IGNORECASE):
        raise Refused("file-is-web-page")
    return bool(re.match(r'(?:(?:```|//).*\s+)?(?:\{\s*["{}]|\[\s*[][{"])', start))


def _from_rows(rows: Iterator[Row], attempt: Attempt) -> Found:
    """Read the exported games and the hand-kept ones in a sheet's rows."""
    data, others = game_rows.split_data(collect_rows(rows))
    exported, plain = game_rows.split_exported(others)
    records, attempt = read_sheet(plain, attempt, may_be_empty=bool(exported or data))
    for record in records:  # What is stored must read back, and so pass an export's checks.
        decode_journal(encode_journal(record.steps, accounts=False))
    return _found(exported + records, data, attempt)


def _found(records: list[Record], data: GroupData, attempt: Attempt) -> Found:
    """Sort the games by date and drop repeats, refusing different games with the same id."""
    unique: dict[str, Record] = {}
    for record in records:
        first = unique.setdefault(record.id, record)
        # `game` replays the journal and caches it, so the caller need not on the event loop.
        if first.game != record.game:
            raise Refused("file-same-id", id=record.id)
        if first is not record:
            attempt.remarks.add("file-repeated-game")
    games = tuple(sorted(unique.values(), key=lambda record: record.started_at))
    return Found(games, attempt.remarks.summary(), (*attempt.layouts,), (*attempt.offers,), data)
