"""The largest tables and longest games fit both platforms. The fakes refuse what does not."""

import random
import re

import pytest

from bot.render import chart

NAMES = [f"{letter}{'_' * 10}{letter.lower() * 10}" for letter in "ABCDEFGHIJKL"]
TWELVE = ", ".join(NAMES)


@pytest.mark.every_platform
async def test_twelve_fit_the_lobby(group):
    await group.say(f"/new {TWELVE}", "/hand 0" + " 101" * 11, "/new Zeno Dino Elsa Ugo", "/new")
    await group.press(*NAMES[:11], "Zeno")
    assert {"I'm playing", "Add guests", "Same players"} < set(group.labels)
    await group.press("Start")
    assert len(group.totals) == 12


@pytest.mark.every_platform
async def test_twelve_fit_every_page_of_the_pad(group):
    await group.say(f"/new {TWELVE}", "/hand")
    assert {*NAMES, "Nobody"} < set(group.labels)
    await group.say(f"/hand {NAMES[0]} closed", "/hand")
    if "More…" in group.labels:
        await group.press("41+", "More…")
    await group.press("Change a player")
    assert {*NAMES, "Discard"} < set(group.labels)
    await group.press(NAMES[-1], "Cards", "K", "🃏", "Done")
    await group.say("/hand " + ", ".join(f"{name} 5" for name in NAMES[1:-1]))
    assert group.totals[NAMES[-1]] == 35


async def test_twelve_are_entered_in_forms_of_five(dc):
    await dc.say(f"/new {TWELVE}", "/hand")
    await dc.press(NAMES[0])
    await dc.answer(*"23456")
    await dc.press("Form")
    await dc.answer(*"78923")
    await dc.press("Form")
    await dc.answer("4")
    assert list(dc.totals.values()) == [0, 2, 3, 4, 5, 6, 7, 8, 9, 2, 3, 4]


@pytest.mark.every_platform
async def test_every_reentry_offer_has_its_buttons(group):
    await group.say(f"/new {TWELVE}", "/hand 0 5" + " 101" * 10)
    offers = {f"{name} {answer}" for name in NAMES[2:] for answer in ("re-enters", "stays out")}
    assert offers | {"Next hand", "Undo"} < set(group.labels)
    await group.press("Next hand")
    assert offers | {"⌫"} == set(group.labels)


@pytest.mark.every_platform
async def test_a_sheet_of_500_hands_is_paged(group):
    dice = random.Random(0)
    hands = [[n, *dice.sample([0, *dice.sample(range(2, 60), 11)], 12)] for n in range(1, 501)]
    sheet = "\n".join(",".join(map(str, row)) for row in [["Hand", *NAMES], *hands])
    await group.send_file("long.csv", sheet.encode())
    await group.press("Import", by="Admin")
    await group.say("/sheet")
    assert group.files
    await group.press("As text")
    latest = set(map(int, re.findall(r"^ *(\d+) ", group.heard, re.MULTILINE)))
    await group.press("Previous page")
    earlier = set(map(int, re.findall(r"^ *(\d+) ", group.heard, re.MULTILINE)))
    assert sorted([*earlier, *latest]) == list(range(501 - 2 * len(latest), 501))


@pytest.mark.every_platform
async def test_a_chart_that_cannot_be_drawn_does_not_lose_the_win(group, monkeypatch):
    group.expects_fault = True
    monkeypatch.setattr(chart, "draw", lambda *_, **__: 1 / 0)
    assert "Anna wins" in await group.say("/new Anna Bruno", *["/hand 0 40 anyway"] * 3)
    assert not group.files
