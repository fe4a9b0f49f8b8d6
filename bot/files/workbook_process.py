"""Run as a program: reads a workbook on standard input, and prints each row as a line of JSON.

calamine allocates a tab's whole rectangle, and aborts the process if that fails. One stray far cell
can ask for gigabytes, so it runs apart from the bot, with little memory.
"""

import io
import json
import re
import sys
from collections.abc import Iterable, Sequence
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, CellError

MAX_UNPACKED = 50_000_000
_MAX_MEMORY = 256 * 2**20
_MAX_SECONDS = 60
# calamine reads a formula that has no saved result as a blank. These turn it into text.
_UNSAVED_FORMULAS = {
    rb'<(\w+:|)c( r="\w+")?(?![^<>]*t="str")[^<>]*>\s*<\1f\b[^<>]*(?:/>|>([^<]*)</\1f>)'
    rb"\s*(?:<\1v ?/>|<\1v></\1v>)?\s*</\1c>": rb'<\1c\2 t="str"><\1v>=\3</\1v></\1c>',
    rb"<table:table-cell(?![^<>]*office:value-type)(?=[^<>]*table:formula)": (
        rb'\g<0> office:value-type="string" office:string-value="="'
    ),
}


def _unpacked(data: bytes) -> io.BytesIO:
    """A zip's parts, stored again with their unsaved formulas as text."""
    out = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as packed, ZipFile(out, "w") as unpacked:
        for part in packed.infolist():
            content = packed.open(part).read(part.file_size)  # No more than the size it declared.
            for formula, text in _UNSAVED_FORMULAS.items():
                content = re.sub(formula, text, content)
            unpacked.writestr(part.filename, content)
    out.seek(0)
    return out


def _text(value: object) -> str:
    if isinstance(value, CellError):
        return value.value
    return f"{value:.15g}" if isinstance(value, float) else str(value).strip()


def _print_rows(data: bytes) -> None:
    file = _unpacked(data) if data.startswith(b"PK") else io.BytesIO(data)
    book = CalamineWorkbook.from_filelike(file)
    for name in book.sheet_names:
        tab = book.get_sheet_by_name(name, load_merged_cells=False)
        if tab.start is None:
            continue
        rows: Iterable[Sequence[object]] = tab.iter_rows(preserve_errors=True)
        for number, values in enumerate(rows, 1):
            placed = enumerate(values, tab.start[1])
            if cells := [(column, _text(value)) for column, value in placed if value != ""]:
                print(json.dumps([name, number, cells]))


if __name__ == "__main__":
    if sys.platform == "linux":  # Other systems lack these limits, or do not enforce them.
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (_MAX_MEMORY, _MAX_MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (_MAX_SECONDS, _MAX_SECONDS))
    _print_rows(sys.stdin.buffer.read())
