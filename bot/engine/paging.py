"""Shows a long list a page at a time."""

from collections.abc import Callable

from bot.engine.actions import Action
from bot.engine.buttons import Button
from bot.engine.context import Context


def paged(
    context: Context, page: int, count: int, size: int, show_page: Callable[[int], Action]
) -> tuple[slice, list[list[Button]]]:
    """Which of `count` items are on a page, from 0, and the row of buttons that turn it, if any.

    A list can shrink after its buttons are shown, so a page past the end is the last.
    """
    last = max(0, count - 1) // size
    page, buttons = min(page, last), []
    if page > 0:
        buttons.append(context.button("previous-page", show_page(page - 1), "always"))
    if page < last:
        buttons.append(context.button("next-page", show_page(page + 1), "always"))
    return slice(page * size, (page + 1) * size), [buttons] if buttons else []
