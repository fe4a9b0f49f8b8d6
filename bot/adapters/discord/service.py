"""The Discord client: each interaction gets its own answer."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import ExitStack, suppress
from weakref import WeakValueDictionary

import discord
from discord.app_commands import Choice
from msgspec.structs import replace

from bot.adapters import Rejected, Status
from bot.adapters.deliveries import Deliveries
from bot.adapters.discord import interactions, internals
from bot.adapters.discord.channels import UNREACHABLE, Channels
from bot.adapters.discord.command_sync import CommandSync
from bot.adapters.discord.gateway import WatchedClient
from bot.adapters.discord.reply_sender import ReplySender
from bot.adapters.tasks import Tasks
from bot.engine.commands import Command
from bot.engine.conversation import Conversation
from bot.engine.messages import Incoming, Reply
from core.club.chat_tables import chat_of
from core.store.database import is_storage_fault

log = logging.getLogger(__name__)
_BAD_TOKEN, _SHARDING_REQUIRED = 4004, 4011
_SYNC_SECONDS = 5  # How long a login waits for the commands to be synced.


async def serve(
    conversation: Conversation, status: Status, *, token: str, url: str, gateway: str
) -> None:
    """Runs until it is cancelled."""
    internals.redirect(url, gateway)
    internals.silence_voice_warnings()
    rejected = Rejected("Discord rejected DISCORD_TOKEN: reset it in the developer portal.")
    for kind in (Client, ShardedClient):
        try:
            async with kind(conversation, status) as client:
                return await client.serve(token)
        except discord.LoginFailure:
            raise rejected from None
        except discord.ConnectionClosed as closed:
            if closed.code != _SHARDING_REQUIRED:
                raise (rejected if closed.code == _BAD_TOKEN else closed) from None
        finally:
            conversation.relays.pop("discord", None)


class Client(WatchedClient):
    def __init__(self, conversation: Conversation, status: Status) -> None:
        super().__init__(status)
        self._conversation = conversation
        self._tasks = Tasks(status)  # discord.py would leave its own running after it closes.
        self._tables: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.channels = Channels(self, Deliveries(conversation))

    async def serve(self, token: str) -> None:
        async with self.channels.deliveries, self._tasks:
            await super().serve(token)

    async def setup_hook(self) -> None:
        await super().setup_hook()
        database, commands = self._conversation.keeper.database, self._conversation.router.commands
        sync = CommandSync(self, database, commands, self.channels)
        self._tasks.start(sync.run(), daemon=True)
        with suppress(TimeoutError):
            await asyncio.wait_for(sync.tried.wait(), _SYNC_SECONDS)
        wanted = discord.Permissions(
            view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
        )
        link = discord.utils.oauth_url(self.application_id or 0, permissions=wanted)
        self._status.invite(f"Discord: add the bot at {link}")
        self._conversation.relays["discord"] = self._relay

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._tasks.start(self._greet(guild))

    async def _greet(self, guild: discord.Guild) -> None:
        channels = filter(None, [guild.system_channel, *guild.text_channels])
        channel = next((c for c in channels if c.permissions_for(guild.me).send_messages), None)
        if channel:
            greeting = interactions.joining(guild, channel.id, self._conversation.clock())
            async for reply in self._conversation.handle(greeting):
                try:
                    await self.channels.post(channel.id, reply)
                except UNREACHABLE as error:
                    log.warning("Could not greet %s: %s", greeting.group, error)

    def _relay(self, incoming: Incoming, reply: Reply) -> None:
        self._tasks.start(self._post_news(incoming, reply))

    async def _post_news(self, incoming: Incoming, relayed: Reply) -> None:
        """Post the news that the channel has missed. If that fails, it joins the next reply."""
        group, table = incoming.group, incoming.table
        channel = int(chat_of(table).split(":")[-1])
        try:
            async with self._tables.setdefault(chat_of(table), asyncio.Lock()):
                reply = await self._conversation.catch_up(interactions.PLATFORM, group, table)
                if relayed.role == "sign-up":  # A change to the list is no step, so it has no news.
                    reply = relayed
                elif not (reply and reply.announces):
                    return  # An interaction has told it meanwhile.
                reply = reply if relayed.role == "board" else relayed  # Such as a round's draw.
                await self.channels.post(channel, replace(reply, updates=True))
            await self.channels.upload(channel, reply)
            await self.channels.remove_retired(channel)
        except UNREACHABLE as error:
            log.warning("Cannot post in %s: %s", table, error)
        except Exception:
            log.exception("Could not tell the news of %s", table)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        incoming = interactions.incoming(interaction, self._conversation.clock())
        command = self._conversation.router.find(incoming.command)
        if command and interaction.type is discord.InteractionType.autocomplete:
            await self._tasks.start(self._suggest(interaction, incoming, command))
        elif command:
            await self._tasks.start(self._answer(interaction, incoming, private=command.private))
        elif incoming.tap:
            await self._tasks.start(self._answer(interaction, incoming, private=False))

    async def _suggest(
        self, interaction: discord.Interaction, incoming: Incoming, command: Command
    ) -> None:
        try:
            found = await self._conversation.suggest(incoming, command, incoming.text)
        except Exception as error:
            if not is_storage_fault(error):
                raise
            found = []
        choices = [Choice(name=text, value=text) for text in found if len(text) <= 100]
        await interaction.response.autocomplete(choices)

    async def _answer(
        self, interaction: discord.Interaction, incoming: Incoming, *, private: bool
    ) -> None:
        sender = ReplySender(interaction, self.channels, self._status, self._tasks, private=private)
        try:
            with self._status.handling(), ExitStack() as turn:
                # One input at a time, or the next would repeat news that is still being sent.
                lock = self._tables.setdefault(incoming.table, asyncio.Lock())
                await lock.acquire()
                turn.callback(lock.release)
                await self._handle(incoming, sender, step_aside=turn.close)
        except Exception:
            log.exception("Could not answer in %s", incoming.table)
        await sender.close()
        self._tasks.start(self._clean_up(interaction.channel_id))

    async def _clean_up(self, channel: int | None) -> None:
        """Save what was delivered, and remove the messages that this has put out of date."""
        try:
            await self.channels.deliveries.save()
            await self.channels.remove_retired(channel)
        except Exception as error:
            if not is_storage_fault(error):  # After one, the next interaction does both.
                log.exception("Could not clean up discord:%s", channel)

    async def _handle(
        self, incoming: Incoming, sender: ReplySender, step_aside: Callable[[], None]
    ) -> None:
        saved = False
        try:
            async for reply in self._conversation.handle(incoming, step_aside):
                # Go on even if a reply cannot be sent: an import must finish.
                saved = saved or bool(reply.announces)
                await sender.send(reply)
        except Exception as error:
            if not is_storage_fault(error):
                raise
            log.error("Cannot save (%s)", error)
            if not saved:  # Discord does not redeliver, so it is for the person to try again.
                await sender.send(self._conversation.notice(incoming, "not-saved"))


class ShardedClient(Client, discord.AutoShardedClient):
    """For a bot on 2,500 servers or more, which Discord will not serve on one connection."""
