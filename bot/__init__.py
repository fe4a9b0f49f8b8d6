"""The bot: one conversation, its files, and an adapter for each platform."""
