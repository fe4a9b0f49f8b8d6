"""A reply in Telegram's HTML."""

import html
import re
from functools import cache

from telegram.constants import MessageLimit

from bot.adapters import keyboard
from bot.engine.messages import Person, Reply, SignedButton
from bot.i18n import lexicon
from bot.render import paging
from bot.render.blocks import Bold, Columns, TextBlock
from bot.render.board import as_text

_DRASTIC_COMMANDS = ("end", "cancel", "leave", "forget")
_TOAST = 200


def pages(reply: Reply) -> list[str]:
    return paging.pages(as_text(reply.blocks), _render, MessageLimit.MAX_TEXT_LENGTH)


def caption(reply: Reply) -> str:
    """The reply as the caption of its picture, or nothing if it is not one or is too long."""
    text = "\n".join(pages(reply)) if reply.is_caption else ""
    return text if paging.size(text) <= MessageLimit.CAPTION_LENGTH else ""


def message(page: str, reply: Reply) -> dict[str, object]:
    """The fields that sending this page and editing it in have in common."""
    rows = [list(map(_button, row)) for row in keyboard(reply)]
    return {
        "text": page,
        "parse_mode": "HTML",
        "link_preview_options": {"is_disabled": True},
        "reply_markup": {"inline_keyboard": rows} if rows else None,
    }


def prompt(page: str, asker: Person, asked_in: int | None) -> dict[str, object]:
    """The fields that put the asker's phone, and no other, into reply mode.

    Telegram picks the sender of the message replied to, or whoever is mentioned.
    """
    fields: dict[str, object] = {"reply_markup": {"force_reply": True, "selective": True}}
    if asked_in:
        quoted = {"message_id": asked_in, "allow_sending_without_reply": True}
        return fields | {"reply_parameters": quoted}
    user = asker.account.removeprefix("telegram:")
    return fields | {"text": f'<a href="tg://user?id={user}">{html.escape(asker.name)}</a>\n{page}'}


def toast(text: str) -> str:
    while paging.size(text) > _TOAST:
        text = text[: min(len(text), _TOAST) - 2] + "…"
    return text


def _button(button: SignedButton) -> dict[str, str]:
    fields = {"text": button.label, "url" if button.is_link else "callback_data": button.data}
    return fields | {"style": button.style} if button.style else fields


@cache
def _as_code() -> re.Pattern[str]:
    """What is shown as code, so that an @name pings nobody and a stray touch sends no command."""
    drastic = "|".join(lexicon.pattern(f"commands.{name}") for name in _DRASTIC_COMMANDS)
    return re.compile(rf"@\w+|(?<![\w/])/(?:{drastic})\b")


def _render(block: TextBlock) -> str:
    if isinstance(block, Columns):
        return "<pre>" + html.escape(str(block), quote=False) + "</pre>"
    text = html.escape(str(block), quote=False)
    if _as_code().search(text):  # Code cannot be bold as well.
        return _as_code().sub(r"<code>\g<0></code>", text)
    return f"<b>{text}</b>" if isinstance(block, Bold) else text
