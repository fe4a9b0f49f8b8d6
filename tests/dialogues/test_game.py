"""A game from start to rematch, on every platform."""

from datetime import timedelta

import pytest


@pytest.mark.every_platform
async def test_a_whole_game(chat):
    assert "Anna deals" in await chat.say("/new Anna Bruno Carla")
    await chat.say("/hand 0 60 101")
    assert "Carla is out with 101" in chat.heard
    assert "Carla may re-enter at 60" in chat.heard
    await chat.press("Carla re-enters")
    assert chat.totals == {"Anna": 0, "Bruno": 60, "Carla": 60}
    assert "Anna wins with 0" in await chat.say(*["/hand 0 5 5 anyway"] * 3, "/hand 0 35 30")
    assert chat.files[0][1].startswith(b"\x89PNG")
    assert "Carla deals" in await chat.press("Rematch")
    assert [game["status"] for game in chat.games] == ["finished", "playing"]


async def test_the_board_shows_its_arithmetic_and_fits_a_phone(terminal):
    await terminal.say("/new Anna, Bruno, Maria Antonietta della Rovere, Dino limit=501")
    await terminal.say("Anna closed in hand, Bruno K Q 5, Maria 12, Dino unopened")
    assert terminal.heard.splitlines()[:11] == [
        "Hand 1 · Anna closed in hand",
        "Bruno: K+Q+5 = 25, 25 ×2 = 50",
        "Maria Antonietta della Rovere: 12 ×2 = 24",
        "Dino never opened: 100 ×2 = 200",
        "                 hand total left",
        "Anna               +0     0  501",
        "Bruno             +50    50  451",
        "Maria Antoniett…  +24    24  477",
        "Dino             +200   200  301",
        "Anna leads.",
        "Bruno deals.",
    ]


@pytest.mark.every_platform
async def test_buttons_and_drafts_survive_a_restart(chat):
    await chat.say("/new Anna Bruno Carla", "/hand 0 60 101")
    reenter = chat.key("Carla re-enters")
    await chat.say("/hand Bruno 5")
    await chat.restart()
    await chat.press(reenter)
    await chat.say("/hand Anna closed, Carla 7")
    assert chat.totals == {"Anna": 0, "Bruno": 65, "Carla": 67}


@pytest.mark.every_platform
async def test_a_stale_button_changes_nothing(chat):
    await chat.say("/new Anna Bruno Carla", "/hand 0 5 6", "/hand 0 60 101")
    undo, reenter = chat.key("Undo"), chat.key("Carla re-enters")
    assert "Undone: hand 2 (Anna 0, Bruno 60, Carla 101)" in await chat.press(undo)
    assert "out of date" in await chat.press(undo)
    await chat.say("/hand 0 10 120")
    assert "out of date" in await chat.press(reenter)
    assert chat.totals == {"Anna": 0, "Bruno": 15, "Carla": 126}


async def test_a_double_tap_on_undo_takes_only_the_draft(chat):
    await chat.say("/new Anna Bruno Carla", "/hand 0 5 6")
    undo = chat.key("Undo")
    await chat.say("/hand Bruno 9")
    assert "half-entered hand is cleared" in await chat.press(undo)
    assert "out of date" in await chat.press(undo)
    assert len(chat.hands) == 1


async def test_a_new_game_over_a_running_one_asks_and_is_one_step(chat):
    await chat.say("/new Anna Bruno Carla", "/hand 0 25 40")
    assert "another table" in await chat.say("/new Dino Elena")
    assert "Anna wins" in await chat.press("End it, new game")
    assert [game["status"] for game in chat.games] == ["finished", "playing"]
    await chat.say("/undo")
    assert [game["status"] for game in chat.games] == ["playing"]
    await chat.say("/redo")
    assert list(chat.totals) == ["Dino", "Elena"]


async def test_saying_no_withdraws_the_question(chat):
    await chat.say("/new Anna Bruno", "/hand 0 25", "/leave Bruno")
    yes = chat.key("Yes, end the game")
    await chat.press("No")
    assert "out of date" in await chat.press(yes)
    assert chat.game["status"] == "playing"
    await chat.say("/leave Bruno")
    await chat.press("Yes, end the game")
    assert chat.game["winners"] == ["Anna"]


async def test_a_wrong_count_offers_the_reentry(chat):
    await chat.say("/new Anna Bruno Carla", "/hand 0 60 101", "/hand 5 0 7")
    await chat.press("Carla re-enters")
    await chat.say("/hand 5 0 7")
    assert chat.totals == {"Anna": 5, "Bruno": 60, "Carla": 67}


async def test_the_missing_player_closes_only_by_a_tap(chat):
    await chat.say("/new Anna Bruno Carla")
    assert "Still missing: Anna" in await chat.say("/hand Bruno 25 Carla 40")
    await chat.press("Anna closed")
    assert chat.hands == [{"Anna": 0, "Bruno": 25, "Carla": 40}]


