"""Stores updates in the inbox, then handles each chat's in order."""

import json
import logging
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec.structs import replace
from telegram import Bot
from telegram.error import TelegramError

from bot.adapters import Status
from bot.adapters.tasks import Tasks
from bot.adapters.telegram import markup, updates
from bot.adapters.telegram.chat_queues import ChatQueues
from bot.adapters.telegram.retry import until_stored
from bot.adapters.telegram.sender import Outgoing, Sender
from bot.adapters.telegram.updates import Address, Update
from bot.engine.conversation import Conversation
from bot.engine.messages import Reply
from bot.storage import chat_state, inbox

log = logging.getLogger(__name__)
_BUSY_CHATS = 64  # Past this, polling eases off, so that a rush takes little memory.


@dataclass
class Receiver:
    bot: Bot
    conversation: Conversation
    status: Status
    sender: Sender
    tasks: Tasks

    def __post_init__(self) -> None:
        self._database = self.conversation.keeper.database
        self._workers = ChatQueues(self._handle_next, self.tasks)
        self._toasts = ChatQueues(self._answer_next, self.tasks)

    async def recover(self) -> None:
        """After a start, post the news that never got out, then queue the unhandled updates."""
        async with self._database.transaction() as sql:
            tables = await chat_state.unannounced(sql, "telegram:")
            waiting = await inbox.waiting(sql, f"telegram:{self.bot.id}:")
        for table in tables:
            address = Address.of_table(table)
            if reply := await self.conversation.catch_up(updates.PLATFORM, address.group, table):
                self.sender.post(Outgoing(address, reply))
        for receipt, payload in waiting:
            if update := self._parse(payload, []):
                self._enqueue(update)
            else:
                await self.conversation.mark_handled(receipt)

    async def store(self, batch: list[Any]) -> None:
        """Store and queue the updates that are meant for the bot. Others are never stored."""
        moves: list[tuple[int, int]] = []
        found: dict[str, tuple[str, Update]] = {}
        for payload in map(_payload, batch):
            if update := self._parse(payload, moves):
                found.setdefault(update.incoming.receipt, (payload, update))

        async def save() -> None:
            payloads = {receipt: payload for receipt, (payload, _) in found.items()}
            async with self._database.transaction() as sql:
                for old, new in moves:  # First: a command from the new id can overtake them.
                    await self.sender.move(old, new)
                fresh = await inbox.receive(sql, payloads, self.conversation.clock())
            for receipt, (_, update) in found.items():
                if receipt in fresh:
                    self._enqueue(update)

        if found or moves:
            await until_stored(save)
            await self._workers.wait_until_quiet(_BUSY_CHATS, 1)

    def _parse(self, payload: str, moves: list[tuple[int, int]]) -> Update | None:
        try:
            update = json.loads(payload)
            moves += filter(None, [updates.migration(update)])
            return updates.parse(self.bot, self.conversation, update)
        except Exception as error:
            log.warning("Skipped an update that cannot be read (%s)", type(error).__name__)
            return None

    def _enqueue(self, update: Update) -> None:
        chat = Address.of_table(update.incoming.table).chat
        self.status.inputs += 1
        self.status.waiting += 1
        # A group that gets a new id keeps the queue of its old one, and so keeps its order.
        self._workers.queue(self.sender.former_ids.get(chat, chat)).append(update)

    async def _handle_next(self, chat: int, queue: deque[Update]) -> None:
        update = queue.popleft()
        try:
            await until_stored(partial(self._handle, update, chat, queue))
        except Exception:  # Left in the inbox, it would come back at every start.
            await until_stored(partial(self.conversation.mark_handled, update.incoming.receipt))
            raise
        finally:
            self.status.waiting -= 1

    async def _handle(self, update: Update, chat: int, queue: deque[Update]) -> None:
        incoming, query = update.incoming, update.query
        if query and not update.tapped:  # A tap on a very old message comes without its topic.
            incoming = replace(incoming, table=await self.conversation.chat_of_tap(incoming))
        address = Address.of_table(incoming.table)
        if query and self.sender.flood_control.is_scarce(address.chat):
            incoming = replace(incoming, platform=replace(incoming.platform, edits_are_scarce=True))
        arrived: float | None = update.arrived
        step_aside = partial(self._workers.step_aside, chat, queue)
        async for reply in self.conversation.handle(incoming, step_aside):
            if reply.confidential and not incoming.private:
                reply = await self._send_privately(incoming.person.account, reply)
            toast = reply.toast
            if query and reply.private and not reply.buttons:
                toast, reply = "\n".join(map(str, reply.body)), replace(reply, body=())
            self.sender.post(Outgoing(address, reply, incoming, update.tapped, arrived))
            arrived = None
            if query:
                delay = self.sender.held_back(address.chat, update.tapped)
                self._toasts.queue(address.chat).append((query, f"{toast} {delay}".strip()))
                query = ""
            if reply.files and self._workers.waiting(chat) is not queue:  # It has stepped aside.
                await self.sender.wait_for_files(address.chat)
        if query:
            self._toasts.queue(address.chat).append((query, ""))

    async def _send_privately(self, account: str, reply: Reply) -> Reply:
        """Send the reply to its asker's own chat. Gives what to say in the group instead."""
        chat, text = int(account.partition(":")[2]), "\n".join(map(str, reply.body))
        try:
            await self.bot.send_message(chat, text, disable_web_page_preview=True)
        except TelegramError:  # A bot cannot write first.
            return Reply([reply.say("private-not-sent")])
        return Reply([reply.say("private-sent")])

    async def _answer_next(self, _: int, queue: deque[tuple[str, str]]) -> None:
        query, toast = queue.popleft()
        with suppress(TelegramError):  # Too late to answer, but the work stands.
            await self.bot.answer_callback_query(query, markup.toast(toast) or None)


def _payload(update: object) -> str:
    """The update as JSON, with "?" for a lone surrogate, which can be neither stored nor sent.

    It is replaced rather than dropped, so that the offsets of mentions stay right.
    """
    return json.dumps(update, ensure_ascii=False).encode(errors="replace").decode()
