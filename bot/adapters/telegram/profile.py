"""How the bot presents itself: its command menu, its descriptions and the links that add it."""

import logging
from collections.abc import Sequence

from telegram import Bot, BotCommand
from telegram.error import TelegramError

from bot.engine.commands import Command
from bot.i18n import DEFAULT_LANGUAGE, LANGUAGES, translator_for

log = logging.getLogger(__name__)

# One touch sends a command from the menu, with nothing after it, so each of these is harmless.
MENU = (
    *("new", "hand", "standings", "fix", "sheet", "chart"),
    *("rules", "leaderboard", "stats", "history", "language", "help"),
)


def links(bot: Bot) -> str:
    link = f"{bot.link}?startgroup=true"
    return (
        f"Telegram: add the bot at {link}\n"
        f"  or as an admin, which hears every command, at {link}&admin=manage_chat"
    )


async def publish(bot: Bot, commands: Sequence[Command]) -> None:
    by_name = {command.name: command for command in commands}
    for language in LANGUAGES:
        say = translator_for(language)
        menu = [BotCommand(by_name[n].name_in(language), say(f"command-{n}")) for n in MENU]
        # The menu with no code is shown in every language that has none of its own.
        code = None if language == DEFAULT_LANGUAGE else language
        try:
            await bot.set_my_commands(menu, language_code=code)
            await bot.set_my_description(say("bot-description"), code)
            await bot.set_my_short_description(say("bot-short-description"), code)
        except TelegramError as error:
            log.warning("Could not set Telegram's command menu and descriptions: %s", error)
