"""The Discord client: each interaction gets its own answer."""

import asyncio
import logging
from dataclasses import replace
from weakref import WeakValueDictionary

import discord
import yarl
from discord import app_commands

from bot.adapters import Rejected, Status
from bot.adapters.deliveries import Deliveries
from bot.adapters.discord import interactions, slash
from bot.adapters.discord.channels import UNREACHABLE, Channels
from bot.adapters.discord.responder import Responder
from bot.engine.conversation import Conversation
from bot.engine.messages import Incoming, Reply
from bot.engine.router import Command
from core.store.database import is_storage_fault

log = logging.getLogger(__name__)
_BAD_TOKEN, _SHARDING_REQUIRED = 4004, 4011


async def serve(
    conversation: Conversation, status: Status, *, token: str, url: str, gateway: str
) -> None:
    """Runs until it is cancelled."""
    # discord.py has no public way to name a proxy. Without the second it dials the real gateway.
    if url:
        discord.http.Route.BASE = url
    if gateway:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    rejected = Rejected("Discord rejected DISCORD_TOKEN: reset it in the developer portal.")
    for kind in (Client, ShardedClient):
        try:
            async with kind(conversation, status) as client:
                return await client.start(token)
        except discord.LoginFailure:
            raise rejected from None
        except discord.ConnectionClosed as closed:
            if closed.code != _SHARDING_REQUIRED:
                raise (rejected if closed.code == _BAD_TOKEN else closed) from None
        finally:
            status.connected = False
            conversation.relays.pop("discord", None)


class Client(discord.Client):
    def __init__(self, conversation: Conversation, status: Status) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self._conversation = conversation
        self._status = status
        self._tables: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.channels = Channels(self, Deliveries(conversation))
        self.tree = app_commands.CommandTree(self)
        slash.declare(self.tree, conversation.router.commands, self._command, self._suggest)

    async def setup_hook(self) -> None:
        synced = await slash.sync(self.tree, self._conversation.keeper.database)
        self.channels.mentions = slash.mentions(synced, self._conversation.router.commands)
        wanted = discord.Permissions(
            view_channel=True, send_messages=True, embed_links=True, attach_files=True
        )
        link = discord.utils.oauth_url(self.application_id or 0, permissions=wanted)
        print(f"Discord: add the bot at {link}", flush=True)
        self._conversation.relays["discord"] = self._relay

    async def on_connect(self) -> None:
        self._status.connected = True

    async def on_resumed(self) -> None:
        self._status.connected = True

    async def on_disconnect(self) -> None:
        self._status.connected = False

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
        try:
            async with self._tables.setdefault(table, asyncio.Lock()):
                reply = await self._conversation.catch_up(interactions.PLATFORM, group, table)
                if reply and reply.announces:  # Otherwise an interaction has told it meanwhile.
                    await self.channels.post(
                        int(table.split(":")[-1]), replace(reply, updates=True)
                    )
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
        responder = Responder(interaction, self.channels, private=private)
        self._status.busy += 1
        try:
            # One input at a time, so that any news not yet announced was really missed.
            async with self._tables.setdefault(incoming.table, asyncio.Lock()):
                await self._handle(incoming, responder)
        finally:
            await responder.close()
            await self._tidy(interaction.channel_id)
            self._status.busy -= 1

    async def _tidy(self, channel: int | None) -> None:
        try:
            await self.channels.tidy(channel)
        except Exception as error:
            if not is_storage_fault(error):  # After one, the next interaction tidies.
                log.exception("Could not tidy discord:%s", channel)

    async def _handle(self, incoming: Incoming, responder: Responder) -> None:
        saved = False
        try:
            async for reply in self._conversation.handle(incoming):
                # An answer that is lost stops nothing: an import goes on, and news waits.
                saved = saved or bool(reply.announces)
                await responder.send(reply)
                await self.channels.deliveries.save()
        except Exception as error:
            if not is_storage_fault(error):
                raise
            log.error("Cannot save (%s)", error)
            if not saved:  # Discord does not redeliver, so it is for the person to try again.
                await responder.send(self._conversation.notice(incoming, "not-saved"))


class ShardedClient(Client, discord.AutoShardedClient):
    """For a bot on 2,500 servers or more, which Discord will not serve on one connection."""
