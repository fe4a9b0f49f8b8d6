"""Answers one interaction in time, whatever the answer turns out to be."""

import asyncio
import io
import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import aiohttp
import discord

from bot.adapters.discord import markup
from bot.engine.charts import draw_all
from bot.engine.messages import File, Reply

log = logging.getLogger(__name__)
UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)
DEFER_SECONDS = 1.5  # Discord allows three, and the network takes its share.


class Responder:
    def __init__(self, interaction: discord.Interaction, *, private: bool) -> None:
        self._interaction = interaction
        self._response = interaction.response
        self._private = private  # A guess, for a deferral must choose before the reply is known.
        self._thinking = False
        self._answering = asyncio.Lock()
        self._timer = asyncio.create_task(self._defer_soon())

    async def send(self, reply: Reply) -> bool:
        """Whether its text got through."""
        sent = False
        async with self._answering:
            self._timer.cancel()
            try:
                await self._say(reply)
                sent = True
                await self._add_extras(reply)
            except UNREACHABLE as error:
                log.warning("Could not answer in %s: %s", self._interaction.channel_id, error)
        return sent

    async def close(self) -> None:
        """Leaves nobody waiting for an answer that will not come."""
        async with self._answering:
            self._timer.cancel()
            with suppress(*UNREACHABLE):
                if self._thinking:
                    await self._interaction.delete_original_response()
                elif self._interaction.message and not self._response.is_done():
                    await self._response.defer()

    async def _defer_soon(self) -> None:
        await asyncio.sleep(DEFER_SECONDS)
        async with self._answering:
            with suppress(*UNREACHABLE):
                thinking = self._interaction.message is None
                await self._response.defer(thinking=thinking, ephemeral=thinking and self._private)
                self._thinking = thinking

    async def _say(self, reply: Reply) -> None:
        may_open = self._interaction.type is not discord.InteractionType.modal_submit
        if reply.form and may_open and not self._response.is_done():
            await self._response.send_modal(markup.modal(reply.form))
            return
        pages = markup.pages(reply)
        for number, page in enumerate(pages, 1):
            ending = reply if number == len(pages) else Reply()
            view, files = markup.view(ending), _uploads(ending.files)
            if not (number == 1 and await self._replace(reply, page, view, files)):
                await self._post(page, reply.private, view, files)

    async def _add_extras(self, reply: Reply) -> None:
        """After the text, so that a chart can neither delay a win nor lose it."""
        for page in markup.pages(Reply([reply.toast])):
            await self._post(page, True, markup.view(Reply()), [])
        if charts := await draw_all(reply.charts):
            await self._post("", reply.private, markup.view(Reply()), _uploads(charts))

    async def _replace(
        self, reply: Reply, page: str, view: discord.ui.View, files: list[discord.File]
    ) -> bool:
        source = self._interaction.message
        # News must not vanish into a message that only one person can see.
        if not reply.replaces or source is None or source.flags.ephemeral:
            return False
        parts: dict[str, Any] = {"attachments": files} if files else {}
        if not self._response.is_done():
            await self._response.edit_message(content=page, view=view, **parts)
            return True
        try:
            await self._interaction.edit_original_response(content=page, view=view, **parts)
        except discord.NotFound:
            for file in files:
                file.reset()
            return False
        return True

    async def _post(
        self, page: str, private: bool, view: discord.ui.View, files: list[discord.File]
    ) -> None:
        parts: dict[str, Any] = {"view": view} if view.children else {}
        if files:
            parts["files"] = files
        if not self._response.is_done():
            await self._response.send_message(page, ephemeral=private, **parts)
            return
        if self._thinking and private != self._private:
            await self._interaction.delete_original_response()  # It would decide who sees this.
        self._thinking = False
        await self._interaction.followup.send(page, ephemeral=private, **parts)


def _uploads(files: Sequence[File]) -> list[discord.File]:
    return [discord.File(io.BytesIO(file.data), file.name) for file in files]
