"""Answers one interaction in time, whatever the answer turns out to be."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord

from bot.adapters.discord import markup
from bot.adapters.discord.channels import UNREACHABLE, Channels, is_silent, message_key, uploads
from bot.engine.charts import draw_all
from bot.engine.messages import File, Reply

log = logging.getLogger(__name__)
DEFER_SECONDS = 1.5  # Discord allows three, and the network takes its share.


class Responder:
    def __init__(
        self, interaction: discord.Interaction, channels: Channels, *, private: bool
    ) -> None:
        self._interaction = interaction
        self._response = interaction.response
        self._channels = channels
        self._private = private  # A guess, for a deferral must choose before the reply is known.
        self._thinking = False
        self._answering = asyncio.Lock()
        self._timer = asyncio.create_task(self._defer_soon())

    async def send(self, whole: Reply) -> None:
        """Answer with the reply, and note its delivery if its text gets through."""
        announcement, reply = whole.split()
        deliveries = self._channels.deliveries
        reply, target = await deliveries.place(reply, self._tapped(reply))
        async with self._answering:
            self._timer.cancel()
            try:
                deliveries.note(reply, await self._say(announcement, reply, target))
                await self._add_extras(reply)
            except UNREACHABLE as error:
                log.warning("Could not answer in %s: %s", self._interaction.channel_id, error)

    async def close(self) -> None:
        """Leave nobody waiting for an answer that will not come."""
        async with self._answering:
            self._timer.cancel()
            with suppress(*UNREACHABLE):
                if self._thinking:
                    await self._interaction.delete_original_response()
                elif self._interaction.message and not self._response.is_done():
                    await self._response.defer()

    def _tapped(self, reply: Reply) -> str:
        """The tapped message's key, if it is seen by the people whom the reply is for."""
        source = self._interaction.message
        if source is None or source.flags.ephemeral != reply.private:
            return ""
        return self._key(source.id)

    def _key(self, message: int | None) -> str:
        return message_key(self._interaction.channel_id, message)

    async def _defer_soon(self) -> None:
        await asyncio.sleep(DEFER_SECONDS)
        async with self._answering:
            with suppress(*UNREACHABLE):
                await self._defer(thinking=self._interaction.message is None)

    async def _defer(self, *, thinking: bool) -> None:
        await self._response.defer(thinking=thinking, ephemeral=thinking and self._private)
        self._thinking = thinking

    async def _say(self, announcement: Reply | None, reply: Reply, target: str) -> str:
        """Returns the key of the message that has the reply's buttons."""
        may_open = self._interaction.type is not discord.InteractionType.modal_submit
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
            if await self._channels.edit(target, reply):
                return target
        return await self._post(reply)

    async def _replace(self, reply: Reply) -> bool:
        """Whether the tapped message now shows the reply."""
        pages = self._channels.messages(reply)
        if len(pages) != 1 or reply.files:
            return False
        try:
            if self._response.is_done():
                await self._interaction.edit_original_response(**pages[0])
            else:
                await self._response.edit_message(**pages[0])
        except discord.HTTPException as error:
            log.warning("Could not edit in %s: %s", self._interaction.channel_id, error)
            return False
        return True

    async def _post(self, reply: Reply) -> str:
        """Post the reply's text and files. Returns the key of its last message."""
        key, pages = "", self._channels.messages(reply)
        for number, fields in enumerate(pages, 1):
            files = reply.files if number == len(pages) else ()
            key = await self._post_message(reply, fields, files)
        return key

    async def _add_extras(self, reply: Reply) -> None:
        """After the text, so that a chart can neither delay a win nor lose it."""
        await self._post(Reply([reply.toast], private=True))
        if charts := await draw_all(reply.charts):
            await self._post_message(reply, {}, charts)

    async def _post_message(
        self, reply: Reply, fields: dict[str, Any], files: Sequence[File]
    ) -> str:
        parts = {name: value for name, value in fields.items() if name != "view" or value.children}
        parts |= {"ephemeral": reply.private, "silent": is_silent(reply)}
        if not self._response.is_done():
            if not files:
                return self._key((await self._response.send_message(**parts)).message_id)
            self._private = reply.private
            await self._defer(thinking=True)  # An upload can outlast the three seconds.
        if self._thinking and reply.private != self._private:
            await self._interaction.delete_original_response()  # It would decide who sees this.
        self._thinking = False
        if files:
            parts["files"] = uploads(files)
        try:
            sent = await self._interaction.followup.send(**parts, wait=True)
        except discord.HTTPException as error:
            if not files:
                raise
            return await self._post(reply.file_missing(banned=isinstance(error, discord.Forbidden)))
        return self._key(sent.id)
