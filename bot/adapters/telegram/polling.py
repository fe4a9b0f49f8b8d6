"""Polls for updates, and tells a revoked token from a passing fault."""

import asyncio
from collections.abc import Sequence

from telegram import Bot
from telegram.error import Conflict, EndPointNotFound, InvalidToken, TelegramError

from bot.adapters import Rejected, Status, backoff
from bot.adapters.telegram.receiver import Receiver
from bot.adapters.telegram.retry import pause_after
from bot.adapters.telegram.updates import KINDS

_POLL_SECONDS = 25
# Seconds before each check of a refused token. One that has worked gets more patience.
CHECKS_AT_LOGIN = (1.0, 2.0)
CHECKS_WHILE_POLLING = (0.0, 2.0, 4.0, 8.0)


async def poll(bot: Bot, receiver: Receiver, status: Status) -> None:
    """Confirm a batch of updates only once it is stored, so that a crash loses none."""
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
                await check_token(bot, CHECKS_WHILE_POLLING)
            # A poll with no wait notices a recovery at once, but would not notice a second bot.
            seconds = _POLL_SECONDS if is_conflict else 0
            await asyncio.sleep(pause_after(error, next(pauses)))
            continue
        status.up()
        if seconds:
            pauses = backoff(30)
        if batch:
            await receiver.store(batch)
        offset = max((update["update_id"] + 1 for update in batch), default=None)
        seconds = _POLL_SECONDS


async def check_token(bot: Bot, pauses: Sequence[float]) -> None:
    """Raise `Rejected` if the token is refused after every pause. A fault can refuse it once."""
    for pause in pauses:
        await asyncio.sleep(pause)
        try:
            await bot.get_me()
        except InvalidToken:
            continue
        except TelegramError:
            pass  # Telegram is in trouble, which says nothing about the token.
        return
    raise Rejected("Telegram rejected TELEGRAM_TOKEN: ask @BotFather for a new one.")
