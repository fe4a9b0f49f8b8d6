"""A game's chart as a job for later: it is drawn in a thread, after the transaction."""

import asyncio
import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from bot.engine.messages import Chart, File
from bot.i18n import Translator
from core import Game

log = logging.getLogger(__name__)

_MOST = 3  # In one message. More come only from news that waited a long time.


def chart_of(say: Translator, game: Game) -> Chart:
    labels = {
        "title": say("chart-title", count=len(game.hands)),
        "hand_label": say("chart-hand"),
        "limit_label": say("chart-limit"),
        "out_label": say("chart-out"),
        "reentry_label": say("chart-reentry"),
    }

    def draw() -> File:
        from bot.render import chart  # Pillow is slow to import, and seldom needed.

        return File("scala40.png", chart.draw(game, **labels))

    return draw


async def draw_all(charts: Sequence[Chart]) -> list[File]:
    """Draw the charts. One that fails is left out, so that it never stops its message."""
    files = []
    for chart in charts[-_MOST:]:
        try:
            files.append(await asyncio.wrap_future(_executor().submit(chart)))
        except Exception:
            log.exception("Could not draw a chart")
    return files


@cache
def _executor() -> ThreadPoolExecutor:
    """One thread, because each that has drawn a chart keeps a canvas's worth of memory."""
    return ThreadPoolExecutor(1, "chart")
