"""From a Discord interaction to an input."""

import re
from datetime import datetime
from typing import Any, cast

import aiohttp
import discord

from bot.adapters.discord import internals
from bot.engine.messages import Incoming, Person, Platform, Upload
from bot.i18n import language_of

PLATFORM = Platform(forms=True, tells_missed_news=True, edits=True, ephemeral=True)


def incoming(interaction: discord.Interaction, now: datetime) -> Incoming:
    """A command, a command that is still being typed, a tap or a form."""
    guild, channel, user = interaction.guild_id, interaction.channel_id, interaction.user
    group = f"discord:{guild or channel}"
    data = cast(dict[str, Any], interaction.data or {})
    options = {option["type"]: option["value"] for option in data.get("options", [])}
    text = options.get(discord.AppCommandOptionType.string.value, "")
    resolved = data.get("resolved", {})  # The people and files that the rest gives only by id.
    files = [_upload(interaction.client, each) for each in resolved.get("attachments", {}).values()]
    picked, fields = _picked(resolved, data.get("values", [])), data.get("components", [])

    async def is_admin() -> bool:
        return interaction.permissions.administrator or interaction.permissions.manage_guild

    return Incoming(
        platform=PLATFORM,
        group=group,
        table=f"{group}:{channel}" if guild else group,
        person=Person(user.display_name, f"discord:{user.id}"),
        sent_at=now,
        is_admin=is_admin,
        private=guild is None and not interaction.context.private_channel,  # No group DM.
        title=(interaction.guild.name or "") if interaction.guild else "",
        locale=language_of(interaction.locale.value),
        receipt=f"discord:{interaction.id}",
        command=data.get("name", ""),
        text=text,
        tap=data.get("custom_id", ""),
        values=picked or [field["component"].get("value") or "" for field in fields],
        mentions=_mentions(resolved, " ".join([text, *picked])),
        upload=files[0] if files else None,
    )


def joining(guild: discord.Guild, channel: int, now: datetime) -> Incoming:
    """Being added to a server is as good as a /start."""
    # Discord says American English for every server that has never been asked.
    chosen = guild.preferred_locale is not discord.Locale.american_english
    return Incoming(
        platform=PLATFORM,
        group=f"discord:{guild.id}",
        table=f"discord:{guild.id}:{channel}",
        person=Person("", "", anonymous=True),
        sent_at=now,
        title=guild.name,
        locale=guild.preferred_locale.value if chosen else "",
    ).as_greeting()


def _mentions(resolved: dict[str, Any], text: str) -> dict[str, Person]:
    found = {}
    for mention in re.finditer("<@!?([0-9]+)>", text):
        user = resolved.get("users", {}).get(mention[1], {})
        nick = resolved.get("members", {}).get(mention[1], {}).get("nick")
        name = nick or user.get("global_name") or user.get("username") or ""
        found[mention[0]] = Person(name, f"discord:{mention[1]}")
    return found


def _upload(client: discord.Client, attachment: dict[str, Any]) -> Upload:
    async def fetch() -> bytes:
        try:
            return await internals.download(client, attachment["url"])
        except (discord.HTTPException, aiohttp.ClientError):
            raise OSError from None

    return Upload(attachment["filename"], attachment["size"], fetch)


def _picked(resolved: dict[str, Any], chosen: list[str]) -> list[str]:
    """A mention of each person chosen in a user select. Bots do not play."""
    users = resolved.get("users", {})
    return [f"<@{user}>" for user in chosen if not users.get(user, {}).get("bot")]
