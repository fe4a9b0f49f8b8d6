"""Periods, seasons and the ranking."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from core.club import seasons
from core.club.seasons import Season

ANNA_WINS = ("/new Anna Bruno", "/hand 0 101")
BRUNO_WINS = ("/new Anna Bruno", "/hand 101 0")
YEARS = b"Date;Anna;Mara\n06/01/2020;0;25\n07/03/2020;30;0\n20/03/2020;9;0\n24/12/2021;0;5\n"


def ranking(chat):
    """Each row's cells."""
    return [line.split() for line in chat.heard.splitlines() if line.strip()[:1].isdigit()][
        chat.heard[:1].isdigit() :
    ]


async def imported(chat, data, name="old.csv"):
    await chat.send_file(name, data)
    return await chat.press("Import", by="Admin")


async def seasons_of(chat):
    async with chat.keeper.table(chat.group) as table:
        return await table.group.seasons()


async def test_a_year_a_month_and_two_dates(chat):
    await imported(chat, YEARS)
    assert "2020 · 3 games" in await chat.say("/leaderboard 2020")
    assert [row[:4] for row in ranking(chat)] == [
        ["1.", "Mara", "2", "3"],
        ["2.", "Anna", "1", "3"],
    ]
    assert "March 2020 · 2 games" in await chat.say("/leaderboard marzo 2020")
    assert "7 Mar 2020 – 24 Dec 2021 · 3 games" in await chat.say("/albo 7/3/2020 2021-12-24")
    assert "7 Mar 2020 – 24 Dec 2021 · 3 games" in await chat.press("By average")
    assert "2021 · 1 game" in await chat.press("Other periods", "2021")
    assert "period “soon”" in await chat.say("/leaderboard soon")
    assert "no such date as “31/2/2020”" in await chat.say("/leaderboard 31/2/2020")


@pytest.mark.parametrize(
    ("text", "heard"),
    [
        ("Anna 2020", "Anna\n2020\nGames: 3\nWins: 1"),
        ("2021 Anna", "Anna\n2021\nGames: 1"),
        ("Anna, Mara, march 2020", "Games together: 2"),
        ("Anna vs Mara 1/1/2020 7/3/2020", "Games together: 2"),
        ("mar 2020", "Mara\n2020\nGames: 3"),
        ("2020-03", "March 2020\nRecords, over 2 games"),
        ("Anna 2019", "Anna finished no game in that period"),
        ("Anna 31/2/2020", "no such date"),
        ("Anna 1/1/2020 31/2/2020", "no such date"),
        ("Anna soon", "soon"),
        ("Zeno 2020", "Zeno"),
    ],
)
async def test_statistics_take_players_and_a_period(terminal, text, heard):
    await imported(terminal, YEARS)
    assert heard in await terminal.say(f"/stats {text}")


async def test_a_season_counts_only_its_own_games(chat):
    await chat.say(*BRUNO_WINS)
    assert "Winter has started" in await chat.say("/season Winter", by="Admin")
    await chat.say(*ANNA_WINS)
    await chat.restart()
    assert "Winter · 1 game" in await chat.say("/leaderboard")
    assert "All time · 2 games" in await chat.press("All time")
    await chat.say("/season end", by="Admin")
    assert "Winter: final table · 1 game\n🏆 Anna wins the season." in chat.heard
    await chat.say(*BRUNO_WINS)
    assert "All time · 3 games" in await chat.say("/leaderboard")
    assert "Winter · 1 game" in await chat.say("/leaderboard winter")
    assert "Games: 1\nWins: 0" in await chat.say("/stats Bruno winter")


@pytest.mark.every_platform
async def test_a_season_by_taps(chat):
    await chat.say(*ANNA_WINS, "/leaderboard", by="Admin")
    assert "season" not in (chat.heard + " ".join(chat.labels)).lower()
    await chat.say("/season")
    await chat.press("Start a season", by="Admin")
    assert "has started" in await chat.answer("<b>Coppa *26*", by="Admin")
    await chat.say(*BRUNO_WINS, "/season")
    assert "<b>Coppa *26*: final table" in await chat.press("End the season", by="Admin")


async def test_a_new_season_ends_the_last_and_one_undo_takes_both_back(terminal):
    await terminal.say("/season Winter", *ANNA_WINS, "/season Spring")
    assert "Anna wins the season" in await terminal.press("Yes, change season")
    assert "Spring · 0 games" in await terminal.say("/leaderboard")
    assert "Undone: the start of the season Spring" in await terminal.say("/undo")
    assert "Winter · 1 game" in await terminal.say("/leaderboard")
    assert "Spring · 1 game" in await terminal.say("/redo", *BRUNO_WINS, "/leaderboard")
    assert "Winter · 1 game" in await terminal.say("/leaderboard last season")


