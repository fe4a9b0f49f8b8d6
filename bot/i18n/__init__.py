"""Each language's sentences (`translator`), and the words that people type in it (`lexicon`)."""

from bot.i18n.languages import DEFAULT_LANGUAGE, LANGUAGES, LOCALES, language_of
from bot.i18n.translator import Refused, Translator, escape_name, translator_for

__all__ = [
    "DEFAULT_LANGUAGE",
    "LANGUAGES",
    "LOCALES",
    "Refused",
    "Translator",
    "escape_name",
    "language_of",
    "translator_for",
]
