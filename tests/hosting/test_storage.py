"""A database that cannot be written, or must not be."""

import resource
import shutil
import sqlite3
import tempfile
from contextlib import closing

import pytest

from core import Scorekeeper, StoreError
from core.store import files
from tests.hosting.steps import (
    ANNA,
    CHAT,
    brunos,
    health_says,
    heard,
    keep_a_game,
    on_discord,
    on_telegram,
    query,
    refusal,
)
from tests.process import ROOT


async def test_a_locked_database_only_delays_a_hand(host):
    bot = await host.serve()
    await on_telegram(host, bot, "/new Anna Bruno", "New game")
    with closing(sqlite3.connect(host.database, timeout=30, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        host.telegram.say(CHAT, ANNA, "/hand 0 25")
        assert await health_says(host, "The database cannot be written.") == 1
        assert "Hand 1" not in heard(host)
    await bot.until(lambda: "Hand 1" in heard(host))
    assert await health_says(host, "Every platform is connected.") == 0
    assert [brunos(game) for game in await host.games()] == [[25]]


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
async def test_a_full_disk_saves_nothing_false_and_needs_no_restart(host):
    bot = await host.serve(discord=True)
    await on_telegram(host, bot, "/new Anna Bruno", "New game")
    await on_discord(host, bot, "new", "Anna Bruno")
    # Room for part of a page, so that the write is torn rather than refused.
    room = host.database.with_name("scala40.db-wal").stat().st_size + 1000
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (room, usual[1]))

    host.telegram.say(CHAT, ANNA, "/hand 0 25")
    assert "could not save" in await on_discord(host, bot, "hand", "0 30")
    assert await health_says(host, "The database cannot be written.") == 1
    assert "Hand 1" not in heard(host)
    assert host.telegram.unconfirmed == 1
    assert [brunos(game) for game in await host.games()] == [[], []]

    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, usual)
    await bot.until(lambda: "Hand 1" in heard(host))
    assert "Hand 1" in await on_discord(host, bot, "hand", "0 31")
    assert await health_says(host, "Every platform is connected.") == 0
    assert sorted(brunos(game) for game in await host.games()) == [[25], [31]]
    assert "Traceback" not in bot.log


def newer(path):
    query(path, "PRAGMA user_version = 99")


def damaged(path):
    data = path.read_bytes()
    path.write_bytes(data[:8192] + b"\xff" * 8192 + data[16384:])


def foreign(path):
    path.unlink()
    query(path, "CREATE TABLE recipes (name)")
    query(path, "PRAGMA user_version = 99")


def text(path):
    path.write_text("Anna,Bruno\n0,25\n" * 50)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [(newer, "newer scala40"), (damaged, "damaged"), (foreign, "another program"), (text, "not a")],
)
async def test_a_database_that_it_cannot_trust_is_refused_and_left_alone(host, spoil, words):
    await keep_a_game(host.database)
    spoil(host.database)
    host.database.chmod(0o644)
    before = host.database.read_bytes(), host.database.stat().st_mode
    assert words in refusal(await host.call("run", TELEGRAM_TOKEN=host.telegram.token))
    with pytest.raises(StoreError) as backup:
        files.backup(host.database, host.folder / "copy.db")
    with pytest.raises(StoreError) as restore:
        files.restore(host.database, host.folder / "other.db")
    for raised in (backup, restore):
        assert raised.value.path == host.database
        assert words in str(raised.value)
    assert (host.database.read_bytes(), host.database.stat().st_mode) == before
    assert not host.telegram.calls
    assert [file.name for file in host.folder.iterdir()] == ["data"]


async def test_a_database_copied_in_by_hand_becomes_private(tmp_path):
    await keep_a_game(path := tmp_path / "scala40.db")
    path.chmod(0o644)
    with closing(sqlite3.connect(path)) as reader:
        reader.execute("SELECT * FROM games").fetchall()
        async with Scorekeeper.open(path):
            assert {file.stat().st_mode & 0o777 for file in tmp_path.iterdir()} == {0o600}


async def test_an_old_sqlite_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(StoreError) as raised:
        await keep_a_game(tmp_path / "scala40.db")
    assert "needs SQLite 3.35 or later" in str(raised.value)


async def test_a_migration_follows_a_backup_and_happens_whole_or_not_at_all(host):
    await keep_a_game(host.database)
    version, release = len(files.migrations()), host.folder / "release"
    for package in ("bot", "core"):
        shutil.copytree(ROOT / package, release / package)
    migrations = release / "core/store/migrations"
    (migrations / "998_good.sql").write_text("CREATE TABLE extra (a); -- No line end.")
    (migrations / "999_bad.sql").write_text("DELETE FROM journal; DROP TABLE missing;")

    assert "left as it was" in refusal(await host.call("play", PYTHONPATH=release))
    assert query(host.database, "PRAGMA user_version") == [(version,)]
    assert [brunos(game) for game in await host.games()] == [[25]]

    (migrations / "999_bad.sql").unlink()
    assert "Hand 2" in (await host.call("play", stdin=b"0 7\n", PYTHONPATH=release)).output
    assert query(host.database, "PRAGMA user_version") == [(version + 1,)]
    files.restore(host.database.with_name(f"scala40.db.v{version}"), host.database)
    assert [brunos(game) for game in await host.games()] == [[25]]


async def test_an_older_format_is_read_whole_and_left_unchanged(tmp_path, monkeypatch):
    (folder := tmp_path / "data").mkdir()
    (temporary := tmp_path / "temporary").mkdir()
    shutil.copy(ROOT / "tests/frozen/v1.sqlite", path := folder / "old.db")
    (later := tmp_path / "999_later.sql").write_text("CREATE TABLE extra (a);")
    migrations = [*files.migrations(), later]
    monkeypatch.setattr(files, "migrations", lambda: migrations)
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    before = path.read_bytes()

    async with Scorekeeper.open(path, read_only=True) as keeper:
        [group] = await keeper.groups()
        records = await keeper.records(group.key)
        async with keeper.database.transaction() as sql:
            assert await sql.rows("SELECT a FROM extra") == []
        with pytest.raises(sqlite3.OperationalError, match="readonly"):
            await keeper.database.set_note("key", "value")
    assert path.read_bytes() == before
    assert list(temporary.iterdir()) == []
    async with Scorekeeper.open(path) as keeper:
        assert records
        assert await keeper.records(group.key) == records
