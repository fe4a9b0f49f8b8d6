"""Repairs by words and by taps, and questions in plain words."""

import json
from pathlib import Path

import pytest

from tests import phrases

TWO_HANDS = ("/new Anna Bruno Carla", "/hand 0 12 30", "/hand 10 0 5")
CARLA_MISSED_TWO = ("/new Anna Bruno Carla", "/hand 0 60 101", "/hand 5 0", "/hand 0 6")


def points(chat):
    return [tuple(hand.values()) for hand in chat.hands]


async def test_requests_are_right_within_a_tap_and_questions_are_answered(tg):
    cases = json.loads((Path(__file__).parents[1] / "cases" / "requests.json").read_text("utf-8"))
    outcomes = dict(zip((c["name"] for c in cases), await phrases.play_all(tg, cases), strict=True))
    assert {
        n: o for n, o in outcomes.items() if o[1] not in (phrases.AT_ONCE, phrases.ONE_TAP)
    } == {}


@pytest.mark.every_platform
async def test_a_repair_is_shown_before_it_is_made(chat):
    heard = await chat.say("/new Anna Bruno", "/hand 0 95", "add 10 to Bruno's last hand")
    assert points(chat) == [(0, 95)]
    for line in ("now: Anna 0, Bruno 95", "be: Anna 0, Bruno 105", "95 → 105", "Anna would win"):
        assert line in heard
    await chat.press("Correct hand 1")
    assert chat.game["winners"] == ["Anna"]


async def test_an_odd_repair_gets_one_question_with_the_harmless_answer_first(terminal):
    assert "208" in await terminal.say(*TWO_HANDS, "add 300 to Carla's last hand")
    assert terminal.labels == ["No", "Correct hand 2"]
    await terminal.press("Correct hand 2")
    assert points(terminal)[-1] == (10, 0, 305)


@pytest.mark.parametrize(
    ("taps", "expected"),
    [
        ("Add or take points/1/Carla/-10/+1/Correct hand 1", [(0, 12, 21), (10, 0, 5)]),
        ("Swap two counts/2/Anna/Carla/Correct hand 2", [(0, 12, 30), (5, 0, 10)]),
        (
            "A forgotten hand/2/Use the pad/+5/Done/+10/+1/Done/Done/Insert hand 2",
            [(0, 12, 30), (5, 11, 0), (10, 0, 5)],
        ),
    ],
)
async def test_a_hand_is_repaired_by_taps_alone(group, taps, expected):
    await group.say(*TWO_HANDS, "/fix")
    await group.press("Other repairs…", *taps.split("/"))
    assert points(group) == expected


async def test_a_penalty_for_two_asks_whose(terminal):
    await terminal.say(*TWO_HANDS, "penalty 10 to Bruno and Carla")
    await terminal.press("Carla", "Write it down")
    assert terminal.game["penalties"] == [{"player": "Carla", "points": 10, "after_hand": 2}]


async def test_a_penalty_shows_everywhere_and_can_be_lifted(terminal):
    await terminal.say(*TWO_HANDS, "/fix")
    await terminal.press("Other repairs…", "A penalty", "Bruno", "+25", "Write it down")
    assert terminal.game["penalties"] == [{"player": "Bruno", "points": 25, "after_hand": 2}]
    assert "+25" in await terminal.say("/sheet")
    assert "Penalty for Bruno: 25" in await terminal.say("/log")
    await terminal.say("remove Bruno's penalty")
    await terminal.press("Write it down")
    assert terminal.totals["Bruno"] == 12
    await terminal.say("/undo")
    assert terminal.totals["Bruno"] == 37


@pytest.mark.every_platform
async def test_a_late_reentry_asks_for_the_missed_counts(chat):
    await chat.say(*CARLA_MISSED_TWO, "/reenter Carla")
    assert "101 → 67" in await chat.answer("7 -")
    assert "Carla re-enters at 60, from hand 2" in await chat.press("Re-enter")
    assert points(chat) == [(0, 60, 101), (5, 0, 7), (0, 6)]
    await chat.say("/undo")
    assert points(chat) == [(0, 60, 101), (5, 0), (0, 6)]


async def test_a_score_for_someone_who_is_out_offers_a_late_reentry(terminal):
    await terminal.say(*CARLA_MISSED_TWO, "0 4 9")
    await terminal.press("Late re-entry: Carla")
    assert "2 counts" in await terminal.say("7")
    await terminal.say("7, 8")
    await terminal.press("Re-enter")
    assert terminal.totals["Carla"] == 75


async def test_a_forgotten_hand_asks_where_and_what(terminal):
    await terminal.say(*TWO_HANDS, "we forgot a hand")
    await terminal.press("1")
    await terminal.say("Anna 3, Bruno 4, Carla closed")
    await terminal.press("Insert hand 1")
    assert points(terminal) == [(3, 4, 0), (0, 12, 30), (10, 0, 5)]


async def test_fix_takes_a_repair_for_an_earlier_game(terminal):
    await terminal.say(*TWO_HANDS, "/end", "/new Dino Elena", "/hand 0 5")
    await terminal.say("/fix game=1 1 Carla -4")
    await terminal.press("Correct hand 1")
    assert [game["hands"][0]["points"] for game in terminal.games] == [
        {"Anna": 0, "Bruno": 12, "Carla": 26},
        {"Dino": 0, "Elena": 5},
    ]


