"""Completes the last word of a command: a player's name or a house rule."""

import re

from bot.chat.messages import Button, Reply
from bot.chat.turn import Turn
from bot.parsing.options import USUAL, spelled
from core.names import fold
from core.rules import PRESETS

_MOST = 25


async def suggest(command: str, text: str, turn: Turn) -> Reply:
    """A handler whose buttons' labels are the suggestions, each the whole text."""
    last = re.split("[ ,]", text)[-1]
    head = text.removesuffix(last)
    words = [w for w in await _words(command, last, turn) if fold(w).startswith(fold(last))]
    found = [f"{head}{word}".strip() for word in words if not _has(head, word)]
    # What was typed comes first, because Enter takes the first.
    labels = dict.fromkeys([text.strip(), *found] if text.strip() else found)
    return Reply(buttons=[[Button(label, "") for label in list(labels)[:_MOST]]])


def _has(text: str, word: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(fold(word))}(?!\w)", fold(text)))


async def _words(command: str, last: str, turn: Turn) -> list[str]:
    game = turn.table.latest
    rules = [
        spelled(key, value, turn.say.language)
        for key, values in USUAL.items()
        for value in (values if last else values[:1])
    ]
    if command == "rules":
        return [*PRESETS, *rules]
    if command == "new":
        return [*await turn.roster.recent(_MOST), *PRESETS, *rules]
    if command in ("join", "me", "rename", "stats"):
        return await turn.roster.recent(100)
    if command in ("reenter", "decline"):
        return list(game.offers) if game else []
    return list(game.seats) if game else []
