"""Transactions that queue up share a commit, and must still each stand or fall alone."""

import asyncio
import sqlite3

import pytest

from core.store.database import Database, is_storage_fault


@pytest.fixture
async def database(tmp_path):
    async with Database.open(tmp_path / "scores.db") as database:
        yield database


def on_disk(tmp_path):
    other = sqlite3.connect(f"file:{tmp_path / 'scores.db'}?mode=ro", uri=True)
    keys = {key for (key,) in other.execute("SELECT key FROM notes")}
    other.close()
    return keys


async def write(database, key, then=None):
    async with database.transaction() as sql:
        await sql.run("INSERT INTO notes VALUES (?, '')", key)
        if then:
            await then(sql)


async def refuse(sql):
    await sql.rows("SELECT 1")
    raise ValueError


async def refuse_at_once(sql):
    raise ValueError


async def repeat_a_key(sql):
    await sql.run("INSERT INTO notes VALUES ('0', '')")


async def be_cancelled(sql):
    asyncio.current_task().cancel()
    await sql.rows("SELECT 1")


async def fill_the_disk(sql):
    await sql.rows("PRAGMA max_page_count = 1")
    await sql.rows("INSERT INTO notes VALUES ('big', zeroblob(1000000))")


async def test_each_is_on_the_disk_when_it_returns(database, tmp_path):
    async def write_and_look(key):
        await write(database, key)
        return key in on_disk(tmp_path)

    assert all(await asyncio.gather(*(write_and_look(str(n)) for n in range(50))))


@pytest.mark.parametrize("fault", [refuse, refuse_at_once, repeat_a_key, be_cancelled])
@pytest.mark.parametrize("failing", [{1}, {2, 3}, {5}])
async def test_one_that_fails_takes_no_other_with_it(database, tmp_path, fault, failing):
    writes = [write(database, str(n), fault if n in failing else None) for n in range(6)]
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert {n for n, outcome in enumerate(outcomes) if outcome} == failing
    assert on_disk(tmp_path) == {str(n) for n in range(6) if n not in failing}


async def test_a_full_disk_tells_all_who_shared_the_commit_to_try_again(database, tmp_path):
    writes = [write(database, str(n), fill_the_disk if n == 3 else None) for n in range(6)]
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert all(map(is_storage_fault, outcomes[1:4]))  # The first found no queue.
    assert on_disk(tmp_path) == {str(n) for n, error in enumerate(outcomes) if not error}
    assert database.failing


async def test_a_commit_waits_for_the_disk(database):
    """Only a power cut would show the difference, so the setting itself is checked."""
    async with database.transaction() as sql:
        assert await sql.value("PRAGMA synchronous") == 2  # FULL


async def test_a_write_fails_where_it_is_awaited(database):
    await write(database, "0")
    async with database.transaction() as sql:
        with pytest.raises(sqlite3.IntegrityError):
            await repeat_a_key(sql)
