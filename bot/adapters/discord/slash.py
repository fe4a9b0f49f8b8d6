"""The command table as slash commands, named in the client's language."""

from collections.abc import Callable, Sequence
from functools import partial

from discord import AppCommandOptionType, AppCommandType, Locale, Permissions

from bot.adapters.discord.internals import RawCommand
from bot.engine.commands import Command
from bot.features.tables.locating import OF_CHAT
from bot.i18n import DEFAULT_LANGUAGE, Translator, language_of, translator_for

_CONTEXTS = [0, 1]  # A server or a DM. Not a group DM, where nobody is an admin.
_INSTALLS = [0]  # To a server, and not to a person's account.
_ADMINS = Permissions(manage_guild=True).value


def payload(command: Command) -> RawCommand:
    """The command as it is sent to Discord."""
    text = {
        "type": AppCommandOptionType.string.value,
        **_localised("name", lambda say: say("option-text")),
        **_localised("description", partial(_option_description, command)),
        "required": False,
        "autocomplete": command.suggests,  # Examples are not suggested: Enter would send the first.
    }
    file = {
        "type": AppCommandOptionType.attachment.value,
        "name": "file",
        **_localised("description", lambda say: say("option-file")),
        "required": False,
    }
    # Any command about a game takes at least the number of a table.
    takes_text = command.example(translator_for(DEFAULT_LANGUAGE)) or command.name not in OF_CHAT
    return {
        "type": AppCommandType.chat_input.value,
        **_localised("name", lambda say: command.name_in(say.language)),
        **_localised("description", lambda say: say(f"command-{command.name}")),
        "options": [text, file] if command.takes_file else [text] if takes_text else [],
        "contexts": _CONTEXTS,
        "integration_types": _INSTALLS,
        "default_member_permissions": _ADMINS if command.for_admins else None,
    }


def mentions(synced: Sequence[RawCommand], commands: Sequence[Command]) -> dict[str, str]:
    """Each command's mention, by its name in any language."""
    found = {command["name"]: f"</{command['name']}:{command['id']}>" for command in synced}
    return found | {name: found[c.name] for c in commands if c.name in found for name in c.names}


def _option_description(command: Command, say: Translator) -> str:
    if not command.example(say):
        return say("option-table")
    return f"{say('takes', command=command.name)} {say('example')} {command.example(say)}"[:100]


def _localised(field: str, words: Callable[[Translator], str]) -> dict[str, object]:
    """A field in the default language, and in each of Discord's locales that has another."""
    others = {
        locale.value: words(translator_for(language))
        for locale in Locale
        if (language := language_of(locale.value)) != DEFAULT_LANGUAGE
    }
    return {field: words(translator_for(DEFAULT_LANGUAGE)), f"{field}_localizations": others}
