"""Model-written messages, played as dialogues. `tests/phrases.py` says how they are judged."""

import json
from pathlib import Path

import pytest

from tests import phrases
from tests.phrases import AT_ONCE, MISSED, ONE_TAP, WRONG

CASES = Path(__file__).parents[1] / "cases"
SETS = ["phrases.json", *sorted(file.name for file in CASES.glob("phrases-fresh*.json"))]
IN_CHARACTER = ("phrases-fresh-7.json", "phrases-fresh-8.json")  # Full of dialect and slang.


async def judge(chat, file):
    """Fails on any wrong score, and gives the outcomes by kind of case."""
    cases = json.loads((CASES / file).read_text("utf-8"))
    outcomes = await phrases.play_all(chat, cases)
    assert [c["say"][-1] for c, o in zip(cases, outcomes, strict=True) if o == WRONG] == []
    return phrases.tally(cases, outcomes)


@pytest.mark.parametrize("file", SETS)
async def test_most_messages_are_understood_and_none_is_misread(terminal, file):
    kinds = await judge(terminal, file)
    hands, requests = kinds["hand"], kinds["request"]
    assert hands[AT_ONCE] + hands[ONE_TAP] >= 0.95 * hands.total()
    assert requests[MISSED] <= 0.15 * requests.total()
    assert hands[AT_ONCE] >= (0.70 if file in IN_CHARACTER else 0.80) * hands.total()


async def test_a_message_written_to_mislead_stores_no_wrong_score(terminal):
    assert await judge(terminal, "phrases-traps.json")
