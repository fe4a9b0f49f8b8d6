"""Completes the last word of a command as it is typed."""

import re
from collections.abc import Sequence

from bot.engine.context import Context
from bot.engine.router import Suggester
from bot.parsing.options import USUAL, spelled
from core.game.names import fold
from core.game.rules import PRESETS

_MAX_SUGGESTIONS = 25  # Discord's limit.


async def complete(suggest: Suggester, text: str, context: Context) -> list[str]:
    """The whole text, with its last word or name completed in each way that fits."""
    last = re.split("[ ,]", text)[-1]
    known, found = await suggest(context, last), []
    # A name may have several words, so the longest ending that begins one is completed.
    for start in (0, *(gap.end() for gap in re.finditer("[ ,]+", text))):
        head, typed = text[:start], text[start:]
        words = [word for word in known if fold(word).startswith(fold(typed))]
        if found := [_joined(head, word, known) for word in words if not _has(head, word)]:
            break
    # What was typed comes first, because Enter sends the first suggestion.
    return list(dict.fromkeys([text.strip(), *found] if text.strip() else found))[:_MAX_SUGGESTIONS]


async def seated_players(context: Context, _: str) -> Sequence[str]:
    others = [name for table in context.tables if table.running for name in table.players]
    return others or (context.table.latest.seats if context.table.latest else ())


async def recent_players(context: Context, _: str) -> Sequence[str]:
    return await context.roster.recent(100)


async def house_rules(context: Context, typed: str) -> Sequence[str]:
    """The presets and the rules: one value of each, or all the usual ones once typing begins."""
    rules = [
        spelled(key, value, context.say.language)
        for key, values in USUAL.items()
        for value in (values if typed else values[:1])
    ]
    return [*PRESETS, *rules]


def _joined(head: str, word: str, known: Sequence[str]) -> str:
    """In a list with commas, a space alone would make one name of two."""
    _, comma, last = head.rpartition(",")
    follows_a_name = comma and fold(last.strip()) in map(fold, known)
    return f"{head.rstrip()}, {word}" if follows_a_name else f"{head}{word}".strip()


def _has(text: str, word: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(fold(word))}(?!\w)", fold(text)))
