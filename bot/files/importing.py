"""Reads games from a file, whose format is detected from its bytes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import tzinfo
from itertools import chain, islice

from bot.files import csv_file, xlsx_file
from bot.files.export import blocks, json_file
from bot.files.grid import Remarks, Row, collect_rows
from bot.files.sheets.games import SheetGame, read_games
from bot.files.sheets.records import check_limits, to_records
from bot.files.sheets.totals import as_points, check_totals, find_running_totals
from bot.i18n import Refused
from core.record import Record
from core.rules import MAX_HANDS, Rules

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
    """The games that a file holds, and the warnings to show before importing them."""

    records: tuple[Record, ...]  # Oldest first, with unique ids, and already replayed.
    remarks: tuple[tuple[str, Mapping[str, object]], ...]  # Message keys and their facts.


class MaybeTotals(Refused):
    """Raised when a sheet looks like running totals, and the caller did not say if it is."""


def read(data: bytes, *, rules: Rules, totals: bool | None, zone: tzinfo | None) -> Found:
    """Read the games in an export or a score sheet, or raise `Refused` with the cause.

    `rules`, `totals` and `zone` apply only to people's own sheets, since an export carries its own.
    `totals` says whether the figures are running totals; None means that it is not known.
    """
    for key, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise Refused(key)
    remarks = Remarks()
    try:
        if re.match(rb"PK(\x03\x04|\x05\x06)", data):
            records = _from_rows(xlsx_file.read_rows(data), rules, totals, zone, remarks)
        elif _is_json(data, encoding := csv_file.encoding_of(data)):
            records = json_file.read(data, encoding)
        else:
            records = _from_rows(csv_file.read_rows(data, encoding), rules, totals, zone, remarks)
    except UnicodeDecodeError:
        raise Refused("file-is-binary") from None
    return Found(_unique_by_date(records, remarks), remarks.summary())


def _is_json(data: bytes, encoding: str) -> bool:
    """Whether the text is JSON rather than CSV. Empty files, binaries and HTML are refused."""
    start = data[:4096].decode(encoding, "ignore").lstrip(csv_file.BOM).strip()
    if not start and len(data) <= 4096:
        raise Refused("file-is-empty")
    if re.search(r"[\x00-\x08\x0e-\x19]", start):
        raise Refused("file-is-binary")
    if re.match(r"<(?:[!?]|html|head|body|table|div|meta|svg)", start, re.IGNORECASE):
        raise Refused("file-is-web-page")
    return bool(re.match(r'(?:(?:```|//).*\s+)?(?:\{\s*["{}]|\[\s*[][{"])', start))


def _from_rows(
    rows: Iterator[Row], rules: Rules, totals: bool | None, zone: tzinfo | None, remarks: Remarks
) -> list[Record]:
    """Read the exported games and the hand-kept ones in a sheet's rows."""
    top = collect_rows(islice(rows, _EARLY_CHECK_ROWS))
    if len(top) > MAX_HANDS and not any(map(blocks.is_marker, top)):
        # A long sheet that breaks a limit usually does so early: refuse it before reading the rest.
        try:
            check_limits(_sheet_games([top], rules, totals, Remarks()), rules)
        except Refused as refused:
            if refused.key in _LIMIT_KEYS:  # Other faults may be due to reading only the top.
                raise
    exported, plain = blocks.split_exported(collect_rows(chain(top, rows)))
    games = _sheet_games(plain, rules, totals, remarks)
    if not games and not exported:
        raise Refused("file-no-games")
    return exported + to_records(games, rules, zone, remarks)


def _sheet_games(
    plain: list[list[Row]], rules: Rules, totals: bool | None, remarks: Remarks
) -> list[SheetGame]:
    """Read the hand-kept games, as the points of each hand."""
    games = list(read_games(plain, remarks))
    if totals is None and (suspect := find_running_totals(games)):
        raise MaybeTotals("file-maybe-totals", **suspect.location())
    if totals:
        games = [as_points(game, rules) for game in games]
    return list(check_totals(games, remarks, running=bool(totals)))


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
