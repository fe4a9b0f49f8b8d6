"""The languages that the bot speaks: one for each folder in `locales/`."""

import re
from pathlib import Path

LOCALES = Path(__file__).with_name("locales")
LANGUAGES = tuple(sorted(file.parent.name for file in LOCALES.glob("*/language.toml")))
DEFAULT_LANGUAGE = "en"


def language_of(locale: str) -> str:
    """The language for a platform's locale code such as `it-IT`, or else the default."""
    code = re.split("[-_.]", locale.lower())[0]
    return code if code in LANGUAGES else DEFAULT_LANGUAGE
