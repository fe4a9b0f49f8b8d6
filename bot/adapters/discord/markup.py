"""A reply in Discord's Markdown and components."""

import re

import discord

from bot.engine import in_rows
from bot.engine.messages import Form, Reply, SignedButton
from bot.render import paging
from bot.render.blocks import Bold, Columns, TextBlock
from bot.render.board import as_text

_MARKS = re.compile(r"[\\*_~`|<\[]|^ *[#>-]|:(?=\w+:|//)", re.MULTILINE)
_PINGS = re.compile("@(?=everyone|here)")


def pages(reply: Reply) -> list[str]:
    return paging.pages(as_text(reply.blocks), _render, 2000)


def view(reply: Reply) -> discord.ui.View:
    layout = reply.buttons
    if len(layout) > 5 or any(len(row) > 5 for row in layout):
        layout = _packed([button for row in layout for button in row])
    made = discord.ui.View(timeout=None)
    seen = set()
    for number, row in enumerate(layout):
        for button in row:
            if button.data not in seen:
                seen.add(button.data)
                made.add_item(
                    discord.ui.Button(label=button.label[:80], custom_id=button.data, row=number)
                )
    # Stopped, it is not kept in memory. Taps are routed by their data, so they outlive restarts.
    made.stop()
    return made


def modal(form: Form) -> discord.ui.Modal:
    made = discord.ui.Modal(title=form.title[:45], custom_id=form.data)
    for number, label in enumerate(form.fields):
        field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id=str(number), placeholder=form.hint or None, required=False, max_length=500
        )
        made.add_item(discord.ui.Label(text=label[:45], component=field))
    made.stop()
    return made


def _packed(buttons: list[SignedButton]) -> list[list[SignedButton]]:
    """Five rows at most. The last buttons are the usual ones, so they are the ones kept."""
    return in_rows(buttons[-25:], min(5, -(-len(buttons) // 5)))


def _render(block: TextBlock) -> str:
    if isinstance(block, Columns):
        # Backslashes do nothing in a code block, so backticks are kept apart instead.
        return "```\n" + re.sub("`(?=`)", "`\u200b", "\n".join(block.lines)) + "\n```"
    text = block.text if isinstance(block, Bold) else block
    text = _MARKS.sub(lambda mark: f"{mark[0][:-1]}\\{mark[0][-1]}", text)
    text = _PINGS.sub("@\u200b", text)
    return f"**{text}**" if isinstance(block, Bold) else text
