"""A retry or a leftover never scores."""

from datetime import timedelta

import pytest


async def while_down(tg, *lines, apart):
    await tg.stop()
    for line in lines:
        tg.fake.say(tg.id, tg.user("Anna"), line, date=tg.now())
        tg.ahead += timedelta(seconds=apart)
    await tg.start()
    await tg.refresh()


async def test_a_hand_retyped_while_the_bot_is_down(tg):
    await tg.say("/new Anna Bruno")
    await while_down(tg, "/hand 0 25", "/hand Bruno 25 Anna closed", apart=30)
    assert len(tg.hands) == 1
    assert "another hand?" in tg.fake.events[-1].text


async def test_a_last_count_retyped_does_not_begin_the_next_hand(tg):
    await tg.say("/new Anna Bruno", "/hand Anna closed")
    await while_down(tg, "/hand Bruno 25", "/hand Bruno 25", apart=30)
    assert "another hand?" in tg.fake.events[-1].text


async def test_an_undo_retyped_while_the_bot_is_down(tg):
    await tg.say("/new Anna Bruno", "/hand 0 4", "/hand 0 2")
    await while_down(tg, "/undo", "/annulla", apart=20)
    assert len(tg.hands) == 1


@pytest.mark.parametrize("line", ["/undo", "/fix 1 delete", "/fix last delete"])
async def test_a_command_repeated_after_a_lost_answer(dc, line):
    await dc.say("/new Anna Bruno", "/hand 0 4", "/hand 0 2", "/hand 0 3")
    dc.fake.fail("/callback", 400)
    await dc.say(line)
    dc.ahead = timedelta(seconds=10)
    assert "once more?" in await dc.say(line)
    assert len(dc.hands) == 2
    await dc.press("Yes, once more")
    assert len(dc.hands) == 1


async def test_the_same_change_after_its_answer_is_just_done(chat):
    await chat.say("/new Anna Bruno")
    for line in ["/hand 0 5 anyway"] * 3 + ["/undo"] * 2:
        await chat.say(line)
        chat.ahead += timedelta(seconds=10)
    assert len(chat.hands) == 1


@pytest.mark.parametrize(("answer", "hands"), [("Yes, carry on", 1), ("No, start afresh", 0)])
async def test_an_old_draft_is_shown_before_it_is_completed(chat, answer, hands):
    await chat.say("/new Anna Bruno", "/hand Bruno 25")
    chat.ahead = timedelta(hours=4)
    assert "Bruno: 25" in await chat.say("/hand Anna closed")
    assert not chat.hands
    await chat.press(answer)
    assert len(chat.hands) == hands


@pytest.mark.parametrize("label", ["Anna closed", "Use the pad"])
async def test_an_old_draft_is_shown_before_a_tap_adds_to_it(chat, label):
    await chat.say("/new Anna Bruno", "/hand Bruno 25")
    chat.ahead = timedelta(hours=4)
    assert "4 hours ago" in await chat.press(label)
    await chat.press("Yes, carry on", "Anna")
    assert chat.hands == [{"Anna": 0, "Bruno": 25}]


async def two_forms(dc, names):
    await dc.say(f"/new {names}", "/hand")
    closer, forms = dc.key("Anna"), []
    for by in ("Anna", "Bruno"):
        await dc.press(closer, by=by)
        forms.append(dc.exchange)
    return forms


async def test_a_second_form_shows_the_disagreement(dc):
    first, second = await two_forms(dc, "Anna Bruno Carla")
    assert first.modal.title == "Hand 1 · Anna closed"
    dc.exchange = first
    await dc.answer("25", "40")
    dc.exchange = second
    assert "Carla: 40 or 41" in await dc.answer("25", "41", by="Bruno")
    assert dc.hands == [{"Anna": 0, "Bruno": 25, "Carla": 40}]
    await dc.press("Use the new numbers", by="Bruno")
    dc.exchange = second
    assert "already in" in await dc.answer("25", "41", by="Bruno")
    assert dc.hands == [{"Anna": 0, "Bruno": 25, "Carla": 41}]


async def test_a_form_that_disagrees_with_the_draft_is_asked_about(dc):
    first, second = await two_forms(dc, "Anna Bruno Carla")
    dc.exchange = first
    await dc.answer("25", "")
    dc.exchange = second
    assert "Bruno: 25 or 26" in await dc.answer("26", "40", by="Bruno")
    await dc.press("Keep the first numbers")
    assert dc.hands == [{"Anna": 0, "Bruno": 25, "Carla": 40}]
