"""An evening with nothing typed but guests' names."""

from datetime import timedelta
from statistics import mean

import pytest

from tests import cases
from tests.chats import DiscordChat


async def open_pad(chat):
    await chat.press("Next hand")
    if "Tap the numbers" in chat.labels:
        await chat.press("Tap the numbers")


async def give(chat, *counts):
    """Taps each count in, and gives the number of taps."""
    taps = 0
    for count in counts:
        if count == 100:
            keys = ["Unopened"]
        elif isinstance(chat, DiscordChat):
            keys = ["Sat out"] if count is None else [*str(count), "Done"]
        elif count is None:
            keys = ["More…", "Sat out"]
        else:
            keys = ["41+", str(count)] if count > 40 else [str(count)]
        await chat.press(*keys)
        taps += len(keys)
    return taps


@pytest.mark.every_platform
async def test_from_the_greeting_to_the_rematch(chat):
    await chat.say("/start")
    await chat.press("New game", "I'm playing", "Add guests")
    await chat.answer("Nonna Pia, Dino")
    await chat.press("Start")
    me = next(iter(chat.totals))
    await open_pad(chat)
    await chat.press(me)
    await give(chat, 60, 100)
    await open_pad(chat)
    await chat.press("Nonna Pia")
    await give(chat, 7, 3)
    await chat.press("Next hand", "Dino re-enters")
    if "Tap the numbers" in chat.labels:
        await chat.press("Tap the numbers")
    await chat.press("Closed in hand", me)
    await give(chat, 25, 30)
    assert chat.totals == {me: 7, "Nonna Pia": 110, "Dino": 120}
    assert f"{me} wins" in chat.heard
    await chat.press("Rematch")
    assert chat.totals == {me: 0, "Nonna Pia": 0, "Dino": 0}


async def test_seats_follow_the_order_of_tapping(chat):
    await chat.say("/new Anna Bruno Carla", "/new limit=201")
    await chat.press("Same players", "✓ Anna", "Anna", "Start")
    assert list(chat.totals) == ["Bruno", "Carla", "Anna"]
    assert chat.game["rules"]["limit"] == 201


@pytest.mark.every_platform
async def test_counting_by_cards_and_by_steps(chat):
    await chat.say("/new Anna Bruno Carla")
    await open_pad(chat)
    await chat.press("Anna", "Cards", "K", "K", "A", "🃏")
    assert "K+K+A+🃏 = 56" in chat.heard
    await chat.press("Done")
    if "+25" not in chat.labels:
        await chat.press("More…")
    assert "first" in await chat.press("Done")
    await chat.press("+10", "Clear", "+25", "+10", "+5", "+1", "+1", "-1", "Done")
    assert chat.totals == {"Anna": 0, "Bruno": 56, "Carla": 41}


async def test_running_sums_cost_telegram_no_edit(tg):
    await tg.say("/new Anna Bruno")
    await tg.press("Next hand", "Anna", "More…", "+25", "+10")
    assert (tg.toast, tg.events) == ("Bruno: 25+10 = 35", [])


@pytest.mark.every_platform
async def test_a_number_can_be_changed_before_the_hand_is_done(chat):
    await chat.say("/new Anna Bruno Carla")
    await open_pad(chat)
    await chat.press("Anna")
    await give(chat, 25)
    if "Change a player" not in chat.labels:
        await chat.press("More…")
    await chat.press("Change a player", "Bruno")
    await give(chat, 26, 40)
    assert chat.hands == [{"Anna": 0, "Bruno": 26, "Carla": 40}]


@pytest.mark.every_platform
async def test_unopened_asks_for_the_count_when_the_rule_needs_it(chat):
    await chat.say("/new Anna Bruno unopened=double")
    await open_pad(chat)
    assert "Bruno's cards" in await chat.press("Anna", "Unopened")
    await give(chat, 33)
    assert chat.totals["Bruno"] == 66


@pytest.mark.every_platform
async def test_the_more_menu(chat):
    await chat.say("/new Anna Bruno Carla", "/hand 0 25 40", "/hand 9 9 0")
    await chat.press("More…", "Fix a hand", "1", "Carla")
    await give(chat, 4)
    await chat.press("More…", "Fix a hand", "2", "Delete the hand")
    assert chat.hands == [{"Anna": 0, "Bruno": 25, "Carla": 4}]
    await chat.press("More…", "Join", "A guest")
    await chat.answer("Dino")
    await chat.press("More…", "Leave", "Anna", "More…", "Sheet")
    assert "Dino" in chat.heard
    await chat.press("Chart")
    assert chat.files
    await chat.say("/standings")
    await chat.press("More…", "End here")
    assert chat.game["status"] == "playing"
    await chat.press("Yes, end the game")
    assert chat.game["winners"] == ["Carla"]


