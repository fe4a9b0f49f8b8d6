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

from bot.adapters import backoff
from bot.adapters.telegram import markup
from bot.adapters.telegram.lanes import Lanes
from bot.adapters.telegram.pacing import Pacing
from bot.adapters.telegram.retrying import pause_after
from bot.adapters.telegram.updates import Address
from bot.chat.messages import File, Reply
from bot.chat.views.picture import attachments

log = logging.getLogger(__name__)
_BACKLOG = 40  # Past this, replies that carry no news are dropped, the oldest first.
_UPLOAD_TRIES = 3  # Text is tried for ever, but a file must not hold up the boards behind it.
_BOARDS = 1000


@dataclass(slots=True)
class Parcel:
    address: Address
    reply: Reply
    replaces: int | None = None  # The message to edit.

    def absorbs(self, later: "Parcel") -> bool:
        """A later board outdates a board, and a later edit outdates an edit."""
        if later.replaces:
            return later.replaces == self.replaces
        return self.reply.board and later.reply.board


class Courier:
    def __init__(
        self,
        bot: Bot,
        pacing: Pacing,
        delivered: Callable[[str, int], None],
        moved: Callable[[int, int], Awaitable[None]],
    ) -> None:
        self._bot = bot
        self._pacing = pacing
        self._delivered = delivered
        self._moved = moved
        self._boards: deque[tuple[int, int]] = deque(maxlen=_BOARDS)  # They were pads.
        self.lanes = Lanes(self._deliver_next)

    def post(self, parcel: Parcel) -> None:
        if parcel.replaces:
            target = parcel.address.chat, parcel.replaces
            if target in self._boards:  # A late tap on the pad must not wipe out the news.
                parcel.replaces = None
            elif parcel.reply.board:
                self._boards.append(target)
        queue = self.lanes.queue(parcel.address.chat)
        last = next((p for p in reversed(queue) if p.address == parcel.address), None)
        if last and last.absorbs(parcel):
            last.reply = last.reply.merged(parcel.reply)
            return
        queue.append(parcel)
        if len(queue) > _BACKLOG and (idle := next((p for p in queue if not p.reply.news), None)):
            queue.remove(idle)

    async def _deliver_next(self, chat: int, queue: deque[Parcel]) -> None:
        await self._pacing.wait(chat)  # Meanwhile later boards can still merge into it.
        parcel = queue.popleft()
        try:
            await self._deliver(parcel)
        except TelegramError as error:  # Removed, muted, the topic is gone, or a file failed.
            log.warning("Cannot post in %s: %s", parcel.address.table, error)
        if parcel.reply.announces:
            self._delivered(parcel.address.table, parcel.reply.announces)

    async def _deliver(self, parcel: Parcel) -> None:
        pages = markup.pages(parcel.reply)
        for number, page in enumerate(pages):
            if number:
                await self._pacing.wait(parcel.address.chat)
            await self._insist(parcel, partial(self._put, parcel, page, number == len(pages) - 1))
            parcel.replaces = None
        # The text goes first, so that a chart can neither delay a win nor lose it.
        for file in await attachments(parcel.reply):
            await self._pacing.wait(parcel.address.chat)
            await self._insist(parcel, partial(self._upload, parcel, file), _UPLOAD_TRIES)

    async def _put(self, parcel: Parcel, page: str, last: bool) -> None:
        # Raw requests: the library would spend longer parsing each answer than we do scoring.
        chat = parcel.address.chat
        message = {"chat_id": chat, **markup.message(page, parcel.reply if last else Reply())}
        if parcel.replaces and not parcel.reply.prompt:
            try:
                edit = message | {"message_id": parcel.replaces}
                await self._bot.do_api_request("editMessageText", edit)
                return
            except BadRequest as error:
                if "not modified" in error.message:
                    return
            parcel.replaces = None  # Deleted or too old: post anew.
            await self._pacing.wait(chat)
        message["message_thread_id"] = parcel.address.topic
        await self._bot.do_api_request("sendMessage", message)

    async def _upload(self, parcel: Parcel, file: File) -> None:
        send = self._bot.send_photo if file.name.endswith(".png") else self._bot.send_document
        address = parcel.address
        await send(address.chat, file.data, filename=file.name, message_thread_id=address.topic)

    async def _insist(
        self, parcel: Parcel, send: Callable[[], Awaitable[None]], tries: float = inf
    ) -> None:
        for tried, pause in enumerate(backoff(60), 1):
            try:
                return await send()
            except ChatMigrated as moved:
                await self._moved(parcel.address.chat, moved.new_chat_id)
                parcel.address, parcel.replaces = Address(moved.new_chat_id), None
            except TelegramError as error:
                if isinstance(error, BadRequest | Forbidden) or tried >= tries:
                    raise
                log.warning("Will post again in %s: %s", parcel.address.table, error)
                await asyncio.sleep(pause_after(error, pause))
            await self._pacing.wait(parcel.address.chat)
