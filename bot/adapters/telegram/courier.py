"""Delivers replies: paced, merged while they wait, and retried until Telegram takes them."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from telegram import Bot, InlineKeyboardMarkup, LinkPreviewOptions
from telegram.error import BadRequest, ChatMigrated, Forbidden, NetworkError, RetryAfter

from bot.adapters import backoff
from bot.adapters.telegram import markup
from bot.adapters.telegram.lanes import Lanes
from bot.adapters.telegram.pacing import Pacing
from bot.adapters.telegram.updates import Address
from bot.chat.messages import File, Reply
from bot.chat.views.picture import attachments

log = logging.getLogger(__name__)
_BACKLOG = 40  # Past this, replies that carry no news are dropped, the oldest first.
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


@dataclass(slots=True)
class Parcel:
    address: Address
    reply: Reply
    replaces: int | None = None  # The message to edit.

    def absorbs(self, later: "Parcel") -> bool:
        """A later board outdates a board, and a later edit outdates an edit."""
        if later.replaces:
            return later.replaces == self.replaces and not self.reply.board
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
        self.lanes = Lanes(self._deliver_next)

    def post(self, parcel: Parcel) -> None:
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
        except (Forbidden, BadRequest) as error:  # Removed, muted, or the topic is gone.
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
            await self._insist(parcel, partial(self._upload, parcel, file))

    async def _put(self, parcel: Parcel, page: str, last: bool) -> None:
        chat, keys = parcel.address.chat, markup.keyboard(parcel.reply) if last else None
        if parcel.replaces and (keys is None or isinstance(keys, InlineKeyboardMarkup)):
            try:
                await self._bot.edit_message_text(
                    *(page, chat, parcel.replaces),
                    parse_mode="HTML",
                    reply_markup=keys,
                    link_preview_options=_NO_PREVIEW,
                )
                return
            except BadRequest as error:
                if "not modified" in error.message:
                    return
            parcel.replaces = None  # Deleted or too old: post anew.
            await self._pacing.wait(chat)
        await self._bot.send_message(
            *(chat, page),
            parse_mode="HTML",
            reply_markup=keys,
            link_preview_options=_NO_PREVIEW,
            message_thread_id=parcel.address.topic,
        )

    async def _upload(self, parcel: Parcel, file: File) -> None:
        send = self._bot.send_photo if file.name.endswith(".png") else self._bot.send_document
        address = parcel.address
        await send(address.chat, file.data, filename=file.name, message_thread_id=address.topic)

    async def _insist(self, parcel: Parcel, send: Callable[[], Awaitable[None]]) -> None:
        for pause in backoff(60):
            try:
                return await send()
            except RetryAfter as flood:
                pause = seconds_of(flood)
            except ChatMigrated as moved:
                await self._moved(parcel.address.chat, moved.new_chat_id)
                parcel.address, parcel.replaces, pause = Address(moved.new_chat_id), None, 0
            except BadRequest:  # A NetworkError by its class, but no retry will mend it.
                raise
            except NetworkError as error:
                if "too large" in error.message.lower():
                    raise BadRequest(error.message) from None
                log.warning("Will post again in %s: %s", parcel.address.table, error)
            await asyncio.sleep(pause)
            await self._pacing.wait(parcel.address.chat)


def seconds_of(flood: RetryAfter) -> float:
    wait = flood.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait
