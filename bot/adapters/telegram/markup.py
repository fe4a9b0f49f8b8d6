"""A reply in Telegram's HTML."""

import html
import re

from telegram.constants import MessageLimit

from bot.engine.messages import Reply
from bot.render import paging
from bot.render.blocks import Bold, Columns, TextBlock
from bot.render.board import as_text

_MENTION = re.compile(r"@\w+")
_TOAST = 200


def pages(reply: Reply) -> list[str]:
    return paging.pages(as_text(reply.blocks), _render, MessageLimit.MAX_TEXT_LENGTH)


def message(page: str, reply: Reply) -> dict[str, object]:
    """A request's fields for this page, with the reply's buttons."""
    rows = [[{"text": b.label, "callback_data": b.data} for b in row] for row in reply.buttons]
    keys = {"inline_keyboard": rows} if rows else None
    return {
        "text": page,
        "parse_mode": "HTML",
        "link_preview_options": {"is_disabled": True},
        # In privacy mode the bot hears only replies.
        "reply_markup": {"force_reply": True} if reply.prompt else keys,
    }


def toast(text: str) -> str:
    while paging.size(text) > _TOAST:
        text = text[: min(len(text), _TOAST) - 2] + "…"
    return text


def _render(block: TextBlock) -> str:
    if isinstance(block, Columns):
        return "<pre>" + html.escape("\n".join(block.lines), quote=False) + "</pre>"
    text = html.escape(block.text if isinstance(block, Bold) else block, quote=False)
    # As code, an @name pings nobody. Code cannot be bold as well.
    if _MENTION.search(text):
        return _MENTION.sub(r"<code>\g<0></code>", text)
    return f"<b>{text}</b>" if isinstance(block, Bold) else text
