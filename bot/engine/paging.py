"""Shows a long list a page at a time."""

from dataclasses import replace
from typing import Any

from bot.engine.buttons import Button
from bot.engine.context import Context


def paged(context: Context, action: Any, count: int, size: int) -> tuple[slice, list[list[Button]]]:
    """Which of `count` items are on the action's `page`, and the row of buttons that turn it.

    Pages count from 0. A list can shrink after it is shown, so a page past the end is the last.
    """
    last = max(0, count - 1) // size
    page = min(action.page, last)
    buttons = [
        context.button(key, replace(action, page=to), "always")
        for key, to in (("previous-page", page - 1), ("next-page", page + 1))
        if 0 <= to <= last
    ]
    return slice(page * size, (page + 1) * size), [buttons] if buttons else []
