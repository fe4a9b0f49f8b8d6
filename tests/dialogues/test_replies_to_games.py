"""A hint names its game and fits its table, and a reply acts on the game that it answers."""

import pytest

FIRST = "/new Anna Bruno Carla reentry=0", "/hand 0 5 101", "/hand 0 7", "/hand 0 101"


async def reply(tg, message, text):
    return await tg.after(tg.fake.say, tg.id, tg.user("Anna"), text, reply_to=message)


@pytest.fixture
async def corrected(tg):
    """The news that Carla is back in game 1, while game 2 runs."""
    await tg.say(*FIRST, "/rematch", "/hand 0 2 3", "/hand 4 0 5")
    assert "/fix game=1 2 Carla and" in await tg.say("/fix game=1 1 Carla 10")
    return next(event.sent for event in tg.events if "/fix" in event.text)


def carlas(tg):
    return [game["hands"][1]["points"].get("Carla") for game in tg.games]


async def test_a_command_in_reply_corrects_the_game_that_it_answers(tg, corrected):
    await reply(tg, corrected, "/fix 2 Carla 20")
    assert carlas(tg) == [20, 5]


@pytest.mark.parametrize("text", ["add 3 to Bruno in hand 2", "sorry, Bruno had 10 in hand 2"])
async def test_a_repair_in_words_is_for_that_game_too(tg, corrected, text):
    await reply(tg, corrected, text)
    await tg.press(tg.keys[0])
    assert [game["hands"][1]["points"]["Bruno"] for game in tg.games] == [10, 0]


async def test_scores_in_reply_are_offered_for_that_game_first(tg, corrected):
    await reply(tg, corrected, "Carla 20")
    assert tg.labels[:2] == ["Game 1, hand 2", "The running game"]
    await tg.press(tg.keys[0])
    assert carlas(tg) == [20, 5]


async def test_a_reply_to_an_earlier_win_corrects_that_game_but_a_hand_plays_on(tg):
    await tg.say(*FIRST)
    win = next(event.sent for event in tg.events if "wins" in event.text)
    await tg.say("/rematch")
    await reply(tg, win, "0 2 3")
    await reply(tg, win, "/fix 1 Bruno 6")
    await reply(tg, win, "/note Close")
    assert [game["hands"][0]["points"]["Bruno"] for game in tg.games] == [6, 2]
    assert "Close" in await tg.say("/sheet 1")


async def test_a_hint_about_another_game_has_its_number_and_players(chat):
    await chat.say(*FIRST, "/new Dino Elena")
    assert "/fix game=1 Bruno 40, /fix game=1 2 0 25 40" in await chat.say("/fix game=1 oops")


async def test_the_first_board_has_an_example_for_the_new_seats(tg):
    await tg.say(*FIRST)
    assert "0 25 40 12 7 31 18 9 22" in await tg.say("/new Al Bo Cy Di Ed Flo Gus Hal Ivy")
