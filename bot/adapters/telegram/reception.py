"""Stores updates in the inbox, then handles each chat's in order."""

import asyncio
import json
import logging
from collections import deque
from contextlib import suppress
from functools import partial
from typing import Any

from telegram import Bot
from telegram.error import TelegramError

from bot.adapters.telegram import markup, updates
from bot.adapters.telegram.courier import Courier, Parcel
from bot.adapters.telegram.cursors import Cursors
from bot.adapters.telegram.lanes import Lanes
from bot.adapters.telegram.pacing import Pacing
from bot.adapters.telegram.retrying import until_stored
from bot.adapters.telegram.updates import Address, Arrival
from bot.chat import announcing, inbox
from bot.chat.conversation import Conversation
from core.store import directory
from core.store.sql import Sql

log = logging.getLogger(__name__)
_BUSY_CHATS = 64  # Past this, polling eases off, so that a rush takes little memory.


class Reception:
    def __init__(self, bot: Bot, conversation: Conversation, pacing: Pacing) -> None:
        self._bot = bot
        self._conversation = conversation
        self._database = conversation.keeper.database
        self._workers = Lanes(self._handle_next)
        self._toasts = Lanes(self._answer_next)
        self._cursors = Cursors(conversation)
        self._courier = Courier(bot, pacing, self._cursors.advance, self._moved)
        self._former_ids: dict[int, int] = {}  # An upgraded group stays in its lane, and in order.

    async def recover(self) -> None:
        """First the news that never got out, then the updates that were never handled."""
        async with self._database.transaction() as sql:
            tables = await announcing.behind(sql, "telegram:")
            waiting = await inbox.waiting(sql, f"telegram:{self._bot.id}:")
        for table in tables:
            address = Address.of_table(table)
            if reply := await self._conversation.catch_up(updates.PLATFORM, address.group, table):
                self._courier.post(Parcel(address, reply))
        for receipt, payload in waiting:
            if arrival := self._parse(payload, []):
                self._enqueue(arrival)
            else:
                await self._conversation.set_aside(receipt)

    async def take_in(self, batch: list[Any]) -> None:
        """Returns once the batch is stored. Talk is dropped first."""
        moves: list[tuple[int, int]] = []
        found: dict[str, tuple[str, Arrival]] = {}
        for payload in map(_payload, batch):
            if arrival := self._parse(payload, moves):
                found.setdefault(arrival.incoming.receipt, (payload, arrival))

        async def store() -> None:
            payloads = {receipt: payload for receipt, (payload, _) in found.items()}
            async with self._database.transaction() as sql:
                for old, new in moves:  # First: a command from the new id can overtake them.
                    await self._move(sql, old, new)
                fresh = await inbox.receive(sql, payloads, self._conversation.clock())
            for receipt, (_, arrival) in found.items():
                if receipt in fresh:
                    self._enqueue(arrival)

        if found or moves:
            await until_stored(store)
            await self._workers.thin_out(_BUSY_CHATS, 1)

    async def close(self) -> None:
        """Gives work in hand a moment. The rest is in the inbox, or behind a cursor."""
        await self._workers.close(1)
        await asyncio.gather(self._courier.lanes.close(1), self._toasts.close(1))
        await self._cursors.close()

    def _parse(self, payload: str, moves: list[tuple[int, int]]) -> Arrival | None:
        try:
            update = json.loads(payload)
            moves += filter(None, [updates.migration(update)])
            return updates.arrival(self._bot, update, self._conversation.clock())
        except Exception as error:
            log.warning("Skipped an update that cannot be read (%s)", type(error).__name__)
            return None

    def _enqueue(self, arrival: Arrival) -> None:
        chat = arrival.address.chat
        self._workers.queue(self._former_ids.get(chat, chat)).append(arrival)

    async def _handle_next(self, _: int, queue: deque[Arrival]) -> None:
        arrival = queue.popleft()
        try:
            await until_stored(partial(self._handle, arrival))
        except Exception:  # Left in the inbox, it would come back at every start.
            await until_stored(partial(self._conversation.set_aside, arrival.incoming.receipt))
            raise

    async def _handle(self, arrival: Arrival) -> None:
        address, query = arrival.address, arrival.query
        async for reply in self._conversation.handle(arrival.incoming):
            whispered = bool(query) and reply.private and not reply.buttons
            if query:
                toast = "\n".join(map(str, reply.body)) if whispered else reply.toast
                self._toasts.queue(address.chat).append((query, toast))
                query = ""
            if not whispered and (reply.blocks or reply.files):
                replaces = arrival.tapped if reply.replaces else None
                self._courier.post(Parcel(address, reply, replaces))
        if query:
            self._toasts.queue(address.chat).append((query, ""))

    async def _answer_next(self, _: int, queue: deque[tuple[str, str]]) -> None:
        query, toast = queue.popleft()
        with suppress(TelegramError):  # Too late to answer, but the work stands.
            await self._bot.answer_callback_query(query, markup.toast(toast) or None)

    async def _moved(self, old: int, new: int) -> None:
        async def store() -> None:
            async with self._database.transaction() as sql:
                await self._move(sql, old, new)

        await until_stored(store)

    async def _move(self, sql: Sql, old: int, new: int) -> None:
        keys = Address(old).group, Address(new).group
        if any([await self._conversation.is_allowed(sql, key) for key in keys]):
            await directory.move(sql, *keys)
            self._former_ids[new] = old


def _payload(update: object) -> str:
    """Half an emoji can be neither stored nor sent. As a "?" it keeps mentions' offsets."""
    return json.dumps(update, ensure_ascii=False).encode(errors="replace").decode()
