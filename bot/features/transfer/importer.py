"""Reads a file and stores its games, for the chat and the command line alike."""

from collections.abc import AsyncIterator, Mapping, Sequence
from dataclasses import replace
from datetime import tzinfo
from functools import partial

from msgspec import structs

from bot.engine.store import Store
from bot.files import importing
from bot.files.grid import truncate
from bot.files.sheets.choices import Choices, slug
from bot.i18n import Refused
from bot.parsing.options import only_options
from core import Scorekeeper
from core.club.chat_tables import MAX_TABLES, free_keys, number_of
from core.club.group_data import GroupData
from core.game.names import fold
from core.game.pairs import Pair, members, seats_by_player
from core.game.rules import PRESETS, Rules
from core.records.codec import decode_entry, encode_entry
from core.records.record import Record
from core.table import Table

_BATCH = 30  # Steps in one transaction, so that other chats get their turn in between.


def parse_words(words: str) -> tuple[Choices, Rules]:
    """Parse what followed the command: how to read the sheet, a preset, options."""
    choices, options = Choices.split(words)
    return choices, only_options(options).applied_to(PRESETS["free"])


def read(data: bytes, words: str, zone: tzinfo | None, known: Sequence[str]) -> importing.Found:
    """Read a file as the words say. `known` are the group's players, whom `same=` may name."""
    choices, rules = parse_words(words)
    found = importing.read(data, rules=rules, zone=zone, choices=choices)
    if not choices.same:
        return found
    theirs = {slug(name): name for r in found.records for name in seats_by_player(r.game.seats)}
    ours = {slug(name): name for name in known}
    names = {}
    for pair in sorted(choices.same):
        old, _, new = map(slug, pair.partition(":"))
        if old not in theirs or new not in ours:
            raise Refused("import-no-such-names", word=truncate(pair))
        names[fold(theirs[old])] = ours[new]
    held = (t.renamed(partial(_renamed_seat, names)) for t in found.data.tournaments)
    paid = (s.relabelled(partial(_renamed_seat, names)) for s in found.data.settlements)
    return replace(
        found,
        records=tuple(_renamed(record, names) for record in found.records),
        data=structs.replace(found.data, tournaments=tuple(held), settlements=tuple(paid)),
    )


def _renamed_seat(names: Mapping[str, str], seat: str) -> str:
    renamed = [names.get(fold(name), name) for name in members(seat)]
    return Pair.of(*renamed) if isinstance(seat, Pair) else renamed[0]


def _renamed(record: Record, names: Mapping[str, str]) -> Record:
    """The game with its players renamed. It keeps its id, so the file is still recognised."""

    rename, players = partial(_renamed_seat, names), seats_by_player(record.game.seats)
    renamed = [fold(rename(name)) for name in players]
    if twice := [name for name in players if renamed.count(fold(rename(name))) > 1]:
        raise Refused("import-play-together", players=twice)
    steps = (
        replace(
            step,
            entries=tuple(
                decode_entry(encode_entry(e, lambda seat: seat), rename) for e in step.entries
            ),
        )
        for step in record.steps
    )
    return replace(record, steps=tuple(steps))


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


async def finish(table: Table, records: Sequence[Record], after: int, data: GroupData) -> int:
    """Make one step, which `/undo` takes back, of the games that `store` filed. Returns how many.

    `after` is the group's highest game id before the import. Games from before a crash count too.
    The step also stores the file's `data`.
    """
    change = await table.group.import_of(records, after, data)
    if change.games or change.data or change.tournaments or change.settlements:
        await table.change(change)
        await Store(table).skip_news()
    return len(change.games)
