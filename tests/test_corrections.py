"""Model-written corrections, read as functions. Carla sends them, after these three hands."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.features.scoring.repairs import move
from bot.parsing import Setting
from bot.parsing.corrections import Repair, read_repair
from tests.core.sheet import Sheet
from tests.test_phrases import load

HANDS = ((0, 12, 40), (18, 0, 7), (0, 30, 22))
# By what each leaves on the sheet. A "?" marks a repair that still needs its counts.
CASES = json.loads((Path(__file__).parent / "cases" / "corrections.json").read_text("utf-8"))


def outcome(text):
    sheet = Sheet(*HANDS, limit=501)
    game = sheet.game
    repair = read_repair(text, Setting(game.seats, game.rules, me="Carla"), game)
    if repair is None or repair.kind == "undo":
        return "undo" if repair else "nothing"
    if repair.kind in ("set", "insert") and not repair.scores and repair.in_hand is None:
        return f"{repair.kind}?"
    after = sheet.write(move(game, repair)).game
    if after.penalties:
        return f"{after.penalties[0].player} {after.penalties[0].points:+}"
    return " / ".join(" ".join(map(str, hand.points.values())) for hand in after.hands)


@pytest.mark.parametrize("expected", CASES)
def test_a_correction_is_read(expected):
    assert {text: read for text in CASES[expected] if (read := outcome(text)) != expected} == {}


@pytest.mark.parametrize("file", ["phrases-blind.json", "phrases-corrections.json"])
def test_nearly_all_of_a_set_is_read(file):
    cases, missed = load(file, "correction"), []
    for case in cases:
        *opening, text = case["say"]
        hands = [map(int, line.split()[1:]) for line in opening if line.startswith("/hand")]
        me = next((line.removeprefix("/me ") for line in opening if line.startswith("/me")), None)
        sheet = Sheet(*hands, players=list(case["expect"]["totals"]))
        game = sheet.game
        if repair := read_repair(text, Setting(game.seats, game.rules, me=me), game):
            if repair.kind == "undo" or repair.is_vague:
                repair = Repair("delete", len(game.hands))
            sheet.write(move(game, repair))
        missed += [text] * (sheet.game.totals != case["expect"]["totals"])
    assert len(missed) <= 0.03 * len(cases), missed


WORDS = sorted({word for texts in CASES.values() for text in texts for word in text.split()})


@settings(max_examples=300)
@given(st.lists(st.sampled_from(WORDS), max_size=9).map(" ".join), st.integers(0, 3), st.booleans())
def test_any_jumble_of_such_words_is_read_or_left_alone(text, hands, is_linked):
    game = Sheet(*HANDS[:hands], limit=501).game
    setting = Setting(game.seats, game.rules, me="Carla" if is_linked else None)
    if repair := read_repair(text, setting, game):
        assert set(repair.players) <= set(game.seats)
