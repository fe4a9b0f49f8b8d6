"""An odd hand is asked about before it is stored, however it was entered."""

from datetime import timedelta

import pytest

OPENING = "/new Anna Bruno Carla limit=201", "/hand 0 12 30", "/hand 10 0 5"
YES, DROP, CHANGE = "Yes, record it", "No, drop it", "No, change it"


@pytest.mark.parametrize(
    ("line", "odd"),
    [
        ("Anna 10, Bruno 12, Carla 35", "totals on the board"),
        ("191 189 166", "left before the limit"),
        ("10 0 5", "Hand 2 is already recorded"),
        ("12 25 40", "Nobody has 0"),
        ("21/12/24", "Nobody has 0"),
        ("0 0 20", "More than one player has 0"),
        ("0 25 400", "only 208"),
        ("0 1 8", "lone ace"),
    ],
)
async def test_an_odd_hand_waits_for_a_yes(chat, line, odd):
    await chat.say(*OPENING)
    chat.ahead = timedelta(hours=20)
    assert odd in await chat.say(line)
    assert len(chat.hands) == 2
    assert chat.labels[0] == (YES if odd == "lone ace" else DROP)
    question = chat.heard
    await chat.press(YES)
    assert len(chat.hands) == 3
    assert ", ".join(f"{player} {total}" for player, total in chat.totals.items()) in question


async def test_saying_so_spares_the_question(chat):
    await chat.say(*OPENING, "10 0 5 anyway", "0 1 8 comunque", "0 3 4 anyway")
    await chat.say("nobody closed, 2 3 4", "Anna 5, non ha chiuso nessuno", "Bruno 6", "Carla 7")
    await chat.say("/fix 1 Bruno 1 anyway")
    assert chat.totals == {"Anna": 27, "Bruno": 14, "Carla": 63}


@pytest.mark.every_platform
async def test_a_repeat_from_anyone_is_dropped_by_the_main_button(group):
    await group.say(*OPENING)
    await group.say("/hand 10 0 5", by="Bruno")
    yes = group.key(YES)
    await group.press(group.keys[0], by="Carla")
    assert "Next hand" in group.labels
    await group.press(yes)
    assert len(group.hands) == 2


async def test_a_lone_ace_becomes_the_rule_with_the_tap_that_records_it(chat):
    await chat.say(*OPENING, "0 1 8")
    assert "A lone ace costs 1" in await chat.press("Yes, and a lone ace always costs 1")
    await chat.say("0 9 1")
    assert chat.totals == {"Anna": 10, "Bruno": 22, "Carla": 44}


async def test_a_hand_in_parts_keeps_every_count_while_it_is_asked_about(chat):
    await chat.say(*OPENING, "Anna closed", "Bruno 400", "Carla 3")
    await chat.press(CHANGE, "Bruno", "40")
    assert chat.hands[2:] == [{"Anna": 0, "Bruno": 40, "Carla": 3}]


async def test_an_unanswered_hand_is_not_completed_by_a_later_count(chat):
    await chat.say(*OPENING, "Anna 10", "Bruno closed", "Carla 5")
    yes = chat.key(YES)
    await chat.say("/hand Carla 7")
    assert len(chat.hands) == 2
    await chat.press("Record the hand")
    await chat.press(yes)
    assert chat.hands[2:] == [{"Anna": 10, "Bruno": 0, "Carla": 7}]


async def test_a_yes_holds_only_for_the_hand_that_was_shown(chat):
    await chat.say(*OPENING, "Anna closed", "Bruno 400", "Carla 3")
    yes = chat.key(YES)
    await chat.say("/hand Bruno 500")
    assert "Bruno has 500" in await chat.press(yes)
    assert len(chat.hands) == 2


async def test_the_keypad_asks_too_but_not_after_nobody(group):
    await group.say(*OPENING)
    assert "already recorded" in await group.press("Next hand", "Bruno", "10", "5")
    assert "so far" not in await group.press(DROP)
    await group.press("Next hand", "Nobody", "2", "3", "4")
    await group.press("Next hand", "Anna", "Cards", *"🃏" * 5, "Done", "4")
    assert "two packs have only 4" in group.heard
    await group.press(YES, by="Bruno")
    assert group.totals == {"Anna": 12, "Bruno": 140, "Carla": 43}


async def test_a_swap_in_the_middle_of_a_hand_keeps_a_counts_cards_and_its_author(tg):
    await tg.say("/new Anna Bruno Carla")
    await tg.press("Next hand", "Anna", "Cards", *"🃏" * 5, "Done")
    await tg.say("/swap Bruno Dino")
    assert "Dino: 125 (from Anna)" in await tg.press("Next hand", by="Carla")
    assert "two packs have only 4" in await tg.press("4")


async def test_a_form_asks_too(dc):
    await dc.say(*OPENING)
    await dc.press("Next hand", "Nobody")
    assert "Nobody has 0" not in await dc.answer("5", "250", "7")
    assert len(dc.hands) == 2
    await dc.press(YES)
    assert dc.hands[2:] == [{"Anna": 5, "Bruno": 250, "Carla": 7}]


async def test_a_correction_is_asked_only_about_what_it_makes_odd(chat):
    await chat.say(*OPENING)
    assert "Nobody has 0" in await chat.say("/fix 1 Anna 4")
    await chat.press(YES)
    await chat.say("/fix 1 Bruno 13", "/new Dino Elena", "#1")
    assert "only 208" in await chat.say("/fix game=1 2 Carla 500")
    assert [player["total"] for player in chat.games[0]["players"]] == [14, 13, 35]


async def test_an_edit_is_asked_about_and_can_answer_a_question(tg):
    await tg.say(*OPENING, "/hand 0 25 400")
    message = tg.update
    await tg.after(tg.fake.edit, message, "/hand 0 25 40")
    assert "only 208" in await tg.after(tg.fake.edit, message, "/hand 0 250 40")
    assert tg.hands[2:] == [{"Anna": 0, "Bruno": 25, "Carla": 40}]
    await tg.press(YES)
    assert tg.hands[2]["Bruno"] == 250


async def test_the_keypad_says_who_sent_a_count_and_can_take_it_back(tg):
    await tg.say(*OPENING)
    await tg.say("/hand Bruno 3", by="Zeno")
    assert "Bruno: 3 (from Zeno)" in await tg.press("Use the pad", "Anna")
    assert "How many for Bruno?" in await tg.press("⌫")
    await tg.press("30", "4")
    assert tg.hands[2:] == [{"Anna": 0, "Bruno": 30, "Carla": 4}]
