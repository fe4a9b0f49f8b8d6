"""`/players`, and who owns a player."""

from datetime import timedelta

import pytest


@pytest.fixture
async def club(group):
    """Vera and Ugo have a final result, and no account."""
    await group.say("/new Vera Ugo", "/hand 0 101")
    group.ahead = timedelta(hours=2)
    return group


async def card(chat, player, by="Anna"):
    await chat.say("/players", by=by)
    return await chat.press(player, by=by)


def approval(chat):
    return next(key for key in chat.keys if "admin" in key.label.lower())


@pytest.mark.every_platform
async def test_rename_nickname_and_merge_by_buttons(chat):
    await chat.say("/new Vra Ugo", "/hand 0 101", "/new Verina Ugo", "/hand 0 101")
    assert "Ugo: 2 games" in await chat.say("/players")
    await chat.press("Vra", "Rename")
    await chat.answer("Vera")
    await card(chat, "Verina")
    await chat.press("Merge…", "Vera", "Yes, one person")
    assert [game["winners"] for game in chat.games] == [["Vera"], ["Vera"]]

    for nickname, heard in [("Ugo", "already means Ugo"), ("Vivi", "Vivi is Vera")]:
        await card(chat, "Vera")
        await chat.press("Nicknames", "Add a nickname")
        assert heard in await chat.answer(nickname)
    assert "Also called: Vivi" in await chat.say("/players vivi")
    await chat.press("Nicknames", "Forget “Vivi”")
    assert "Vivi" not in await card(chat, "Vera")


async def test_the_retired_and_the_long_absent_are_offered_last(terminal):
    async def offered():
        await terminal.say("/new")
        return [label for label in terminal.labels if label in ("Vera", "Ugo", "Ida", "Leo")]

    await terminal.say("/new Vera Ugo", "0 101", "/new Ida Leo date=2020-01-05", "0 101")
    assert await offered() == ["Vera", "Ugo", "Ida", "Leo"]
    await card(terminal, "Vera")
    await terminal.press("Retire")
    assert await offered() == ["Ugo", "Ida", "Leo", "Vera"]
    terminal.ahead = timedelta(days=1)
    await terminal.say("/new Vera Leo", "0 101")
    assert await offered() == ["Vera", "Leo", "Ugo", "Ida"]


async def test_saying_me_takes_no_record(club):
    assert "needs an admin" in await club.say("/me Vera", by="Zeno")
    await club.say("/rename Vera Zeno", "/forget me", by="Zeno")
    await club.press("Erase Vera too", by="Zeno")
    await club.say("/forget me", by="Zeno")
    await club.press("Yes, erase", by="Zeno")
    assert club.game["winners"] == ["Vera"]
    assert "linked" not in await club.say("/players")


async def test_an_admin_makes_an_owner_who_stays_one(club):
    await club.say("/me Vera", by="Zeno")
    assert "Confirm that Zeno is the player Vera" in await club.press("Confirm the link", by="Zeno")
    await club.press(approval(club), by="Admin")
    await club.say("/me Vera", "/rename Vera Verina", by="Zeno")
    assert club.game["winners"] == ["Verina"]


async def test_whoever_links_before_a_final_result_is_the_owner(group):
    await group.say("/new Vera Ugo", "/hand 0 101", "/me Vera", by="Zeno")
    group.ahead = timedelta(hours=2)
    await card(group, "Vera", by="Zeno")
    await group.press("Erase", "Yes, erase", by="Zeno")
    assert group.game["winners"] == ["Anonymous 1"]


@pytest.mark.every_platform
async def test_an_admin_mends_a_wrong_link(club):
    await club.say("/me Vera", by="Zeno")
    await card(club, "Vera", by="Bruno")
    await club.press("Unlink", by="Bruno")
    assert "Vera: 1 game, linked" in await club.say("/players")
    await card(club, "Vera", by="Admin")
    await club.press("Link…", "Anna", by="Admin")
    assert "Account: Anna" in await card(club, "Vera", by="Zeno")
    await club.say("/rename Vera Verina")
    assert club.game["winners"] == ["Verina"]
    await card(club, "Verina", by="Admin")
    assert "No account is linked to Verina" in await club.press("Unlink", by="Admin")
