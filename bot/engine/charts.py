"""Charts are drawn in a thread, once the transaction is over, so that no input waits for one."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import ParamSpec

from bot.engine.messages import Chart, File
from bot.render import svg

log = logging.getLogger(__name__)
P = ParamSpec("P")

_MAX_PER_MESSAGE = 3  # Replies that could not be sent are merged, so their charts can pile up.


def picture(draw: Callable[P, svg.Svg], *args: P.args, **kwargs: P.kwargs) -> Chart:
    """The picture that `draw` will make of these arguments."""
    return lambda: File("scala40.png", svg.to_png(draw(*args, **kwargs)))


async def draw_all(charts: Sequence[Chart]) -> list[File]:
    """Draw the charts. One that fails is left out, so that it never stops its message."""
    files = []
    for job in charts[-_MAX_PER_MESSAGE:]:
        try:
            files.append(await asyncio.wrap_future(_executor().submit(job)))
        except Exception:
            log.exception("Could not draw a chart")
    return files


@cache
def _executor() -> ThreadPoolExecutor:
    """One thread, so that many games ending together cost the memory of one picture."""
    return ThreadPoolExecutor(1, "chart")
