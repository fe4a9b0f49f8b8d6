"""The bot: one conversation, its files, and an adapter for each platform."""

__version__ = "2.0.0"
