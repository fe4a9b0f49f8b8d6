"""A game's chart, as a job for later: it is drawn in a thread, after the transaction."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from bot.chat.messages import File, Reply
from bot.i18n import Translator
from core import Game

log = logging.getLogger(__name__)


def picture(say: Translator, game: Game) -> Callable[[], File]:
    labels = {
        "title": say("chart-title", count=len(game.hands)),
        "hand_label": say("chart-hand"),
        "limit_label": say("chart-limit"),
        "out_label": say("chart-out"),
        "reentry_label": say("chart-reentry"),
    }

    def drawn() -> File:
        from bot.render.chart import draw  # Pillow is slow to import, and seldom needed.

        return File("scala40.png", draw(game, **labels))

    return drawn


async def attachments(reply: Reply) -> list[File]:
    """The reply's files and its charts. One that fails to draw never stops the message."""
    files = list(reply.files)
    for chart in reply.charts[-3:]:
        try:
            files.append(await asyncio.wrap_future(_easel().submit(chart)))
        except Exception:
            log.exception("Could not draw a chart")
    return files


@cache
def _easel() -> ThreadPoolExecutor:
    """One chart at a time: each thread that has drawn one keeps a canvas's worth of memory."""
    return ThreadPoolExecutor(1, "chart")
