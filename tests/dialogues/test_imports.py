"""An import's preview, its other readings, and taking it back."""

from datetime import timedelta

import pytest

from core.group import Group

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
    assert ["2", "+12", "*"] in [line.split() for line in preview.splitlines()]
    assert "2 games" in await chat.press("Blank rows separate games", by="Admin")
    await chat.press("Import", by="Admin")
    assert [len(game["hands"]) for game in chat.games] == [2, 2]


@pytest.mark.parametrize(
    "words", [["Blank rows separate games"], ["Blank rows separate games", "“Zia Anna” is Anna"]]
)
async def test_a_sheet_is_known_again_without_the_words_that_it_was_imported_with(chat, words):
    data = GAPS.replace(b"Anna,Bruno", b"Zia Anna,Zia Pina")
    await chat.send_file("old.csv", data)
    await chat.press(*words, "Import", by="Admin")
    assert "Nothing new" in await chat.send_file("old.csv", data)
    assert "To import: 1 game," in await chat.send_file("old.csv", data + b"\n0,44\n5,0\n")


async def test_a_redo_replays_no_game(chat, monkeypatch):
    await imported(chat)
    before = await chat.say("/stats Anna")
    await chat.say("/undo")
    monkeypatch.delattr(Group, "summarise")
    await chat.say("/redo")
    assert (await chat.say("/stats Anna")).partition("[#")[0] == before.partition("[#")[0]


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


async def test_a_question_shows_the_first_game_as_each_answer_reads_it(chat):
    asked = await chat.send_file("old.csv", b"Anna,Bruno,Carla\n0,12,30\n0,20,45\n")
    rows = [line.split()[-3:] for line in asked.splitlines()]
    assert ["*", "+8", "+15"] in rows
    assert ["0", "32", "75"] in rows
    assert "Import" not in chat.labels
    await chat.press("Running totals", "Import", by="Admin")
    assert chat.totals == {"Anna": 0, "Bruno": 20, "Carla": 45}


@pytest.mark.parametrize(
    ("answer", "name"), [("Nonna is Maria", "Maria"), ("Nonna is someone else", "Nonna")]
)
async def test_names_go_through_nicknames_and_a_word_of_kinship_is_asked_about(chat, answer, name):
    await chat.say("/new Maria Giuseppe", "/hand 0 101")
    async with chat.keeper.table(chat.group) as table:
        await table.group.roster.set_nickname("Peppe", "Giuseppe")
        await table.group.roster.teach("nonna", "telegram:5", "Maria")
    assert "Who is “Nonna”" in await chat.send_file("old.csv", b"Nonna;Peppe\n0;25\n12;0\n")
    await chat.press(answer, "Import", by="Admin")
    assert chat.games[0]["hands"][0]["points"] == {name: 0, "Giuseppe": 25}


@pytest.mark.parametrize(
    "edit",
    [(b"12,0", b"52,0"), (b"6/1", b"5/1"), (b"12,0\n", b"12,0\n6/1/2020,0,3\n")],
    ids=["score", "date", "hand added"],
)
async def test_a_corrected_sheet_offers_to_replace_its_game_and_undo_restores_it(chat, edit):
    await imported(chat)
    before = chat.games
    assert "corrected copy of game 1" in await chat.send_file("new.csv", SHEET.replace(*edit))
    await chat.press("Replace", "Import", by="Admin")
    after = chat.games
    assert (len(after), after[1]) == (2, before[1])
    assert after[0]["id"] != before[0]["id"]
    await chat.say("/undo", by="Admin")
    assert chat.games == before
    await chat.say("/redo", by="Admin")
    assert chat.games == after


async def test_a_similar_game_can_be_kept_too_and_another_of_that_day_is_just_added(chat):
    await imported(chat)
    await imported(chat, b"Date,Anna,Bruno\n6/1/2020,0,31\n6/1/2020,7,0\n")
    await chat.send_file("new.csv", SHEET.replace(b"12,0", b"52,0"))
    await chat.press("Keep both", "Import", by="Admin")
    assert len(chat.games) == 4


@pytest.mark.every_platform
async def test_undo_takes_back_a_whole_import_and_redo_restores_it(chat):
    await imported(chat)
    before = chat.games
    assert "Undone: the import" in await chat.say("/undo", by="Admin")
    assert chat.games == []
    assert "Anna" not in await chat.say("/leaderboard")
    await chat.say("/redo", by="Admin")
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
