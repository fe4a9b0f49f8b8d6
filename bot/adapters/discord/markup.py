"""A reply in Discord's Markdown and components."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import discord

from bot.adapters import keyboard
from bot.engine import in_rows
from bot.engine.messages import Form, Reply, SignedButton
from bot.render import paging
from bot.render.blocks import Bold, Columns, TextBlock
from bot.render.board import as_text

_MARKS = re.compile(r"[\\*_~`|<\[]|^ *[#>-]|:(?=\w+:|//)", re.MULTILINE)
_PINGS = re.compile("@(?=everyone|here)")
_COMMAND = re.compile(r"(?<![\w/])/((?:\\_|[a-z])+)(?![\w/])")  # As it reads once escaped.
_STYLES = {
    None: discord.ButtonStyle.secondary,
    "primary": discord.ButtonStyle.primary,
    "danger": discord.ButtonStyle.danger,
}
_ROWS = _ROW_WIDTH = 5


def messages(reply: Reply, mentions: Mapping[str, str]) -> list[dict[str, Any]]:
    """The fields of each message that the reply takes. `mentions` is by command name."""
    pages = paging.pages(as_text(reply.blocks), partial(_render, mentions, reply.links), 2000)
    # No embeds, which are hidden wherever link previews are off. An edit removes any old one.
    return [
        {"content": page, "embeds": [], "view": view(keyboard(reply) if n == len(pages) else [])}
        for n, page in enumerate(pages, 1)
    ]


def view(layout: Sequence[Sequence[SignedButton]]) -> discord.ui.View:
    pickers = [row for row in layout if any(button.picks for button in row)]
    rows = [row for row in layout if row not in pickers]
    room = _ROWS - len(pickers)
    if len(rows) > room or any(len(row) > _ROW_WIDTH for row in rows):
        rows = _packed([button for row in rows for button in row], room)
    made = discord.ui.View(timeout=None)
    seen = set()
    for number, row in enumerate([*pickers, *rows]):
        for button in row:
            if button.data not in seen:
                seen.add(button.data)
                made.add_item(_item(button, number))
    # Stopped, it is not kept in memory. Taps are routed by their data, so they outlive restarts.
    made.stop()
    return made


def modal(form: Form) -> discord.ui.Modal:
    made = discord.ui.Modal(title=form.title[:45], custom_id=form.data)
    for number, label in enumerate(form.fields):
        field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id=str(number),
            placeholder=form.hint or None,
            required=False,
            style=discord.TextStyle.paragraph if form.multiline else discord.TextStyle.short,
            max_length=2000 if form.multiline else 500,
        )
        made.add_item(discord.ui.Label(text=label[:45], component=field))
    made.stop()
    return made


def _item(button: SignedButton, row: int) -> discord.ui.Item[discord.ui.View]:
    label, data = button.label, button.data
    if button.is_link:
        return discord.ui.Button(label=label, url=data, row=row)
    if button.picks:
        return discord.ui.UserSelect(
            placeholder=label, custom_id=data, max_values=button.picks, row=row
        )
    return discord.ui.Button(label=label, custom_id=data, style=_STYLES[button.style], row=row)


def _packed(buttons: list[SignedButton], rows: int) -> list[Sequence[SignedButton]]:
    """The buttons in at most `rows` rows. If not all fit, the last are kept: they are used most."""
    kept = buttons[-rows * _ROW_WIDTH :]
    return [*in_rows(kept, -(-len(kept) // rows))]


def _render(mentions: Mapping[str, str], links: Sequence[SignedButton], block: TextBlock) -> str:
    if isinstance(block, Columns):
        # Backslashes do nothing in a code block, so backticks are kept apart instead.
        return "```\n" + re.sub("`(?=`)", "`\u200b", str(block)) + "\n```"
    text = _escaped(mentions, str(block))
    for link in links:  # Only the bot's own addresses are links. The brackets stop a preview.
        text = text.replace(_escaped(mentions, link.data), f"<{link.data}>")
    return f"**{text}**" if isinstance(block, Bold) else text


def _escaped(mentions: Mapping[str, str], text: str) -> str:
    text = _MARKS.sub(lambda mark: f"{mark[0][:-1]}\\{mark[0][-1]}", text)
    text = _PINGS.sub("@\u200b", text)
    # Each client has the commands in its own language, and shows a mention in that language.
    return _COMMAND.sub(lambda name: mentions.get(name[1].replace("\\", ""), name[0]), text)
