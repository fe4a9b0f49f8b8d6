"""Watches the gateway connection, and gives up on one that discord.py cannot mend.

The library retries only the host that it was told to resume at, for ever. Once that host is gone,
nothing helps but a new client and a fresh login.
"""

import asyncio
import logging
from contextlib import suppress

import aiohttp
import discord

from bot.adapters import Status, Unavailable, connections
from bot.adapters.discord import internals

log = logging.getLogger(__name__)
DOWN_SECONDS = 60.0
# A request may take long to upload, but not to connect or to be answered.
TIMEOUT = aiohttp.ClientTimeout(total=120, connect=10, sock_read=10)
_SPARE_LOGINS = 10  # Discord resets the token of a bot that uses up its thousand a day.


class WatchedClient(discord.Client):
    """A client that keeps its `Status` true."""

    def __init__(self, status: Status) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            connector=connections.connector(),
            proxy=connections.proxy_for(internals.api_url()),
        )
        self._status = status
        self._shards_down: set[int] = set()
        self._deadline: asyncio.Timeout | None = None
        self._gave_up = Unavailable("the gateway does not answer")

    async def serve(self, token: str) -> None:
        """Log in and stay connected. Raises `Unavailable` after `DOWN_SECONDS` of trying."""
        # In a task of its own, because a shard that is resuming ignores a cancellation.
        running = asyncio.create_task(self.start(token))
        try:
            with internals.diverting_retries(self._status.down):
                async with asyncio.timeout(DOWN_SECONDS) as self._deadline:
                    await asyncio.shield(running)
        except TimeoutError:
            raise self._gave_up from None
        finally:
            running.cancel()
            self._deadline = None
            self._status.connected = False

    async def setup_hook(self) -> None:
        internals.set_timeout(self, TIMEOUT)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        """Ask Discord before each login, since its count also covers restarts of the process."""
        await super().before_identify_hook(shard_id, initial=initial)
        with suppress(discord.GatewayNotFound, aiohttp.ClientError, OSError):
            left, seconds = await internals.logins_left(self)
            if left <= _SPARE_LOGINS:
                log.warning("Discord allows %d more logins today: waiting %.0f s", left, seconds)
                self._gave_up = Unavailable("too many logins", wait=seconds)
                self._give_up_in(0)
                await asyncio.Future()  # Until the deadline ends it: an error would be retried.

    async def on_connect(self) -> None:
        if not self._shards_down:
            self._status.up()
            self._give_up_in(None)

    async def on_resumed(self) -> None:
        await self.on_connect()

    async def on_disconnect(self) -> None:
        """Discord often asks for a reconnection, so this alone is no outage to log."""
        if self._status.connected:
            self._status.connected = False
            self._give_up_in(DOWN_SECONDS)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_down.add(shard_id)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        await self.on_connect()

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.on_shard_connect(shard_id)

    def _give_up_in(self, seconds: float | None) -> None:
        if self._deadline and not self._deadline.expired():
            now = asyncio.get_running_loop().time()
            self._deadline.reschedule(None if seconds is None else now + seconds)
