"""Keeps track of what has reached each chat: how much of the news, and in which messages."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import compress
from typing import Self

from msgspec.structs import replace

from bot.engine.conversation import Conversation
from bot.engine.messages import Reply
from bot.storage import live_messages
from bot.storage.live_messages import RETIRED, RoleChange

Delete = Callable[[str], Awaitable[bool]]  # By a message's key. False means: try again later.


class Deliveries:
    """Each delivery is noted in memory until `save`, so that many chats can share one commit.

    If a crash loses some notes, their news is posted again, with a new board.
    """

    def __init__(self, conversation: Conversation) -> None:
        self._conversation = conversation
        self._database = conversation.keeper.database
        self._announced: dict[int, int] = {}
        self._changes: list[RoleChange] = []
        self._saving = asyncio.Lock()
        self._noted = self._saved = 0  # How many notes have been made, and how many saved.
        self.changed = asyncio.Event()  # Set whenever a message may have been retired.
        self.changed.set()

    def note(self, reply: Reply, message: str = "") -> None:
        """Note that the reply was dealt with, and the key of the message that shows it, if any."""
        self._noted += 1
        if reply.announces:
            self._announced[reply.table_id] = reply.announces
            self._conversation.delivered(reply.table_id, reply.announces)
        # An earlier message stays unless its successor really is in the chat.
        if (reply.retires or reply.role) and (message or not reply.role):
            self._changes.append(RoleChange(reply.table_id, reply.retires, message, reply.role))

    def retire(self, table_id: int, message: str) -> None:
        """Note a message that should not be in the chat at all."""
        self._noted += 1
        self._changes.append(RoleChange(table_id, (), message, RETIRED))

    async def save(self) -> None:
        """Store every note made so far."""
        wanted = self._noted
        async with self._saving:
            if self._saved >= wanted:  # The caller before this one has saved them all.
                return
            noted, announced, changes = self._noted, dict(self._announced), list(self._changes)
            if announced or changes:
                async with self._database.transaction() as sql:
                    await live_messages.apply(sql, changes)
                    await self._conversation.announced(announced)
                self._announced = dict(self._announced.items() - announced.items())
                del self._changes[: len(changes)]
            self._saved = noted
            if changes:
                self.changed.set()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        with suppress(Exception):  # At worst some boards are posted again.
            await self.save()

    async def place(self, reply: Reply, tapped: str) -> tuple[Reply, str]:
        """The reply as it should be shown, and the key of the message to edit, if any.

        A retired message is never edited, because it may be removed at any moment.
        """
        replaces = bool(tapped) and reply.replaces
        if not (replaces or reply.updates):
            return reply, ""
        await self.save()
        async with self._database.transaction() as sql:
            if not replaces:
                current = await live_messages.in_role(sql, reply.table_id, reply.role or "")
                return reply, next(iter(current), "")
            _, role = await live_messages.find(sql, tapped) or (None, None)
        if role == "board" and reply.back and not reply.private:
            reply = replace(reply, buttons=[*reply.buttons, [reply.back]])
        return reply, "" if role == RETIRED else tapped

    async def retired(self, prefix: str, limit: int) -> list[str]:
        """Messages that are waiting to be removed, by the start of their keys."""
        async with self._database.transaction() as sql:
            return await live_messages.retired(sql, prefix, limit)

    async def remove(self, prefix: str, limit: int, delete: Delete) -> bool:
        """Delete up to `limit` retired messages. Returns whether any may be left."""
        messages = await self.retired(prefix, limit)
        if done := list(compress(messages, await asyncio.gather(*map(delete, messages)))):
            async with self._database.transaction() as sql:
                await live_messages.forget(sql, done)
        return len(messages) == limit or done != messages
