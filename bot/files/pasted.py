"""Turns rows that were pasted into a chat back into a CSV file."""

import re

from bot.files.cells import is_dash, is_score

_RULE = re.compile(r"[\s|:=+-]*[-=]{3}[\s|:=+-]*|```\w*")  # Under a Markdown table's header.


def as_csv(text: str) -> bytes:
    """Cells may be separated as in a CSV file, by bars, or by spaces.

    Chats trim a message, and some turn its tabs into spaces, so empty cells may be lost.
    """
    lines = [line for line in text.splitlines() if not _RULE.fullmatch(line)]
    scored = [line for line in lines if any(map(str.isdigit, line))]
    if scored and all("|" in line for line in scored[-2:]):
        rows = [line.strip().removeprefix("|").removesuffix("|").split("|") for line in lines]
    elif any("\t" in line for line in scored):
        rows = _with_corner([line.split("\t") for line in lines])
    elif any(re.search("[,;]", line) for line in scored[-2:]):
        return "\n".join(lines).encode(errors="replace")
    else:
        # Where columns are set well apart, a single space is part of a name.
        is_wide = all(re.search(r"\S\s{2,}\S", line) for line in scored[-2:])
        rows = [re.split(r"\s{2,}" if is_wide else r"\s+", line.strip()) for line in lines]
        rows = _with_corner(rows)
    quoted = (("\t".join('"' + cell.replace('"', '""') + '"' for cell in row)) for row in rows)
    return "\n".join(["sep=\t", *quoted]).encode(errors="replace")


def _with_corner(rows: list[list[str]]) -> list[list[str]]:
    """Put back the empty first cell of a header that is one cell short of the row under it."""
    is_short = len(rows) > 1 and len(rows[0]) + 1 == len(rows[1])
    if is_short and (is_dash(rows[1][-1]) or is_score(rows[1][-1])):
        return [["", *rows[0]], *rows[1:]]
    return rows
