"""Logs in to Telegram, wires the parts, and polls for updates."""

import asyncio
import warnings
from collections.abc import Sequence

import aiohttp
from telegram import Bot
from telegram.error import Conflict, EndPointNotFound, InvalidToken, TelegramError

from bot.adapters import Rejected, Status, Unavailable, backoff, connections
from bot.adapters.deliveries import Deliveries
from bot.adapters.tasks import Tasks
from bot.adapters.telegram import profile, tidying
from bot.adapters.telegram.flood_control import FloodControl
from bot.adapters.telegram.receiver import Receiver
from bot.adapters.telegram.retry import pause_after
from bot.adapters.telegram.sender import Sender
from bot.adapters.telegram.transport import Transport
from bot.adapters.telegram.updates import KINDS
from bot.engine.conversation import Conversation

_POLL_SECONDS = 25
# Seconds before each check of a refused token. One that has worked gets more patience.
CHECKS_AT_LOGIN = (1.0, 2.0)
CHECKS_WHILE_POLLING = (0.0, 2.0, 4.0, 8.0)


async def serve(
    conversation: Conversation, status: Status, *, token: str, url: str, pacing: bool
) -> None:
    """Runs until it is cancelled."""
    warnings.filterwarnings("ignore", "Please use 'Bot.")  # Some requests are raw on purpose.
    warnings.filterwarnings("ignore", ".*attribute `retry_after` will be")
    proxy = connections.proxy_for(url)
    async with aiohttp.ClientSession(connector=connections.connector(), proxy=proxy) as session:
        transport = Transport(session)
        bot = Bot(token, f"{url}/bot", f"{url}/file/bot", transport, transport)
        try:
            async with bot:
                await bot.delete_webhook()
                status.invite(profile.links(bot))
                await _run(bot, conversation, FloodControl(on=pacing), status)
        except InvalidToken:
            await _check_token(bot, CHECKS_AT_LOGIN)
            raise Unavailable("it refused the token for a moment") from None


async def _run(
    bot: Bot, conversation: Conversation, flood_control: FloodControl, status: Status
) -> None:
    """Whatever is unfinished when this ends is taken up at the next start."""
    try:
        async with Deliveries(conversation) as deliveries, Tasks(status) as tasks:
            cleaner = tidying.MessageCleaner(bot, deliveries, flood_control, status)
            tasks.start(cleaner.run(), daemon=True)
            tasks.start(tidying.keep_saving(deliveries), daemon=True)
            tasks.start(profile.publish(bot, conversation.router.commands), daemon=True)
            sender = Sender(bot, conversation, flood_control, status, deliveries, tasks)
            receiver = Receiver(bot, conversation, status, sender, tasks)
            conversation.relays["telegram"] = sender.relay
            await receiver.recover()
            await _poll(bot, receiver, status)
    finally:
        conversation.relays.pop("telegram", None)
        status.connected, status.waiting = False, 0


async def _poll(bot: Bot, receiver: Receiver, status: Status) -> None:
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
                await _check_token(bot, CHECKS_WHILE_POLLING)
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


async def _check_token(bot: Bot, pauses: Sequence[float]) -> None:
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
