"""Reads and writes CSV."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from bot.files.cells import escape_formula, is_dash, is_score, sums_column
from bot.files.grid import MAX_ROWS, MAX_WIDTH, Row
from bot.i18n import Refused, lexicon

_LONGEST_LINE = 200_000


def read_rows(text: str) -> Iterator[Row]:
    """Read CSV whose separator is declared in a `sep=` line, or else detected."""
    lines = _lines(text)
    if declared := re.match(r'"?sep=(.)"?[,;\s]*$', lines[0], re.IGNORECASE):
        separator = declared[1]
        del lines[0]
    else:
        # The comma is listed last so that it loses a tie: it may be a decimal comma.
        separator = max(";\t,", key=partial(_fit, lines[:200]))
    number = 0
    try:
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
        for number, cells in enumerate(reader, 1):
            filled = {column: cell for column, cell in enumerate(map(str.strip, cells)) if cell}
            sums = (c for c, cell in filled.items() if cell[0] == "=" and sums_column(cell, c))
            yield Row("", number, filled, tuple(sums))
    except (csv.Error, ValueError):
        raise Row("", number + 1, {}).refuse("file-bad-quotes") from None


def write_rows(rows: Iterable[Sequence[object]], language: str) -> bytes:
    """Write CSV with the separator that Excel expects in that language."""
    out = io.StringIO()
    writer = csv.writer(out, delimiter=lexicon.entry("language.csv-separator", language))
    writer.writerows([escape_formula(c) if isinstance(c, str) else c for c in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")


def _lines(text: str) -> list[str]:
    stream = io.StringIO(text, newline=None)
    lines: list[str] = []
    while line := stream.readline(_LONGEST_LINE):
        lines.append(line.lstrip("\ufeff"))  # Joined files have a byte-order mark each.
        if len(lines) > MAX_ROWS:
            raise Refused("file-too-many-rows", limit=MAX_ROWS)
        if len(line) == _LONGEST_LINE:
            raise Row("", len(lines), {}).refuse("file-too-wide", limit=MAX_WIDTH)
    return lines


def _fit(lines: list[str], separator: str) -> tuple[int, int]:
    """Count the lines in which this separator gives two or more scores, then those it splits."""
    rows = [line[:1000].split(separator) for line in lines]
    cells = (filter(None, (cell.strip('" \r\n\t') for cell in row)) for row in rows)
    scored = sum(sum(is_score(cell) or is_dash(cell) for cell in row) > 1 for row in cells)
    return scored, 0 if scored else sum(len(row) > 1 for row in rows)
