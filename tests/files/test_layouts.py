"""Sheets in the layouts that people use. The cases are model-written."""

import json
from pathlib import Path

import pytest

from bot.files.sheets.choices import ImportQuestion
from core.game.journal import UNDATED
from tests.files.samples import answered, found, outcomes, refusal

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
    if case["how"] == "asked":
        assert isinstance(refusal(data), ImportQuestion)
        readings = list(outcomes(data))
    else:
        offered = [offer.word for offer in found(data).offers] if case["how"] == "offered" else []
        readings = [answered(data, " ".join([words, *offered])).records]
    assert any(
        len(records) == len(case["games"])
        and all(
            expected.items() <= described(record).items()
            for record, expected in zip(records, case["games"], strict=True)
        )
        for records in readings
    )
