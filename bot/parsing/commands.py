"""Splits a line into a command and what follows it, and takes out its `table=2`."""

import re

from bot.i18n import Refused, lexicon
from core.club.chat_tables import MAX_TABLES


def split_command(text: str) -> tuple[str, str, str]:
    """The command, the bot that it names, and the rest. Plain text has only the rest."""
    found = re.match(r"\s*/([^\W\d]\w*)(?:@(\w+))?[:,]?(.*)", text, re.DOTALL)
    return (found[1], found[2] or "", found[3]) if found else ("", "", text)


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
