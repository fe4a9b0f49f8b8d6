"""Stores the games that were read from a file, for the chat and the command line alike."""

from collections.abc import AsyncIterator, Sequence
from datetime import tzinfo

from bot.engine.store import Store
from bot.files import importing
from bot.i18n import Translator
from bot.parsing.options import only_options
from bot.render.blocks import Block, Bold
from bot.render.columns import table
from core import Scorekeeper
from core.names import fold
from core.record import Record
from core.rules import PRESETS

_KINDS = {"totals": True, "totali": True, "points": False, "punti": False}
_BATCH = 200  # Steps in one transaction, so that other chats get their turn in between.
_SHOWN = 20


def read(data: bytes, words: str, zone: tzinfo | None) -> importing.Found:
    """`words` is what followed the command: `totals`, a preset, options."""
    totals = next((_KINDS[fold(word)] for word in words.split() if fold(word) in _KINDS), None)
    rules = only_options(options_in(words)).applied_to(PRESETS["free"])
    return importing.read(data, rules=rules, totals=totals, zone=zone)


def options_in(words: str) -> str:
    return " ".join(word for word in words.split() if fold(word) not in _KINDS)


def preview(
    say: Translator, found: importing.Found, new: Sequence[Record], known_players: Sequence[str]
) -> list[Block]:
    players: dict[str, tuple[str, int, int]] = {}
    for record in new:
        for player, total in record.game.totals.items():
            name, games, points = players.get(fold(player), (player, 0, 0))
            players[fold(player)] = name, games + 1, points + total
    hands = sum(len(record.game.hands) for record in new)
    lines: list[Block] = [Bold(say("import-found", games=len(new), hands=hands))] if new else []
    if skipped := len(found.records) - len(new):
        lines.append(say("import-skipped", count=skipped))
    if not new:
        return [*lines, say("import-nothing")]
    rows = [[name, str(games), str(points)] for name, games, points in players.values()]
    lines.append(table([["", say("column-games"), say("column-total")], *rows[:_SHOWN]]))
    if len(rows) > _SHOWN:
        lines.append(say("import-more-players", count=len(rows) - _SHOWN))
    known = set(map(fold, known_players))
    if names := [name for key, (name, _, _) in players.items() if key not in known]:
        lines.append(say("import-new-names", players=names[:_SHOWN], count=len(names)))
    return lines + [say(key, **facts) for key, facts in found.remarks]


async def store(
    keeper: Scorekeeper, key: str, group: str, records: Sequence[Record]
) -> AsyncIterator[int]:
    """Files whole games a few at a time, and yields how many are in so far."""
    position = stored = 0
    while position < len(records):
        batch: list[Record] = []
        steps = 0
        while position < len(records) and steps < _BATCH:
            batch.append(records[position])
            steps += len(records[position].steps)
            position += 1
        async with keeper.table(key, group=group) as at:
            busy = at.running
            for record in await at.group.unknown(batch):
                resumes = record.game.status == "playing" and not busy
                await at.group.file(record, at.id if resumes else None)
                if resumes:  # Its past is not news.
                    busy = True
                    await Store(at).skip_news()
                stored += 1
        yield stored
