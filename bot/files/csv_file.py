"""Reads and writes CSV."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice

from bot.files.cells import escape_formula, is_dash, is_score
from bot.files.grid import MAX_WIDTH, Row
from bot.i18n import lexicon

_LONGEST_LINE = 200_000


def read_rows(text: str) -> Iterator[Row]:
    """Read CSV whose separator is declared in a `sep=` line, or else detected."""
    lines = _lines(text)
    top = list(islice(lines, 200))
    if declared := re.match(r'"?sep=(.)"?[,;\s]*$', top[0], re.IGNORECASE):
        separator, top = declared[1], top[1:]
    else:
        # The comma is listed last so that it loses a tie: it may be a decimal comma.
        separator = max(";\t|,", key=partial(_fit, top))
    number = 0
    try:
        reader = csv.reader(
            chain(top, lines), delimiter=separator, skipinitialspace=True, strict=True
        )
        for number, cells in enumerate(reader, 1):
            yield Row("", number, {c: text for c, text in enumerate(map(str.strip, cells)) if text})
    except (csv.Error, ValueError):
        raise Row("", number + 1, {}).refuse("file-bad-quotes") from None


def write_rows(rows: Iterable[Sequence[object]], language: str) -> bytes:
    """Write CSV with the separator that Excel expects in that language."""
    out = io.StringIO()
    writer = csv.writer(out, delimiter=lexicon.entry("language.csv-separator", language))
    writer.writerows([escape_formula(c) if isinstance(c, str) else c for c in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")


def _lines(text: str) -> Iterator[str]:
    for number, line in enumerate(re.finditer(r"[^\r\n]*(?:\r\n?|\n|\Z)", text), 1):
        if line.end() - line.start() > _LONGEST_LINE:
            raise Row("", number, {}).refuse("file-too-wide", limit=MAX_WIDTH)
        if line[0]:
            yield line[0].lstrip("\ufeff")  # Joined files have a byte-order mark each.


def _fit(lines: list[str], separator: str) -> tuple[int, int]:
    """Count the lines in which this separator gives two or more scores, then those it splits."""
    rows = [line[:1000].split(separator) for line in lines]
    cells = (filter(None, (cell.strip('" \r\n\t') for cell in row)) for row in rows)
    scored = sum(sum(is_score(cell) or is_dash(cell) for cell in row) > 1 for row in cells)
    return scored, 0 if scored else sum(len(row) > 1 for row in rows)
