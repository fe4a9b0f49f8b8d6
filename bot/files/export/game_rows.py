"""Writes and reads a game in a CSV or XLSX export.

Each game is a block of rows for people to read, followed by marker rows. A marker row holds
`MARKER`, the game's id and a piece of its journal as JSON. Import restores the game from the
journal, and refuses a block that no longer agrees with it. The group's data ends
the file in marker rows of its own.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, tzinfo
from itertools import groupby
from typing import Any
from uuid import UUID

import msgspec

from bot.files.cells import is_dash, is_score, label, number
from bot.files.dates import date_readings, from_serial
from bot.files.export.json_file import read_data
from bot.files.grid import Row
from bot.i18n import Refused, Translator
from core.club.days import day_of
from core.club.group_data import NO_DATA, GroupData
from core.errors import BadJournal
from core.game.journal import UNDATED
from core.game.names import fold
from core.game.state import Game, Penalty
from core.records.journal_import import decode_journal
from core.records.record import Record, encode_journal

MARKER = "scala40"
_KEYS = ["game", "date", "hand"]  # The columns before the players'.
_DATA_ID = "group"  # In place of a game's id.
STANDINGS_MARKER = (MARKER, "standings")  # Heads a tab that is only for people to read.
_PIECE_LENGTH = 29_000  # A spreadsheet's cell holds 32,767 characters.
# Wraps each piece, so that a spreadsheet neither trims it nor takes it for a number or a formula.
_DELIMITER = "~"
Cells = list[str | int | date | None]


class BoldRow(Cells):
    """A row that a workbook shows in bold."""


class HiddenRow(Cells):
    """A row that a workbook hides."""


def of_game(record: Record, say: Translator, zone: tzinfo | None, *, accounts: bool) -> list[Cells]:
    """Lay out one game as rows, the last of them empty."""
    game = record.game
    day = None if record.started_at == UNDATED else day_of(record.started_at, zone)
    *body, (_, totals) = _score_rows(game)
    status = None if game.status == "finished" else say(f"file-label-{game.status}")
    status_or_day = status or (None if body else day)
    return [
        BoldRow([*headings(say), *game.seats]),
        *(
            [record.number, day, say(what) if isinstance(what, str) else what, *figures]
            for what, figures in body
        ),
        BoldRow([record.number, status_or_day, say("file-label-total"), *totals]),
        *_markers(record.id, encode_journal(record.steps, accounts=accounts)),
        [],
    ]


def of_data(data: GroupData) -> list[Cells]:
    return _markers(_DATA_ID, msgspec.to_builtins(data)) if data else []


def _markers(key: str, content: object) -> list[Cells]:
    # json.dumps writes ASCII, which survives the sheet being saved in another encoding.
    text = json.dumps(content, separators=(",", ":"))
    pieces = (text[start : start + _PIECE_LENGTH] for start in range(0, len(text), _PIECE_LENGTH))
    return [HiddenRow([MARKER, key, f"{_DELIMITER}{piece}{_DELIMITER}"]) for piece in pieces]


def headings(say: Translator) -> list[str]:
    return [say(f"file-label-{heading}") for heading in _KEYS]


def split_data(rows: Sequence[Row]) -> tuple[GroupData, list[Row]]:
    """Return the group's data, from however many exports were joined, and the other rows."""
    data, others = NO_DATA, list[Row]()
    unread = {row.tab for row in rows if tuple(row.cells.values()) == STANDINGS_MARKER}
    rows = [row for row in rows if row.tab not in unread]
    for marked, run in groupby(rows, lambda row: [*row.cells.values()][:2] == [MARKER, _DATA_ID]):
        if not marked:
            others += run
            continue
        markers = list(run)
        try:
            data += read_data(_content(markers))
        except (LookupError, ValueError, RecursionError):
            raise markers[0].refuse("file-marker-damaged") from None
    return data, others


