"""`/healthz` and `/metrics`. No metric has a label but the platform, so none names anyone."""

import logging
import os
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager
from functools import partial

from aiohttp import web
from prometheus_client import CollectorRegistry, Histogram, Info, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from bot import __version__
from bot.adapters import Status
from bot.app import Failed, health
from core.store.database import Database

# Discord needs an answer in 3 seconds, and Telegram's flood limit can hold one for a minute.
_REPLY_BUCKETS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 3, 10, 30, 60)
# Each figure that a `Status` keeps: its field, and its metric's kind, name and meaning.
_FIGURES = (
    ("inputs", CounterMetricFamily, "inputs", "Commands, taps and replies received."),
    ("waiting", GaugeMetricFamily, "inputs_waiting", "Inputs received and not yet handled."),
    ("busy", GaugeMetricFamily, "busy_queues", "Chat queues and interactions with work in hand."),
    ("connected", GaugeMetricFamily, "connected", "1 while the platform is connected."),
    ("outages", CounterMetricFamily, "outages", "Times that the platform went down."),
)


@asynccontextmanager
async def serving(
    host: str, port: int, database: Database, statuses: Sequence[Status]
) -> AsyncIterator[None]:
    """Listen during the block. It shares the bot's event loop, so a frozen bot gives no answer."""
    app = web.Application()
    app.router.add_get("/healthz", partial(_healthz, database, statuses))
    app.router.add_get("/metrics", make_aiohttp_handler(_registry(database, statuses)))
    silent = logging.Logger("metrics", logging.CRITICAL)  # A malformed request is no fault of ours.
    runner = web.AppRunner(app, access_log=None, logger=silent, shutdown_timeout=0.5)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            # A failed name lookup has a negative number, and its own words.
            reason = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
            raise Failed(f"Cannot listen on SCALA40_METRICS, port {port}: {reason}.") from None
        yield
    finally:
        await runner.cleanup()


async def _healthz(database: Database, statuses: Sequence[Status], _: web.Request) -> web.Response:
    trouble = health.trouble(database, statuses)
    return web.Response(status=503 if trouble else 200, text=f"{trouble or 'ok'}\n")


def _registry(database: Database, statuses: Sequence[Status]) -> CollectorRegistry:
    registry = CollectorRegistry()
    registry.register(_Figures(database, statuses))
    ProcessCollector(registry=registry)
    Info("scala40", "The running release.", registry=registry).info({"version": __version__})
    replies = Histogram(
        "scala40_reply_seconds",
        "From an input's arrival until the platform has taken its reply.",
        ["platform"],
        registry=registry,
        buckets=_REPLY_BUCKETS,
    )
    for status in statuses:
        status.time_reply = replies.labels(status.name.lower()).observe
    return registry


class _Figures(Collector):
    """Reads the adapters' own counts when asked, so that an input pays nothing for them."""

    def __init__(self, database: Database, statuses: Sequence[Status]) -> None:
        self._database = database
        self._statuses = statuses

    def collect(self) -> Iterator[Metric]:
        for field, kind, name, meaning in _FIGURES:
            metric = kind(f"scala40_{name}", meaning, labels=["platform"])
            for status in self._statuses:
                metric.add_metric([status.name.lower()], getattr(status, field))
            yield metric
        yield GaugeMetricFamily(
            "scala40_database_failing", "1 while writes fail.", value=self._database.failing
        )
