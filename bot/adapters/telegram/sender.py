"""Delivers replies: paced, merged while they wait, and retried until Telegram takes them."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from math import ceil, inf
from time import monotonic
from typing import Any
from weakref import WeakValueDictionary

from msgspec.structs import replace
from telegram import Bot, InputMediaPhoto
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError, TimedOut

from bot.adapters import Status, backoff
from bot.adapters.deliveries import Deliveries
from bot.adapters.tasks import Tasks
from bot.adapters.telegram import markup
from bot.adapters.telegram.chat_queues import ChatQueues
from bot.adapters.telegram.flood_control import FloodControl
from bot.adapters.telegram.retry import pause_after, until_stored
from bot.adapters.telegram.updates import Address, may_be_named, message_key, split_message_key
from bot.engine.charts import draw_all
from bot.engine.conversation import Conversation
from bot.engine.messages import File, Incoming, Milestone, Reply

log = logging.getLogger(__name__)
_BACKLOG = 40  # Past this, replies that carry no news are dropped, and files refused.
_UPLOAD_TRIES = 3  # Only text is tried for ever.
_NOTICEABLE_SECONDS = 1.5
_LATE_SECONDS = 120.0  # For how long a stalled send is watched, in case it gets through.


@dataclass
class Outgoing:
    address: Address
    reply: Reply
    cause: Incoming | None = None
    tapped: str = ""  # The key of the message that was tapped, if it can be edited.
    arrived: float | None = None  # When its input came, if this is the first reply to it.
    message: str = ""  # The key of the message that shows it, once one does.

    def absorbs(self, later: "Outgoing") -> bool:
        """Whether the later one would at once overwrite or retire this one's message."""
        if later.tapped and later.reply.replaces:
            return self.reply.replaces and later.tapped == self.tapped
        return bool(later.reply.role) and self.reply.role in later.reply.retires


