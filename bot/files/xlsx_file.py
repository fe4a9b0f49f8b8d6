"""Reads the cells of an XLSX workbook as text, in bounded memory.

A workbook is a zip of XML parts, which are streamed here. openpyxl is not used for this: it gives a
cell's formula or its value but not both, and it builds every style and string before the first row,
which a hostile file can make cost gigabytes.
"""

import io
import posixpath
import re
import zlib
from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from functools import lru_cache
from typing import Any
from xml.sax import SAXException
from xml.sax.handler import ContentHandler
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from defusedxml.expatreader import create_parser

from bot.files.cells import sums_column
from bot.files.grid import MAX_ROWS, MAX_WIDTH, Row
from bot.i18n import Refused

_BUILT_IN_DATES = frozenset(map(str, (14, 15, 16, 17, 22)))

MAX_UNPACKED = 50_000_000
_READ_ERRORS = (
    BadZipFile, zlib.error, EOFError, OSError, RuntimeError, SAXException,
    LookupError, ValueError, OverflowError,
)  # fmt: skip
Element = tuple[str, Mapping[str, str], str]  # Its tag, attributes and text.
_MAX_PARTS = 10_000
_MAX_DEPTH = 50
_CHUNK = 1 << 18  # Longer than any cell, so a full chunk without a tag means a bad file.


def read_rows(data: bytes) -> Iterator[Row]:
    """Yield the rows of every tab, refusing a workbook that is damaged or too large."""
    try:
        book = _Workbook(_open_zip(data))
        size = 0
        for count, row in enumerate(book.rows(), 1):
            # Many cells can refer to one long shared string, so the zip's size is no bound.
            if (size := size + sum(map(len, row.cells.values()))) > MAX_UNPACKED:
                raise Refused("file-unpacks-too-large", limit=MAX_UNPACKED // 1_000_000)
            if count > MAX_ROWS:
                raise Refused("file-too-many-rows", limit=MAX_ROWS)
            yield row
    except _READ_ERRORS:
        raise Refused("file-damaged-workbook") from None


class _Workbook:
    """An open workbook: its tabs, and the strings and styles that their cells refer to."""

    def __init__(self, archive: ZipFile) -> None:
        self.archive = archive
        self.strings: list[str] = []
        self.date_styles: set[str] = set()
        self.epoch = date(1899, 12, 30)
        self.tabs: dict[str, str] = {}  # By path, so that no part is read twice.
        paths, kinds = {}, {}
        for _, link, _ in _elements(archive, "xl/_rels/workbook.xml.rels", "Relationship"):
            path = posixpath.normpath(posixpath.join("/xl", link["Target"]))[1:]
            paths[link["Id"]] = kinds[link["Type"].rpartition("/")[2]] = path
        for tag, attrs, _ in _elements(archive, "xl/workbook.xml", "sheet", "workbookPr"):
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
        for tag, _, text in _elements(self.archive, path, "t", "rPh", "si"):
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
        for tag, attrs, _ in _elements(self.archive, path, "numFmt", "cellStyleXfs", "xf"):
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
            for tag, attrs, text in _elements(self.archive, path, "v", "c", "t", "f", "row"):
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
            return str(self.epoch + timedelta(int(float(value))))
        return value if value.isdecimal() else f"{float(value):.15g}"


@lru_cache(maxsize=256)
def _column_index(name: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", name):
        raise ValueError(name)
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(name[::-1])) - 1


def _unescape(text: str) -> str:
    """Decode Excel's escapes, such as `_x000D_`."""
    return re.sub("_x(00[0-9A-Fa-f]{2})_", lambda code: chr(int(code[1], 16)), text).strip()


def _open_zip(data: bytes) -> ZipFile:
    """Open a workbook's zip and check its size by unpacking it, since its headers may lie."""
    if data.count(b"PK\x01\x02") > _MAX_PARTS:
        raise Refused("file-unknown-zip")
    archive = ZipFile(io.BytesIO(data))
    names = set(archive.namelist())
    if "xl/workbook.xml" not in names:
        other = {"content.xml", "xl/workbook.bin", "Index/Document.iwa"} & names
        raise Refused("file-other-spreadsheet" if other else "file-unknown-zip")
    # zipfile unpacks the other compression methods all at once, however little is read.
    if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in archive.infolist()):
        raise BadZipFile
    for rows, size in _running_totals(archive):
        if size > MAX_UNPACKED:
            raise Refused("file-unpacks-too-large", limit=MAX_UNPACKED // 1_000_000)
        if rows > MAX_ROWS:
            raise Refused("file-too-many-rows", limit=MAX_ROWS)
    return archive


def limit_usage(data: bytes) -> float:
    """The fraction of the import limits that a workbook uses: over 1, it is refused."""
    rows, size = max(_running_totals(ZipFile(io.BytesIO(data))))
    return max(rows / MAX_ROWS, size / MAX_UNPACKED)


def _elements(archive: ZipFile, path: str, *tags: str) -> Iterator[Element]:
    """Stream the XML elements that have one of these tags, each as it closes."""
    collector = _Collector(tags)
    parser = create_parser(forbid_dtd=True)
    parser.setContentHandler(collector)
    with archive.open(path) as part:
        while chunk := part.read(_CHUNK):
            if len(chunk) == _CHUNK and b"<" not in chunk:
                raise ValueError("endless tag")
            parser.feed(chunk)
            yield from collector.ended
            collector.ended.clear()
    parser.close()
    yield from collector.ended


def _running_totals(archive: ZipFile) -> Iterator[tuple[int, int]]:
    """Unpack the zip in chunks, yielding the number of rows and of bytes seen so far."""
    rows = size = 0
    for info in archive.infolist():
        with archive.open(info) as part:
            tail = b""  # The end of the previous chunk, in case a <row> tag spans two.
            while chunk := part.read(_CHUNK):
                if "worksheets/" in info.filename:
                    rows += len(re.findall(rb"<row[ />]", tail + chunk))
                size, tail = size + len(chunk), chunk[-4:]
                yield rows, size


class _Collector(ContentHandler):
    """A SAX handler that appends the wanted elements to `ended`."""

    def __init__(self, tags: tuple[str, ...]) -> None:
        super().__init__()
        self.tags = tags
        self.ended: list[Element] = []
        self.open: list[Any] = []
        self.text: list[str] = []

    def startElement(self, name: str, attrs: Any) -> None:
        self.open.append(attrs)
        self.text.clear()
        if len(self.open) > _MAX_DEPTH:
            raise ValueError("nested too deep")

    def characters(self, content: str) -> None:
        self.text.append(content)

    def endElement(self, name: str) -> None:
        attributes = self.open.pop()
        if (tag := name.rpartition(":")[2]) in self.tags:
            self.ended.append((tag, attributes, "".join(self.text)))
        self.text.clear()
