"""The known sets of model-written messages, as functions. `phrases.py` plays them in a chat."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from bot.parsing import Proposal, Setting
from bot.parsing.proposer import understand
from core import Refusal, Rules
from tests.phrases import AT_ONCE, MISSED, ONE_TAP, WRONG

CASES = Path(__file__).with_name("cases")
# Each set, with the share of its hands that are read at once. Set 8 is full of dialect and slang.
SETS = {"phrases-blind.json": 0.9, "phrases-fresh-8.json": 0.45}


def load(file, kind):
    """The cases whose opening only seats the players, says who is who, and plays whole hands."""
    cases = json.loads((CASES / file).read_text("utf-8"))
    return [
        case
        for case in cases
        if case["kind"] == kind
        and all(line.startswith(("/new ", "/me ", "/hand ")) for line in case["say"][:-1])
    ]


def table_of(case):
    """The setting and the totals that the case's opening leaves."""
    rules = Rules(loneace=1) if "loneace=1" in case["say"][0] else Rules()
    setting, totals = Setting(list(case["expect"]["totals"]), rules), Counter()
    for command, _, text in (line.partition(" ") for line in case["say"][1:-1]):
        if command == "/me":
            setting = replace(setting, me=text)
        else:
            totals.update(setting.read(text).hand.points(setting.rules))
            setting = replace(setting, number=setting.number + 1)
    return setting, totals


def judge(case):
    """How a case's last line fares, and the reading that it gets."""
    setting, totals = table_of(case)
    expected = {seat: total - totals[seat] for seat, total in case["expect"]["totals"].items()}
    try:
        typed = understand(case["say"][-1], setting)
    except Proposal as proposal:
        typed, right, wrong = setting.read(proposal.guesses[0].text), ONE_TAP, MISSED
    except Refusal:
        return MISSED, None
    else:
        right, wrong = AT_ONCE, WRONG
    if typed.hand.scores.keys() != set(setting.seats):
        return MISSED, typed
    points = typed.hand.points(setting.rules)
    return right if dict.fromkeys(setting.seats, 0) | points == expected else wrong, typed


@pytest.mark.parametrize("file", SETS)
def test_most_hands_are_read_and_none_is_misread(file):
    outcomes = {case["say"][-1]: judge(case)[0] for case in load(file, "hand")}
    counts = Counter(outcomes.values())
    assert [text for text, outcome in outcomes.items() if outcome == WRONG] == []
    assert counts[AT_ONCE] + counts[ONE_TAP] >= 0.97 * counts.total()
    assert counts[AT_ONCE] >= SETS[file] * counts.total()


@pytest.mark.parametrize("file", SETS)
def test_talk_is_never_a_whole_hand(file):
    assert [c["say"][-1] for c in load(file, "nothing") if judge(c)[0] in (WRONG, AT_ONCE)] == []


def test_a_message_written_to_mislead_stores_no_wrong_score():
    cases = [*load("phrases-traps.json", "hand"), *load("phrases-traps.json", "nothing")]
    assert [case["say"][-1] for case in cases if judge(case)[0] == WRONG] == []