async def test_a_game_that_outlasts_its_season_still_counts(terminal):
    await terminal.say("/season 2026", "/new Anna Bruno")
    assert "One of its games is still running" in await terminal.say("/season end")
    assert "2026 · 1 game" in await terminal.say("/hand 0 101", "/leaderboard 2026")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/season end", "No season is running"),
        ("/season end Winter", "Winter is already over"),
        ("/season end now", "no season “now”"),
        ("/season winter", "already a season called Winter"),
        ("/season last year", "means something else"),
        (f"/season {'long ' * 9}", "1 to 32 characters"),
        ("/season Spring points=1,2", "the highest first"),
        ("/season Spring points=3,x", "the highest first"),
        ("/season Spring points=3 best=1000", "up to 999"),
        ("/season Spring pionts=3", "no option “pionts”"),
        ("/season Spring points=3 1 2", "the highest first"),
        ("/season Spring min=4", "need points"),
        ("/season rename today", "means something else"),
        ("/season dates soon", "first day"),
        ("/season dates 1/1/2099", "end before it starts"),
        ("/leaderboard Wintr", "name a season: Winter"),
    ],
)
async def test_what_is_refused_changes_nothing(terminal, line, cause):
    await terminal.say("/season Winter", "/season end")
    before = await seasons_of(terminal)
    assert cause in await terminal.say(line)
    assert await seasons_of(terminal) == before


async def test_only_an_admin_starts_ends_or_undoes_a_season(group):
    assert "Only an admin" in await group.say("/season Winter")
    assert "has started" in await group.press(group.keys[0], by="Admin")
    for line in ("/season end", "/undo"):
        assert "admin" in await group.say(line)
    assert "Winter: since" in await group.say("/season")


async def test_undo_leaves_a_season_that_another_chat_has_built_on(dc):
    await dc.say("/season Winter", by="Admin")
    dc.channel += 1
    await dc.say("/season end", by="Admin")
    dc.channel -= 1
    assert "Undone" not in await dc.say("/undo", by="Admin")
    assert "Winter · 0 games" in await dc.say("/leaderboard Winter")


@pytest.mark.parametrize("form", ["json", "csv", "xlsx"])
async def test_seasons_move_with_the_games(tg, terminal, form):
    await terminal.say(
        *BRUNO_WINS, "/season Città points=3,1 min=2", *ANNA_WINS, "/season end", "/season =1+1"
    )
    await terminal.say(*BRUNO_WINS, *BRUNO_WINS, f"/export {form}")
    [(name, data)] = terminal.files
    assert "Seasons to import: Città and =1+1." in await tg.send_file(name, data)
    await tg.press("Import", by="Admin")
    assert await seasons_of(tg) == await seasons_of(terminal)
    assert "Città · 1 result" in await tg.say("/leaderboard citta")
    assert "=1+1 · 2 games" in await tg.say("/leaderboard")
    assert "Nothing new" in await tg.send_file(name, data)
    await terminal.say("/season end", f"/export {form}")
    await imported(tg, terminal.files[0][1], name)
    assert await seasons_of(tg) == await seasons_of(terminal)
    await tg.say("/undo", "/undo", by="Admin")
    assert await seasons_of(tg) == []


async def test_an_export_lists_seasons_only_if_there_are_any(terminal):
    await terminal.say(*ANNA_WINS, "/season Winter", "/export")
    export = json.loads(terminal.files[0][1])
    assert (export["version"], export["seasons"][0]["name"]) == (3, "Winter")
    await terminal.say("/undo", "/export")
    assert "seasons" not in json.loads(terminal.files[0][1])


@pytest.mark.parametrize(
    "fault", [{"name": ""}, {"started_at": "2026"}, {"ended_at": "1999-01-01T00:00:00Z"}]
)
async def test_a_damaged_season_is_refused(terminal, fault):
    season = {"name": "Winter", "started_at": "2026-01-01T00:00:00Z"} | fault
    export = {"format": "scala40", "version": 2, "games": [], "seasons": [season]}
    assert "damaged at “seasons[0]" in await terminal.send_file("x", json.dumps(export).encode())


def test_an_imported_season_with_a_taken_name_is_numbered():
    ours, theirs = (Season("Winter", datetime(year, 1, 1, tzinfo=UTC)) for year in (2025, 2026))
    assert seasons.freely_named([ours], [theirs]) == (Season("Winter (2)", theirs.started_at),)


@pytest.mark.every_platform
async def test_a_long_ranking_is_paged(chat):
    day = f"{chat.now() - timedelta(days=2):%d/%m/%Y}"
    games = [
        f"Date,Anna,Guest{chr(97 + n // 9)}{chr(97 + n % 9)}\n{day},0,{n + 1}\n" for n in range(45)
    ]
    await imported(chat, "\n".join(games).encode())
    assert "Players 1–20 of 46" in await chat.say("/leaderboard")
    assert [row[4] for row in ranking(chat)[:3]] == ["0.0", "1.0", "2.0"]
    assert "Players 41–46 of 46" in await chat.press("Next page", "Next page")
    assert ranking(chat)[-1][:2] == ["46.", "Guestei"]
    assert "Players 21–40" in await chat.press("Previous page")
    assert "Players 1–20" in await chat.press("By rating")
    assert [row[4].isdigit() for row in ranking(chat)] == [True] + [False] * 19


