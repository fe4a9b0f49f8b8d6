"""Trying again, when Telegram or the disk says not now."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import TypeVar

from telegram.error import RetryAfter, TelegramError

from bot.adapters import backoff
from core.store.database import is_storage_fault

log = logging.getLogger(__name__)
T = TypeVar("T")


def pause_after(error: TelegramError, otherwise: float) -> float:
    """Seconds to wait: as many as Telegram asks for, if it does."""
    wait = error.retry_after if isinstance(error, RetryAfter) else otherwise
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


async def until_stored(work: Callable[[], Awaitable[T]]) -> T:
    pauses, logged = backoff(5, first=0.25), False
    while True:
        try:
            return await work()
        except Exception as error:
            if not is_storage_fault(error):
                raise
            if not logged:
                log.error("Cannot save (%s); trying until it works", error)
                logged = True
        await asyncio.sleep(next(pauses))
