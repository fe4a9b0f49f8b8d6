"""Keeps Discord's copy of the commands like ours. If it cannot, the bot goes on regardless."""

import asyncio
import hashlib
import json
import logging
from dataclasses import dataclass, field

import discord

from bot.adapters import backoff, cause
from bot.adapters.discord import internals, slash
from bot.adapters.discord.channels import Channels
from bot.adapters.discord.internals import RawCommand
from bot.engine.commands import Command
from core.store.database import Database

log = logging.getLogger(__name__)
CHECK_SECONDS = 3600.0
RETRY_SECONDS = 30.0
_ENTRY_POINT = 4  # Discord adds one when Activities are enabled, and refuses a list without it.


@dataclass(frozen=True)
class CommandSync:
    client: discord.Client
    database: Database
    commands: list[Command]
    channels: Channels  # Is told the commands' mentions, which hold the ids that Discord gave.
    tried: asyncio.Event = field(default_factory=asyncio.Event)

    async def run(self) -> None:
        """Runs until it is cancelled, because commands can be wiped at Discord's end."""
        ours, retries = list(map(slash.payload, self.commands)), None
        while True:
            try:
                await self._sync(ours)
            except Exception as error:
                if retries is None:
                    log.warning("Cannot update Discord's commands (%s); will retry", cause(error))
                    retries = backoff(CHECK_SECONDS, first=RETRY_SECONDS)
            else:
                if retries:
                    log.info("Discord's commands are up to date")
                retries = None
            self.tried.set()
            await asyncio.sleep(next(retries) if retries else CHECK_SECONDS)

    async def _sync(self, ours: list[RawCommand]) -> None:
        """Replace them only if either side has changed, since Discord limits how often one may."""
        key = f"discord-commands:{self.client.application_id}"
        theirs = await internals.fetch_commands(self.client)
        self.channels.mentions = slash.mentions(theirs, self.commands)
        if await self.database.note(key) != _digest(ours, theirs):
            kept = [command for command in theirs if command.get("type") == _ENTRY_POINT]
            theirs = await internals.replace_commands(self.client, [*ours, *kept])
            self.channels.mentions = slash.mentions(theirs, self.commands)
            await self.database.set_note(key, _digest(ours, theirs))


def _digest(ours: list[RawCommand], theirs: list[RawCommand]) -> str:
    """Discord rewrites what it is sent, so its list is compared with its last answer to a sync."""
    stored = sorted((c["name"], c["id"], c.get("version"), c.get("description")) for c in theirs)
    return hashlib.sha256(json.dumps([ours, stored], sort_keys=True).encode()).hexdigest()
