"""What was erased or revoked stays so: in the write-ahead log, and after a restore."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from bot.adapters.web import links
from bot.app import backups
from core import Scorekeeper
from core.store import files
from tests.dialogues.test_privacy import stored
from tests.hosting.steps import keep_a_game, query
from tests.process import PATIENCE
from tests.test_frozen import FROZEN
from tests.web.servers import links_in


async def restore(path, copy):
    await backups.restore(SimpleNamespace(database=path), SimpleNamespace(file=copy))


async def restore_in(chat, copy):
    await chat.stop()
    await restore(chat.path, copy)
    await chat.start()
    await chat.refresh()


def back_up(chat, name):
    files.backup(chat.path, copy := chat.path.with_name(name))
    return copy


async def opened(chat, url):
    try:
        return await links.find(chat.conversation, url.rpartition("#")[2])
    except links.BadLink:
        return None


async def test_a_restore_erases_and_revokes_again_even_by_way_of_an_older_copy(group, capsys):
    await group.say("/new Ugo Ida", "/hand 0 101")
    older = back_up(group, "older.db")
    await group.say("/new Verena Ugo", "/me Verena", "/note Verena won", "/hand 0 101", by="Zeno")
    url, _ = links_in(await group.say("/screen"))
    copy = back_up(group, "copy.db")
    await group.say("/screen reset", "/rename Verena Vivi", "/forget me", by="Zeno")
    await group.press("Yes, erase", by="Zeno")

    await restore_in(group, older)
    await restore_in(group, copy)
    assert "erasures: 1, revocations of links: 1" in capsys.readouterr().out
    assert [game["winners"] for game in group.games] == [["Ugo"], ["Anonymous 1"]]
    assert not await opened(group, url)
    for trace in (b"Verena", b"Zeno", b"zeno_tg"):
        assert trace not in group.path.read_bytes()


async def test_a_restore_spares_what_came_after_an_erasure_or_from_elsewhere(terminal, tmp_path):
    await terminal.say("/new Ugo Ida", "0 101")
    before = back_up(terminal, "before.db")
    await terminal.say("/forget group", "#1", "/new Vera Leo", "0 101")
    after = back_up(terminal, "after.db")
    await keep_a_game(other := tmp_path / "other.db")
    for copy, players in [(before, []), (after, ["Vera"]), (other, ["Anna"])]:
        await restore_in(terminal, copy)
        assert [game["players"][0]["name"] for game in terminal.games] == players


@pytest.mark.parametrize("old", [None, b"not a database" * 99])
async def test_with_no_database_a_restore_says_that_it_cannot(tmp_path, capsys, old):
    await keep_a_game(copy := tmp_path / "copy.db")
    path = tmp_path / "scala40.db"
    if old:
        path.write_bytes(old)
    await restore(path, copy)
    assert "cannot be applied again" in capsys.readouterr().out
    assert query(path, "SELECT count(*) FROM games") == [(1,)]


async def test_an_upgrade_keeps_owners_links_and_erasures(tg, caplog):
    await tg.stop()
    older = shutil.copy(FROZEN / "v2.sqlite", tg.path.with_name("older.db"))
    shutil.copy(older, tg.path)
    query(tg.path, f"REPLACE INTO screen_links SELECT '{'ab' * 16}', min(id), 'score' FROM tables")
    query(tg.path, "UPDATE players SET name = 'Anonimo 7', erased = 1 WHERE name = 'Nino'")
    await tg.start()
    assert query(tg.path, "SELECT DISTINCT owner FROM accounts") == [(1,)]
    assert not (await opened(tg, "ab" * 16)).reads_history
    assert b"ab" * 16 not in tg.path.read_bytes()

    await tg.say("/forget Mara", by="Admin")
    await tg.press("Yes, erase", by="Admin")
    assert f"{tg.path}.v2" in caplog.text
    await restore_in(tg, older)
    assert tg.games
    assert not {"Nino", "Mara"} & {p["name"] for game in tg.games for p in game["players"]}
    assert tg.path.with_name(f"{tg.path.name}.v2").exists()


async def test_erased_text_leaves_the_log_once_a_backup_has_finished_reading(terminal):
    await terminal.say("/new Verena Ugo", "0 101")
    with closing(sqlite3.connect(files.uri(terminal.path, read_only=True), uri=True)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM players").fetchall()
        assert "Erased" in await terminal.say("/forget Verena", "#1")
        assert "Hand 1" in await terminal.say("/rematch", "0 5")
    async with asyncio.timeout(PATIENCE):
        while b"Verena" in await asyncio.to_thread(stored, terminal):
            pass


async def test_a_log_that_a_stop_left_unscrubbed_is_emptied_at_the_next_start(tmp_path):
    await keep_a_game(path := tmp_path / "scala40.db")
    with closing(sqlite3.connect(files.uri(path, read_only=True), uri=True)) as reader:
        reader.execute("SELECT * FROM players").fetchall()  # While it is open, the log stays.
        async with Scorekeeper.open(path) as keeper:
            await keeper.database.set_note("key", "value")
        assert (log := tmp_path / "scala40.db-wal").stat().st_size
        async with Scorekeeper.open(path):
            assert not log.stat().st_size


async def test_every_link_shown_works_until_a_reset_and_none_is_stored(terminal, monkeypatch):
    monkeypatch.setattr("bot.storage.screen_links.MAX_UNOPENED", 2)
    used, _ = links_in(await terminal.say("/screen"))
    assert (await opened(terminal, used)).reads_history
    shown = [used, *[links_in(await terminal.say("/screen"))[0] for _ in range(3)]]
    assert [bool(await opened(terminal, url)) for url in shown] == [True, False, True, True]
    assert not any(url.rpartition("#")[2].encode() in stored(terminal) for url in shown)
    await terminal.say("/screen reset")
    assert not any([await opened(terminal, url) for url in shown])
