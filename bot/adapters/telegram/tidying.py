"""Saves what has been delivered, and removes the messages that this has put out of date."""

import asyncio
import logging
from dataclasses import dataclass
from functools import partial

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot.adapters import Status
from bot.adapters.deliveries import Deliveries
from bot.adapters.telegram.flood_control import FloodControl
from bot.adapters.telegram.retry import pause_after, until_stored
from bot.adapters.telegram.updates import split_message_key

log = logging.getLogger(__name__)
_ROUND_SECONDS = 0.2
_MAX_WAIT_SECONDS = 5.0  # A large bot is never idle, so the clean-up cannot wait for ever.
_RETRY_SECONDS = 2.0
_BATCH = 25


async def keep_saving(deliveries: Deliveries) -> None:
    """Save the deliveries a few times a second, so that all chats share each commit."""
    while True:
        await asyncio.sleep(_ROUND_SECONDS)
        await until_stored(deliveries.save)


@dataclass(frozen=True)
class MessageCleaner:
    """Deletes retired messages, such as old boards, when no chat is waiting for a reply."""

    bot: Bot
    deliveries: Deliveries
    flood_control: FloodControl
    status: Status

    async def run(self) -> None:
        """Runs until it is cancelled."""
        remove_some = partial(self.deliveries.remove, "telegram:", _BATCH, self._remove)
        while True:
            await self.deliveries.changed.wait()
            await self._wait_until_idle(_MAX_WAIT_SECONDS)
            self.deliveries.changed.clear()
            while await until_stored(remove_some):
                await self._wait_until_idle(1)

    async def _wait_until_idle(self, seconds: float) -> None:
        for _ in range(round(seconds / _ROUND_SECONDS)):
            if not self.status.busy:
                return
            await asyncio.sleep(_ROUND_SECONDS)

    async def _remove(self, key: str) -> bool:
        chat, number = split_message_key(key)
        message = {"chat_id": chat, "message_id": number}
        try:
            try:
                await self.bot.do_api_request("deleteMessage", message)
            except BadRequest as error:
                # After 48 hours it can only lose its buttons, and edits count as messages.
                if "not found" not in error.message:
                    if self.flood_control.is_scarce(chat):
                        raise TelegramError("No edit to spare") from None
                    await self.flood_control.wait(chat)
                    await self.bot.do_api_request("editMessageReplyMarkup", message)
        except (BadRequest, Forbidden, ChatMigrated) as error:
            log.debug("Could not remove %s: %s", key, error)
        except TelegramError as error:
            await asyncio.sleep(pause_after(error, _RETRY_SECONDS))
            return False
        return True