@dataclass
class Sender:
    bot: Bot
    conversation: Conversation
    flood_control: FloodControl
    status: Status
    deliveries: Deliveries
    tasks: Tasks

    def __post_init__(self) -> None:
        self.former_ids: dict[int, int] = {}  # Of the groups that became supergroups, by new id.
        self._queues = ChatQueues(self._deliver_next, self.tasks)
        self._uploads = ChatQueues(self._upload_next, self.tasks)  # No board waits for a file.
        self._sending: dict[int, Outgoing] = {}  # By chat.
        self._shown = WeakValueDictionary[str, Outgoing]()  # What each message last got, by key.

    def post(self, outgoing: Outgoing) -> None:
        reply = outgoing.reply
        if not (reply.blocks or reply.files):
            return self.deliveries.note(reply)
        queue = self._queues.queue(outgoing.address.chat)
        last = next((p for p in reversed(queue) if p.reply.table_id == reply.table_id), None)
        if last and last.address == outgoing.address and last.absorbs(outgoing):
            last.reply = last.reply.merged(reply)
            last.cause, last.tapped = outgoing.cause, outgoing.tapped
            return None
        queue.append(outgoing)
        if len(queue) > _BACKLOG and (minor := next((p for p in queue if not p.reply.news), None)):
            queue.remove(minor)

    def relay(self, incoming: Incoming, reply: Reply) -> None:
        """Tell a chat of a step that was taken elsewhere, such as on the web page."""
        self.post(Outgoing(Address.of_table(incoming.table), replace(reply, updates=True)))

    async def move(self, old: int, new: int) -> None:
        """Follow a group to its new id."""
        async with self.conversation.keeper.database.transaction() as sql:
            if await self.conversation.access.move(sql, Address(old).group, Address(new).group):
                self.former_ids[new] = old

    def held_back(self, chat: int, tapped: str) -> str:
        """A toast that says how long flood control will delay the answer to a tap, if it will."""
        seconds = self.flood_control.delay(chat)
        waiting = [*reversed(self._queues.waiting(chat)), self._sending.get(chat)]
        reply = next((p.reply for p in waiting if p and p.tapped == tapped), None)
        if reply is None or seconds < _NOTICEABLE_SECONDS:
            return ""
        return f"{reply.say('held-back', seconds=ceil(seconds))} {reply.saved}".strip()

    async def wait_for_files(self, chat: int) -> None:
        """Wait until no file is queued for the chat, so that an export's parts do not pile up."""
        while self._uploads.waiting(chat) or any(  # noqa: ASYNC110
            p and p.reply.files for p in (*self._queues.waiting(chat), self._sending.get(chat))
        ):
            await asyncio.sleep(0.05)

    async def _deliver_next(self, chat: int, queue: deque[Outgoing]) -> None:
        while seconds := self.flood_control.delay(chat):  # noqa: ASYNC110
            await asyncio.sleep(seconds)  # Meanwhile later boards can still merge into it.
        self._sending[chat] = outgoing = queue.popleft()
        try:
            await self._deliver(outgoing)
        except TelegramError as error:  # Removed, muted, or the topic is gone.
            log.warning("Cannot post in %s: %s", outgoing.address.table, error)
            self.deliveries.note(outgoing.reply)
        finally:
            del self._sending[chat]

    async def _deliver(self, outgoing: Outgoing) -> None:
        announcement, reply = outgoing.reply.split()
        if announcement:
            posted = await self._show(outgoing, announcement)
            if announcement.question:
                await until_stored(partial(self.conversation.link_question, posted, announcement))
        reply, target = await until_stored(partial(self.deliveries.place, reply, outgoing.tapped))
        message = await self._show(outgoing, reply, target)
        self.deliveries.note(reply, message)
        outgoing.message, self._shown[message] = message, outgoing
        if outgoing.arrived is not None:
            self.status.time_reply(monotonic() - outgoing.arrived)
        if reply.question or message == target:  # An edit replaces the message's question.
            await until_stored(partial(self.conversation.link_question, message, reply))
        # The text goes first, so that a chart can neither delay a win nor lose it.
        if reply.files or reply.charts:
            outgoing.reply = replace(outgoing.reply, buttons=reply.buttons)
            if len(self._uploads.waiting(outgoing.address.chat)) < _BACKLOG:
                self._uploads.queue(outgoing.address.chat).append(outgoing)
            else:
                self.post(Outgoing(outgoing.address, reply.file_missing(banned=False)))

    async def _upload_next(self, _: int, queue: deque[Outgoing]) -> None:
        outgoing = queue.popleft()
        if not (files := [*outgoing.reply.files, *await draw_all(outgoing.reply.charts)]):
            self.post(Outgoing(outgoing.address, outgoing.reply.file_missing(banned=False)))
        for file in files:
            await self._send_file(outgoing, file)

    async def _show(self, outgoing: Outgoing, reply: Reply, target: str = "") -> str:
        """Show the reply, starting in the target message if any. Returns its last message's key."""
        pages, message = markup.pages(reply), ""
        for number, page in enumerate(pages, 1):
            part = reply if number == len(pages) else Reply()
            if number == 1 and target and await self._edit(outgoing, target, page, part):
                message = target
            else:
                message = await self._send(outgoing, page, part)
        return message

    async def _edit(self, outgoing: Outgoing, key: str, page: str, reply: Reply) -> bool:
        """Whether the message now shows the page. It may be deleted, or in a group's old chat."""
        chat, number = split_message_key(key)

        async def edit() -> bool:
            if chat != outgoing.address.chat:
                return False
            fields = {"chat_id": chat, "message_id": number, **markup.message(page, reply)}
            await self.bot.do_api_request("editMessageText", fields)
            return True

        try:
            return bool(await self._with_retries(outgoing, edit))
        except BadRequest as error:
            if "no text" not in error.message:
                return "not modified" in error.message
        if not markup.caption(reply):  # The message is a picture, which cannot become text.
            with suppress(TelegramError):
                await self.bot.delete_message(chat, number)
        return bool(markup.caption(reply))  # The caption will come with its picture.

    async def _send(self, outgoing: Outgoing, page: str, reply: Reply) -> str:
        fields = markup.message(page, reply)
        fields["disable_notification"] = reply.milestone is not Milestone.WIN
        if reply.prompt and (cause := outgoing.cause) and await may_be_named(self.bot, cause):
            asked_in = split_message_key(cause.message)[1] if cause.message else None
            fields |= markup.prompt(page, cause.person, asked_in)

        def retire(late: asyncio.Task[Any]) -> None:
            if not late.cancelled() and not late.exception():
                key = message_key(late.result()["chat"]["id"], late.result()["message_id"])
                self.deliveries.retire(outgoing.reply.table_id, key)

        async def send() -> Any:
            # Raw requests: the library would spend longer parsing each answer than we do scoring.
            place = {"chat_id": outgoing.address.chat, "message_thread_id": outgoing.address.topic}
            call = self.bot.do_api_request(
                "sendMessage", fields | place, read_timeout=_LATE_SECONDS
            )
            request = self.tasks.start(call, daemon=True)
            await asyncio.wait([request], timeout=self.bot.request.read_timeout)
            if request.done():
                return request.result()
            request.add_done_callback(retire)  # It may yet get through, beside the next try.
            raise TimedOut

        sent = await self._with_retries(outgoing, send)
        return message_key(outgoing.address.chat, sent["message_id"])

    async def _send_file(self, outgoing: Outgoing, file: File) -> None:
        async def upload() -> object:
            if caption := markup.caption(outgoing.reply):
                return await self._attach(outgoing, file, caption)
            send = self.bot.send_photo if file.name.endswith(".png") else self.bot.send_document
            return await send(
                outgoing.address.chat,
                file.data,
                filename=file.name,
                message_thread_id=outgoing.address.topic,
                disable_notification=True,
            )

        try:
            await self._with_retries(outgoing, upload, _UPLOAD_TRIES)
        except TelegramError as error:
            log.warning("Cannot send a file to %s: %s", outgoing.address.table, error)
            why = outgoing.reply.file_missing(banned="rights" in error.message)
            self.post(Outgoing(outgoing.address, why))

    async def _attach(self, outgoing: Outgoing, file: File, caption: str) -> object:
        """Put the picture in its reply's message, unless a later reply has taken that over."""
        if self._shown.get(outgoing.message) is not outgoing:
            return None
        photo = InputMediaPhoto(file.data, caption, "HTML", filename=file.name)
        buttons = {"reply_markup": markup.message(caption, outgoing.reply)["reply_markup"]}
        place = split_message_key(outgoing.message)
        return await self.bot.edit_message_media(photo, *place, api_kwargs=buttons)

    async def _with_retries(
        self, outgoing: Outgoing, request: Callable[[], Awaitable[Any]], tries: float = inf
    ) -> Any:
        for tried, pause in enumerate(backoff(60), 1):
            await self.flood_control.wait(outgoing.address.chat, outgoing.reply.table_id)
            try:
                return await request()
            except ChatMigrated as moved:
                await until_stored(partial(self.move, outgoing.address.chat, moved.new_chat_id))
                outgoing.address = Address(moved.new_chat_id)
            except TelegramError as error:
                if isinstance(error, BadRequest | Forbidden) or tried >= tries:
                    raise
                if tried == 1 and self.status.connected:  # An outage has a line of its own.
                    log.warning("Will post again in %s: %s", outgoing.address.table, error)
                chat = outgoing.address.chat
                if isinstance(error, RetryAfter) or outgoing is self._sending.get(chat):
                    await self.flood_control.pause(chat, pause_after(error, pause))
                else:  # A failed upload is no reason for the chat's boards to wait.
                    await asyncio.sleep(pause)
