"""Connects to Telegram and wires the parts: poll, store, handle, deliver."""

import asyncio
import warnings
from collections.abc import Sequence

import aiohttp
from telegram import Bot
from telegram.error import InvalidToken

from bot.adapters import Status, Unavailable, connections
from bot.adapters.telegram import profile, revocation
from bot.adapters.telegram.flood_control import FloodControl
from bot.adapters.telegram.polling import poll
from bot.adapters.telegram.receiver import Receiver
from bot.adapters.telegram.transport import Transport
from bot.engine.commands import Command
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
                receiver = Receiver(bot, conversation, FloodControl(on=pacing), status)
                await _run(bot, receiver, conversation.router.commands, status)
        except InvalidToken:
            await revocation.confirm(bot, revocation.AT_LOGIN)
            raise Unavailable("it refused the token for a moment") from None


async def _run(bot: Bot, receiver: Receiver, commands: Sequence[Command], status: Status) -> None:
    publishing = asyncio.create_task(profile.publish(bot, commands))
    try:
        await receiver.recover()
        await poll(bot, receiver.store, status)
    finally:
        status.connected = False
        publishing.cancel()
        await receiver.close()
