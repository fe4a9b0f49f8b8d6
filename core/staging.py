"""Stores an import whole or not at all, without holding up other groups.

The games are first filed in a *stage*, a group that no key leads to, in many short transactions.
One more moves them to the real group. A stage that a crash left is deleted at the next start.
"""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from core import errors
from core.club.changes import Imported, Renamed
from core.club.chat_tables import free_keys, number_of
from core.club.group_data import GroupData, Settings, Trait
from core.group import Group
from core.records.record import Record
from core.store import directory, games, groups
from core.table import Table


class Difference(NamedTuple):
    """A stored game, and the other version of it that a file holds."""

    game_id: int
    stored: Record
    incoming: Record


class Update(NamedTuple):
    """All that an import does to a group, besides adding games."""

    data: GroupData
    versions: Sequence[Difference] = ()  # Games that take the file's journal.
    replaced: Sequence[int] = ()  # The ids of games that leave the history.
    displaced: Sequence[Trait[str]] = ()  # Those that give way to the file's.
    former: Settings | None = None  # What `data.settings` were before.
    renamed: Sequence[Renamed] = ()


async def begin(group: Group) -> int:
    """Make a stage and return its id. An import that is still under way in the group will fail."""
    await groups.drop_stages(group.sql, group.id)
    return await groups.add_stage(group.sql, group.id)


async def add(group: Group, stage_id: int, records: Sequence[Record]) -> None:
    stage, shelf = await _open(group, stage_id), await directory.shelf(group.sql, group.id)
    for record in records:
        await stage.file(record, shelf)


async def publish(table: Table, stage_id: int, update: Update, tables: int) -> Imported:
    """Make the import one step at a chat's first table, unless the group has changed under it.

    Running games carry on at those of the chat's first so many `tables` that are free.
    """
    group, sql = table.group, table.group.sql
    async with table.step():
        stage = await _open(group, stage_id)
        copies = await stage.ids_of([each.incoming.id for each in update.versions])
        exchanged = tuple((each.game_id, copies[each.incoming.id]) for each in update.versions)
        added = sorted(set(await stage.game_ids()) - set(copies.values()))
        running = [game for game in await games.running(sql, stage_id) if game in added]
        upgraded = {each.game: each.at for each in update.data.upgraded}
        for uuid, game_id in (await stage.ids_of(list(upgraded))).items():
            await games.set_upgraded(sql, game_id, upgraded[uuid])
        for each in update.versions:
            if len(await group.journals.of_game(each.game_id)) != len(each.stored.steps):
                raise errors.ChangedSince
        if any(map(group.roster.find, await groups.merge_stage(sql, stage_id, group.id))):
            raise errors.ChangedSince
        await group.roster.reload()
        for game_id, copy in exchanged:
            is_at_table = await group.is_latest(game_id)
            await games.move(sql, copy, -await group.table_of(game_id if is_at_table else copy))
        change = await _change(group, tuple(added), exchanged, update)
        await table.change(change)
        for game_id in running[:tables]:
            # A table shows its game with the highest id.
            chat = await group.tables(table.key)
            busy = [t for t in chat if t.running or (t.game_id or 0) > game_id]
            if number_of(key := next(free_keys(table.key, busy))) <= tables:
                async with table.alongside(key) as free:
                    await games.move(sql, game_id, free.id)
        await sql.reload_caches()
    return change


async def _open(group: Group, stage_id: int) -> Group:
    if not await groups.exists(group.sql, stage_id):
        raise errors.ChangedSince
    return await Group.load(group.sql, stage_id)


async def _change(
    group: Group, added: tuple[int, ...], exchanged: tuple[tuple[int, int], ...], update: Update
) -> Imported:
    """The update with ids for names. Players who have no game yet are enrolled."""
    data, roster = update.data, group.roster
    held = [record.tournament for record in data.tournaments]
    named = [p for t in held for p in t.players] + [p for s in data.settlements for p in s.players]
    for player in dict.fromkeys(named + [trait.player for trait in data.traits]):
        await roster.enrol(player)
    return Imported(
        added,
        structs.replace(data, tournaments=(), settlements=(), upgraded=(), traits=()),
        tournaments=tuple(each.relabelled(roster.id) for each in held),
        settlements=tuple(each.relabelled(roster.id) for each in data.settlements),
        replaced=tuple(update.replaced),
        exchanged=exchanged,
        traits=tuple(each.relabelled(roster.id) for each in data.traits),
        displaced=tuple(each.relabelled(roster.id) for each in update.displaced),
        removed=tuple(key for key, _ in data.edits if key not in data.by_id),
        former=update.former,
        renamed=tuple(update.renamed),
    )
