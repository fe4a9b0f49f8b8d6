"""Logs in to Telegram, and wires the parts: poll, store, handle, deliver."""

import warnings

import aiohttp
from telegram import Bot
from telegram.error import InvalidToken

from bot.adapters import Status, Unavailable, connections
from bot.adapters.deliveries import Deliveries
from bot.adapters.tasks import Tasks
from bot.adapters.telegram import polling, profile, tidying
from bot.adapters.telegram.flood_control import FloodControl
from bot.adapters.telegram.receiver import Receiver
from bot.adapters.telegram.sender import Sender
from bot.adapters.telegram.transport import Transport
from bot.engine.conversation import Conversation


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
            await polling.check_token(bot, polling.CHECKS_AT_LOGIN)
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
            await polling.poll(bot, receiver, status)
    finally:
        conversation.relays.pop("telegram", None)
        status.connected, status.waiting = False, 0
