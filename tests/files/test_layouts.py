"""Sheets in the layouts that people use. The cases are model-written."""

import json
from pathlib import Path

import pytest

from bot.files.sheets.choices import Doubt
from core.game.journal import UNDATED
from tests.files.samples import answered, found, refusal

FOLDER = Path(__file__).parents[1] / "cases"
CASES = json.loads((FOLDER / "layouts.json").read_text("utf-8"))


def described(record):
    game = record.game
    return {
        "date": None if record.started_at == UNDATED else str(record.started_at.date()),
        "totals": game.totals,
        "hands": len(game.hands),
        "reentries": {p: game.reentries(p) for p in game.seats if game.reentries(p)},
        "winners": list(game.winners),
    }


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_each_layout_gives_its_games(case):
    data, words = (FOLDER / "layouts" / case["file"]).read_bytes(), " ".join(case["args"])
    if case["how"] == "refused":
        assert refusal(data).key == "file-only-winners"
        return
    if case["how"] == "offered":
        [offer] = found(data).offers
        words = offer.word
    elif case["how"] == "asked":
        doubt = refusal(data)
        assert isinstance(doubt, Doubt)
        words = doubt.answers[0].word
    games = [described(record) for record in answered(data, words).records]
    assert len(games) == len(case["games"])
    for game, expected in zip(games, case["games"], strict=True):
        assert {key: game[key] for key in expected} == expected
