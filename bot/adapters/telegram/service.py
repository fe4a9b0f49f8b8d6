"""Connects to Telegram and wires the parts: poll, store, handle, deliver."""

import asyncio
import warnings
from collections.abc import Sequence
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
from telegram import Bot
from telegram.error import EndPointNotFound, InvalidToken

from bot.adapters import Rejected, Status
from bot.adapters.telegram import profile
from bot.adapters.telegram.flood_control import FloodControl
from bot.adapters.telegram.polling import poll
from bot.adapters.telegram.receiver import Receiver
from bot.adapters.telegram.transport import Transport
from bot.engine.conversation import Conversation
from bot.engine.router import Command


async def serve(
    conversation: Conversation, status: Status, *, token: str, url: str, pacing: bool
) -> None:
    """Runs until it is cancelled."""
    warnings.filterwarnings("ignore", "Please use 'Bot.")  # Some requests are raw on purpose.
    warnings.filterwarnings("ignore", ".*attribute `retry_after` will be")
    connector = aiohttp.TCPConnector(limit=0)  # Each chat sends one request at a time.
    # aiohttp's trust_env would look for a proxy, in a thread, on every request.
    address = urlsplit(url)
    proxy = None if proxy_bypass(address.netloc) else getproxies().get(address.scheme)
    async with aiohttp.ClientSession(connector=connector, proxy=proxy) as session:
        transport = Transport(session)
        try:
            async with Bot(token, f"{url}/bot", f"{url}/file/bot", transport, transport) as bot:
                await bot.delete_webhook()
                print(profile.links(bot), flush=True)
                receiver = Receiver(bot, conversation, FloodControl(on=pacing), status)
                await _run(bot, receiver, conversation.router.commands, status)
        except (InvalidToken, EndPointNotFound):
            raise Rejected(
                "Telegram rejected TELEGRAM_TOKEN: ask @BotFather for a new one."
            ) from None


async def _run(bot: Bot, receiver: Receiver, commands: Sequence[Command], status: Status) -> None:
    publishing = asyncio.create_task(profile.publish(bot, commands))
    try:
        await receiver.recover()
        await poll(bot, receiver.store, status)
    finally:
        status.connected = False
        publishing.cancel()
        await receiver.close()
