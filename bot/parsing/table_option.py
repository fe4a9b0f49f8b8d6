"""Reads `table=2`, by which any input can name one of the chat's tables."""

import re

from bot.i18n import Refused, lexicon
from core.club.chat_tables import MAX_TABLES


def split_table(text: str) -> tuple[str, int | None]:
    """The text without its `table=N`, and that number if it has one."""
    option = re.compile(rf"(?i)(?<![^\s,;])({lexicon.pattern('options.table')}) *= *([^\s,;]*)")
    numbers = set()
    for word, value in option.findall(text):
        if not (re.fullmatch("[0-9]{1,3}", value) and 1 <= int(value) <= MAX_TABLES):
            raise Refused("bad-table", key=word, value=value[:20], limit=MAX_TABLES)
        numbers.add(int(value))
    if len(numbers) > 1:
        raise Refused("two-tables")
    return (option.sub("", text).strip(",; \n"), numbers.pop()) if numbers else (text, None)
