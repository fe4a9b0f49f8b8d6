"""Opens the zip of XML parts that a workbook is, and streams them in bounded memory."""

import io
import re
import zlib
from collections.abc import Iterator, Mapping, Sized
from typing import Any
from xml.sax import SAXException
from xml.sax.handler import ContentHandler
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from defusedxml.expatreader import create_parser

from bot.files.grid import MAX_ROWS
from bot.i18n import Refused

MAX_UNPACKED = 50_000_000
READ_ERRORS = (
    BadZipFile, zlib.error, EOFError, OSError, RuntimeError, SAXException,
    LookupError, ValueError, OverflowError,
)  # fmt: skip
Element = tuple[str, Mapping[str, str], str]  # Its tag, attributes and text.
_ROW_TAG = re.compile(rb"<(?:table:table-)?row[ />]")
_MAX_PARTS = 10_000
_MAX_DEPTH = 50
_CHUNK = 1 << 18  # Longer than any cell, so a full chunk without a tag means a bad file.


def open_zip(data: bytes) -> ZipFile:
    """Open a workbook's zip and check its size by unpacking it, since its headers may lie."""
    if data.count(b"PK\x01\x02") > _MAX_PARTS:
        raise Refused("file-unknown-zip")
    archive = ZipFile(io.BytesIO(data))
    names = set(archive.namelist())
    if not names & {"xl/workbook.xml", "content.xml"}:
        other = {"xl/workbook.bin", "Index/Document.iwa"} & names
        raise Refused("file-other-spreadsheet" if other else "file-unknown-zip")
    # zipfile unpacks the other compression methods all at once, however little is read.
    if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in archive.infolist()):
        raise BadZipFile
    for rows, size in unpacked_sizes(archive):
        check_size(rows, size)
    return archive


def check_size(rows: int, size: int) -> None:
    """Refuse a workbook with too many rows, or too many bytes once unpacked."""
    if size > MAX_UNPACKED:
        raise Refused("file-unpacks-too-large", limit=MAX_UNPACKED // 1_000_000)
    if rows > MAX_ROWS:
        raise Refused("file-too-many-rows", limit=MAX_ROWS)


def elements(archive: ZipFile, path: str, *tags: str) -> Iterator[Element]:
    """Stream the XML elements that have one of these tags, each as it closes."""
    collector = _Collector(tags)
    for _ in parse_in_chunks(archive, path, collector):
        yield from collector.ended
        collector.ended.clear()


def parse_in_chunks(archive: ZipFile, path: str, handler: ContentHandler) -> Iterator[None]:
    """Feed an XML part to a SAX handler, pausing after each chunk so that it can be emptied."""
    parser = create_parser(forbid_dtd=True)
    parser.setContentHandler(handler)
    with archive.open(path) as part:
        while chunk := part.read(_CHUNK):
            if len(chunk) == _CHUNK and b"<" not in chunk:
                raise ValueError("endless tag")
            parser.feed(chunk)
            yield
    parser.close()
    yield


def check_depth(open_elements: Sized) -> None:
    """Fail on XML that is nested more deeply than any workbook's."""
    if len(open_elements) > _MAX_DEPTH:
        raise ValueError("nested too deep")


def unpacked_sizes(archive: ZipFile) -> Iterator[tuple[int, int]]:
    """Unpack the zip in chunks, yielding the number of rows and of bytes seen so far."""
    rows = size = 0
    for info in archive.infolist():
        with archive.open(info) as part:
            tail = b""  # The end of the previous chunk, in case a row's tag spans two.
            while chunk := part.read(_CHUNK):
                if "worksheets/" in info.filename or info.filename == "content.xml":
                    text = tail + chunk
                    rows += sum(tag.end() > len(tail) for tag in _ROW_TAG.finditer(text))
                size, tail = size + len(chunk), chunk[-20:]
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
        check_depth(self.open)

    def characters(self, content: str) -> None:
        self.text.append(content)

    def endElement(self, name: str) -> None:
        attributes = self.open.pop()
        if (tag := name.rpartition(":")[2]) in self.tags:
            self.ended.append((tag, attributes, "".join(self.text)))
        self.text.clear()
