"""Starts the real program with its web page, on 127.0.0.1."""

import re

from tests.hosting.steps import ANNA, CHAT
from tests.process import free_port


def links_in(text: str) -> list[str]:
    """The link to score, then the link to watch."""
    return re.findall(r"https?://\S+/#[0-9a-f]{32}", text)


def authorization(link: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {link.partition('#')[2]}"}


async def at_home(host, *lines, port=None, **settings):
    """Plays these lines at the terminal, then runs `scala40 web`. Gives it and its two links."""
    if lines:
        await host.call("play", stdin="\n".join(lines).encode(), **settings)
    bot = await host.start("web", "--port", port or free_port(), **settings)
    await bot.until(lambda: len(links_in(bot.output)) == 3)
    return bot, *links_in(bot.output)[:2]


async def with_telegram(host, port=None):
    bot = await host.serve(SCALA40_WEB=f"127.0.0.1:{port or free_port()}")
    await bot.until(lambda: "Web:" in bot.output)
    return bot


async def tell(host, bot, text: str, chat: int = CHAT) -> str:
    """Sends a command on Telegram, and gives the first text that the bot posts after it."""
    events = host.telegram.events
    before = len(events)
    host.telegram.say(chat, ANNA, text)
    return await bot.until(
        lambda: next((e.text for e in events[before:] if e.sent.chat_id == chat and e.text), "")
    )