async def test_a_draft_loses_only_the_leaver(chat):
    await chat.say("/new Anna Bruno Carla Dino", "/hand Anna 0 Bruno 5 Dino 9", "/leave Dino")
    await chat.say("/leave Carla")
    await chat.press("Record the hand")
    assert chat.hands == [{"Anna": 0, "Bruno": 5}]


async def test_the_count_that_was_asked_for_keeps_unopened(chat):
    await chat.say("/new Anna Bruno unopened=double", "/hand Anna closed Bruno unopened")
    await chat.say("/hand Bruno 47")
    assert chat.totals["Bruno"] == 94


async def test_a_near_miss_is_asked_about(chat):
    await chat.say("/new Anna Bruno Carla", "/hand Anna 0 Brunno 25 Carla 40")
    assert not chat.hands
    await chat.press("✓")
    await chat.say("/fix 1 Carlla 41")
    await chat.press("Correct hand 1")
    assert chat.hands == [{"Anna": 0, "Bruno": 25, "Carla": 41}]


async def test_a_correction_says_what_changed(chat):
    await chat.say("/new Anna Bruno Carla", "/hand 0 10 120", "/hand 5 0", "/fix 1 Carla 12")
    assert "Carla: 120 → 12" in chat.heard
    assert "Carla is back in" in chat.heard
    assert "Carla has no score in hand 2" in chat.heard
    await chat.say("/fix 2 5 0 7")
    assert chat.hands[1] == {"Anna": 5, "Bruno": 0, "Carla": 7}


@pytest.mark.parametrize(
    ("lines", "points"),
    [
        (["/fix 1 0 5 6"], [0, 10, 12]),
        (["/fix 1 5 0 6"], [5, 0, 6]),
        (["/fix 1 Anna 5 Bruno 0"], [10, 0, 80]),
        (["/fix 1 x1"], [0, 25, 40]),
        (["/seats Carla Bruno Anna", "/fix 1 0 3 2"], [0, 6, 4]),
    ],
)
async def test_what_a_correction_does_to_in_hand(terminal, lines, points):
    await terminal.say("/new Anna Bruno Carla", "/hand 0 25 40 x2", *lines)
    assert terminal.hands == [dict(zip(["Anna", "Bruno", "Carla"], points, strict=True))]


async def test_house_rules_are_asked_where_they_arise_and_once(chat):
    await chat.say("/new Anna Bruno")
    assert "Do you play differently?" in chat.heard
    assert chat.labels == ["Next hand", "Undo", "More…", "Rules", "Play for a stake…"]
    assert "Unopened pays 100" in await chat.say("/hand Anna closed Bruno unopened")
    assert chat.labels[3:] == ["Change that rule…"]
    await chat.say("/hand 0 10")
    assert chat.game["status"] == "finished"
    await chat.press("Play on without a limit")
    assert (chat.game["status"], chat.totals["Bruno"]) == ("playing", 110)
    await chat.say("/end", "/new Carla Dino", "/hand Carla closed Dino unopened")
    assert (chat.game["rules"]["limit"], chat.totals["Dino"]) == (101, 100)
    assert chat.labels == ["Next hand", "Undo", "More…"]


@pytest.mark.every_platform
async def test_rules_by_buttons(chat):
    await chat.say("/new Anna Bruno", "/hand 0 120", "/undo", "/rules")
    await chat.press("Limit", "Out at 201")
    assert chat.game["rules"]["limit"] == 201


async def test_a_rule_that_would_end_the_game_asks_first(chat):
    await chat.say("/new Anna Bruno", "/hand 0 60", "/rules limit=51")
    assert chat.game["status"] == "playing"
    await chat.press("Yes, end the game")
    assert chat.game["winners"] == ["Anna"]


async def test_a_finished_game_takes_new_rules_only_by_a_button_within_the_hour(chat):
    await chat.say("/new Anna Bruno", "/hand 0 120", "/rules limit=201")
    await chat.press("Apply to that game")
    assert chat.game["status"] == "playing"
    await chat.say("/hand 0 90")
    chat.ahead = timedelta(minutes=61)
    await chat.say("/rules limit=301")
    assert "Apply to that game" not in chat.labels
    await chat.say("/rematch")
    assert [game["rules"]["limit"] for game in chat.games] == [201, 301]


async def test_the_limit_returns_when_the_hands_are_no_longer_fixed(terminal):
    await terminal.say("/new Anna Bruno limit=151", "/rules hands=5")
    assert terminal.game["rules"]["limit"] == "off"
    await terminal.say("/rules hands=off")
    assert terminal.game["rules"]["limit"] == 151


async def test_a_missing_count_keeps_the_flat_penalty_of_its_day(terminal):
    await terminal.say("/new Anna Bruno Carla free unopened=80")
    await terminal.say("Anna closed, Bruno unopened, Carla unopened 30", "/rules unopened=50")
    assert terminal.totals == {"Anna": 0, "Bruno": 50, "Carla": 50}
    await terminal.say("/rules unopened=double")
    assert terminal.totals == {"Anna": 0, "Bruno": 80, "Carla": 60}


