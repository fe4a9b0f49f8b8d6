"""The bot: one conversation, its files, and an adapter for each platform."""

__version__ = "3.0.0"
