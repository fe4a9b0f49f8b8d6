"""Copies of the database, and putting them back."""

import asyncio
from datetime import UTC, datetime

from bot.app.server import back_up_daily
from core.store import files
from tests.hosting.steps import ANNA, CHAT, brunos, heard, keep_a_game, on_telegram, query, refusal


async def test_a_backup_under_traffic_restores_to_a_consistent_database(host):
    bot, sent = await host.serve(), []
    await on_telegram(host, bot, "/new Anna Bruno free", "New game")

    async def play():
        start = datetime.now(UTC).timestamp()
        for number in range(1, 500):
            sent.append(2 + number % 37)
            host.telegram.say(CHAT, ANNA, f"/hand 0 {sent[-1]}", date=start + number)
            await asyncio.sleep(0.02)

    playing = asyncio.create_task(play())
    await bot.until(lambda: "Hand " in heard(host))
    backup = await host.call("backup", "copy.db")
    playing.cancel()
    assert backup.status == 0, backup.log
    assert (host.folder / "copy.db").stat().st_mode & 0o777 == 0o600
    assert sorted(file.name for file in host.folder.iterdir()) == ["copy.db", "data"]
    assert "already writing" in refusal(await host.call("restore", "copy.db"))

    elsewhere = host.folder / "new" / "scala40.db"
    assert (await host.call("restore", "copy.db", SCALA40_DB=elsewhere)).status == 0
    [game] = await host.games(SCALA40_DB=elsewhere)
    assert game["hands"]
    assert brunos(game) == sent[: len(game["hands"])]
    assert query(elsewhere, "PRAGMA integrity_check") == [("ok",)]
    assert query(elsewhere, "PRAGMA foreign_key_check") == []
    handled = query(elsewhere, "SELECT count(*) FROM inbox WHERE payload IS NULL")
    assert handled == [(len(game["journal"]),)]


async def test_a_restore_after_a_kill_keeps_the_replaced_file_with_its_latest_hands(host):
    await keep_a_game(host.folder / "copy.db", points=7)
    bot = await host.serve()
    await on_telegram(host, bot, "/new Anna Bruno", "New game")
    await on_telegram(host, bot, "/hand 0 25", "Hand 1")
    await bot.kill()
    assert host.database.with_name("scala40.db-wal").stat().st_size

    restore = await host.call("restore", "copy.db")
    assert [brunos(game) for game in await host.games()] == [[7]]
    kept = restore.output.rpartition("is kept as ")[2].strip().removesuffix(".")
    assert (await host.call("restore", kept)).status == 0
    assert [brunos(game) for game in await host.games()] == [[25]]
    assert {file.stat().st_mode & 0o777 for file in host.database.parent.iterdir()} == {0o600}


async def test_a_bad_copy_or_a_bad_place_changes_nothing(host):
    await keep_a_game(host.database)
    before = host.database.read_bytes()
    (host.folder / "cut.db").write_bytes(before[: len(before) // 2])
    (host.folder / "empty.db").touch()
    for command, file, words in [
        ("restore", "cut.db", "damaged"),
        ("restore", "empty.db", "empty"),
        ("restore", "missing.db", "no database at missing.db"),
        ("backup", "data/scala40.db", "the database itself"),
        ("backup", "missing/copy.db", "a folder that exists"),
    ]:
        assert words in refusal(await host.call(command, file))
    assert host.database.read_bytes() == before


async def test_a_restore_goes_through_a_link(tmp_path):
    await keep_a_game(real := tmp_path / "disk" / "real.db")
    await keep_a_game(copy := tmp_path / "copy.db", points=7)
    (link := tmp_path / "link.db").symlink_to(real)
    assert files.restore(copy, link).parent == real.parent
    assert link.resolve() == real
    assert query(real, "SELECT * FROM journal") == query(copy, "SELECT * FROM journal")


async def test_daily_backups_rotate(host):
    await keep_a_game(host.database)
    old = ["daily-2001-01-01", "daily-2001-01-02", "daily-2001-01-03", "daily-2001-01-04.partial"]
    for name in [*old, "daily-2001-01-01.keep"]:
        host.database.with_name(f"scala40.db.{name}").touch()

    def copies():
        return sorted(host.database.parent.glob("*.daily-*"))

    bot = await host.serve(SCALA40_BACKUPS=2)
    await bot.until(lambda: len(copies()) == 3)
    own, last, today = copies()
    assert (own.suffix, last.suffix) == (".keep", ".daily-2001-01-03")
    assert [brunos(game) for game in await host.games(SCALA40_DB=today)] == [[25]]


async def test_copies_dated_by_a_wrong_clock_do_not_push_out_todays(tmp_path):
    await keep_a_game(path := tmp_path / "scala40.db")
    for year in (2099, 2026):
        back_up_daily(path, datetime(year, 1, 6, tzinfo=UTC), kept=1)
    assert [file.name for file in tmp_path.glob("*.daily-*")] == ["scala40.db.daily-2026-01-06"]


async def test_a_backup_says_when_it_replaced_a_file(host):
    await keep_a_game(host.database)
    assert "replaced" not in (await host.call("backup", "copy.db")).output
    assert "replaced the file" in (await host.call("backup", "copy.db")).output
