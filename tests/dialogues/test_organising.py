"""What an organiser does while a tournament runs."""

import io
from datetime import timedelta

import openpyxl
import pytest

from tests.dialogues.test_tournaments import (
    EIGHT,
    TEN,
    exported,
    play_round,
    running,
    tournament,
)

FOUR = "Anna Bruno Carla Dino"


async def column(chat, field):
    return {row["name"]: row[field] for row in (await tournament(chat))["standings"]}


def seated(chat):
    return sorted(player for players in running(chat).values() for player in players)


async def test_a_substitutes_result_is_the_entrants_and_whoever_joins_is_entered(terminal):
    await terminal.say(f"/tournament {FOUR} hands=1 rounds=2", "/swap Dino Zeno")
    assert "Walter is in the tournament" in await terminal.say("/join Walter")
    await terminal.say("/hand Zeno 0 Walter 5 Anna 10 Bruno 20 Carla 30")
    scores = {"Dino": 1, "Walter": 0.75, "Anna": 0.5, "Bruno": 0.25, "Carla": 0}
    assert await column(terminal, "score") == scores
    await terminal.press("Draw the next round")
    assert seated(terminal) == sorted(scores)


async def test_a_title_won_by_someone_who_joined_at_a_table_is_in_their_record(terminal):
    await terminal.say(f"/tournament {FOUR} hands=1 rounds=1", "/join Walter")
    await terminal.say("/hand Walter 0 Dino 5 Anna 10 Bruno 20 Carla 30")
    assert "Tournaments won: 1" in await terminal.say("/stats Walter")
    assert "Tournaments won" not in await terminal.say("/stats Anna")


async def test_the_field_changes_between_rounds(terminal):
    await terminal.say(f"/tournament {EIGHT} hands=1 rank=points")
    await play_round(terminal)
    await terminal.say("/torneo aggiungi Luca", "/torneo salta Anna", "/torneo ritira Bruno")
    await terminal.say("/tournament next")
    assert seated(terminal) == TEN[2:9]
    await play_round(terminal)
    points = await column(terminal, "points")
    assert (points["Anna"], points["Luca"]) == (100, 100 + TEN.index("Luca"))
    await terminal.say("/tournament")
    await terminal.press("Organise…", "Bring back…", "Bruno", "Draw the next round")
    assert seated(terminal) == TEN[:9]


@pytest.mark.every_platform
async def test_an_unplayed_round_is_drawn_again_and_leaves_no_game_behind(chat):
    await chat.say(f"/tournament {EIGHT} hands=1", "/tournament add Luca")
    await chat.press("Draw again")
    first = running(chat)
    assert (seated(chat), len(chat.games)) == (TEN[:9], 3)
    one, other = first[1][0], first[3][0]
    await chat.press("Organise…", "Trade seats…", one, other)
    assert running(chat) == {1: [other, *first[1][1:]], 2: first[2], 3: [one, *first[3][1:]]}
    await chat.say("/undo")
    assert (running(chat), len(chat.games)) == (first, 3)
    await chat.say("/tournament withdraw Luca", "/tournament redraw")
    assert (seated(chat), len(chat.games)) == (TEN[:8], 2)
    for table in (2, 1):
        await chat.say(f"/undo table={table}")
        assert (running(chat), len(chat.games)) == (first, 3)
        await chat.say(f"/redo table={table}")
        assert (seated(chat), len(chat.games)) == (TEN[:8], 2)
    await chat.say("/hand 0 5 6 7 table=2")
    for words in ("redraw", "move Anna Bruno"):
        assert "its draw stands" in await chat.say(f"/tournament {words}")


async def test_undoing_the_first_draw_keeps_the_sign_up(terminal):
    await terminal.say("/tournament hands=1 fee=5", f"/tournament add {EIGHT}")
    await terminal.press("Draw round 1")
    await terminal.say("/undo")
    assert "Signed up (8)" in await terminal.press("Sign-up list")
    assert "€5.00" in await terminal.press("Draw round 1")


async def test_fees_are_ticked_at_the_door_by_the_organiser(group):
    await group.say("/tournament title")
    assert "Coppa: who is playing?" in await group.answer("Coppa")
    await group.say("/tournament fee=5", f"/tournament add {FOUR}")
    await group.press("Who has paid…", "Anna", "Dino", "✓ Dino")
    assert "Only whoever started" in await group.say("/tournament paid Dino", by="Zeno")
    assert "Still to pay: Carla and Dino." in await group.say("/torneo pagato Bruno")
    await group.press("Sign-up list", "Draw round 1")
    assert (await tournament(group))["record"]["paid"] == ["Anna", "Bruno"]


async def test_a_list_is_its_openers_but_anyone_signs_up_and_off(group):
    await group.say("/tournament league", f"/tournament add {EIGHT}")
    mine, start, anna = map(group.key, ("I'm playing", "Draw round 1", "✓ Anna"))
    await group.press(start, anna, mine, by="Zeno")
    assert "Signed up (9)" in group.heard
    assert "Signed up (8)" in await group.press("✓ Zeno", by="Zeno")
    assert group.games == []
    await group.press("Draw round 1", by="Admin")
    assert "Coppa" in await group.say("/tournament title Coppa")
    assert (await tournament(group))["record"]["title"] == "Coppa"


