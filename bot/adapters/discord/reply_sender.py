"""Answers one interaction in time, whatever the answer turns out to be."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic
from typing import Any

import discord
from msgspec.structs import replace

from bot.adapters import Status, cause
from bot.adapters.discord import markup
from bot.adapters.discord.channels import UNREACHABLE, Channels, is_silent, message_key, uploads
from bot.adapters.tasks import Tasks
from bot.engine.messages import Reply

log = logging.getLogger(__name__)
DEFER_SECONDS = 1.5  # Discord allows three, and the network takes its share.


@dataclass
class ReplySender:
    """Sends the replies to one interaction, and defers it if the first is slow to come."""

    interaction: discord.Interaction
    channels: Channels
    status: Status
    tasks: Tasks
    private: bool  # Who sees a deferral, which is sent before the reply is known.

    def __post_init__(self) -> None:
        self._response = self.interaction.response
        self._arrived: float | None = monotonic()  # None once a reply has been timed.
        self._uploading: asyncio.Task[None] | None = None
        self._thinking = False  # Discord is showing "scala40 is thinking...".
        self._answering = asyncio.Lock()
        # Not a sleeping task: once cancelled, its traceback would keep the interaction in memory.
        self._timer = asyncio.get_running_loop().call_later(
            DEFER_SECONDS, lambda: self.tasks.start(self._defer_unless_answered())
        )

    async def send(self, whole: Reply) -> None:
        """Answer with the reply, and note its delivery. Its files follow in the background."""
        await self._finish_upload()  # The parts of an export go one at a time, in order.
        announcement, reply = whole.split()
        deliveries = self.channels.deliveries
        reply, target = await deliveries.place(reply, self._tapped(reply))
        async with self._answering:
            self._timer.cancel()
            try:
                message = await self._say(announcement, reply, target)
                deliveries.note(reply, message)
                if self._arrived is not None:
                    self.status.time_reply(monotonic() - self._arrived)
                    self._arrived = None
                await self._post(Reply([reply.toast], private=True))
                if reply.files or reply.charts:
                    caption = message if whole.is_caption else ""
                    self._uploading = self.tasks.start(self._upload(reply, caption))
            except UNREACHABLE as error:
                self._log("answer", error)

    async def close(self) -> None:
        """Finish any upload, and leave nobody waiting for an answer that will not come.

        This can be slow, so call it after releasing the table's lock.
        """
        await self._finish_upload()
        async with self._answering:
            self._timer.cancel()
            with suppress(*UNREACHABLE):
                if self._thinking:
                    await self.interaction.delete_original_response()
                elif self.interaction.message and not self._response.is_done():
                    await self._response.defer()

    def _tapped(self, reply: Reply) -> str:
        """The tapped message's key, if it is seen by the people whom the reply is for."""
        source = self.interaction.message
        if source is None or source.flags.ephemeral != reply.private:
            return ""
        return self._key(source.id)

    def _key(self, message: int | None) -> str:
        return message_key(self.interaction.channel_id, message)

    async def _defer_unless_answered(self) -> None:
        async with self._answering:
            if not self._timer.cancelled():
                with suppress(*UNREACHABLE):
                    await self._defer(thinking=self.interaction.message is None)

    async def _defer(self, *, thinking: bool) -> None:
        await self._response.defer(thinking=thinking, ephemeral=thinking and self.private)
        self._thinking = thinking

    async def _say(self, announcement: Reply | None, reply: Reply, target: str) -> str:
        """Returns the key of the message that has the reply's buttons."""
        may_open = self.interaction.type is not discord.InteractionType.modal_submit
        if reply.form and may_open and not self._response.is_done():
            await self._response.send_modal(markup.modal(reply.form))
            return ""
        if target and target == self._tapped(reply) and await self._replace(reply):
            if announcement:  # Only the first answer can edit the tapped message.
                await self._post(announcement)
            return target
        if announcement:
            await self._post(announcement)
        if target and reply.updates:
            if not announcement:  # The interaction needs an answer of its own.
                await self._post(replace(reply, buttons=(), private=True))
            if await self.channels.edit(target, reply):
                return target
        return await self._post(reply)

    async def _replace(self, reply: Reply) -> bool:
        """Whether the tapped message now shows the reply."""
        pages = self.channels.messages(reply)
        if len(pages) != 1:
            return False
        try:
            if self._response.is_done():
                await self.interaction.edit_original_response(**pages[0], attachments=[])
            else:
                await self._response.edit_message(**pages[0], attachments=[])
        except discord.HTTPException as error:
            self._log("edit", error)
            return False
        return True

    async def _post(self, reply: Reply) -> str:
        """Post the reply's text. Returns the key of its last message."""
        key = ""
        for fields in self.channels.messages(reply):
            key = await self._post_message(reply, fields)
        return key

    async def _finish_upload(self) -> None:
        if self._uploading:
            with suppress(*UNREACHABLE):  # The message about a failed upload failed too.
                await self._uploading

    async def _upload(self, reply: Reply, caption: str) -> None:
        """Send the reply's files: in the message with the key `caption`, or else in a new one."""
        if not self._response.is_done():
            self.private = reply.private
            await self._defer(thinking=True)  # An upload can outlast the three seconds.
        if files := await uploads(reply):
            try:
                if caption:
                    number = int(caption.rpartition(":")[2])
                    await self.interaction.followup.edit_message(number, attachments=files)
                else:
                    await self._post_message(reply, {"files": files})
            except UNREACHABLE as error:
                self._log("send a file", error)
                await self._post(reply.file_missing(banned=isinstance(error, discord.Forbidden)))
        else:
            await self._post(reply.file_missing(banned=False))

    async def _post_message(self, reply: Reply, fields: dict[str, Any]) -> str:
        parts = {name: value for name, value in fields.items() if name != "view" or value.children}
        parts |= {"ephemeral": reply.private, "silent": is_silent(reply)}
        if not self._response.is_done():
            return self._key((await self._response.send_message(**parts)).message_id)
        if self._thinking and reply.private == self.private:
            edit = {"attachments" if name == "files" else name: v for name, v in fields.items()}
            message = await self.interaction.edit_original_response(**edit)
            self._thinking = False
            return self._key(message.id)
        if self._thinking:
            await self.interaction.delete_original_response()  # The wrong people would see it.
            self._thinking = False
        return self._key((await self.interaction.followup.send(**parts, wait=True)).id)

    def _log(self, failed: str, error: Exception) -> None:
        log.warning("Could not %s in %s: %s", failed, self.interaction.channel_id, cause(error))
