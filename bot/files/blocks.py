"""A game as the bot lays it out on a sheet: a block for people, then its journal in marker rows."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, tzinfo
from itertools import groupby
from typing import NamedTuple
from uuid import UUID

from bot.files.cells import is_dash, is_score, label, number
from bot.files.dates import from_serial, readings
from bot.files.grid import Row
from bot.i18n import Refused, Translator
from core.errors import BadJournal
from core.game import Game
from core.journal import UNDATED
from core.journal_import import decode_journal
from core.names import fold
from core.record import Record, encode_journal

MARKER = "scala40"
_PIECE = 29_000  # A spreadsheet's cell holds 32,767 characters.
_EDGE = "~"  # Around each piece, so that none is trimmed or taken for a number or a formula.
Cells = list[str | int | date | None]


class Block(NamedTuple):
    header: Cells
    body: list[Cells]
    total: Cells
    markers: list[Cells]


def block(record: Record, words: Translator, zone: tzinfo | None, *, accounts: bool) -> Block:
    game = record.game
    day = None if record.started_at == UNDATED else record.started_at.astimezone(zone).date()
    *body, (_, totals) = _figures(game)
    status = None if game.status == "finished" else words(f"file-label-{game.status}")
    # In ASCII, which any encoding keeps.
    text = json.dumps(encode_journal(record.steps, accounts=accounts), separators=(",", ":"))
    pieces = (text[start : start + _PIECE] for start in range(0, len(text), _PIECE))
    return Block(
        [*headings(words), *game.seats],
        [
            [record.number, day, words(what) if isinstance(what, str) else what, *figures]
            for what, figures in body
        ],
        [record.number, status, words("file-label-total"), *totals],
        [[MARKER, record.id, f"{_EDGE}{piece}{_EDGE}"] for piece in pieces],
    )


def headings(words: Translator) -> list[str]:
    return [words(f"file-label-{heading}") for heading in ("game", "date", "hand")]


def separate(rows: Sequence[Row]) -> tuple[list[Record], list[list[Row]]]:
    """The games that carry their journal, and the runs of rows that are left."""
    records = []
    plain: list[list[Row]] = [[]]
    for marked, run in groupby(rows, is_marker):
        if not marked:
            plain[-1] = list(run)
            continue
        markers, above = list(run), plain[-1]
        record = _record(markers)
        start = next((i for i in reversed(range(len(above))) if _is_header(above[i])), None)
        if start is None:
            raise markers[0].refuse("file-marker-alone")
        _compare(record, above[start:], markers[0])
        records.append(record)
        plain[-1:] = [above[:start], []]
    return records, [run for run in plain if run]


def _figures(game: Game) -> Iterator[tuple[int | str, list[int | None]]]:
    """Each row's hand number or the key of its label, and its figures in seat order."""
    restarts = defaultdict(list)
    for restart in game.restarts:
        key = "file-label-reentry" if restart.reentry else "file-label-join"
        figures = [restart.total if seat == restart.player else None for seat in game.seats]
        restarts[restart.after_hand].append((key, figures))
    yield from restarts[0]
    for hand in game.hands:
        yield hand.number, [hand.points.get(seat) for seat in game.seats]
        yield from restarts[hand.number]
    yield "file-label-total", [game.totals[seat] for seat in game.seats]


def is_marker(row: Row) -> bool:
    texts = row.cells.values()
    return MARKER in texts and any(re.match(rf"{_EDGE}.{{32}}|\w{{8}}-\w{{4}}-", t) for t in texts)


def _is_header(row: Row) -> bool:
    return [label(text) for text in row.cells.values()][:3] == ["game", "date", "hand"]


def _record(markers: list[Row]) -> Record:
    try:
        cells = [list(row.cells.values()) for row in markers]
        [game_id] = {row[1] for row in cells}
        journal = json.loads("".join(row[2][1:-1] for row in cells))
        return Record(str(UUID(game_id)), decode_journal(journal))
    except (BadJournal, LookupError, ValueError, RecursionError):
        raise markers[0].refuse("file-marker-damaged") from None


def _compare(record: Record, rows: list[Row], marker: Row) -> None:
    """Refuses a block that shows something other than what its journal says."""

    def edited(row: Row, column: int | None, expected: object) -> Refused:
        was = "–" if expected is None else expected
        return row.refuse("file-edited", column, expected=was, marker=marker.number)

    header, *body = rows
    seats = record.game.seats
    game_column, date_column, hand_column, *named = header.cells
    columns = [*named, *range(max(header.cells) + 1, max(header.cells) + len(seats) + 1)]
    for column, seat in zip(columns, seats, strict=False):
        if not _is_name(header.cells.get(column, ""), seat):
            raise edited(header, column, seat)
    own = (game_column, date_column, hand_column)
    body = [row for row in body if any(map(is_score, row.cells.values()))]
    expected = list(_figures(record.game))
    if len(body) != len(expected):
        raise header.refuse("file-edited-rows", marker=marker.number)
    for row, (_, figures) in zip(body, expected, strict=True):
        by_column = dict(zip(columns, figures, strict=False))
        for column in sorted({*by_column, *row.cells}.difference(own)):
            text, figure = row.cells.get(column, ""), by_column.get(column)
            if number(text) != figure or (column in by_column and not figure and _is_word(text)):
                raise edited(row, column, figure)
        if not _is_day(row.cells.get(date_column, ""), record):
            day = None if record.started_at == UNDATED else record.started_at.date()
            raise edited(row, date_column, day)


def _is_word(text: str) -> bool:
    return number(text) is None and not is_dash(text)


def _is_name(text: str, name: str) -> bool:
    if "?" in text:  # What an older encoding leaves of the letters that it lacks.
        text, name = (re.sub(r"[^ -~]|\?", "", spelling) for spelling in (text, name))
    return fold(text).strip("' ") == fold(name).strip("' ")


def _is_day(text: str, record: Record) -> bool:
    """Within a day, since the file does not say in which time zone it was written."""
    days = [day for day in readings(text) or [from_serial(text)] if day]
    return not days or any(abs(day - record.started_at.date()).days <= 1 for day in days)
