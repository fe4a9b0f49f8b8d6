"""Blocks inside blocks share one transaction, and every open table sees what the others do."""

import asyncio
from contextlib import suppress

import pytest

from core import TransactionClosed, moves
from core.store import directory
from core.store.database import is_storage_fault
from tests.core.steps import NAMES, hand, score, shown, stored

pytestmark = pytest.mark.timeout(20)


async def add(keeper, points, key="kitchen"):
    async with keeper.table(key) as table:
        if not table.running:
            await table.start(NAMES)
        await score(table, 0, points, 1)


async def brunos(keeper, group="kitchen"):
    records = await keeper.records(group)
    ids = [step.id for record in records for step in record.steps]
    assert len(set(ids)) == len(ids)
    return [record.game.totals["Bruno"] for record in records]


async def test_an_inner_block_sees_the_outer_one_and_is_undone_with_it(keeper):
    with pytest.raises(ZeroDivisionError):
        async with keeper.table("kitchen") as table:
            await table.start(NAMES)
            await add(keeper, 5, "garden")
            assert await asyncio.wait_for(brunos(keeper), 10) == [0]
            assert [group.games for group in await keeper.groups()] == [1, 1]
            raise ZeroDivisionError
    assert await keeper.groups() == []


async def test_an_inner_block_that_fails_undoes_only_itself(keeper):
    async with keeper.table("kitchen") as table:
        await table.start(NAMES)
        before = await stored(keeper), shown(table)
        with suppress(ZeroDivisionError):
            async with keeper.table("kitchen") as inner:
                await score(table, 0, 9, 9)
                await inner.play(moves.join(inner.game, "Dino"))
                raise ZeroDivisionError
        assert (await stored(keeper), shown(table)) == before
        with pytest.raises(TransactionClosed):
            await inner.undo()
        await score(table, 0, 5, 5)
    assert await brunos(keeper) == [5]


async def test_one_table_opened_twice_is_one_game(keeper):
    async with keeper.table("kitchen", by="A") as outer, keeper.table("kitchen", by="B") as inner:
        await outer.start(NAMES)
        await score(inner, 0, 5, 5)
        await score(outer, 0, 7, 7)
        await inner.undo()
        assert outer.game == inner.game
        assert [step.author.name for step in outer.steps] == list("ABAB")
    assert await brunos(keeper) == [5]


async def test_tables_of_one_group_share_its_players_and_games(keeper):
    async with (
        keeper.table("kitchen") as kitchen,
        keeper.table("garden", group="kitchen") as garden,
    ):
        await kitchen.start(NAMES)
        await garden.start(["anna", "bruno", "Dino"])
        await garden.group.roster.rename("Anna", "Annina")
        await garden.group.roster.link("Dino", ["dino"])
        assert kitchen.group.roster.names == ["Annina", "Bruno", "Carla", "Dino"]
        assert kitchen.group.roster.player_of(["dino"]) == "Dino"
        assert kitchen.game.seats[0] == garden.game.seats[0] == "Annina"
        assert await kitchen.group.seated_tables("Bruno") == [kitchen.id, garden.id]
        await kitchen.void(garden.game_id)
        assert not garden.running
        await score(kitchen, 0, 5, 5)
        sql = kitchen.group.sql
        assert await directory.find_table(sql, "garden") == garden.id
    assert sorted(await brunos(keeper)) == [0, 5]


async def test_tasks_inside_a_block_take_turns_in_its_transaction(keeper):
    async def fail():
        async with keeper.table("kitchen") as table:
            await score(table, 0, 50, 1)
            raise ZeroDivisionError

    async with keeper.table("kitchen") as table:
        await table.start(NAMES)
        plays = [table.play(hand(table.game, 0, points, 1)) for points in (4, 8)]
        tasks = [add(keeper, 1), fail(), *plays, add(keeper, 2), add(keeper, 3, "garden")]
        outcomes = await asyncio.gather(*tasks, return_exceptions=True)
        assert [type(outcome) for outcome in outcomes if outcome] == [ZeroDivisionError]
        assert table.game.totals["Bruno"] == 15
    assert (await brunos(keeper), await brunos(keeper, "garden")) == ([15], [3])


async def test_an_unrelated_task_waits_and_is_saved_alone(keeper):
    other = asyncio.create_task(add(keeper, 5, "garden"))
    with suppress(ZeroDivisionError):
        async with keeper.table("kitchen") as table:
            await table.start(NAMES)
            assert [group.key for group in await keeper.groups()] == ["kitchen"]
            raise ZeroDivisionError
    await other
    assert [group.key for group in await keeper.groups()] == ["garden"]


@pytest.mark.parametrize("under_way", [False, True])
async def test_a_task_that_outlives_its_block_is_still_saved(keeper, under_way):
    async with keeper.table("kitchen") as table:
        await table.start(NAMES)
        task = asyncio.create_task(add(keeper, 5))
        if under_way:
            await asyncio.sleep(0)
    await task
    assert await brunos(keeper) == [5]


async def test_a_task_under_way_when_its_block_fails_saves_nothing(keeper):
    with suppress(ZeroDivisionError):
        async with keeper.table("kitchen"):
            task = asyncio.create_task(add(keeper, 5, "garden"))
            await asyncio.sleep(0)
            raise ZeroDivisionError
    with pytest.raises(TransactionClosed):
        await task
    assert await keeper.groups() == []


@pytest.mark.parametrize(
    "call", [lambda t: score(t, 0, 5, 5), lambda t: t.start(["Bruno", "Zeno"])]
)
async def test_a_cancelled_call_leaves_the_table_as_it_is_stored(keeper, call):
    async with keeper.table("kitchen") as table:
        await table.start(NAMES)
        task = asyncio.create_task(call(table))
        await asyncio.sleep(0)
        task.cancel()
        await asyncio.wait([task])
        await score(table, 0, 1, 1)
    assert await brunos(keeper) == [table.game.totals["Bruno"]]


async def test_nothing_is_saved_after_sqlite_has_rolled_back_by_itself(keeper):
    with pytest.raises(Exception) as raised:
        async with keeper.table("kitchen") as table:
            await table.group.sql.run("ROLLBACK")
            await table.start(NAMES)
    assert is_storage_fault(raised.value)
    assert await keeper.groups() == []
