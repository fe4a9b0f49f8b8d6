"""The command table as slash commands, named in the client's language."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.adapters.discord.internals import RawCommand
from bot.engine.commands import Command
from bot.features.tables.locating import OF_CHAT
from bot.i18n import DEFAULT_LANGUAGE, LANGUAGES, Translator, language_of, translator_for

Run = Callable[[discord.Interaction, Command, str, discord.Attachment | None], Awaitable[None]]
Suggest = Callable[[discord.Interaction, Command, str], Awaitable[list[str]]]


def declare(
    tree: app_commands.CommandTree[Any], commands: Sequence[Command], run: Run, suggest: Suggest
) -> None:
    for command in commands:
        tree.add_command(_slash_command(command, run, suggest))


async def payload(tree: app_commands.CommandTree[Any]) -> list[RawCommand]:
    """The commands as they are sent to Discord."""
    translator = _Localiser()
    await tree.set_translator(translator)
    return [await c.get_translated_payload(tree, translator) for c in tree.get_commands()]


def mentions(synced: Sequence[RawCommand], commands: Sequence[Command]) -> dict[str, str]:
    """Each command's mention, by its name in any language."""
    found = {command["name"]: f"</{command['name']}:{command['id']}>" for command in synced}
    return found | {name: found[c.name] for c in commands if c.name in found for name in c.names}


def _slash_command(
    command: Command, run: Run, suggest: Suggest
) -> app_commands.Command[Any, ..., None]:
    async def bare(interaction: discord.Interaction) -> None:
        await run(interaction, command, "", None)

    async def with_text(interaction: discord.Interaction, text: str = "") -> None:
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

    # Any command about a game takes at least the number of a table.
    takes_text = command.example(translator_for(DEFAULT_LANGUAGE)) or command.name not in OF_CHAT
    slash: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=_localised(lambda say: command.name_in(say.language)),
        description=_localised(lambda say: say(f"command-{command.name}")),
        callback=with_file if command.takes_file else with_text if takes_text else bare,
        # Not in a group DM, where nobody is an admin.
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
        allowed_installs=app_commands.AppInstallationType(guild=True),
        auto_locale_strings=False,
    )
    if command.for_admins:
        slash.default_permissions = discord.Permissions(manage_guild=True)
    if takes_text:
        app_commands.rename(text=_localised(lambda say: say("option-text")))(slash)
        options = {"text": _localised(partial(_option_description, command))}
        if command.takes_file:
            options["file"] = _localised(lambda say: say("option-file"))
        app_commands.describe(**options)(slash)  # A second call would blank the first's.
    if command.suggests:  # Examples are not suggested: Enter would send the first one.
        slash.autocomplete("text")(complete)
    return slash


def _option_description(command: Command, say: Translator) -> str:
    if not command.example(say):
        return say("option-table")
    return f"{say('takes', command=command.name)} {say('example')} {command.example(say)}"[:100]


def _localised(words: Callable[[Translator], str]) -> app_commands.locale_str:
    """The words in the default language, with those of each other language as extras."""
    texts = {language: words(translator_for(language)) for language in LANGUAGES}
    return app_commands.locale_str(texts.pop(DEFAULT_LANGUAGE), **texts)


class _Localiser(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: object
    ) -> str | None:
        return string.extras.get(language_of(locale.value))
