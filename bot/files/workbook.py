"""Reads a workbook's cells as text.

openpyxl gives a cell's formula or its value but not both, and builds every style and string
before the first row, which a hostile file can make cost gigabytes.
"""

import posixpath
import re
from collections.abc import Iterator
from datetime import date, timedelta
from functools import lru_cache
from zipfile import ZipFile

from bot.files.cells import adds_up
from bot.files.grid import MAX_ROWS, MAX_WIDTH, Row
from bot.files.package import FAULTS, MAX_UNPACKED, elements, opened
from bot.i18n import Refused

_BUILT_IN_DATES = frozenset(map(str, (14, 15, 16, 17, 22)))


def read_rows(data: bytes) -> Iterator[Row]:
    try:
        book = _Book(opened(data))
        size = 0
        for count, row in enumerate(book.rows(), 1):
            # Many cells can share one long text, which is a kind of packing too.
            if (size := size + sum(map(len, row.cells.values()))) > MAX_UNPACKED:
                raise Refused("file-unpacks-too-large", limit=MAX_UNPACKED // 1_000_000)
            if count > MAX_ROWS:
                raise Refused("file-too-many-rows", limit=MAX_ROWS)
            yield row
    except FAULTS:
        raise Refused("file-damaged-workbook") from None


class _Book:
    def __init__(self, archive: ZipFile) -> None:
        self.archive = archive
        self.strings: list[str] = []
        self.date_styles: set[str] = set()
        self.epoch = date(1899, 12, 30)
        self.tabs: dict[str, str] = {}  # By path, so that no part is read twice.
        paths, kinds = {}, {}
        for _, link, _ in elements(archive, "xl/_rels/workbook.xml.rels", "Relationship"):
            path = posixpath.normpath(posixpath.join("/xl", link["Target"]))[1:]
            paths[link["Id"]] = kinds[link["Type"].rpartition("/")[2]] = path
        for tag, facts, _ in elements(archive, "xl/workbook.xml", "sheet", "workbookPr"):
            if tag == "sheet":
                [link_id] = [value for key, value in facts.items() if key.endswith(":id")]
                self.tabs[paths[link_id]] = facts["name"]
            elif facts.get("date1904") in ("1", "true"):
                self.epoch = date(1904, 1, 1)
        if kinds.get("sharedStrings") in archive.namelist():
            self.read_strings(kinds["sharedStrings"])
        if kinds.get("styles") in archive.namelist():
            self.read_styles(kinds["styles"])

    def read_strings(self, path: str) -> None:
        runs: list[str] = []
        for tag, _, text in elements(self.archive, path, "t", "rPh", "si"):
            if tag == "t":
                runs.append(text)
            elif tag == "rPh":  # A guide to pronunciation, not part of the text.
                runs.pop()
            else:
                self.strings.append(_unescaped("".join(runs)))
                runs.clear()

    def read_styles(self, path: str) -> None:
        from openpyxl.styles.numbers import is_date_format

        dates, style = set(_BUILT_IN_DATES), 0
        for tag, facts, _ in elements(self.archive, path, "numFmt", "cellStyleXfs", "xf"):
            if tag == "numFmt" and is_date_format(facts["formatCode"][:255]):
                dates.add(facts["numFmtId"])
            elif tag == "cellStyleXfs":  # Cells number their styles from after these.
                self.date_styles, style = set(), 0
            elif tag == "xf":
                if facts.get("numFmtId") in dates:
                    self.date_styles.add(str(style))
                style += 1

    def rows(self) -> Iterator[Row]:
        for path, tab in self.tabs.items():
            cells: dict[int, str] = {}
            sums: list[int] = []
            number, column, value, formula = 0, -1, "", None
            for tag, facts, text in elements(self.archive, path, "v", "c", "t", "f", "row"):
                if tag in ("v", "t"):
                    value += text
                elif tag == "f":
                    formula = text
                elif tag == "c":
                    name = facts.get("r", "").rstrip("0123456789")
                    column = _column(name) if name else column + 1
                    kind = facts.get("t", "n")
                    if value:
                        value = self.shown(value, kind, facts.get("s", "0"))
                    elif formula is not None and kind != "str":
                        value = f"={formula}"  # No program has worked it out yet.
                    if value and len(cells) <= MAX_WIDTH:
                        cells[column] = value
                        if formula and adds_up(formula, column):
                            sums.append(column)
                    value, formula = "", None
                else:
                    number = int(facts.get("r", number + 1))
                    if cells:
                        yield Row(tab, number, cells, tuple(sums))
                    cells, sums, column = {}, [], -1

    def shown(self, value: str, kind: str, style: str) -> str:
        if kind == "s":
            return self.strings[int(value)]
        if kind == "b":
            return "TRUE" if value == "1" else "FALSE"
        if kind != "n":
            return _unescaped(value)
        if style in self.date_styles and 0 <= float(value) < 1_000_000:
            return str(self.epoch + timedelta(int(float(value))))
        return value if value.isdecimal() else f"{float(value):.15g}"


@lru_cache(maxsize=256)
def _column(name: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", name):
        raise ValueError(name)
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(name[::-1])) - 1


def _unescaped(text: str) -> str:
    return re.sub("_x(00[0-9A-Fa-f]{2})_", lambda code: chr(int(code[1], 16)), text).strip()