async def test_a_repair_in_reply_to_an_earlier_game_is_of_that_game(tg):
    await tg.say(*TWO_HANDS, "/end", TWO_HANDS[0], "/hand 0 5 6", "/fix game=1 1 Carla 31")
    await tg.say("togli 2 a Bruno")
    await tg.press("Correct hand 1")
    assert [game["hands"][0]["points"]["Bruno"] for game in tg.games] == [10, 5]


async def test_a_reply_to_the_list_of_an_earlier_games_hands_is_of_that_game(tg):
    await tg.say(*TWO_HANDS, "/end", TWO_HANDS[0], "/fix game=1", "1 Bruno 14")
    await tg.press("Game 1, hand 1")
    assert tg.games[0]["hands"][0]["points"]["Bruno"] == 14


async def test_a_second_thought_in_a_new_hand_corrects_no_earlier_one(terminal):
    await terminal.say(*TWO_HANDS, "Anna 0 Bruno 20 Carla 30 scusa 35")
    assert points(terminal) == [(0, 12, 30), (10, 0, 5), (0, 20, 35)]


async def test_a_guess_at_a_fix_is_shown_as_a_repair(terminal):
    assert "Bruno 12 → 13" in await terminal.say(*TWO_HANDS, "/fix 1 Brunno 13")
    assert terminal.labels == ["Correct hand 1", "No"]


async def test_a_hand_that_was_not_played_is_not_deleted(terminal):
    await terminal.say(*TWO_HANDS)
    terminal.keys = []
    assert "2" in await terminal.say("cancella la mano 9")
    assert not {"Undo", "Delete hand 2"} & {*terminal.labels}


async def test_a_repair_for_an_unknown_name_asks_whose_it_is(tg):
    await tg.say(*TWO_HANDS, "/me Anna")
    assert "with whose?" in await tg.say("swap anna and dino in hand 1")
    lines = "togli 5 a peppe", "scambia ugo e vera nella mano 1", "Ugo and Vera are swapped"
    for line in (*lines, "swap Ugo and Vera in hand 1", "ho sbagliato, Peppe aveva 2"):
        assert "For whom?" in await tg.say(line)
    await tg.press("Carla", "Correct hand 2")
    assert points(tg)[-1] == (10, 0, 2)


@pytest.mark.parametrize("kind", ["csv", "json"])
async def test_a_repaired_game_survives_export_and_import(terminal, kind):
    await terminal.say(*CARLA_MISSED_TWO, "/reenter Carla", "7 8", "#1")
    await terminal.say("insert hand 2: 3 0 4", "#1", "10 penalty for Anna", "#1", f"/export {kind}")
    [(name, data)], game = terminal.files, terminal.game
    assert terminal.totals == {"Anna": 18, "Bruno": 66, "Carla": 79}
    await terminal.say("/forget group", "#1")
    await terminal.send_file(name, data)
    await terminal.press("Import")
    assert [terminal.game[key] for key in ("players", "hands", "penalties")] == [
        game[key] for key in ("players", "hands", "penalties")
    ]


async def test_a_pair_is_repaired_by_either_name(terminal):
    await terminal.say("/new Ida+Luca Mara+Nino", "/hand 0 25", "10 di penalità a Nino")
    await terminal.press("Write it down")
    assert terminal.totals == {"Ida+Luca": 0, "Mara+Nino": 35}


@pytest.mark.parametrize(
    ("questions", "answer"),
    [
        (("quanto c'è nel piatto?", "how much is in the pot?"), "The pot holds €6"),
        (("perché sono fuori?", "why is Anna out?"), "Anna has 110, and the limit is 101."),
        (("chi ha segnato la mano 1?", "who entered the last hand?"), "Entered by Bruno at"),
        (("chi ha vinto di più nel 2019?", "who won the most in 2019", "classifica 2019"), "2019"),
        (("chi deve pagare per marzo 2019?", "Anna's stats for March 2019"), "March 2019"),
        (
            ("chi ha vinto di più a Natale?", "who was the best last summer?"),
            "I do not know the period",
        ),
        (("il jolly si può scartare?", "can you shuffle for us?"), "/help"),
    ],
)
async def test_a_question_gets_its_answer(tg, questions, answer):
    await tg.say("/new Anna Bruno Carla stake=2€", "/me Anna")
    await tg.say("/hand 110 0 5", by="Bruno")
    for question in questions:
        assert answer in await tg.say(question), question


@pytest.mark.parametrize(
    ("requests", "done"),
    [
        (("rimetti la mano", "put the hand back"), "Redone: hand 2"),
        (("chiamami Lucky", "call me Lucky"), "Anna is now Lucky"),
        (("mettiamo 1 euro a testa", "let's play for a euro each"), "€1"),
        (("facciamo 50 centesimi a testa", "0.50 € each"), "0.50"),
    ],
)
async def test_a_request_is_done_with_one_tap(tg, requests, done):
    for request in requests:
        with tg.in_a_new_group():
            await tg.say(TWO_HANDS[0], "/me Anna", *TWO_HANDS[1:], "/undo", request)
            assert done in await tg.press(tg.keys[0]), request


async def test_a_joke_gets_nothing(tg):
    await tg.say(*TWO_HANDS)
    for joke in (
        "chi vuole un caffè?",
        "hai visto che mano? 😂",
        "chiamami domani",
        "a che ora finiamo?",
    ):
        assert not await tg.say(joke), joke
