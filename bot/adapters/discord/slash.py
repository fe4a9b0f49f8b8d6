"""The command table as slash commands, named in the client's language."""

import hashlib
import json
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

import discord
from discord import app_commands

from bot.engine.router import Command
from bot.i18n import translator_for
from core.store.database import Database

Run = Callable[[discord.Interaction, Command, str, discord.Attachment | None], Awaitable[None]]
Suggest = Callable[[discord.Interaction, Command, str], Awaitable[list[str]]]


def declare(
    tree: app_commands.CommandTree[Any], commands: Sequence[Command], run: Run, suggest: Suggest
) -> None:
    for command in commands:
        tree.add_command(_slash_command(command, run, suggest))


async def sync(tree: app_commands.CommandTree[Any], database: Database) -> None:
    """Only when they have changed: Discord limits how often commands may be replaced."""
    translator = _Italian()
    await tree.set_translator(translator)
    payload = [await c.get_translated_payload(tree, translator) for c in tree.get_commands()]
    digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    key = f"discord-commands:{tree.client.application_id}"
    if await database.note(key) != digest:
        await tree.sync()
        await database.set_note(key, digest)


def _slash_command(
    command: Command, run: Run, suggest: Suggest
) -> app_commands.Command[Any, ..., None]:
    async def plain(interaction: discord.Interaction, text: str = "") -> None:
        await run(interaction, command, text, None)

    async def with_file(
        interaction: discord.Interaction, text: str = "", file: discord.Attachment | None = None
    ) -> None:
        await run(interaction, command, text, file)

    async def complete(
        interaction: discord.Interaction, text: str
    ) -> list[app_commands.Choice[str]]:
        found = await suggest(interaction, command, text)
        return [app_commands.Choice(name=c, value=c) for c in found if len(c) <= 100]

    slash: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=app_commands.locale_str(command.name, italian=command.italian),
        description=_both(f"command-{command.name}"),
        callback=with_file if command.takes_file else plain,
        auto_locale_strings=False,
    )
    app_commands.rename(text=_both("option-text"))(slash)
    app_commands.describe(text=_both(f"usage-{command.name}"))(slash)
    if command.takes_file:
        app_commands.describe(file=_both("option-file"))(slash)
    if command.suggest:
        slash.autocomplete("text")(complete)
    return slash


def _both(key: str) -> app_commands.locale_str:
    english, italian = (
        translator_for(code)(key) or translator_for(code)("usage-none") for code in ("en", "it")
    )
    return app_commands.locale_str(english, italian=italian)


class _Italian(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: object
    ) -> str | None:
        return string.extras.get("italian") if locale is discord.Locale.italian else None
