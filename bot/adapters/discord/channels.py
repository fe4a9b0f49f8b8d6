"""Posts, edits and removes messages in a channel, with no interaction to answer."""

import io
import logging
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from time import monotonic
from typing import Any

import aiohttp
import discord

from bot.adapters.deliveries import Deliveries
from bot.adapters.discord import markup
from bot.engine.charts import draw_all
from bot.engine.messages import Milestone, Reply

log = logging.getLogger(__name__)
UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)
_BATCH = 5
# Removals count towards the bot's global limit, and discord.py keeps a record for each channel.
_CLEAN_UPS_A_MINUTE = 200


def message_key(channel: int | None, message: int | None) -> str:
    return f"discord:{channel}:{message}"


def is_silent(reply: Reply) -> bool:
    return reply.milestone is not Milestone.WIN


async def uploads(reply: Reply) -> list[discord.File]:
    """The reply's files, and those of its charts that can be drawn."""
    files = [*reply.files, *await draw_all(reply.charts)]
    return [discord.File(io.BytesIO(file.data), file.name) for file in files]


class Channels:
    def __init__(self, client: discord.Client, deliveries: Deliveries) -> None:
        self.deliveries = deliveries
        self.mentions: Mapping[str, str] = {}  # Of the commands, once they are synced.
        self._client = client
        self._cleaned_at: deque[float] = deque(maxlen=_CLEAN_UPS_A_MINUTE)

    def messages(self, reply: Reply) -> list[dict[str, Any]]:
        return markup.messages(reply, self.mentions)

    async def post(self, channel_id: int, whole: Reply) -> None:
        """Post the text of a reply that nobody asked for, or raise one of `UNREACHABLE`."""
        channel = self._client.get_partial_messageable(channel_id)

        async def send(reply: Reply) -> str:
            for fields in self.messages(reply):
                sent = await channel.send(**fields, silent=is_silent(reply))
            return message_key(channel_id, sent.id)

        announcement, reply = whole.split()
        if announcement:
            await send(announcement)
        reply, target = await self.deliveries.place(reply, "")
        edited = target and await self.edit(target, reply)
        self.deliveries.note(reply, target if edited else await send(reply))
        await self.deliveries.save()

    async def upload(self, channel_id: int, reply: Reply) -> None:
        """Post that reply's files. It can be slow, so the table should be free by then."""
        if files := await uploads(reply):
            await self._client.get_partial_messageable(channel_id).send(files=files, silent=True)

    async def edit(self, key: str, reply: Reply) -> bool:
        """Whether the message now shows the reply."""
        first, *more = self.messages(reply)
        if not more:
            with suppress(*UNREACHABLE):
                await self._message(key).edit(**first)
                return True
        return False

    async def remove_retired(self, channel: int | None) -> None:
        """Remove the channel's retired messages. Any that stay are tried after its next input."""
        recent = self._cleaned_at
        if len(recent) == recent.maxlen and monotonic() - recent[0] < 60:
            return  # They are left for a quieter moment.
        recent.append(monotonic())
        await self.deliveries.remove(f"discord:{channel}:", _BATCH, self._remove)

    async def _remove(self, key: str) -> bool:
        try:
            await self._message(key).delete()
        except UNREACHABLE as error:
            log.debug("Could not remove %s: %s", key, error)
            return isinstance(error, discord.NotFound | discord.Forbidden)
        return True

    def _message(self, key: str) -> discord.PartialMessage:
        channel, message = map(int, key.split(":")[1:])
        return self._client.get_partial_messageable(channel).get_partial_message(message)
