import pytest

from tests import cases


@pytest.mark.parametrize("case", cases.own("games.json") + cases.own("typing.json"))
async def test_case(chat, case):
    await chat.say(*case["say"])
    cases.check(chat.game, case["expect"])


@cases.needs_sheets
@pytest.mark.parametrize("case", cases.sheets(), ids=lambda case: case["name"])
async def test_paper_sheet(chat, case):
    await chat.say(*case["say"])
    cases.check(chat.game, case["expect"])