async def test_a_correction_that_changes_a_knockout_offers_a_redraw(terminal):
    await terminal.say(f"/tournament {EIGHT} knockout hands=1")
    _, second, third, _ = sorted(running(terminal)[1])
    await play_round(terminal)
    assert "Knocked out" in await terminal.say("/tournament")
    await terminal.say("/tournament next")
    assert f"{third} instead of {second}" in await terminal.say(f"/fix game=1 1 {second} 99")
    await terminal.press("Draw again")
    assert third in seated(terminal)
    assert second not in seated(terminal)


async def test_tables_name_their_round_and_the_end_is_announced(group):
    await group.say(f"/tournament {EIGHT} hands=1 rounds=2", "/tournament title Coppa")
    assert "Coppa, round 1 of 2" in await group.press("Table 2")
    await play_round(group)
    assert "Anna, you can draw the next round" in group.heard
    assert not {"Rematch", "New game"} & set(group.labels)
    draw = group.key("Draw the next round")
    assert "no rematch" in await group.say("/rematch table=1")
    await group.press(draw)
    await play_round(group)
    assert "Coppa: 🏆 Anna wins the tournament" in group.heard
    assert "Coppa" in await group.say("/stats Anna")
    assert "Coppa, round 2, table 1" in await group.say("/history")
    await group.say(f"/tournament {FOUR}")
    assert "Coppa · 🏆 Anna" in await group.say("/tournament list")
    assert "Anna wins" in await group.press("1")
    assert "Table 2" in await group.press("Round 1", "Round 2")


async def test_the_clock_is_extended_for_one_table_or_all(terminal):
    await terminal.say(f"/tournament {EIGHT} minutes=30", "/torneo proroga 10 tavolo=2")
    assert "Table 2 has until" in terminal.heard
    await terminal.press("Organise…", "More time…", "+5 min")
    terminal.ahead += timedelta(minutes=40)
    await play_round(terminal, lambda player: 0 if player == "Anna" else 5)
    assert list(running(terminal)) == [2]
    assert [game["rules"]["minutes"] for game in terminal.games] == [35, 45]


@pytest.mark.every_platform
async def test_a_penalty_and_a_bonus_count_and_show_their_reasons(chat):
    await chat.say(f"/tournament {FOUR} hands=1 rank=points")
    await play_round(chat)
    await chat.say("/torneo penalità anna 25 in ritardo")
    await chat.press("Organise…", "Bonus…", "Dino")
    await chat.answer("7,5 fair play")
    assert "Anna, +25 points: in ritardo" in chat.heard
    assert "Dino, −7.5 points: fair play" in chat.heard
    assert await column(chat, "points") == {"Dino": -4.5, "Bruno": 1, "Carla": 2, "Anna": 25}


async def test_fees_are_ticked_and_a_playoff_splits_a_shared_prize(terminal):
    await terminal.say(f"/tournament {FOUR} Elena seats=5 hands=1 rounds=1 fee=5 prizes=50,30,10")
    await terminal.press("Organise…", "Who has paid…", "Anna", "Bruno", "✓ Anna")
    await terminal.say("/torneo pagato Carla, Dino")
    assert (await tournament(terminal))["record"]["paid"] == ["Bruno", "Carla", "Dino"]
    assert "The club keeps €2.50" in await terminal.say(
        "/hand Anna 0 Bruno 5 Carla 5 Dino 9 Elena 20"
    )
    playoff = terminal.key("Play off the tie")
    assert list((await column(terminal, "prize")).values()) == [1250, 500, 500, 0, 0]
    await terminal.press(playoff)
    await terminal.say("/hand Carla 0 Bruno 90")
    prizes = {"Anna": 1250, "Carla": 750, "Bruno": 250, "Dino": 0, "Elena": 0}
    assert await column(terminal, "prize") == prizes
    await terminal.say("/export xlsx")
    rows = openpyxl.load_workbook(io.BytesIO(terminal.files[0][1]))["Standings"].values
    assert (2, "Carla", 0.625, 5, 1, 7.5) in list(rows)


async def test_an_erasure_reaches_the_title_and_the_reasons(terminal):
    await terminal.say(f"/tournament {FOUR} fee=5", "/tournament title Trofeo Dino")
    await terminal.say("/tournament penalty Anna 1 rude to Dino", "/forget Dino")
    await terminal.press(terminal.keys[0])
    assert "Trofeo" in await terminal.say("/tournament")
    assert "Dino" not in terminal.heard + str(await tournament(terminal))


async def test_a_draw_never_passes_the_last_table(terminal, monkeypatch):
    monkeypatch.setattr("core.organiser.MAX_TABLES", 3)
    assert "the last is table 3" in await terminal.say(f"/tournament {EIGHT} seats=2")
    assert terminal.games == []


async def test_bad_input_names_its_cause_and_changes_nothing(terminal):
    await terminal.say(f"/tournament {EIGHT} knockout", "/hand 0 5 6 7 table=1")
    before = await exported(terminal)
    for words, cause in {
        "add Zeno": "In a knockout",
        "add Anna": "already in",
        "skip Anna": "In a knockout",
        "rejoin Anna": "already in",
        "move Anna": "Name the two",
        "playoff": "tie for first",
        "extend 10": "minutes=",
        "extend 0": "1 to 240",
        "penalty Anna 5": "how much and why",
        "bonus Anna 1000 luck": "at most 999",
        "paid Anna": "no entry fee",
        "rounds=4": "already running",
    }.items():
        assert cause in await terminal.say(f"/tournament {words}"), words
    assert await exported(terminal) == before