def split_exported(rows: Sequence[Row]) -> tuple[list[Record], list[list[Row]]]:
    """Return the exported games, and the runs of rows that belong to none of them."""
    records = []
    plain: list[list[Row]] = [[]]
    for marked, run in groupby(rows, is_marker):
        if not marked:
            plain[-1] = list(run)
            continue
        markers, above = list(run), plain[-1]
        if _is_reordered(markers[0]):
            raise markers[0].refuse("file-columns-moved")
        record = _record(markers)
        start = next((i for i in reversed(range(len(above))) if _is_header(above[i])), None)
        if start is None:
            raise markers[0].refuse("file-marker-alone")
        _check_unedited(record, above[start:], markers[0])
        records.append(record)
        plain[-1:] = [above[:start], []]
    return records, [run for run in plain if run]


def _score_rows(game: Game) -> Iterator[tuple[int | str, list[int | None]]]:
    """Yield each row's hand number or label key, with its figures in seat order."""
    after = defaultdict(list)
    for each in game.between_hands:
        if isinstance(each, Penalty):
            key, figure = "file-label-penalty", each.points
        else:
            key, figure = "file-label-reentry" if each.reentry else "file-label-join", each.total
        figures = [figure if seat == each.player else None for seat in game.seats]
        after[each.after_hand].append((key, figures))
    yield from after[0]
    for hand in game.hands:
        yield hand.number, [hand.points.get(seat) for seat in game.seats]
        yield from after[hand.number]
    yield "file-label-total", [game.totals[seat] for seat in game.seats]


def is_marker(row: Row) -> bool:
    texts = row.cells.values()
    return MARKER in texts and any(
        re.match(rf"{_DELIMITER}.{{32}}|\w{{8}}-\w{{4}}-", t) for t in texts
    )


def _is_header(row: Row) -> bool:
    return {*_KEYS} <= {label(text) for text in row.cells.values()}


def _is_reordered(marker: Row) -> bool:
    first, second, *_ = marker.cells.values()
    return first != MARKER or second.startswith(_DELIMITER)


def _record(markers: list[Row]) -> Record:
    """Rebuild a game from its marker rows."""
    try:
        [game_id] = {[*row.cells.values()][1] for row in markers}
        return Record(str(UUID(game_id)), decode_journal(_content(markers)))
    except (BadJournal, LookupError, ValueError, RecursionError):
        raise markers[0].refuse("file-marker-damaged") from None


def _content(markers: list[Row]) -> Any:
    return json.loads("".join([*row.cells.values()][2][1:-1] for row in markers))


def _check_unedited(record: Record, rows: list[Row], marker: Row) -> None:
    """Refuse a block that shows something other than what its journal says."""

    def edited(row: Row, column: int | None, expected: object) -> Refused:
        was = "–" if expected is None else expected
        return row.refuse("file-edited", column, expected=was, marker=marker.number)

    header, *body = rows
    seats = record.game.seats
    game_column, date_column, hand_column, *named = header.cells
    texts = [fold(text).strip("' ") for text in header.cells.values()]
    names = [fold(seat).strip("' ") for seat in seats]
    if [*map(label, texts[:3])] != _KEYS or (texts[3:] != names and {*texts[3:]} == {*names}):
        raise header.refuse("file-columns-moved")
    columns = [*named, *range(max(header.cells) + 1, max(header.cells) + len(seats) + 1)]
    for column, seat in zip(columns, seats, strict=False):
        if not _is_name(header.cells.get(column, ""), seat):
            raise edited(header, column, seat)
    own = (game_column, date_column, hand_column)
    body = [row for row in body if any(map(is_score, row.cells.values()))]
    expected = list(_score_rows(record.game))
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
    """Whether a heading is still this name, allowing for what a spreadsheet does on saving."""
    if "?" in text:  # Saving in a legacy encoding turns the letters that it lacks into "?".
        text, name = (re.sub(r"[^ -~]|\?", "", spelling) for spelling in (text, name))
    return fold(text).strip("' ") == fold(name).strip("' ")


def _is_day(text: str, record: Record) -> bool:
    """Whether a cell has no date, or one within a day of the game's start.

    The margin is there because the file does not say in which time zone it was written.
    """
    days = [day for day in date_readings(text) or [from_serial(text)] if day]
    return not days or any(abs(day - record.started_at.date()).days <= 1 for day in days)
