"""Reads the rows of an .xlsx, .xls or .ods workbook, which `workbook_process` opens."""

import io
import json
import sys
from collections.abc import Iterator
from subprocess import PIPE, Popen
from tempfile import TemporaryFile
from zipfile import BadZipFile, ZipFile

from bot.files import workbook_process
from bot.files.grid import Row
from bot.files.workbook_process import MAX_UNPACKED
from bot.i18n import Refused

SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0")


def read_rows(data: bytes) -> Iterator[Row]:
    """Yield the filled rows of every tab, refusing a workbook that is damaged or too large."""
    too_large = Refused("file-unpacks-too-large", limit=MAX_UNPACKED // 1_000_000)
    if len(data) > MAX_UNPACKED or (data.startswith(b"PK") and _unpacked_size(data) > MAX_UNPACKED):
        raise too_large
    with TemporaryFile() as file, TemporaryFile() as errors:
        file.write(data)
        file.seek(0)
        command, size = [sys.executable, "-P", workbook_process.__file__], 0
        with Popen(command, stdin=file, stdout=PIPE, stderr=errors) as process:
            for line in process.stdout or ():
                # Many cells can share one long text, so the file's size is no bound.
                if (size := size + len(line)) > MAX_UNPACKED:
                    raise too_large
                tab, number, cells = json.loads(line)
                yield Row(tab, number, {column: text for column, text in cells if text})
        errors.seek(0)
        error = errors.read()
    if process.returncode < 0 or b"MemoryError" in error or b"Cell limit" in error:
        raise Refused("file-far-cell")
    if process.returncode:
        raise Refused("file-damaged-workbook")


def _unpacked_size(data: bytes) -> int:
    try:
        parts = ZipFile(io.BytesIO(data)).infolist()
    except (BadZipFile, ValueError, NotImplementedError):
        raise Refused("file-damaged-workbook") from None
    if not any(p.filename.lower().startswith(("xl/", "xl\\", "content.xml")) for p in parts):
        raise Refused("file-unknown-zip")
    return sum(part.file_size for part in parts)
