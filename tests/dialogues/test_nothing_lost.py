"""No undo and no new game loses what was played."""

from datetime import timedelta

import pytest

NEW, HANDS = "/new Anna Bruno", ["/hand 0 25", "/hand 10 0", "/hand 0 30", "/hand 0 50"]


def essentials(game):
    return {key: game[key] for key in ("id", "status", "winners", "players", "hands")}


@pytest.mark.parametrize("undos", [4, 5])
async def test_a_game_undone_to_nothing_stays_and_is_restored_as_it_was(group, terminal, undos):
    await group.say(NEW, *HANDS)
    played = essentials(group.game)
    assert played["winners"] == ["Anna"]
    await group.say(*["/undo"] * undos, "/new Anna Zeno", by="Zeno")
    assert [game["status"] for game in group.games] == ["abandoned", "playing"]
    await group.say("/export")
    await terminal.send_file("kept.json", group.files[0][1])
    await terminal.press("Import")
    assert terminal.games[0]["journal"][1]["entries"] == group.games[0]["journal"][1]["entries"]
    await group.say("/history")
    await group.press("1", "Restore")
    assert "does not count → 🏆 Anna" in group.heard
    await group.press("Approve (admin)", by="Admin")
    assert essentials(group.games[0]) == played
    assert group.games[1]["status"] == "playing"
    await group.say("/export")
    with terminal.in_a_new_group():
        await terminal.send_file("restored.json", group.files[0][1])
        await terminal.press("Import")
        assert essentials(terminal.games[0]) == played


async def test_a_running_game_is_restored_running_at_a_free_table(group):
    await group.say(NEW, *HANDS[:2], "/undo", "/undo", "/undo", "/new Carla Dino", "/sheet 1")
    await group.press("Restore")
    await group.press("Approve (admin)", by="Admin")
    await group.say("/hand Anna 0 Bruno 3")
    assert [(g["status"], len(g["hands"])) for g in group.games] == [("playing", 3), ("playing", 0)]


async def test_undoing_a_played_games_start_brings_back_the_one_before(chat):
    await chat.say(NEW, HANDS[0], "/rematch")
    await chat.press("End it, new game")
    await chat.say(HANDS[1], "/undo", "/undo")
    assert [game["status"] for game in chat.games] == ["playing", "abandoned"]
    await chat.press("Redo")
    await chat.say("/redo")
    assert [(g["status"], len(g["hands"])) for g in chat.games] == [("finished", 1), ("playing", 1)]


async def test_every_undo_shows_a_redo(chat):
    await chat.say(NEW, HANDS[0], "/undo")
    await chat.press("Redo")
    await chat.say("/hand Anna 7", "/undo")
    await chat.press("Redo")
    await chat.say("/hand Bruno 0")
    assert chat.totals == {"Anna": 7, "Bruno": 25}


@pytest.mark.every_platform
@pytest.mark.parametrize("same_button", [True, False])
async def test_two_people_who_tap_undo_take_back_one_hand(group, same_button):
    await group.say(NEW, *HANDS[:3])
    undo = group.key("Undo")
    await group.press(undo, by="Bruno")
    await group.press(undo if same_button else "Undo", by="Carla")
    assert "Bruno has just undone hand 3 (Anna 0, Bruno 30)" in group.heard
    assert len(group.hands) == 2
    await group.press("Yes, undo that too", by="Carla")
    assert len(group.hands) == 1
    group.ahead = timedelta(minutes=5)
    await group.say("/undo", by="Bruno")
    assert not group.hands


@pytest.mark.parametrize("order", [(0, 0), (1, 0)])
async def test_undone_hands_go_back_to_their_places_after_the_next_is_played(chat, order):
    await chat.say(NEW, *HANDS[:3], "/undo", "/undo", "/hand 4 0")
    for choice in order:
        await chat.say("/redo")
        await chat.press(chat.keys[choice])
    assert [tuple(hand.values()) for hand in chat.hands] == [(0, 25), (10, 0), (0, 30), (4, 0)]
    assert "nothing to redo" in await chat.say("/redo")


@pytest.mark.parametrize("by", ["Zeno", "Admin"])
async def test_undo_at_a_table_passes_over_a_withdrawal(group, by):
    await group.say("/tournament Anna Bruno Carla Dino seats=2", by="Admin")
    await group.say("/hand 0 5 table=1")
    await group.say(f"/tournament withdraw {group.games[1]['players'][0]['name']}", by="Admin")
    assert "Undone: hand 1" in await group.say("/undo table=1", by=by)
    async with group.keeper.table(group.group) as table:
        assert len((await table.group.tournaments())[0].withdrawn) == 1


@pytest.mark.parametrize("hands", [[], ["/hand 0 5 6 7"]])
async def test_a_new_game_leaves_other_peoples_alone(group, hands):
    await group.say("/new Anna Bruno Carla Dino", *hands)
    assert "Table 2" in await group.say("/new Ugo Vera Zeno Ida", by="Zeno")
    await group.say("/hand 0 25 40 12")
    if len(group.games[0]["hands"]) == len(hands):  # It asked which table.
        assert not group.games[1]["hands"]
        await group.press(group.keys[0])
    assert [len(game["hands"]) for game in group.games] == [len(hands) + 1, 0]


@pytest.mark.parametrize("how", ["Play on without a limit", "/rules limit=off table=1"])
@pytest.mark.parametrize("then", ["/rematch", NEW])
async def test_a_rule_for_one_game_leaves_the_next_alone(chat, how, then):
    await chat.say(NEW, "/hand 0 101")
    await (chat.say(how) if how.startswith("/") else chat.press(how))
    assert (chat.game["status"], chat.game["rules"]["limit"]) == ("playing", "off")
    await chat.say("/end", then)
    assert chat.game["rules"]["limit"] == 101


async def test_a_game_that_replaced_a_false_start_is_undone_and_redone(terminal):
    assert "the end" not in await terminal.say("/new Anna Bruno Carla", "/new Anna Dino", "/undo")
    assert [*terminal.totals] == ["Anna", "Bruno", "Carla"]
    await terminal.say("/redo")
    assert [*terminal.totals] == ["Anna", "Dino"]


async def test_a_new_game_asks_before_it_drops_half_of_a_first_hand(terminal):
    asked = await terminal.say("/new Anna Bruno Carla", "Anna 0 Bruno 25", "/new Anna Dino")
    assert "still running" in asked
    await terminal.press("No")
    await terminal.say("Carla 7")
    assert terminal.hands == [{"Anna": 0, "Bruno": 25, "Carla": 7}]