async def test_a_careless_evening_in_italian(terminal):
    await terminal.say("/lingua it", "/stagione nuova Inverno 26/27")
    await terminal.say("/nuova Ida+Luca Mara", "/mano 0 101")
    assert "Inverno 26/27\nPartite: 1" in await terminal.say("/statistiche luca inverno")
    assert "Ida e Luca vincono la stagione" in await terminal.say("/stagione fine inverno")
    assert "È iniziata la stagione Fine anno" in await terminal.say("/stagione Fine anno")
    assert f"{terminal.today.year - 1} · 0" in await terminal.say("chi ha vinto l'anno scorso?")


async def test_a_season_with_no_game_yet_is_exported(terminal):
    await terminal.say("/season Winter", "/export")
    assert json.loads(terminal.files[0][1])["seasons"][0]["name"] == "Winter"


@pytest.mark.every_platform
async def test_a_league_is_set_up_by_taps_and_posted_by_anyone(chat):
    await chat.say("/season Winter", by="Admin")
    await chat.press("About the season", "Points by place", by="Admin")
    assert "Points by place: 10, 6." in await chat.answer("10, 6 best=2 min=2", by="Admin")
    await chat.press("Rename", by="Admin")
    assert "Cup: since" in await chat.answer("Cup", by="Admin")
    await chat.say(
        *BRUNO_WINS, *ANNA_WINS, *ANNA_WINS, "/new Ida+Luca Bruno Anna", "/hand 0 101 102"
    )
    await chat.say("/leaderboard")
    assert "Cup · 4 results" in await chat.press("Post to the chat", by="Zeno")
    assert not getattr(chat, "private", False)
    assert ranking(chat) == [["1.", "Anna", "20", "4"], ["2.", "Bruno", "16", "4"]]
    assert ["–", "Ida", "10", "1"] in [line.split() for line in chat.heard.splitlines()]
    await chat.say("/leaderboard")
    assert "Cup · 4 games" in await chat.press("By wins")
    assert "Cup · 4 results" in await chat.press("By points")


async def test_a_season_is_renamed_and_given_its_dates(terminal):
    await imported(terminal, YEARS)
    await terminal.say("/stagione Inverno punti=3,1", "/leaderboard")
    post = terminal.key("Post to the chat")
    assert "1 Mar 2020 – 31 Mar 2020" in await terminal.say("/season dates March 2020")
    await terminal.say("/season rename inverno to Marzo freddo", "/season Marzo freddo best=1")
    assert "Marzo freddo: final table · 2 results" in await terminal.press(post)
    assert ranking(terminal) == [
        ["1.", "Mara", "3", "2"],
        ["2.", "Anna", "1", "2"],
    ]
    await terminal.say("/season Spring")
    assert "overlap the season Marzo freddo" in await terminal.say("/season dates 31/3/2020")
    assert "already a season" in await terminal.say("/season rename marzo freddo")
    assert "1 Apr 2020 – 1 Jan 2099" in await terminal.say("/season dates 1/4/2020 1/1/2099")
    assert "Spring · 1 game" in await terminal.say("/leaderboard")  # It is still running.
    assert "Spring: final table" in await terminal.say("/season end")
    await terminal.say(*["/undo"] * 6)
    assert "Inverno · 0 results" in await terminal.say("/leaderboard")


async def test_history_takes_names_and_a_period(terminal):
    await imported(terminal, YEARS)
    for _ in range(9):
        await terminal.say("/new Mara Zeno", "0 101", "/new Anna Zeno", "0 101")
    assert "2020 · 3 games" in await terminal.say("/history 2020")
    assert "Anna · Mara · 2021 · 1 game" in await terminal.say("/storico anna mara 2021")
    assert "Zeno · 2020 · 0 games" in await terminal.say("/history Zeno 2020")
    assert "Mara · 13 games" in await terminal.say("/history Mara")
    assert terminal.labels[:8] == [str(number) for number in range(21, 5, -2)]
    await terminal.press("Earlier")
    assert terminal.labels[:6] == ["5", "4", "3", "2", "1", "Later"]
    await terminal.press("Later")
    assert terminal.labels[0] == "21"
    await terminal.say("/history 2")
    assert terminal.labels[:3] == ["2", "1", "Later"]


async def test_a_request_to_change_a_season_says_what_to(group):
    await group.say("/season Winter", by="Admin")
    assert "Winter, new name: Spring" in await group.say("/season rename Spring", by="Zeno")
    assert "Spring: since" in await group.press("Approve (admin)", by="Admin")
