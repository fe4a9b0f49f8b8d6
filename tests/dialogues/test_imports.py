"""An import's preview, its other readings, and taking it back."""

from datetime import timedelta

import pytest

SHEET = b"Date,Anna,Bruno\n6/1/2020,0,25\n6/1/2020,12,0\n7/1/2020,30,0\n7/1/2020,0,4\n"
GAPS = b"Anna,Bruno\n0,25\n12,0\n\n3,0\n0,9\n"
FINALS = b"Date,Anna,Bruno\n6/1/2020,19,65\n6/1/2020,103,62\n6/1/2020,8,110\n"


async def imported(chat, data=SHEET):
    await chat.send_file("old.csv", data)
    await chat.press("Import", by="Admin")


@pytest.mark.every_platform
async def test_the_preview_says_how_it_read_and_offers_the_other_reading(chat):
    preview = await chat.send_file("old.csv", GAPS)
    assert "Read as: each hand’s points." in preview
    assert ["2", "12", "0"] in [line.split() for line in preview.splitlines()]
    assert "2 games" in await chat.press("Blank rows separate games", by="Admin")
    await chat.press("Import", by="Admin")
    assert [len(game["hands"]) for game in chat.games] == [2, 2]


async def test_final_totals_count_for_wins_and_have_a_page(chat):
    assert "whole game" in await chat.send_file("results.csv", FINALS)
    await chat.press("Each row is a whole game", "Import", by="Admin")
    assert [game["winners"] for game in chat.games] == [["Anna"], ["Bruno"], ["Anna"]]
    assert "2 of 3" in await chat.say("/stats Anna")
    assert "Average hand: –" in chat.heard
    assert "103" in await chat.say("/sheet 2")
    assert "the final totals" in await chat.say("/log 2")


async def test_a_name_that_nearly_matches_is_offered_as_that_player(chat):
    await chat.say("/new Francesca Bruno", "/hand 0 101")
    data = b"Fra,Brunno\n0,25\n12,0\n"
    await chat.send_file("old.csv", data)
    await chat.press("Fra is Francesca", "Brunno is Bruno", "Import", by="Admin")
    assert chat.games[0]["hands"][0]["points"] == {"Francesca": 0, "Bruno": 25}
    assert "Nothing new" in await chat.send_file("old.csv", data)


@pytest.mark.every_platform
async def test_undo_takes_back_a_whole_import_and_redo_restores_it(chat):
    await imported(chat)
    before = chat.games
    assert "Undone: the import" in await chat.say("/undo")
    assert chat.games == []
    assert "Anna" not in await chat.say("/leaderboard")
    await chat.say("/redo")
    assert chat.games == before


async def test_an_undone_import_can_be_made_again(chat):
    await imported(chat)
    await chat.say("/undo")
    await imported(chat)
    assert len(chat.games) == 2


async def test_undo_takes_back_a_running_game_that_was_imported(chat, terminal):
    await terminal.say("/new Carla Dino", "/hand 0 7", "/export")
    await imported(chat, terminal.files[0][1])
    await chat.say("/undo")
    assert chat.games == []
    await chat.say("/redo", "/hand 3 0")
    assert chat.totals == {"Carla": 3, "Dino": 7}


async def test_after_an_hour_only_an_admin_undoes_an_import(group):
    await imported(group)
    group.ahead = timedelta(hours=2)
    assert "admin" in await group.say("/undo")
    assert len(group.games) == 2
    await group.say("/undo", by="Admin")
    assert group.games == []


async def test_an_admin_removes_an_earlier_import_from_the_history(group):
    await imported(group)
    await group.say("/new Carla Dino", "/hand 0 101", "/history")
    assert "2 games, imported by Admin" in await group.press("Imports")
    remove = group.key("Remove 1")
    assert "admin" in await group.press(remove)
    await group.press(remove, "Remove the games", by="Admin")
    assert [game["winners"] for game in group.games] == [["Carla"]]
    await group.say("/history")
    assert "Imports" not in group.labels
    assert "admin" in await group.say("/undo")
    await group.say("/undo", by="Admin")
    assert len(group.games) == 3


async def test_rows_pasted_in_answer_to_the_prompt(tg):
    await tg.say("/import", by="Admin")
    assert "too long" in await tg.answer("Anna Bruno" + "\n0 25" * 500, by="Admin")
    await tg.answer("Anna Bruno\n0 25\n12 0", by="Admin")
    await tg.press("Import", by="Admin")
    assert tg.totals == {"Anna": 12, "Bruno": 25}


async def test_rows_pasted_into_a_form(dc):
    await dc.say("/import", by="Admin")
    await dc.press("Paste the rows", by="Admin")
    await dc.answer("Anna,Bruno\n0,25\n12,0", by="Admin")
    await dc.press("Import", by="Admin")
    assert dc.totals == {"Anna": 12, "Bruno": 25}
