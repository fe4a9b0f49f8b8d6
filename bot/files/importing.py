"""Reads games from a file, whose format is detected from its bytes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import tzinfo
from itertools import chain, islice

from bot.files import archive, csv_file, ods_file, xlsx_file
from bot.files.export import game_rows, json_file
from bot.files.grid import Remarks, Row, collect_rows, truncate
from bot.files.sheets import lists_winners, read_games
from bot.files.sheets.choices import Answer, Choices, Reading
from bot.files.sheets.records import to_records
from bot.files.text import decode
from bot.i18n import Refused
from core.club.group_data import NO_DATA, GroupData
from core.game.rules import Rules
from core.records.record import Record

_SIGNATURES = {
    "file-is-pdf": rb"%PDF-",
    "file-is-picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp|II\*\x00|MM\x00\*",
    "file-is-old-excel": rb"\xd0\xcf\x11\xe0",
    "file-unknown-zip": rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a",
    "file-is-database": rb"SQLite format 3\x00",
}
_EARLY_CHECK_ROWS = 2000
_LIMIT_KEYS = ("file-too-many-players", "file-too-many-hands", "file-long-name", "file-high-score")


@dataclass(frozen=True)
class Found:
    """The games that a file holds, and what to say before importing them."""

    records: tuple[Record, ...]  # Oldest first, with unique ids, and already replayed.
    remarks: tuple[tuple[str, Mapping[str, object]], ...]  # Message keys and their facts.
    layouts: tuple[str, ...] = ()  # Keys of the messages that say how a sheet was read.
    offers: tuple[Answer, ...] = ()  # Its other likely readings.
    data: GroupData = NO_DATA


def read(
    data: bytes,
    *,
    rules: Rules,
    totals: bool | None = None,
    zone: tzinfo | None,
    choices: Choices | None = None,
) -> Found:
    """Read the games in an export or a score sheet, or raise `Refused` with the cause.

    The options apply only to people's own sheets, since an export carries its own. `totals` is
    short for choosing running totals or points. A `Doubt` says which choices would settle it.
    """
    choices = choices or Choices()
    if totals is not None:
        choices = replace(choices, figures="totals" if totals else "points")
    for key, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise Refused(key)
    reading = Reading(choices)
    if re.match(rb"PK(\x03\x04|\x05\x06)", data):
        records, extra = _from_rows(_workbook_rows(data), rules, zone, reading)
    elif (text := decode(data)) is None:
        raise Refused("file-is-binary")
    elif _is_json(text):
        records, extra = json_file.read(text)
    else:
        records, extra = _from_rows(csv_file.read_rows(text), rules, zone, reading)
    if unknown := sorted((choices.keep | choices.skip) - reading.headings):
        raise Refused("file-no-such-heading", word=truncate(unknown[0]))
    unique = _unique_by_date(records, reading.remarks)
    return Found(unique, reading.remarks.summary(), (*reading.layouts,), (*reading.offers,), extra)


def _workbook_rows(data: bytes) -> Iterator[Row]:
    """Yield the rows of every tab, refusing a workbook that is damaged or too large."""
    try:
        book = archive.open_zip(data)
        is_excel = "xl/workbook.xml" in book.namelist()
        size = 0
        for count, row in enumerate((xlsx_file if is_excel else ods_file).read_rows(book), 1):
            # Many cells can share one long text, so the zip's size is no bound.
            size += sum(map(len, row.cells.values()))
            archive.check_size(count, size)
            yield row
    except archive.READ_ERRORS:
        raise Refused("file-damaged-workbook") from None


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


def _from_rows(
    rows: Iterator[Row], rules: Rules, zone: tzinfo | None, reading: Reading
) -> tuple[list[Record], GroupData]:
    """Read the exported games and the hand-kept ones in a sheet's rows."""
    top = collect_rows(islice(rows, _EARLY_CHECK_ROWS))
    if len(top) == _EARLY_CHECK_ROWS and not any(map(game_rows.is_marker, top)):
        # A long sheet that breaks a limit usually does so early: refuse it before reading the rest.
        try:
            read_games([top], rules, Reading(reading.choices))
        except Refused as refused:
            if refused.key in _LIMIT_KEYS:  # Other faults may be due to reading only the top.
                raise
    data, others = game_rows.split_data(collect_rows(chain(top, rows)))
    exported, plain = game_rows.split_exported(others)
    games = read_games(plain, rules, reading)
    if not (games or exported or data):
        raise Refused("file-only-winners" if lists_winners(plain) else "file-no-games")
    return exported + to_records(games, rules, zone, reading.remarks), data


def _unique_by_date(records: list[Record], remarks: Remarks) -> tuple[Record, ...]:
    """Sort the games by date and drop repeats, refusing different games with the same id."""
    unique: dict[str, Record] = {}
    for record in records:
        first = unique.setdefault(record.id, record)
        # `game` replays the journal and caches it, so the caller need not on the event loop.
        if first.game != record.game:
            raise Refused("file-same-id", id=record.id)
        if first is not record:
            remarks.add("file-repeated-game")
    return tuple(sorted(unique.values(), key=lambda record: record.started_at))
