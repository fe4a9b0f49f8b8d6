"""Reads the cells of an XLSX workbook as text, in bounded memory.

A workbook is a zip of XML parts, which are streamed here. openpyxl is not used for this: it gives a
cell's formula or its value but not both, and it builds every style and string before the first row,
which a hostile file can make cost gigabytes.
"""

import posixpath
import re
from collections.abc import Iterator
from datetime import date, timedelta
from functools import lru_cache
from zipfile import ZipFile

from bot.files.archive import elements
from bot.files.cells import sums_column
from bot.files.grid import MAX_WIDTH, Row

_BUILT_IN_DATES = frozenset(map(str, range(14, 23)))


def read_rows(archive: ZipFile) -> Iterator[Row]:
    """Yield the rows of every tab."""
    return _Workbook(archive).rows()


class _Workbook:
    """An open workbook: its tabs, and the strings and styles that their cells refer to."""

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
        for tag, attrs, _ in elements(archive, "xl/workbook.xml", "sheet", "workbookPr"):
            if tag == "sheet":
                [link_id] = [value for key, value in attrs.items() if key.endswith(":id")]
                self.tabs[paths[link_id]] = attrs["name"]
            elif attrs.get("date1904") in ("1", "true"):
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
                self.strings.append(_unescape("".join(runs)))
                runs.clear()

    def read_styles(self, path: str) -> None:
        """Find the styles that show a number as a date."""
        from openpyxl.styles.numbers import is_date_format

        dates, style = set(_BUILT_IN_DATES), 0
        for tag, attrs, _ in elements(self.archive, path, "numFmt", "cellStyleXfs", "xf"):
            if tag == "numFmt" and is_date_format(attrs["formatCode"][:255]):
                dates.add(attrs["numFmtId"])
            elif tag == "cellStyleXfs":  # Cells index only the xf elements that follow this list.
                self.date_styles, style = set(), 0
            elif tag == "xf":
                if attrs.get("numFmtId") in dates:
                    self.date_styles.add(str(style))
                style += 1

    def rows(self) -> Iterator[Row]:
        for path, tab in self.tabs.items():
            cells: dict[int, str] = {}
            sums: list[int] = []
            number, column, value, formula = 0, -1, "", None
            for tag, attrs, text in elements(self.archive, path, "v", "c", "t", "f", "row"):
                if tag in ("v", "t"):
                    value += text
                elif tag == "f":
                    formula = text
                elif tag == "c":
                    name = attrs.get("r", "").rstrip("0123456789")
                    column = _column_index(name) if name else column + 1
                    kind = attrs.get("t", "n")
                    if value:
                        value = self.cell_text(value, kind, attrs.get("s", "0"))
                    elif formula is not None and kind != "str":
                        value = f"={formula}"  # The file holds no computed value for it.
                    if value and len(cells) <= MAX_WIDTH:
                        cells[column] = value
                        if formula and sums_column(formula, column):
                            sums.append(column)
                    value, formula = "", None
                else:
                    number = int(attrs.get("r", number + 1))
                    if cells:
                        yield Row(tab, number, cells, tuple(sums))
                    cells, sums, column = {}, [], -1

    def cell_text(self, value: str, kind: str, style: str) -> str:
        """Convert a cell's stored value to text, according to its type and style."""
        if kind == "s":
            return self.strings[int(value)]
        if kind == "b":
            return "TRUE" if value == "1" else "FALSE"
        if kind != "n":
            return _unescape(value)
        if style in self.date_styles and 0 <= float(value) < 1_000_000:
            days, minutes = divmod(int(float(value) * 1440 + 0.001), 1440)
            day = str(self.epoch + timedelta(days)) if days else ""
            clock = f"{minutes // 60:02}:{minutes % 60:02}" if minutes or not days else ""
            return f"{day} {clock}".strip()
        return value if value.isdecimal() else f"{float(value):.15g}"


@lru_cache(maxsize=256)
def _column_index(name: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", name):
        raise ValueError(name)
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(name[::-1])) - 1


def _unescape(text: str) -> str:
    """Decode Excel's escapes, such as `_x000D_`."""
    return re.sub("_x(00[0-9A-Fa-f]{2})_", lambda code: chr(int(code[1], 16)), text).strip()
