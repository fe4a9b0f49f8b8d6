"""Looking back, and games in and out."""

import json
from collections import Counter
from datetime import timedelta

import pytest

from core.club import stats
from tests import cases

SHEET = b"Date;Anna;Bruno\n06/01/2020;0;25\n;12;0\n07/01/2020;30;0\n"


async def three_games(chat):
    await chat.say("/new Anna Bruno Carla", "/hand 101 0 40", "/reenter", "/hand 0 60 50 x2")
    await chat.say("/new Anna Bruno free", "/hand 0 100", "/hand 100 0", "/end")
    await chat.say("/new Anna Bruno", "/hand 9 0", "/cancel")


async def test_a_players_record(chat):
    await three_games(chat)
    await chat.say("/stats Anna Bruno")
    for line in (
        "Games: 2\nWins: 2 (100%)",
        "2 players: 1 of 1",
        "Hands closed: 2 of 4\nClosed in hand: 1\nUnopened: 1",
        "Average hand: 50.2\nWorst hand: 101\nRe-entries: 1\nWins after a re-entry: 1",
        "Winning streak: 2 (best 2)",
        "Anna ahead: 1\nBruno ahead: 0\nLevel: 1",
    ):
        assert line in chat.heard
    assert "Most wins: Anna (2)" in await chat.say("/stats")
    assert "Wins: 1 (50%)" in await chat.say("/me Bruno", "/stats")
    assert "Most wins" in await chat.press("Group records")


async def test_every_figure_follows_fix_undo_and_void(chat):
    await chat.say("/new Anna Bruno", "/hand 0 101", "/fix 1 101 0")
    assert "Wins: 1" in await chat.say("/stats Bruno")
    assert "Wins: 0" in await chat.say("/undo", "/stats Bruno")
    await chat.say("/rematch", "/cancel 1", by="Admin")
    await chat.press("Yes, void it", by="Admin")
    assert "No finished games" in await chat.say("/leaderboard")
    assert "Wins: 1" in await chat.say("/undo", "/stats Anna")


async def test_only_an_admin_voids_a_past_game(group):
    await group.say("/new Anna Bruno", "/hand 0 101", "/rematch")
    assert "admin" in await group.say("/cancel 1")
    assert group.games[0]["status"] == "finished"


@pytest.mark.every_platform
async def test_history_is_paged_and_opens_each_game(chat):
    await chat.say("/new Anna Bruno")
    for points in range(101, 111):
        await chat.say(f"/hand 0 {points}", "/rematch")
    assert "11 games" in await chat.say("/history")
    await chat.press("Earlier", "2")
    assert "102" in chat.heard
    await chat.press("Chart")
    assert chat.files


async def test_the_leaderboard_by_period(chat):
    chat.ahead = timedelta(days=-400)
    await chat.say("/new Anna Bruno Carla", "/hand 0 101 102")
    chat.ahead = timedelta()
    await chat.say("/new Bruno Carla", "/hand 0 101", "/leaderboard")
    rows = [line.split() for line in chat.heard.splitlines() if line[:1].isdigit()]
    assert [row[:4] for row in rows] == [
        ["1.", "Bruno", "1", "2"],
        ["2.", "Carla", "0", "2"],
        ["3*", "Anna", "1", "1"],
    ]
    assert "Anna" not in await chat.press("This year")
    assert "Today · 1 game" in chat.heard + await chat.press("Today")


@pytest.mark.parametrize("form", ["json", "csv", "xlsx"])
@pytest.mark.every_platform
async def test_a_group_moves_by_export_and_import(chat, terminal, form):
    await three_games(terminal)
    await terminal.say("/new Carla Dino", "/hand 0 7", f"/export {form}")
    [(name, data)] = terminal.files
    assert "4 games" in await chat.send_file(f"moved.{form}", data)
    assert (name, chat.games) == (f"scala40.{form}", [])
    assert "Imported 4 games" in await chat.press("Import", by="Admin")
    for ours, theirs in zip(chat.games, terminal.games, strict=True):
        assert all(ours[key] == theirs[key] for key in ("id", "number", "players", "hands"))
    assert "Nothing new" in await chat.send_file(f"again.{form}", data)
    assert "Hand 1" not in await chat.say("/hand 3 0")
    assert chat.totals == {"Carla": 3, "Dino": 7}


