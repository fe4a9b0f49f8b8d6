"""Connects to Telegram and wires the parts: poll, store, handle, deliver."""

import asyncio
import logging
import warnings
from collections.abc import Sequence
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
from telegram import Bot, BotCommand
from telegram.error import EndPointNotFound, InvalidToken, TelegramError

from bot.adapters import Rejected, Status
from bot.adapters.telegram.flood_control import FloodControl
from bot.adapters.telegram.polling import poll
from bot.adapters.telegram.receiver import Receiver
from bot.adapters.telegram.transport import Transport
from bot.engine.conversation import Conversation
from bot.engine.router import Command
from bot.i18n import LANGUAGES, translator_for

log = logging.getLogger(__name__)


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
                print(f"Telegram: add the bot at {bot.link}?startgroup=true", flush=True)
                receiver = Receiver(bot, conversation, FloodControl(on=pacing), status)
                await _run(bot, receiver, conversation.router.commands, status)
        except (InvalidToken, EndPointNotFound):
            raise Rejected(
                "Telegram rejected TELEGRAM_TOKEN: ask @BotFather for a new one."
            ) from None


async def _run(bot: Bot, receiver: Receiver, commands: Sequence[Command], status: Status) -> None:
    menus = asyncio.create_task(_set_menus(bot, commands))
    try:
        await receiver.recover()
        await poll(bot, receiver.store, status)
    finally:
        status.connected = False
        menus.cancel()
        await receiver.close()


async def _set_menus(bot: Bot, commands: Sequence[Command]) -> None:
    for language in LANGUAGES:
        say = translator_for(language)
        menu = [BotCommand(c.name_in(language), say(f"command-{c.name}")) for c in commands]
        try:  # The menu with no language is for everyone who has none of their own.
            await bot.set_my_commands(menu, language_code=None if language == "en" else language)
        except TelegramError as error:
            log.warning("Could not set Telegram's command menu: %s", error)
