"""A game's view with its tabs, and a year or a season in review."""

import re
from datetime import timedelta

import pytest

from bot.render import svg

NEW, WIN = "/new Anna Bruno", "/hand 0 101"


@pytest.fixture(autouse=True)
def markup_for_pixels(monkeypatch):
    """So that a test can read a picture, and need not wait for it."""
    monkeypatch.setattr(svg, "to_png", lambda picture: b"\x89PNG" + str(picture).encode())


def drawn(chat):
    [(_, data)] = chat.files
    return data[4:].decode()


@pytest.mark.every_platform
async def test_the_sheet_is_a_picture_with_the_totals_and_tabs(group):
    assert "Anna 12, Bruno 25" in await group.say(NEW, "/hand 0 25", "/hand 12 0", "/sheet")
    assert ">+12<" in drawn(group)
    assert group.labels == ["As text", "Chart", "Log"]
    await group.press("Chart")
    assert ">Anna 12<" in drawn(group)
    assert "+12" in await group.press("As text")
    assert not group.files
    assert "hand 2" in await group.press("Log")


async def test_the_tabs_share_one_message(tg):
    await tg.say(NEW, "/hand 0 25", "/sheet")
    for tab, is_picture in (("Chart", True), ("Log", False), ("Sheet", True)):
        await tg.press(tab)
        _, view = await tg.tidied()
        assert view.photo == is_picture and view.buttons


async def test_the_board_comes_back_from_a_picture(tg):
    await tg.say(NEW, "/hand 0 25")
    await tg.press("More…", "Sheet", "Chart", "‹ Board")
    [board] = await tg.tidied()
    assert not board.photo and "Next hand" in tg.labels


async def test_a_reply_to_any_tab_acts_on_its_game(tg):
    await tg.say(NEW, WIN, "/new Carla Dino", "/sheet 1")
    await tg.press("Chart")
    await tg.after(tg.fake.say, tg.id, tg.user("Anna"), "/log", reply_to=tg.latest)
    assert "Anna and Bruno" in tg.heard


async def test_the_terminal_keeps_text(terminal):
    assert "+25" in await terminal.say(NEW, "/hand 0 25", "/sheet")
    assert not terminal.files and terminal.labels == ["Chart", "Log"]


@pytest.mark.parametrize(
    "asked",
    [
        *("riepilogo dell'anno", "fammi il riepilogo di quest'anno", "riepilogo annuale"),
        *("year in review", "this year's recap", "summary of the year", "yearly recap"),
    ],
)
async def test_the_year_in_review_is_asked_for_in_plain_words(terminal, asked):
    assert "So far, the title goes to Anna" in await terminal.say(NEW, WIN, NEW, WIN, asked)
    assert "2 wins in a row" in drawn(terminal) and "Anna haunts Bruno" in drawn(terminal)


async def test_before_a_years_first_game_the_review_is_of_the_last(terminal):
    assert "No finished games" in await terminal.say("year in review")
    await terminal.say(NEW, WIN)
    year, terminal.ahead = terminal.today.year, timedelta(days=366)
    await terminal.say("/leaderboard")
    assert f"{year} in review\n🏆 The title goes to Anna" in await terminal.press("Year in review")


async def test_a_league_season_is_reviewed_by_its_points_for_everyone(dc):
    await dc.say("/season start Winter points=10,4", by="Admin")
    await dc.say(NEW, WIN, "/leaderboard")
    assert "Winter in review" in await dc.press("Season in review")
    assert not dc.private and ">10<" in drawn(dc) and ">points<" in drawn(dc)


async def test_a_long_word_in_a_name_is_whole_on_the_sheet(tg):
    await tg.say("/new Gianfrancescomariapio Anna Bruno Carla", "/sheet")
    texts = "".join(re.findall(">([^<]+)</text>", drawn(tg)))
    assert "Gianfrancescomariapio" in texts.replace("-", "")


@pytest.mark.every_platform
async def test_a_picture_that_cannot_be_drawn_is_said_to_be_missing(group, monkeypatch):
    monkeypatch.setattr(svg, "to_png", lambda _: 1 / 0)
    group.expects_fault = True
    assert "didn't get through" in await group.say(NEW, "/hand 0 25", "/sheet")
    assert "+25" in await group.press("As text")
