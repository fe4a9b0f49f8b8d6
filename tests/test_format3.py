"""Format version 3, with the kinds of data that it adds. Never regenerate these files."""

import json

import pytest

from bot.adapters.web import links
from tests.test_format2 import exported, reopened
from tests.test_frozen import FROZEN, without_additions

EXPECTED = json.loads((FROZEN / "v3.json").read_text("utf-8"))


@pytest.fixture
async def old(tg):
    return await reopened(tg, "v3.sqlite", EXPECTED["made_at"])


async def test_it_opens_whole(old):
    assert without_additions(await exported(old), EXPECTED["export"]) == EXPECTED["export"]
    assert (await links.find(old.conversation, EXPECTED["secret"])).role == "score"


async def test_its_evening_carries_on(old):
    debts = await old.say("/settle")
    assert "Anna pays Ida €0.50" in debts
    assert "Bruno pays" not in debts
    assert "Points by place: 5, 3, 1" in await old.say("/leaderboard")
    assert "Penalty for Dino" in await old.say("/tournament")
    assert "Anna" in await old.say("/stats Nina")
    await old.say("/hand Nino 0 table=5")
    assert old.totals == {"Ugo": 12, "Nino": 0}


async def test_its_export_imports(terminal):
    await terminal.send_file("v3.json", json.dumps(EXPECTED["export"]).encode())
    await terminal.press("Import")
    found, frozen = await exported(terminal), EXPECTED["export"]
    for part, field in [("games", "players"), ("games", "status"), ("tournaments", "standings")]:
        expected = [item[field] for item in frozen[part]]
        assert without_additions([item[field] for item in found[part]], expected) == expected