async def test_an_import_leaves_the_running_game_and_its_undo_alone(chat):
    await chat.say("/new Carla Dino", "/hand 0 5")
    assert "New names: Anna and Bruno" in await chat.send_file("old.csv", SHEET)
    await chat.press("Import", by="Admin")
    assert [game["winners"] for game in chat.games] == [["Anna"], ["Bruno"], []]
    assert "6 Jan 2020" in await chat.say("/history")
    assert "Undone: the import" in await chat.say("/undo", by="Admin")
    assert "Undone: hand 1" in await chat.say("/undo")


async def test_running_totals_are_asked_about(chat):
    sheet = b"Anna,Bruno,Carla\n0,25,40\n10,25,47\n22,31,47\n22,50,60\n30,50,71\n"
    await chat.send_file("totals.csv", sheet)
    await chat.press("Running totals", "Import", by="Admin")
    assert chat.totals == {"Anna": 30, "Bruno": 50, "Carla": 71}


@pytest.mark.every_platform
async def test_the_template_imports(chat):
    await chat.say("/import", by="Admin")
    await chat.press("Get a template")
    assert "To import" in await chat.send_file("filled.csv", chat.files[0][1])


@pytest.mark.parametrize(
    ("data", "reason"),
    [(b"0" * (5 * 2**20 + 1), "5 MB"), (b"%PDF-1.7", "PDF"), (b"Anna,Bruno\n0,5\n2O,0\n", "2O")],
    ids=["large", "pdf", "typo"],
)
async def test_a_bad_file_stores_nothing(chat, data, reason):
    assert reason in await chat.send_file("bad.csv", data)
    assert chat.games == []


@pytest.mark.every_platform
async def test_import_is_for_admins(group):
    assert "admin" in await group.say("/import")
    await group.send_file("old.csv", SHEET)
    assert "admin" in await group.press("Import")
    assert group.games == []


async def test_an_export_sent_to_a_chat_holds_no_account(tg):
    tg.id = 2
    await tg.say("/new Anna Bruno", "/hand 0 5", "/export", by="Bruno")
    assert b"telegram:2" not in tg.files[0][1]
    assert json.loads(tg.files[0][1])["games"][0]["journal"][0]["by"] == "Bruno"


@cases.needs_sheets
async def test_statistics_of_the_paper_sheets_agree_with_a_plain_count(terminal):
    games = [case for case in cases.sheets() if case["say"][0].endswith("free")]
    lines, wins, hands, closed, unopened, points = [], *(Counter() for _ in range(5))
    for case in games:
        names = case["say"][0].split()[1:-1]
        wins.update(case["expect"]["winners"])
        points.update(case["expect"]["totals"])
        lines.append(",".join(names))
        for counts in (line.split()[1:] for line in case["say"][1:-1]):
            lines.append(",".join(counts))
            for name, count in zip(names, counts, strict=True):
                hands[name] += count != "-"
                closed[name] += count == "0" and counts.count("0") == 1
                unopened[name] += count == "100"
    await terminal.send_file("sheets.csv", "\n".join(lines).encode())
    await terminal.press("Import")
    async with terminal.keeper.table(terminal.group) as table:
        careers = stats.careers(await table.group.outcomes())
    assert {p: (c.wins, c.hands, c.closed, c.unopened, c.average) for p, c in careers.items()} == {
        p: (wins[p], hands[p], closed[p], unopened[p], points[p] / hands[p]) for p in hands
    }


async def test_a_reply_to_a_past_game_is_about_that_game(tg):
    await tg.say("/new Anna Bruno", "/hand 0 101", "/new Carla Dino", "/sheet 1")
    await tg.after(tg.fake.say, tg.id, tg.user("Anna"), "/log", reply_to=tg.latest)
    assert tg.heard.startswith("1) ")
