"""Model-written messages, played as dialogues. `tests/phrases.py` says how they are judged."""

import json
from pathlib import Path

import pytest

from tests import phrases
from tests.phrases import AT_ONCE, MISSED, ONE_TAP, WRONG

CASES = Path(__file__).parents[1] / "cases"
# By file, the outcome of each case that is not understood at once.
SLOWER = json.loads((CASES / "phrases-outcomes.json").read_text("utf-8"))
IN_CHARACTER = ("phrases-fresh-7.json", "phrases-fresh-8.json")  # Full of dialect and slang.


@pytest.mark.parametrize("file", SLOWER)
async def test_most_messages_are_understood_and_none_is_misread(file):
    cases = json.loads((CASES / file).read_text("utf-8"))
    outcomes = await phrases.play_all(cases)
    slower = {c["name"]: o for c, o in zip(cases, outcomes, strict=True) if o != AT_ONCE}
    assert slower == SLOWER[file]
    assert WRONG not in outcomes
    kinds = phrases.tally(cases, outcomes)
    hands, requests = kinds["hand"], kinds["request"]
    assert hands[AT_ONCE] + hands[ONE_TAP] >= 0.95 * hands.total()
    assert requests[MISSED] <= 0.15 * requests.total()
    assert hands[AT_ONCE] >= (0.70 if file in IN_CHARACTER else 0.80) * hands.total()


async def test_a_message_written_to_mislead_stores_no_wrong_score():
    cases = json.loads((CASES / "phrases-traps.json").read_text("utf-8"))
    outcomes = await phrases.play_all(cases)
    assert [c["say"][-1] for c, o in zip(cases, outcomes, strict=True) if o == WRONG] == []
