"""Format version 2, with every kind of data that it adds. Never regenerate these files."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta

import pytest

from tests.chats import Key
from tests.test_frozen import FROZEN, without_additions

EXPECTED = json.loads((FROZEN / "v2.json").read_text("utf-8"))


async def reopened(chat, file, made_at):
    """The chat on a copy of a frozen database, at the time when that was made."""
    await chat.stop()
    shutil.copy(FROZEN / file, chat.path)
    chat.ahead = datetime.fromisoformat(made_at) - chat.now()
    await chat.start()
    return chat


@pytest.fixture
async def old(tg):
    return await reopened(tg, "v2.sqlite", EXPECTED["made_at"])


async def exported(chat):
    await chat.say("/export")
    return json.loads(chat.files[0][1])


async def test_it_opens_whole(old):
    expected = EXPECTED["export"] | {"version": 3}
    assert without_additions(await exported(old), expected) == expected


async def test_its_evening_carries_on(old):
    assert "€5.50" in await old.say("/settle")
    assert "Autumn" in await old.say("/leaderboard Autumn")
    assert "Bruno" in await old.say("/stats Peppe")
    assert "locked" in await old.say("/undo table=1", by="Zeno")
    await old.press(Key("", EXPECTED["button"], old.fake.messages[old.id][-1]), by="Admin")
    await old.say("/hand Mara 0 Nino 1 anyway", by="Admin")
    assert [[player["total"] for player in game["players"]] for game in old.games[-2:]] == [
        [0, 13],
        [0, 8],
    ]


async def test_its_debts_count_as_paid_if_it_is_upgraded_a_week_later(old):
    await old.stop()
    with closing(sqlite3.connect(old.path)) as database, database:
        database.execute("UPDATE games SET upgraded_at = ended_at + 7 * 86400")
    old.ahead += timedelta(days=7)
    await old.start()
    assert "+€5.50" in await old.say("/settle all")
    assert "Nobody owes anything" in old.heard


async def test_its_export_imports(terminal):
    await terminal.send_file("v2.json", json.dumps(EXPECTED["export"]).encode())
    await terminal.press("Import")
    found, frozen = await exported(terminal), EXPECTED["export"] | {"version": 3}
    for export in (found, frozen := json.loads(json.dumps(frozen))):
        for item in [*export["games"], *export["tournaments"], *export["seasons"]]:
            item.pop("group", None), item.pop("table", None)
    assert without_additions(found, frozen) == frozen


async def test_a_played_game_that_it_hid_comes_back_as_abandoned(old):
    await old.refresh()
    count = len(old.games)
    await old.stop()
    shutil.copy(FROZEN / "v2.sqlite", old.path)
    with closing(sqlite3.connect(old.path)) as database, database:
        [(game, table)] = database.execute("SELECT max(id), table_id FROM games")
        steps = database.execute(
            "SELECT step FROM journal WHERE game_id = ? ORDER BY id DESC", [game]
        ).fetchall()
        for number, (step,) in enumerate(steps, 1000):
            database.execute(
                "INSERT INTO journal VALUES (NULL, ?, ?, ?, 0, '', '', ?)",
                [number, table, game, json.dumps([{"v": 1, "type": "undone", "step": step}])],
            )
        database.execute("UPDATE games SET status = NULL WHERE id = ?", [game])
    await old.start()
    await old.say(f"/sheet {count}")
    assert (len(old.games), old.game["status"]) == (count, "abandoned")
    await old.press("Restore", by="Admin")
    assert old.hands
