"""A link as a QR code."""

import io

import segno


def png(link: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="png", scale=12)
    return picture.getvalue()


def modules(link: str) -> list[list[int]]:
    """The code's rows, with 1 for a dark square."""
    return [list(row) for row in segno.make_qr(link).matrix]


def text(link: str) -> str:
    """The code in block characters, for a terminal."""
    lines = io.StringIO()
    segno.make_qr(link).terminal(lines, border=2, compact=True)
    return lines.getvalue()
