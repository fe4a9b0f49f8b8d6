"""The Discord client: each interaction gets its own answer."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from weakref import WeakValueDictionary

import discord
from discord import app_commands

from bot.adapters import Rejected, Status
from bot.adapters.deliveries import Deliveries
from bot.adapters.discord import interactions, internals, slash
from bot.adapters.discord.channels import UNREACHABLE, Channels
from bot.adapters.discord.command_sync import CommandSync
from bot.adapters.discord.gateway import WatchedClient
from bot.adapters.discord.responder import Responder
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
        self._syncing: asyncio.Task[None] | None = None
        self._tidying: set[asyncio.Task[None]] = set()
        self._tables: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.channels = Channels(self, Deliveries(conversation))
        self.tree = app_commands.CommandTree(self)
        slash.declare(self.tree, conversation.router.commands, self._command, self._suggest)

    async def setup_hook(self) -> None:
        await super().setup_hook()
        sync = CommandSync(self, self._conversation.keeper.database, self._set_mentions)
        self._syncing = asyncio.create_task(sync.run(await slash.payload(self.tree)))
        with suppress(TimeoutError):
            await asyncio.wait_for(sync.tried.wait(), _SYNC_SECONDS)
        wanted = discord.Permissions(
            view_channel=True, send_messages=True, embed_links=True, attach_files=True
        )
        link = discord.utils.oauth_url(self.application_id or 0, permissions=wanted)
        self._status.invite(f"Discord: add the bot at {link}")
        self._conversation.relays["discord"] = self._relay

    async def close(self) -> None:
        if self._syncing:
            self._syncing.cancel()
        await super().close()

    def _set_mentions(self, synced: Sequence[internals.RawCommand]) -> None:
        self.channels.mentions = slash.mentions(synced, self._conversation.router.commands)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        channels = filter(None, [guild.system_channel, *guild.text_channels])
        channel = next((c for c in channels if c.permissions_for(guild.me).send_messages), None)
        if channel:
            greeting = interactions.joining(guild, channel.id, self._conversation.clock())
            async for reply in self._conversation.handle(greeting):
                try:
                    await self.channels.post(channel.id, reply)
                except UNREACHABLE as error:
                    log.warning("Could not greet %s: %s", greeting.group, error)

    def _relay(self, incoming: Incoming, _: Reply) -> None:
        self._status.busy += 1
        self.dispatch("outside_step", incoming)

    async def on_outside_step(self, incoming: Incoming) -> None:
        """Post all that the channel has not heard. If the bot may not, it joins the next reply."""
        group, table = incoming.group, incoming.table
        channel = int(chat_of(table).split(":")[-1])
        try:
            async with self._tables.setdefault(chat_of(table), asyncio.Lock()):
                reply = await self._conversation.catch_up(interactions.PLATFORM, group, table)
                if not (reply and reply.announces):
                    return  # An interaction has told it meanwhile.
                await self.channels.post(channel, replace(reply, updates=True))
            await self.channels.upload(channel, reply)
            await self.channels.tidy(channel)
        except UNREACHABLE as error:
            log.warning("Cannot post in %s: %s", table, error)
        finally:
            self._status.busy -= 1

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interactions.tap(interaction):  # Commands arrive through the tree.
            await self._answer(interaction, self._incoming(interaction), private=False)

    def _incoming(self, interaction: discord.Interaction) -> Incoming:
        return interactions.incoming(interaction, self._conversation.clock())

    async def _command(
        self,
        interaction: discord.Interaction,
        command: Command,
        text: str,
        file: discord.Attachment | None,
    ) -> None:
        incoming = replace(
            self._incoming(interaction),
            command=command.name,
            text=text,
            mentions=interactions.mentions(interaction, text),
            upload=interactions.upload(file) if file else None,
        )
        await self._answer(interaction, incoming, private=command.private)

    async def _suggest(
        self, interaction: discord.Interaction, command: Command, text: str
    ) -> list[str]:
        try:
            return await self._conversation.suggest(self._incoming(interaction), command, text)
        except Exception as error:
            if not is_storage_fault(error):
                raise
            return []

    async def _answer(
        self, interaction: discord.Interaction, incoming: Incoming, *, private: bool
    ) -> None:
        responder = Responder(interaction, self.channels, self._status, private=private)
        self._status.busy += 1
        try:
            with self._status.handling(), ExitStack() as turn:
                # One input at a time, so that any news not yet announced was really missed.
                lock = self._tables.setdefault(incoming.table, asyncio.Lock())
                await lock.acquire()
                turn.callback(lock.release)
                await self._handle(incoming, responder, step_aside=turn.close)
        finally:
            await responder.close()
            # Not an event of the client's, which may have closed meanwhile.
            task = asyncio.create_task(self._save_and_tidy(interaction.channel_id))
            self._tidying.add(task)
            task.add_done_callback(self._tidying.discard)

    async def _save_and_tidy(self, channel: int | None) -> None:
        """In a rush this has to wait, so it runs apart and lets the interaction be freed."""
        try:
            await self.channels.deliveries.save()
            await self.channels.tidy(channel)
        except Exception as error:
            if not is_storage_fault(error):  # After one, the next interaction does both.
                log.exception("Could not tidy discord:%s", channel)
        finally:
            self._status.busy -= 1

    async def _handle(
        self, incoming: Incoming, responder: Responder, step_aside: Callable[[], None]
    ) -> None:
        saved = False
        try:
            async for reply in self._conversation.handle(incoming, step_aside):
                # An answer that is lost stops nothing: an import goes on, and news waits.
                saved = saved or bool(reply.announces)
                await responder.send(reply)
        except Exception as error:
            if not is_storage_fault(error):
                raise
            log.error("Cannot save (%s)", error)
            if not saved:  # Discord does not redeliver, so it is for the person to try again.
                await responder.send(self._conversation.notice(incoming, "not-saved"))


class ShardedClient(Client, discord.AutoShardedClient):
    """For a bot on 2,500 servers or more, which Discord will not serve on one connection."""
