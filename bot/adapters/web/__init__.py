"""The web page: a table's score on any screen, kept up to date by server-sent events."""

from bot.adapters.web.service import listening, serve

__all__ = ["listening", "serve"]
