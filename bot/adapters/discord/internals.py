"""Every use of what discord.py does not document, each for want of a public way.

`pyproject.toml` bounds its version, and `tests/platforms/test_discord_internals.py` fails when one
of these names goes.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, cast

import aiohttp
import discord
import yarl

RawCommand = dict[str, Any]
# By logger, how the line starts that reports each failed attempt with a traceback.
RETRY_LINES = {
    "discord.client": ("Attempting a reconnect",),
    "discord.shard": ("Attempting a reconnect", "Failed to connect"),
}


def redirect(url: str, gateway: str) -> None:
    """Use these addresses, where given, in place of Discord's own."""
    if url:
        discord.http.Route.BASE = url
    if gateway:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway)


def api_url() -> str:
    return discord.http.Route.BASE


def silence_voice_warnings() -> None:
    """It warns at each login that it could not play sound."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def set_timeout(client: discord.Client, timeout: aiohttp.ClientTimeout) -> None:
    """Limit each request of a client that has logged in. Its own limit is five minutes.

    Cancelling a call instead is not safe: during a global rate limit, that blocks all later ones.
    """
    if session := cast(Any, client.http)._HTTPClient__session:  # simcord's client has none.
        session._timeout = timeout


async def logins_left(client: discord.Client) -> tuple[int, float]:
    """How many more gateway logins Discord allows, and the seconds until it counts anew."""
    _, _, limit = await client.http.get_bot_gateway()
    return limit["remaining"], limit["reset_after"] / 1000


async def fetch_commands(client: discord.Client) -> list[RawCommand]:
    """The commands as Discord has them. The public class drops their version."""
    found = await client.http.get_global_commands(client.application_id or 0)
    return cast(list[RawCommand], found)


async def replace_commands(client: discord.Client, commands: list[RawCommand]) -> list[RawCommand]:
    """As `CommandTree.sync`, which cannot include a command that Discord added itself."""
    application, payload = client.application_id or 0, cast(Any, commands)
    stored = await client.http.bulk_upsert_global_commands(application, payload)
    return cast(list[RawCommand], stored)


async def download(client: discord.Client, url: str) -> bytes:
    """As `Attachment.read`. Only a `CommandTree` makes an `Attachment` of a command's file."""
    return await client.http.get_from_cdn(url)


@contextmanager
def diverting_retries(report: Callable[[BaseException], None]) -> Iterator[None]:
    """Hand the cause of each failed connection to `report`, in place of a traceback in the log."""

    def keep(record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if error is None or not str(record.msg).startswith(RETRY_LINES[record.name]):
            return True
        report(error)
        return False

    for name in RETRY_LINES:
        logging.getLogger(name).addFilter(keep)
    try:
        yield
    finally:
        for name in RETRY_LINES:
            logging.getLogger(name).removeFilter(keep)