async def test_the_deal_skips_those_who_are_out_until_they_reenter(terminal):
    await terminal.say("/new Anna Bruno Carla")
    assert "Carla deals" in await terminal.say("0 101 5")
    assert "Bruno deals" in await terminal.say("/reenter")
    assert "Anna deals" in await terminal.say("/dealer an")


async def test_everyday_ways_to_say_things(terminal):
    await terminal.say("/new Anna Bruno", "Mano 1: 0 25", "Anna nil, Bruno ne ha 5")
    await terminal.say("/entra Zeno a 50")
    assert terminal.totals == {"Anna": 0, "Bruno": 30, "Zeno": 50}
    await terminal.say("/end", "/rematch limit 201")
    assert terminal.game["rules"]["limit"] == 201


async def test_places(terminal):
    await terminal.say("/new Anna Bruno Carla Dino Elena Fabio reentry=0")
    await terminal.say("0 5 5 101 9 9", "/leave Fabio", "0 5 5 150", "/end")
    assert [player["place"] for player in terminal.game["players"]] == [1, 2, 2, 5, 4, 6]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Anna, Bruno e Carla", ["Anna", "Bruno", "Carla"]),
        ("Anna Bruno and Carla.", ["Anna", "Bruno", "Carla"]),
        ("Anna Maria, Libero, limite = 201", ["Anna Maria", "Libero"]),
        ("Anna Bruno senza limite", ["Anna", "Bruno"]),
        ("con Anna, Bruno limite 201 senza rientri", ["Anna", "Bruno"]),
        ("Anna Bruno Classico", ["Anna", "Bruno"]),
        ("Anna; Gian Luca", ["Anna", "Gian Luca"]),
        ("Anna\nGian Luca\n", ["Anna", "Gian Luca"]),
    ],
)
async def test_names_come_apart_from_options(terminal, text, names):
    await terminal.say(f"/new {text}")
    assert list(terminal.totals) == names


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("/new Anna", "at least 2"),
        ("/new Anna anna", "twice"),
        ("/new Anna Bruno 201", "limit=201"),
        ("/new Anna " + "B" * 33, "32 characters"),
        ("/new " + " ".join("ABCDEFGHIJKLM"), "12 players"),
        ("/new Anna Bruno limit=1", "2…10000"),
        ("/new Anna Bruno colour=red", "colour"),
        ("/rules inhand=20", "inhand=+25"),
        ("/rules hands=1", "already played 2"),
        ("/hand 0 1000 5", "999"),
        ("/hand -65 25 40", "closer=collects"),
        ("/hand Anna 0, Bruno sat out, Carla sat out", "At least two"),
        ("/hand 0 0 4 x2", "Who closed"),
        ("/hand Anna closed Bruno closed", "cannot both"),
        ("/hand " + "1 " * 1001, "2000 characters"),
        ("/fix 3 Bruno 4", "1 to 2"),
        ("/fix that", "hand's number"),
        ("/reenter", "Nobody is out"),
        ("/join Dino 101", "below 101"),
        ("/join bruno", "already playing"),
        ("/seats Anna Bruno", "Where does Carla sit"),
        ("/rename Anna Bruno", "two people"),
        ("/undo hand 1", "/fix 2 delete"),
        ("/join Dino and Elena", "One player at a time"),
        ("/hand 9) 0 25", "number of the hand"),
        ("/redo", "nothing to redo"),
        ("/sheet 7", "no such game"),
        ("/language fr", "/language it"),
    ],
    ids=lambda value: value[:30],
)
async def test_a_refusal_says_why_and_stores_nothing(chat, line, reason):
    await chat.say("/new Anna Bruno Carla", "/hand 0 5 6", "/hand 0 6 5")
    before = chat.games
    assert reason in await chat.say(line)
    assert chat.games == before


@pytest.mark.every_platform
async def test_in_italian(chat):
    await chat.say("/lingua it", "/NUOVA Anna Bruno Carla rientri=illimitati ultima=sì")
    assert "Carla è fuori con 101" in await chat.say("/mano 0 60 101")
    assert "Carla rientra a 60" in await chat.press("Carla rientra")
    assert "Vince Anna con 0" in await chat.say("/fine")


@pytest.mark.every_platform
async def test_a_group_starts_in_its_first_speakers_language(group):
    group.locale = "it"
    assert "Non c'è ancora" in await group.say("/standings")
    group.locale = "en"
    assert "Nuova partita" in await group.say("/new Anna Bruno", by="Bruno")


async def test_help_follows_the_house_rules(chat):
    await chat.say("/rules opening=51 joker=30", "/help")
    await chat.press("How to play")
    assert "at least 51" in chat.heard
    assert "joker 30" in chat.heard
    assert "51" in await chat.say("/count K A joker")
    assert "48" in await chat.say("/open K♥ K♠ K♦, 5♣ 6♣ 7♣")
