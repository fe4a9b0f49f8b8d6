"""Splits a line into a command and what follows it."""

import re


def split_command(text: str) -> tuple[str, str, str]:
    """The command, the bot that it names, and the rest. Plain text has only the rest."""
    found = re.match(r"\s*/([^\W\d]\w*)(?:@(\w+))?[:,]?(.*)", text, re.DOTALL)
    return (found[1], found[2] or "", found[3]) if found else ("", "", text)
