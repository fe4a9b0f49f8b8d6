"""A family sees a score sheet, and nothing that it did not ask for."""

import re
from datetime import timedelta

import pytest

NEW, HAND = "/new Anna Bruno Carla", "/hand 0 25 40"
ASIDE = "More…", "End here", "Put it aside for later"
PICK_UP = "Pick up: Anna, Bruno and Carla"
CLUB_WORDS = re.compile("(?i)table|tournament|season")


def statuses(chat):
    return [game["status"] for game in chat.games]


async def test_each_command_is_on_one_page_of_a_dozen_at_most(chat):
    pages = [await chat.say("/help commands")]
    pages += [await chat.press(key) for key in chat.keys[:-1]]
    listed = [re.findall(r"^/(\w+) – ", page, re.MULTILINE) for page in pages]
    assert listed[0][:2] == ["new", "hand"]
    assert max(map(len, listed)) <= 12
    commands = [command.name for command in chat.conversation.router.commands]
    assert sorted(name for page in listed for name in page) == sorted(commands)


async def test_more_has_eight_choices_at_most_and_none_for_clubs(tg):
    await tg.say("/new Anna Bruno Carla Dino Elena Ugo")
    for labels in (["More…"], ["Next page"], ["Previous page", "End here", "Yes, end the game"]):
        await tg.press(*labels)
        assert len(tg.labels) <= 8
        assert not CLUB_WORDS.search(str(tg.labels))
    assert len(await tg.press("More…") and tg.labels) <= 8
    seen = list(tg.labels)
    await tg.press("Leaderboard", "Other periods")
    seen += tg.labels
    await tg.say("/new")
    await tg.press("Same players")
    assert not CLUB_WORDS.search(str([*seen, *tg.labels]))


@pytest.mark.parametrize("rules", ["/rules joker=30", "/rules classic"])
async def test_no_rule_is_asked_about_once_rules_are_set(chat, rules):
    assert "differently" not in await chat.say(rules, NEW)
    await chat.say("/hand Anna 0 Bruno unopened Carla 120")
    assert chat.labels[-3:] == ["Next hand", "Undo", "More…"]


async def test_a_stake_is_offered_by_a_new_game_and_gone_after_its_first_hand(chat):
    await chat.say(NEW)
    assert "Pot: €6.00" in await chat.press("Play for a stake…", "Stake of €2.00")
    await chat.say(HAND)
    assert chat.labels == ["Next hand", "Undo", "More…"]


async def test_undo_says_in_italian_what_it_takes_back(chat):
    await chat.say("/lingua it")
    for line, label in {
        NEW: "Togli la partita",
        HAND: "Togli la mano",
        "/rinomina Anna Annina": "Annulla la mossa",
        "/entra Dino": "Togli l'arrivo",
        "/annulla": "Annulla ancora",
        "/fine": "Riapri la partita",
    }.items():
        await chat.say(line, "/classifica")
        assert label in chat.labels


@pytest.mark.parametrize("line", ["/new Anna Bruno", "/rematch"])
async def test_a_new_game_says_nothing_of_one_that_had_no_hand(chat, line):
    assert (await chat.say(NEW, line)).startswith("New game")


@pytest.mark.every_platform
async def test_a_game_is_put_aside_and_picked_up_with_no_talk_of_tables(chat):
    await chat.say(NEW, HAND)
    heard = [await chat.press(*ASIDE)]
    assert chat.labels == ["Pick it up again", "New game"]
    chat.ahead += timedelta(days=7)
    await chat.restart()
    heard += [await chat.say(line) for line in ("/new Anna Bruno", "/hand 0 101", "/hand 0 5 6")]
    assert statuses(chat) == ["playing", "finished"]
    chat.ahead += timedelta(days=7)
    heard += [await chat.say(line) for line in ("/rematch", "/hand 101 0")]
    heard += [await chat.press(PICK_UP), await chat.say("/hand 5 0 7"), await chat.say("/end")]
    assert [player["total"] for player in chat.games[0]["players"]] == [5, 25, 47]
    assert statuses(chat) == ["finished"] * 3
    assert not CLUB_WORDS.search("".join(heard))


@pytest.mark.parametrize("line", ["/new Anna Bruno", "/rematch"])
async def test_a_new_game_offers_to_put_the_running_one_aside(chat, line):
    assert not CLUB_WORDS.search(await chat.say(NEW, HAND, line))
    await chat.press("Put it aside, new game")
    await chat.say("/hand Anna 0 Bruno 5", "/end")
    assert statuses(chat)[0] == "playing"
    assert len(chat.games[0]["hands"]) == 1
    assert PICK_UP in chat.labels


async def test_two_games_can_wait_and_undoing_a_later_one_loses_neither(chat):
    for lines in ([NEW, HAND], ["/new Dino Elena", "/hand 0 5"]):
        await chat.say(*lines, "let's put the game aside")
        assert chat.labels == ["Put it aside for later", "No"]
        await chat.press("Put it aside for later")
    await chat.say("/new Anna Dino", "/undo")
    assert {PICK_UP, "Pick up: Dino and Elena"} < set(chat.labels)
    await chat.press("Pick up: Dino and Elena")
    await chat.say("/hand 7 0")
    assert [len(game["hands"]) for game in chat.games] == [1, 2]


async def test_a_hand_picks_up_the_only_game(chat):
    await chat.say(NEW, HAND)
    await chat.press(*ASIDE)
    await chat.say("/hand 5 0 7")
    assert (len(chat.hands), chat.labels[0]) == (2, "Next hand")


async def test_a_locked_game_is_put_aside_by_its_own_people_and_never_becomes_final(group):
    await group.say(NEW, HAND, "/lock", "/standings")
    await group.press("More…", "End here")
    aside = group.key("Put it aside for later")
    assert "locked" in await group.press(aside, by="Zeno")
    await group.press(aside)
    group.ahead += timedelta(days=60)
    await group.press("Pick it up again")
    await group.say("/hand 5 0 7")
    assert len(group.hands) == 2


async def test_a_tapped_stake_holds_for_rematches_and_is_no_house_rule(chat):
    await chat.say(NEW)
    assert "rematches" in await chat.press("Play for a stake…", "Stake of €2.00")
    assert "Pot: €6.00" in await chat.say(HAND, "/end", "/rematch")
    await chat.press("Change the stake…", "Stake of €1.00")
    assert "Pot: €3.00" in await chat.say(HAND, "/end", "/rematch")
    assert "Pot" not in await chat.say(HAND, "/end", NEW)


@pytest.mark.parametrize("line", ["/hand 5 0 7", "/hand Anna 5 Bruno 0 Carla 7"])
async def test_playing_on_is_offered_when_someone_who_is_out_gets_a_score(chat, line):
    await chat.say(NEW, "/hand 0 25 110")
    assert chat.labels[-3:] == ["Next hand", "Undo", "More…"]
    await chat.say(line)
    await chat.press("Play on without a limit")
    await chat.say(line)
    assert chat.totals == {"Anna": 5, "Bruno": 25, "Carla": 117}


async def test_a_game_that_others_finished_meanwhile_brings_no_talk_of_tables(chat):
    await chat.say(NEW, HAND)
    await chat.press(*ASIDE)
    await chat.say("/new Dino Elena", "/hand 0 101")
    assert not CLUB_WORDS.search(await chat.press(PICK_UP) + await chat.say("/sheet"))
