"""Games in from a file, whose kind is told from its bytes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import tzinfo
from itertools import chain, islice

from bot.files import archive, blocks, scoring, sheets, text, workbook
from bot.files.grid import Remarks, Row, gathered
from bot.files.totals import as_points, checked, first_running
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
_FIRST_LOOK = 2000  # Rows.
_LIMITS = ("file-too-many-players", "file-too-many-hands", "file-long-name", "file-high-score")


@dataclass(frozen=True)
class Found:
    records: tuple[Record, ...]  # Oldest first, with unique ids, and already replayed.
    remarks: tuple[tuple[str, Mapping[str, object]], ...]  # Message keys and their facts.


class MaybeTotals(Refused):
    """The figures look like running totals, and nobody said whether they are."""


def read(data: bytes, *, rules: Rules, totals: bool | None, zone: tzinfo | None) -> Found:
    """`rules`, `totals` and `zone` apply to people's own sheets. An export carries its own."""
    for key, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise Refused(key)
    remarks = Remarks()
    try:
        if re.match(rb"PK(\x03\x04|\x05\x06)", data):
            records = _from_rows(workbook.read_rows(data), rules, totals, zone, remarks)
        elif _is_json(data, encoding := text.encoding_of(data)):
            records = archive.read(data, encoding)
        else:
            records = _from_rows(text.read_rows(data, encoding), rules, totals, zone, remarks)
    except UnicodeDecodeError:
        raise Refused("file-is-binary") from None
    return Found(_in_order(records, remarks), remarks.listed())


def _is_json(data: bytes, encoding: str) -> bool:
    """Refuses what is neither JSON nor a sheet."""
    start = data[:4096].decode(encoding, "ignore").lstrip(text.BOM).strip()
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
    top = gathered(islice(rows, _FIRST_LOOK))
    if len(top) > MAX_HANDS and not any(map(blocks.is_marker, top)):
        # A long sheet that breaks a limit mostly does so from the top: say so before reading on.
        try:
            scoring.check_limits(_papers([top], rules, totals, Remarks()), rules)
        except Refused as refused:
            if refused.key in _LIMITS:  # Any other fault may come of cutting the sheet short.
                raise
    exported, plain = blocks.separate(gathered(chain(top, rows)))
    papers = _papers(plain, rules, totals, remarks)
    if not papers and not exported:
        raise Refused("file-no-games")
    return exported + scoring.records(papers, rules, zone, remarks)


def _papers(
    plain: list[list[Row]], rules: Rules, totals: bool | None, remarks: Remarks
) -> list[sheets.Paper]:
    papers = list(sheets.papers(plain, remarks))
    if totals is None and (suspect := first_running(papers)):
        raise MaybeTotals("file-maybe-totals", **suspect.place())
    if totals:
        papers = [as_points(paper, rules) for paper in papers]
    return list(checked(papers, remarks, running=bool(totals)))


def _in_order(records: list[Record], remarks: Remarks) -> tuple[Record, ...]:
    unique: dict[str, Record] = {}
    for record in records:
        first = unique.setdefault(record.id, record)
        # Replayed here, so that the caller need not do it on the event loop.
        if first.game != record.game:
            raise Refused("file-same-id", id=record.id)
        if first is not record:
            remarks.add("file-repeated-game")
    return tuple(sorted(unique.values(), key=lambda record: record.started_at))
