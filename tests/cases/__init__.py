"""Dialogues with their right results. Those kept here are model-written."""

import json
from pathlib import Path

import pytest

from tests.fakes.specs import SHARED


def own(name):
    cases = json.loads(Path(__file__).with_name(name).read_text("utf-8"))
    return [pytest.param(case, id=case["name"]) for case in cases]


def sheets():
    """One household's paper sheets, which are not ours to copy."""
    file = SHARED / "cases" / "sheets.json"
    return json.loads(file.read_text("utf-8")) if file.exists() else []


needs_sheets = pytest.mark.skipif(not sheets(), reason="../shared/cases/sheets.json is absent")


def check(game, expect):
    players = game["players"]
    found = {
        "totals": {player["name"]: player["total"] for player in players},
        "out": [player["name"] for player in players if player["out"]],
        "winners": game["winners"],
        "status": game["status"],
        "hands": len(game["hands"]),
        "reentries": {
            p["name"]: p["reentries"] for p in players if p["name"] in expect.get("reentries", ())
        },
    }
    assert {key: found[key] for key in expect} == expect
