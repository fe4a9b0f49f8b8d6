"""Cuts a reply into messages that a platform will take, never in the middle of its markup."""

from collections.abc import Callable, Iterator, Sequence

from bot.render.blocks import Columns, TextBlock

Render = Callable[[TextBlock], str]


def pages(blocks: Sequence[TextBlock], render: Render, limit: int) -> list[str]:
    done: list[str] = []
    page = ""
    for block in blocks:
        for text in _pieces(block, render, limit):
            if page and size(page) + 1 + size(text) > limit:
                done.append(page)
                page = ""
            page = f"{page}\n{text}" if page else text
    return [text.strip("\n") for text in (*done, page) if text.strip()]


def size(text: str) -> int:
    """The length in UTF-16 units, which is how the platforms count."""
    return len(text.encode("utf-16-le", "replace")) // 2


def _pieces(block: TextBlock, render: Render, limit: int) -> Iterator[str]:
    text = render(block)
    if size(text) <= limit:
        yield text
        return
    for half in _halves(block):
        yield from _pieces(half, render, limit)


def _halves(block: TextBlock) -> tuple[TextBlock, TextBlock]:
    if isinstance(block, Columns) and len(block.lines) > 1:
        middle = len(block.lines) // 2
        return Columns(block.lines[:middle]), Columns(block.lines[middle:])
    text = str(block)
    middle = len(text) // 2
    cut = next((at for gap in "\n " if (at := text.rfind(gap, middle // 2, middle)) > 0), middle)
    return text[:cut], text[cut:].lstrip("\n ")
