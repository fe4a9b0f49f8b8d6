"""The zip of XML parts that a workbook is, opened without believing what it says of itself."""

import io
import re
import zlib
from collections.abc import Iterator, Mapping
from typing import Any
from xml.sax import SAXException
from xml.sax.handler import ContentHandler
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from defusedxml.expatreader import create_parser

from bot.files.grid import MAX_ROWS
from bot.i18n import Refused

MAX_UNPACKED = 50_000_000
FAULTS = (
    BadZipFile, zlib.error, EOFError, OSError, RuntimeError, SAXException,
    LookupError, ValueError, OverflowError,
)  # fmt: skip
Element = tuple[str, Mapping[str, str], str]  # Its tag, attributes and text.
_MAX_PARTS = 10_000
_MAX_DEPTH = 50
_CHUNK = 1 << 18  # Longer than any cell, so that every whole chunk holds a tag.


def opened(data: bytes) -> ZipFile:
    if data.count(b"PK\x01\x02") > _MAX_PARTS:
        raise Refused("file-unknown-zip")
    archive = ZipFile(io.BytesIO(data))
    names = set(archive.namelist())
    if "xl/workbook.xml" not in names:
        other = {"content.xml", "xl/workbook.bin", "Index/Document.iwa"} & names
        raise Refused("file-other-spreadsheet" if other else "file-unknown-zip")
    # Other methods unpack all at once, however little is asked for.
    if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in archive.infolist()):
        raise BadZipFile
    for rows, size in _growth(archive):
        if size > MAX_UNPACKED:
            raise Refused("file-unpacks-too-large", limit=MAX_UNPACKED // 1_000_000)
        if rows > MAX_ROWS:
            raise Refused("file-too-many-rows", limit=MAX_ROWS)
    return archive


def load(data: bytes) -> float:
    """How much of its limits a workbook takes up: over 1, it cannot be imported."""
    rows, size = max(_growth(ZipFile(io.BytesIO(data))))
    return max(rows / MAX_ROWS, size / MAX_UNPACKED)


def elements(archive: ZipFile, path: str, *tags: str) -> Iterator[Element]:
    """Each element with one of these tags, as it ends. No tree is built."""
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


def _growth(archive: ZipFile) -> Iterator[tuple[int, int]]:
    """The rows that can be seen without parsing, and the bytes, so far."""
    rows = size = 0
    for info in archive.infolist():
        with archive.open(info) as part:
            tail = b""  # Too short to hold a tag, but it may begin one.
            while chunk := part.read(_CHUNK):
                if "worksheets/" in info.filename:
                    rows += len(re.findall(rb"<row[ />]", tail + chunk))
                size, tail = size + len(chunk), chunk[-4:]
                yield rows, size


class _Collector(ContentHandler):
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
