"""Telegram, by long polling."""

from bot.adapters.telegram.service import serve

__all__ = ["serve"]
