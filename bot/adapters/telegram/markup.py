"""A reply in Telegram's HTML."""

import html
import re

from telegram import ForceReply, InlineKeyboardButton, InlineKeyboardMarkup
from telegram.constants import MessageLimit

from bot.chat import paging
from bot.chat.messages import Block, Bold, Columns, Reply

_MENTION = re.compile(r"@\w+")
_TOAST = 200


def pages(reply: Reply) -> list[str]:
    return paging.pages(reply.blocks, _render, MessageLimit.MAX_TEXT_LENGTH)


def keyboard(reply: Reply) -> InlineKeyboardMarkup | ForceReply | None:
    if reply.prompt:  # In privacy mode the bot hears only replies.
        return ForceReply()
    rows = [[InlineKeyboardButton(b.label, callback_data=b.data) for b in r] for r in reply.buttons]
    return InlineKeyboardMarkup(rows) if rows else None


def toast(text: str) -> str:
    while paging.size(text) > _TOAST:
        text = text[: min(len(text), _TOAST) - 2] + "…"
    return text


def _render(block: Block) -> str:
    if isinstance(block, Columns):
        return "<pre>" + html.escape("\n".join(block.lines), quote=False) + "</pre>"
    text = html.escape(block.text if isinstance(block, Bold) else block, quote=False)
    # As code, an @name pings nobody. Code cannot be bold as well.
    if _MENTION.search(text):
        return _MENTION.sub(r"<code>\g<0></code>", text)
    return f"<b>{text}</b>" if isinstance(block, Bold) else text
