"""Tells a revoked token from a passing fault, since Telegram answers both with 401 or 404."""

import asyncio
from collections.abc import Sequence

from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from bot.adapters import Rejected

# Seconds before each check. A token that has worked gets more patience than one just pasted in.
AT_LOGIN = (1.0, 2.0)
WHILE_POLLING = (0.0, 2.0, 4.0, 8.0)


async def confirm(bot: Bot, pauses: Sequence[float]) -> None:
    """Raise `Rejected` if `getMe` refuses the token after each of these pauses."""
    for pause in pauses:
        await asyncio.sleep(pause)
        try:
            await bot.get_me()
        except InvalidToken:
            continue
        except TelegramError:
            pass  # Telegram is in trouble, which says nothing about the token.
        return
    raise Rejected("Telegram rejected TELEGRAM_TOKEN: ask @BotFather for a new one.")
