"""Reads a file and stores its games, for the chat and the command line alike."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import tzinfo
from functools import partial
from itertools import combinations

from msgspec import structs

from bot.engine.group_data import whole_data
from bot.features.transfer import matching, merging
from bot.files import importing
from bot.files.importing import Found
from bot.files.sheets.choices import Answer, Choices
from bot.i18n import Refused
from bot.parsing.options import only_options
from bot.storage import chat_state
from core import Scorekeeper, staging
from core.club.chat_tables import MAX_TABLES
from core.club.group_data import GroupData
from core.game.journal import ever_scored
from core.game.rules import PRESETS, Rules
from core.group import Group
from core.records.record import Record
from core.staging import Update
from core.table import Table

_BATCH = 30  # Steps in one transaction, so that other chats get their turn in between.


@dataclass(frozen=True)
class Plan:
    """What importing a file would do to a group."""

    found: Found  # With the group's own names for its players.
    new: Sequence[Record]  # The games to add.
    update: Update
    accounts: bool  # Whether the file's links are taken.
    players: Sequence[str]  # The group's.
    has_erased: bool  # Someone was erased from the group.

    @property
    def is_empty(self) -> bool:
        return not (self.new or self.update.versions or self.update.data or self.update.renamed)


def parse_words(words: str) -> tuple[Choices, Rules]:
    """Parse what followed the command: how to read the sheet, a preset, options."""
    choices, options = Choices.split(words)
    return choices, only_options(options).applied_to(PRESETS["free"])


async def plan(
    data: bytes, words: str, zone: tzinfo | None, group: Group, *, accounts: bool = False
) -> Plan:
    """Read a file as the words say, and set it against the group.

    An `ImportQuestion` is answered by planning again, with one of its answers among the words.
    Links are taken only with `accounts`, which is for the host: anyone can write one into a file.
    """
    choices, rules = parse_words(words)
    found = await _as_read_before(group, partial(importing.read, data, rules, zone), choices)
    ours = await whole_data(group, accounts=accounts)
    erased = {trait.player for trait in ours.traits if trait.kind == "erased"}
    shared = await matching.shared_games(group, found)
    renamed = await matching.renames(group, found, shared, choices, erased)
    choices = choices.plus(*(Answer("same", (each.new, each.old)) for each in renamed))
    found = matching.with_known_names(found, choices, group, shared, erased)
    by_id = {record.id: record for record in found.records}
    shared = [each._replace(incoming=by_id[each.stored.id]) for each in shared]
    traits = (
        trait
        for trait in found.data.traits
        if (accounts or not trait.is_private) and trait.player not in erased
        if not (trait.kind == "erased" and group.roster.find(trait.player))
    )
    theirs = structs.replace(found.data, traits=tuple(traits))
    update = merging.update(ours, theirs, shared, choices)
    passed_over = _drawn(theirs) - _drawn(ours) - _drawn(update.data)  # We keep our own draw.
    passed_over.update(await group.ids_of(list(by_id)))
    new = [record for record in found.records if record.id not in passed_over]
    replaced = await matching.corrected_games(group, found.records, new, choices)
    replaced += await _redrawn(group, ours, update.data)
    update = update._replace(replaced=replaced, renamed=renamed)
    return Plan(found, new, update, accounts, await group.roster.recent(), bool(erased))


async def _as_read_before(
    group: Group, read: Callable[[Choices], Found], choices: Choices
) -> Found:
    """Of a sheet's readings with and without `gaps` and `short`, the one that the group knows."""
    readings = [read(choices)]
    words = {Answer(offer.word) for offer in readings[0].offers if offer.word in ("gaps", "short")}
    if not (words and await group.count_games()):
        return readings[0]
    for answers in (*combinations(words, 1), *combinations(words, 2)):
        with suppress(Refused):
            readings.append(read(choices.plus(*answers)))
    known = [len(await group.ids_of([r.id for r in each.records])) for each in readings]
    return readings[known.index(max(known))]


def _drawn(data: GroupData) -> set[str]:
    return {game for each in data.tournaments for game in each.record.games}


async def _redrawn(group: Group, ours: GroupData, taken: GroupData) -> list[int]:
    """The ids of the unplayed games of draws that the file's tournaments no longer have."""
    updated = (each for each in ours.tournaments if each.record.id in dict(taken.edits))
    ids = await group.ids_of(list(_drawn(GroupData(tournaments=tuple(updated))) - _drawn(taken)))
    return [game for game in ids.values() if not ever_scored(await group.journals.of_game(game))]


async def stage(keeper: Scorekeeper, key: str, stage_id: int, plan: Plan) -> AsyncIterator[int]:
    """Put the games on a stage a few at a time, and yield how many are there so far."""
    records = [*plan.new, *(each.incoming for each in plan.update.versions)]
    start = steps = 0
    for end, record in enumerate(records, 1):
        steps += len(record.steps)
        if steps >= _BATCH or end == len(records):
            async with keeper.table(key) as table:
                await staging.add(table.group, stage_id, records[start:end])
            start, steps = end, 0
            yield min(end, len(plan.new))


async def publish(table: Table, stage_id: int, plan: Plan) -> None:
    """Make the import one step. Several running games, or a tournament, may take further tables."""
    found, update = plan.found, plan.update
    running = sum(record.game.status == "playing" for record in found.records)
    tables = MAX_TABLES if running > 1 or found.data.tournaments else 1
    data = structs.replace(update.data, upgraded=found.data.upgraded)
    change = await staging.publish(table, stage_id, update._replace(data=data), tables)
    games = {*change.games, *(game for game, _ in change.exchanged)}
    shown = [each.id for each in await table.group.tables() if each.game_id in games]
    await chat_state.skip_news(table, *shown)  # The past of an imported game is not news.
