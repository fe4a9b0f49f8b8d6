"""Polls for updates, and confirms a batch only once it is stored: a crash loses none."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from telegram import Bot
from telegram.error import Conflict, EndPointNotFound, TelegramError

from bot.adapters import Status, backoff
from bot.adapters.telegram import revocation
from bot.adapters.telegram.retry import pause_after
from bot.adapters.telegram.updates import KINDS

_POLL_SECONDS = 25


async def poll(bot: Bot, store: Callable[[list[Any]], Awaitable[None]], status: Status) -> None:
    # Ids turn random after a quiet week, so an offset is kept only until it is confirmed.
    offset, seconds, pauses = None, 0, backoff(30)
    while True:
        try:
            # The library's get_updates gives up on a whole batch for one that it cannot parse.
            batch = await bot.do_api_request(
                "getUpdates",
                {"offset": offset, "timeout": seconds, "allowed_updates": KINDS},
                read_timeout=seconds + 10.0,
            )
        except TelegramError as error:
            # For a raw request, the library reports both 401 and 404 as an unknown method.
            reason = str(error.__cause__ if isinstance(error, EndPointNotFound) else error)
            is_conflict = isinstance(error, Conflict)
            status.down(f"{reason}. Is this token in use elsewhere?" if is_conflict else reason)
            if "Unauthorized" in reason:  # A 404 is not the fault of a token that has worked.
                await revocation.confirm(bot, revocation.WHILE_POLLING)
            # A quick poll tells at once when it is back, but gets through even beside a rival.
            seconds = _POLL_SECONDS if is_conflict else 0
            await asyncio.sleep(pause_after(error, next(pauses)))
            continue
        status.up()
        if seconds:
            pauses = backoff(30)
        if batch:
            await store(batch)
        offset = max((update["update_id"] + 1 for update in batch), default=None)
        seconds = _POLL_SECONDS
