"""Reads a file and stores its games, for the chat and the command line alike."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from datetime import tzinfo

from msgspec import structs

from bot.engine.store import Store
from bot.features.transfer import matching
from bot.files import importing
from bot.files.sheets.choices import Choices
from bot.parsing.options import only_options
from core import Scorekeeper
from core.club.chat_tables import MAX_TABLES, free_keys, number_of
from core.club.group_data import GroupData
from core.game.rules import PRESETS, Rules
from core.group import Group
from core.records.record import Record
from core.table import Table

_BATCH = 30  # Steps in one transaction, so that other chats get their turn in between.


@dataclass(frozen=True)
class Plan:
    """What importing a file would do to a group."""

    found: importing.Found  # With the group's own names for its players.
    new: Sequence[Record]  # The games to store.
    data: GroupData  # The part of the file's data that the group lacks.
    players: Sequence[str] = ()  # The group's.
    replaced: Sequence[int] = ()  # The ids of stored games that give way to new ones.


def parse_words(words: str) -> tuple[Choices, Rules]:
    """Parse what followed the command: how to read the sheet, a preset, options."""
    choices, options = Choices.split(words)
    return choices, only_options(options).applied_to(PRESETS["free"])


async def plan(data: bytes, words: str, zone: tzinfo | None, group: Group | None) -> Plan:
    """Read a file as the words say, and set it against the group, if that exists yet.

    An `ImportQuestion` is answered by planning again, with one of its answers among the words.
    """
    choices, rules = parse_words(words)
    found = importing.read(data, rules=rules, zone=zone, choices=choices)
    found = matching.with_known_names(found, choices, group)
    if group is None:
        return Plan(found, found.records, found.data)
    new = await group.unknown(found.records)
    differing = await matching.corrected_games(group, found.records, new)
    replaced = matching.to_replace(differing, choices)
    players = await group.roster.recent()
    return Plan(found, new, await group.unknown_data(found.data), players, replaced)


async def store(
    keeper: Scorekeeper, key: str, group: str, records: Sequence[Record], data: GroupData
) -> AsyncIterator[int]:
    """Files whole games a few at a time, and yields how many are in so far.

    A running game carries on at the chat's table if that is free. A file of several running games,
    or with a tournament, takes as many of the chat's tables as it needs.
    """
    running = sum(record.game.status == "playing" for record in records)
    tables = MAX_TABLES if running > 1 or data.tournaments else 1
    position = stored = 0
    while position < len(records):
        batch: list[Record] = []
        steps = 0
        while position < len(records) and steps < _BATCH:
            batch.append(records[position])
            steps += len(records[position].steps)
            position += 1
        async with keeper.table(key, group=group) as at:
            for record in await at.group.unknown(batch):
                if record.game.status == "playing" and (free := await _free_table(at, tables)):
                    async with keeper.table(free, group=group) as table:
                        await table.group.file(record, table.id)
                        await Store(table).skip_news()  # Its past is not news.
                else:
                    await at.group.file(record)
                stored += 1
        yield stored


async def _free_table(first: Table, among: int) -> str | None:
    """The key of one of the chat's first so many tables at which no game is running."""
    busy = [table for table in await first.group.tables(first.key) if table.running]
    key = next(free_keys(first.key, busy))
    return key if number_of(key) <= among else None


async def finish(table: Table, plan: Plan, after: int) -> int:
    """Make one step, which `/undo` takes back, of the games that `store` filed. Returns how many.

    `after` is the group's highest game id before the import. Games from before a crash count too.
    The step also stores the file's data, and takes out the games that are replaced.
    """
    change = await table.group.import_of(plan.found.records, after, plan.found.data)
    change = structs.replace(change, replaced=tuple(plan.replaced))
    if change.games or change.data or change.tournaments or change.settlements:
        await table.change(change)
        await Store(table).skip_news()
    return len(change.games)