@pytest.mark.every_platform
async def test_a_tap_on_a_lagging_pad_scores_nobody(group):
    await group.say("/new Anna Bruno Carla Dino")
    await open_pad(group)
    await group.press("Anna")
    for_bruno = group.key("Unopened")
    await give(group, 25)
    assert "moved on" in await group.press(for_bruno, by="Carla")
    await group.restart()
    await give(group, 7)
    last = group.key("Unopened")
    await group.press(last)
    assert "out of date" in await group.press(last)
    assert group.hands == [{"Anna": 0, "Bruno": 25, "Carla": 7, "Dino": 100}]


@pytest.mark.every_platform
async def test_two_people_counting_the_same_cards_do_not_add_up(group):
    await group.say("/new Anna Bruno")
    await open_pad(group)
    await group.press("Anna", "Cards", "K", "7")
    await group.press("K", "7", by="Bruno")
    done = group.key("Done")
    await group.press(done)
    await group.press(done, by="Bruno")
    assert group.hands == [{"Anna": 0, "Bruno": 17}]


@pytest.mark.every_platform
async def test_a_finished_correction_pad_stays_a_board(group):
    await group.say("/new Anna Bruno", "/hand 0 5", "/fix 1")
    await group.press("Bruno")
    old = group.key("Unopened")
    await group.press(old, "Next hand")
    assert "out of date" in await group.press(old)


@pytest.mark.every_platform
async def test_a_typed_count_moves_the_pad_on(group):
    await group.say("/new Anna Bruno Carla")
    await open_pad(group)
    await group.press("Anna")
    for_bruno = group.key("Unopened")
    await group.say("/hand Bruno 5")
    assert "How many for Carla" in await group.press(for_bruno)
    await give(group, 9)
    assert group.hands == [{"Anna": 0, "Bruno": 5, "Carla": 9}]


async def test_a_score_typed_in_answer_to_the_pad_goes_to_the_player_asked_about(tg):
    await tg.say("/new Anna Bruno Carla", "/me Anna")
    await tg.press("Next hand", "Anna")
    await tg.say("57", "K 9", "/fix 1")
    await tg.press("Bruno")
    await tg.say("30")
    assert tg.hands == [{"Anna": 0, "Bruno": 30, "Carla": 19}]


async def test_a_linked_player_who_answers_the_pad_is_asked_whose_score_it_is(tg):
    await tg.say("/new Anna Bruno Carla")
    await tg.say("/me Carla", by="Carla")
    await tg.press("Next hand", "Anna")
    await tg.say("9", by="Carla")
    assert tg.labels == ["Bruno 9", "Carla 9"]
    assert "Carla: 9" in await tg.press("Carla 9")


async def test_a_changed_count_stays_unopened_until_someone_says_otherwise(chat):
    await chat.say("/new Anna Bruno unopened=double", "/hand Anna 0 Bruno unopened 30", "/fix 1")
    await chat.press("Bruno")
    await give(chat, 31)
    assert chat.totals["Bruno"] == 62
    await chat.say("/fix 1")
    await chat.press("Bruno", "Did open")
    await give(chat, 31)
    assert chat.totals["Bruno"] == 31


async def test_a_prompt_that_was_left_swallows_no_hand(tg):
    await tg.say("/new Anna Bruno")
    await tg.press("More…", "Join", "A guest")
    assert "nothing changes" in await tg.say("/cancel")
    menu = tg.key("A guest")
    await tg.press(menu)
    await tg.say("/hand 0 5", by="Bruno")
    await tg.say("Anna 0 Bruno 25")
    assert tg.totals == {"Anna": 0, "Bruno": 30}


async def test_a_form_keeps_its_closer_and_outlasts_a_count_sent_meanwhile(dc):
    await dc.say("/new Anna Bruno Carla Dino closer=-10")
    await dc.press("Next hand", "Anna")
    form = dc.exchange
    await dc.say("/hand Bruno 25", by="Bruno")
    dc.exchange = form
    await dc.answer("", "0", "5")
    assert dc.hands == [{"Anna": -10, "Bruno": 25, "Carla": 0, "Dino": 5}]


async def test_discord_asks_for_the_others_in_forms_of_five(dc):
    await dc.say("/new Anna Bruno Carla Dino Elena Fabio Gina free")
    await dc.press("Next hand", "Bruno")
    assert dc.exchange.modal.labels == ["Anna", "Carla", "Dino", "Elena", "Fabio"]
    assert "Carla" in await dc.answer("5", "2O", "1", "1", "1")
    assert dc.private
    await dc.press("Bruno")
    await dc.answer("5", "K Q 5", "unopened", "-", "")
    await dc.press("Form")
    await dc.answer("10+2", "venti")
    points = {"Anna": 5, "Bruno": 0, "Carla": 25, "Dino": 100, "Fabio": 12, "Gina": 20}
    assert dc.hands == [points]


