"""Discord, by slash commands, buttons and forms. It asks for no privileged intent."""

from bot.adapters.discord.service import serve

__all__ = ["serve"]
