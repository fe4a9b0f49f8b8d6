"""Format version 1, as first released. Never regenerate these files: migrate what they hold."""

import json
import shutil
from dataclasses import asdict
from pathlib import Path

import pytest

from core.club import stats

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


def without_additions(found, frozen, field=""):
    """`found` without the fields and house rules that came after `frozen`, at any depth."""
    if isinstance(found, list) and isinstance(frozen, list) and len(found) == len(frozen):
        return [without_additions(*pair) for pair in zip(found, frozen, strict=True)]
    # The keys of `points` are players, so one more there is a wrong hand.
    if isinstance(found, dict) and isinstance(frozen, dict) and field != "points":
        return {k: without_additions(v, frozen[k], k) for k, v in found.items() if k in frozen}
    return found


async def test_its_games_open_whole(old):
    assert without_additions(old.games, EXPECTED["games"]) == EXPECTED["games"]


def test_only_additions_are_overlooked():
    frozen = [{"rules": {"limit": 101}, "hands": [{"points": {"Anna": 0}}]}]
    grown = [{"rules": {"limit": 101, "new": 1}, "hands": [{"points": {"Anna": 0}, "new": 1}]}]
    assert without_additions(grown, frozen) == frozen
    for change in (
        {"rules": {"limit": 201}},
        {"rules": {}},
        {"hands": frozen[0]["hands"] * 2},
        {"hands": [{"points": {"Anna": 0, "Bruno": 5}}]},
    ):
        assert without_additions([frozen[0] | change], frozen) != frozen


async def test_its_evening_carries_on(old):
    assert "Vittorie: 3" in await old.say("/stats Anna")
    assert "bloccati" in await old.say("/undo", by="Zeno")
    await old.say("/reenter Carla")
    await old.say("ho chiuso, Carla jolly")
    assert old.totals == {"Anna": 0, "Bruno": 65, "Carla": 90}


async def test_its_export_imports(terminal):
    export = json.dumps({"format": "scala40", "version": 1, "games": EXPECTED["games"]}).encode()
    await terminal.send_file("v1.json", export)
    await terminal.press("Import")
    players = [game["players"] for game in EXPECTED["games"]]
    assert without_additions([game["players"] for game in terminal.games], players) == players


async def test_its_statistics_are_those_that_the_first_release_gave(old):
    expected = json.loads((FROZEN / "v1_statistics.json").read_text("utf-8"))
    async with old.keeper.table(old.group) as table:
        outcomes = await table.group.outcomes()
    careers = {player: asdict(career) for player, career in stats.careers(outcomes).items()}
    assert careers.keys() == expected["careers"].keys()
    ratings = {player: round(40 * mean) for player, (mean, _) in stats.skills(outcomes).items()}
    found = json.loads(json.dumps({"careers": careers, "ratings": ratings}))
    assert without_additions(found, expected) == expected