@cases.needs_sheets
async def test_taps_and_sends_for_real_four_player_hands(tg):
    """The figures in docs/performance.md: run with -s to see them."""
    taps, sends = [], []
    for case in cases.sheets():
        start, *lines = case["say"]
        if start != "/new Anna Bruno Carla Dino free":
            continue
        await tg.say(start)
        for line in lines[:-1]:
            counts = [None if word == "-" else int(word) for word in line.split()[1:]]
            closer = counts.index(0)
            before = len(tg.fake.events)
            await tg.press("Next hand", start.split()[1 + closer])
            taps.append(2 + await give(tg, *counts[:closer], *counts[closer + 1 :]))
            sends.append(len(tg.fake.events) - before)
            tg.ahead += timedelta(minutes=1)
        await tg.say(lines[-1])
        cases.check(tg.game, case["expect"])
    print(f"{len(taps)} hands: {mean(taps):.2f} taps, {mean(sends):.2f} sends or edits")
    assert mean(taps) <= 6
    assert mean(sends) <= 6


async def reply(tg, message, text, by):
    return await tg.after(tg.fake.say, tg.id, tg.user(by), text, reply_to=message)


async def pad_asking_for_bruno(tg):
    await tg.say("/new Anna Bruno Carla Zeno")
    await tg.say("/me Zeno", by="Zeno")
    await tg.press("Next hand", "Anna")
    return tg.key("25").message


async def test_a_reply_to_a_pad_that_has_moved_on_is_asked_about(tg):
    pad = await pad_asking_for_bruno(tg)
    await tg.say("/hand Bruno 25", by="Bruno")
    await reply(tg, pad, "25", by="Zeno")
    assert tg.labels == ["Bruno 25", "Carla 25", "Zeno 25"]
    assert "Still missing: Zeno" in await tg.press("Carla 25")


async def test_a_reply_to_the_pad_is_matched_whatever_the_language(tg):
    pad = await pad_asking_for_bruno(tg)
    await tg.say("/language it")
    await reply(tg, pad, "25", by="Zeno")
    assert tg.labels == ["Bruno 25", "Zeno 25"]
    await tg.restart()
    assert "Bruno: 7" in await reply(tg, pad, "7", by="Anna")


async def test_a_reply_to_the_pad_of_a_recorded_hand_offers_to_correct_it(tg):
    pad = await pad_asking_for_bruno(tg)
    await tg.say("/hand 0 5 6 7")
    await reply(tg, pad, "25", by="Zeno")
    assert tg.labels == ["Hand 1: Bruno 25", "Zeno 25"]
    await tg.press("Hand 1: Bruno 25")
    await tg.say("/end", "/rematch")
    assert "earlier game" in await reply(tg, pad, "9", by="Zeno")
    assert [hand["points"]["Bruno"] for game in tg.games for hand in game["hands"]] == [25]


async def test_a_reply_to_the_board_that_a_pad_became_is_the_senders_own_count(tg):
    pad = await pad_asking_for_bruno(tg)
    await tg.press("5", "6", "7")
    await reply(tg, pad, "25", by="Zeno")
    assert "Zeno: 25" in await tg.press("It is hand 2", by="Zeno")


@pytest.mark.every_platform
async def test_a_guests_name_is_only_a_name(chat):
    await chat.say("/new Anna Bruno", "/hand 0 25")
    await chat.press("More…", "Join", "A guest")
    await chat.answer("Mario 2")
    assert chat.totals == {"Anna": 0, "Bruno": 25, "Mario 2": 25}


async def test_an_empty_form_seats_nobody(dc):
    await dc.say("/new Anna Bruno")
    await dc.press("More…", "Join", "A guest", by="Zeno")
    assert "need a name" in await dc.answer(" ", by="Zeno")
    assert list(dc.totals) == ["Anna", "Bruno"]


async def test_a_reply_to_the_board_does_not_answer_an_open_prompt(tg):
    await tg.say("/new Anna Bruno")
    board = tg.key("More…").message
    await tg.press("More…", "Join", "A guest")
    await reply(tg, board, "Anna 0 Bruno 25", by="Anna")
    assert tg.totals == {"Anna": 0, "Bruno": 25}


async def test_a_keypad_that_is_opened_again_forgets_the_senders_sum(tg):
    await tg.say("/new Anna Bruno")
    await tg.press("Next hand", "Anna", "Cards", "K", "7")
    await tg.say("/standings")
    await tg.press("Next hand", "K", "7", "Done")
    assert tg.hands == [{"Anna": 0, "Bruno": 17}]


async def test_the_sum_so_far_stays_in_view_on_another_page(dc):
    await dc.say("/new Anna Bruno")
    assert "Bruno: 2" in await dc.press("Next hand", "Tap the numbers", "Anna", "2", "Cards")
    assert "Bruno: 2" in await dc.press("Numbers")


async def test_an_answer_to_the_keypad_can_be_edited_and_stays_that_players(tg):
    await tg.say("/new Anna Bruno Carla", "/me Anna")
    await tg.press("Next hand", "Anna")
    await tg.say("10")
    first = tg.update
    await tg.say("15")
    await tg.after(tg.fake.edit, tg.update, "16")
    await tg.after(tg.fake.edit, first, "12")
    assert tg.hands == [{"Anna": 0, "Bruno": 12, "Carla": 16}]
