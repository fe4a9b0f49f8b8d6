"""Format version 1, as first released. Never regenerate these files: migrate what they hold."""

import json
import shutil
from pathlib import Path

import pytest

from bot.files import importing
from core import Rules
from tests.chats import Key

FROZEN = Path(__file__).with_name("frozen")
EXPECTED = json.loads((FROZEN / "v1.json").read_text("utf-8"))


@pytest.fixture
async def old(tg):
    await tg.stop()
    shutil.copy(FROZEN / "v1.sqlite", tg.path)
    tg.options["allowed"] = {"telegram:-123"}  # Its key before it became a supergroup.
    await tg.start()
    await tg.refresh()
    return tg


async def test_its_games_open_whole(old):
    for game, expected in zip(old.games, EXPECTED["games"], strict=True):
        assert {field: game[field] for field in expected} == expected


async def test_its_evening_carries_on(old):
    assert "Vittorie: 3" in await old.say("/stats Anna")
    assert "bloccati" in await old.say("/undo", by="Zeno")
    await old.press(Key("", EXPECTED["button"], old.fake.messages[old.id][-1]))
    await old.say("ho chiuso, Carla jolly")
    assert old.totals == {"Anna": 0, "Bruno": 65, "Carla": 90}


def test_its_export_imports():
    export = json.dumps({"format": "scala40", "version": 1, "games": EXPECTED["games"]}).encode()
    found = importing.read(export, rules=Rules(), totals=None, zone=None)
    assert [record.game.totals for record in found.records] == [
        {player["name"]: player["total"] for player in game["players"]}
        for game in EXPECTED["games"]
    ]
