"""Saves what has been delivered, and removes the messages that this has put out of date."""

import asyncio
import logging

from telegram import Bot
from telegram.error import BadRequest, RetryAfter, TelegramError

from bot.adapters import Status
from bot.adapters.deliveries import Deliveries
from bot.adapters.telegram.flood_control import FloodControl
from bot.adapters.telegram.retry import pause_after, until_stored
from bot.adapters.telegram.updates import split_message_key

log = logging.getLogger(__name__)
_ROUND_SECONDS = 0.2
_MAX_WAIT_SECONDS = 5.0  # A large bot is never idle, so the clean-up cannot wait for ever.
_BATCH = 25


async def keep_saving(deliveries: Deliveries) -> None:
    """Save the deliveries a few times a second, so that all chats share each commit."""
    while True:
        await asyncio.sleep(_ROUND_SECONDS)
        await until_stored(deliveries.save)


class MessageCleaner:
    """Deletes retired messages, such as old boards, when no chat is waiting for a reply."""

    def __init__(
        self, bot: Bot, deliveries: Deliveries, flood_control: FloodControl, status: Status
    ) -> None:
        self._bot = bot
        self._deliveries = deliveries
        self._flood_control = flood_control
        self._status = status

    async def run(self) -> None:
        """Runs until it is cancelled."""
        while True:
            await self._deliveries.changed.wait()
            await self._wait_until_idle(_MAX_WAIT_SECONDS)
            self._deliveries.changed.clear()
            while await until_stored(self._remove_batch):
                await self._wait_until_idle(1)

    async def _wait_until_idle(self, seconds: float) -> None:
        for _ in range(round(seconds / _ROUND_SECONDS)):
            if not self._status.busy:
                return
            await asyncio.sleep(_ROUND_SECONDS)

    async def _remove_batch(self) -> bool:
        """Returns whether more may be waiting."""
        messages = await self._deliveries.retired("telegram:", _BATCH)
        await asyncio.gather(*map(self._remove, messages))
        await self._deliveries.forget(messages)
        return len(messages) == _BATCH

    async def _remove(self, key: str) -> None:
        """One try is enough: the buttons of a message that stays can do no harm."""
        chat, number = split_message_key(key)
        message = {"chat_id": chat, "message_id": number}
        try:
            try:
                await self._bot.do_api_request("deleteMessage", message)
            except BadRequest as error:
                # After 48 hours it can only lose its buttons, and edits count as messages.
                if "not found" not in error.message and self._flood_control.take_spare(chat):
                    await self._bot.do_api_request("editMessageReplyMarkup", message)
        except RetryAfter as error:
            await asyncio.sleep(pause_after(error, 0))
        except TelegramError as error:
            log.debug("Could not remove %s: %s", key, error)
