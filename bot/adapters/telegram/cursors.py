"""Saves the last step that each table's chat has been told of, for many chats in one commit."""

import asyncio
from contextlib import suppress

from bot.adapters.telegram.retry import until_stored
from bot.engine.conversation import Conversation

_SECONDS = 0.2


class Cursors:
    def __init__(self, conversation: Conversation) -> None:
        self._conversation = conversation
        self._unsaved: dict[int, int] = {}
        self._saving = asyncio.create_task(self._keep_saving())

    def advance(self, table_id: int, step: int) -> None:
        self._unsaved[table_id] = step
        self._conversation.delivered(table_id, step)

    async def close(self) -> None:
        self._saving.cancel()
        with suppress(Exception):  # At worst some boards are posted again.
            await self._save()

    async def _keep_saving(self) -> None:
        while True:
            await asyncio.sleep(_SECONDS)
            await until_stored(self._save)

    async def _save(self) -> None:
        if told := dict(self._unsaved):
            await self._conversation.announced(told)
            self._unsaved = {t: step for t, step in self._unsaved.items() if told.get(t) != step}
