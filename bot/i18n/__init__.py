"""Every sentence that the bot says, in each language."""

from bot.i18n.translator import (
    LANGUAGES,
    LOCALES,
    Refused,
    Translator,
    escape_name,
    language_of,
    translator_for,
)

__all__ = [
    "LANGUAGES",
    "LOCALES",
    "Refused",
    "Translator",
    "escape_name",
    "language_of",
    "translator_for",
]
