import re

import pytest

from tests import cases


async def play(chat, case):
    """Says yes to each question about an odd hand, and gives the questions."""
    questions = []
    for line in case["say"]:
        if "Yes, record it" in (heard := await chat.say(line)):
            questions.append(heard)
            await chat.press("Yes, record it")
    cases.check(chat.game, case["expect"])
    return questions


@pytest.mark.parametrize("case", cases.own("games.json") + cases.own("typing.json"))
async def test_case(chat, case):
    await play(chat, case)


@cases.needs_sheets
@pytest.mark.parametrize("case", cases.sheets(), ids=lambda case: case["name"])
async def test_paper_sheet(chat, case):
    questions = await play(chat, case)
    print(case["name"], len(chat.hands), "hands", [q.splitlines()[0] for q in questions])
    assert all(re.match("Nobody has 0|More than one|Hand .* already", q) for q in questions)
