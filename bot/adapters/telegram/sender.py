"""Delivers replies: paced, merged while they wait, and retried until Telegram takes them."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from math import inf

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot.adapters import Status, backoff
from bot.adapters.telegram import markup
from bot.adapters.telegram.chat_queues import ChatQueues
from bot.adapters.telegram.cursors import Cursors
from bot.adapters.telegram.flood_control import FloodControl
from bot.adapters.telegram.retry import pause_after, until_stored
from bot.adapters.telegram.updates import Address, message_key
from bot.engine.charts import draw_all
from bot.engine.conversation import Conversation
from bot.engine.messages import File, Reply

log = logging.getLogger(__name__)
_BACKLOG = 40  # Past this, replies that carry no news are dropped, the oldest first.
_UPLOAD_TRIES = 3  # Text is tried for ever, but a file must not hold up the boards behind it.
_REMEMBERED_BOARDS = 1000


@dataclass(slots=True)
class Outgoing:
    address: Address
    reply: Reply
    replaces: int | None = None  # The message to edit.

    def absorbs(self, later: "Outgoing") -> bool:
        """Whether the later one makes this out of date: both are boards, or edit one message."""
        if later.replaces:
            return later.replaces == self.replaces
        return self.reply.board and later.reply.board


class Sender:
    def __init__(
        self,
        bot: Bot,
        conversation: Conversation,
        flood_control: FloodControl,
        status: Status,
        moved: Callable[[int, int], Awaitable[None]],
    ) -> None:
        self._bot = bot
        self._conversation = conversation
        self._flood_control = flood_control
        self._moved = moved
        self._cursors = Cursors(conversation)
        # Messages that were edited into a board, each by its chat and id.
        self._boards: deque[tuple[int, int]] = deque(maxlen=_REMEMBERED_BOARDS)
        self._queues = ChatQueues(self._deliver_next, status)

    async def close(self) -> None:
        await self._queues.close(1)
        await self._cursors.close()

    def post(self, outgoing: Outgoing) -> None:
        if outgoing.replaces:
            target = outgoing.address.chat, outgoing.replaces
            if target in self._boards:  # A late tap on the pad must not wipe out the news.
                outgoing.replaces = None
            elif outgoing.reply.board:
                self._boards.append(target)
        queue = self._queues.queue(outgoing.address.chat)
        last = next((p for p in reversed(queue) if p.address == outgoing.address), None)
        if last and last.absorbs(outgoing):
            last.reply = last.reply.merged(outgoing.reply)
            return
        queue.append(outgoing)
        if len(queue) > _BACKLOG and (idle := next((p for p in queue if not p.reply.news), None)):
            queue.remove(idle)

    async def _deliver_next(self, chat: int, queue: deque[Outgoing]) -> None:
        await self._flood_control.wait(chat)  # Meanwhile later boards can still merge into it.
        outgoing = queue.popleft()
        try:
            await self._deliver(outgoing)
        except TelegramError as error:  # Removed, muted, the topic is gone, or a file failed.
            log.warning("Cannot post in %s: %s", outgoing.address.table, error)
        if outgoing.reply.announces:
            self._cursors.advance(outgoing.reply.table_id, outgoing.reply.announces)

    async def _deliver(self, outgoing: Outgoing) -> None:
        pages = markup.pages(outgoing.reply)
        for number, page in enumerate(pages):
            if number:
                await self._flood_control.wait(outgoing.address.chat)
            await self._with_retries(
                outgoing, partial(self._put, outgoing, page, number == len(pages) - 1)
            )
            outgoing.replaces = None
        # The text goes first, so that a chart can neither delay a win nor lose it.
        for file in [*outgoing.reply.files, *await draw_all(outgoing.reply.charts)]:
            await self._flood_control.wait(outgoing.address.chat)
            await self._with_retries(outgoing, partial(self._upload, outgoing, file), _UPLOAD_TRIES)

    async def _put(self, outgoing: Outgoing, page: str, last: bool) -> None:
        # Raw requests: the library would spend longer parsing each answer than we do scoring.
        chat = outgoing.address.chat
        message = {"chat_id": chat, **markup.message(page, outgoing.reply if last else Reply())}
        if outgoing.replaces and not outgoing.reply.prompt:
            try:
                edit = message | {"message_id": outgoing.replaces}
                await self._bot.do_api_request("editMessageText", edit)
                return await self._link(chat, outgoing.replaces, outgoing.reply)
            except BadRequest as error:
                if "not modified" in error.message:
                    return await self._link(chat, outgoing.replaces, outgoing.reply)
            outgoing.replaces = None  # Deleted or too old: post anew.
            await self._flood_control.wait(chat)
        message["message_thread_id"] = outgoing.address.topic
        sent = await self._bot.do_api_request("sendMessage", message)
        if outgoing.reply.question:
            await self._link(chat, sent["message_id"], outgoing.reply)

    async def _link(self, chat: int, message_id: int, reply: Reply) -> None:
        key = message_key(chat, message_id)
        await until_stored(partial(self._conversation.link_question, key, reply))

    async def _upload(self, outgoing: Outgoing, file: File) -> None:
        send = self._bot.send_photo if file.name.endswith(".png") else self._bot.send_document
        address = outgoing.address
        await send(address.chat, file.data, filename=file.name, message_thread_id=address.topic)

    async def _with_retries(
        self, outgoing: Outgoing, send: Callable[[], Awaitable[None]], tries: float = inf
    ) -> None:
        for tried, pause in enumerate(backoff(60), 1):
            try:
                return await send()
            except ChatMigrated as moved:
                await self._moved(outgoing.address.chat, moved.new_chat_id)
                outgoing.address, outgoing.replaces = Address(moved.new_chat_id), None
            except TelegramError as error:
                if isinstance(error, BadRequest | Forbidden) or tried >= tries:
                    raise
                log.warning("Will post again in %s: %s", outgoing.address.table, error)
                await asyncio.sleep(pause_after(error, pause))
            await self._flood_control.wait(outgoing.address.chat)
