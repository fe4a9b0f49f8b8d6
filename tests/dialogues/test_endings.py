"""The last round, the clock, the first one out, a lone ace, a random dealer, dates and notes."""

from datetime import timedelta

import pytest

from core.club.days import day_of

NEW, HAND = "/new Anna Bruno Carla", "/hand 0 5 10"


async def test_the_last_round_keeps_the_limit_and_does_not_carry_to_the_rematch(chat):
    await chat.say(NEW, HAND)
    assert "ends after hand 3" in await chat.press("More…", "End here", "Finish the round")
    assert "Last hand!" in await chat.say("/hand 0 5 101")
    assert chat.game["players"][2]["out"]
    await chat.restart()
    await chat.say("/hand 0 6")
    assert chat.game["winners"] == ["Anna"]
    await chat.say("/rematch", HAND, "/hand 0 4 2", "/hand 0 2 3")
    assert chat.game["status"] == "playing"


@pytest.mark.parametrize(("played", "last"), [(0, 3), (2, 3), (3, 6), (4, 6)])
async def test_the_round_ends_at_the_next_multiple(terminal, played, last):
    assert f"after hand {last}." in await terminal.say(
        NEW, *[f"{HAND} anyway"] * played, "/fine giro"
    )


async def test_the_round_counts_those_who_are_in_and_can_be_undone(terminal):
    assert "after hand 2." in await terminal.say(f"{NEW} reentry=0", "0 5 101", "/end round")
    await terminal.say("/undo", "0 5")
    assert terminal.game["status"] == "playing"
    assert '"soon"' in await terminal.say("/end soon")
    assert terminal.game["status"] == "playing"


async def test_the_first_hand_after_the_time_is_up_is_the_last(terminal):
    assert "Time is up at " in await terminal.say(f"{NEW} minutes=60")
    terminal.ahead = timedelta(minutes=59)
    await terminal.say(HAND)
    terminal.ahead = timedelta(minutes=61)
    assert "this hand is the last" in await terminal.say("/standings")
    await terminal.say("/fix 1 Bruno 6")
    assert terminal.game["status"] == "playing"
    await terminal.say("9 0 101")
    assert terminal.game["winners"] == ["Bruno"]
    await terminal.say("/undo")
    assert terminal.game["status"] == "playing"
    await terminal.say("/redo", "/rematch", HAND)
    assert terminal.game["status"] == "playing"


async def test_until_first_ends_when_anyone_reaches_the_limit(terminal):
    await terminal.say(f"{NEW} fino=primo", "5 0 100", "0 3 1 anyway")
    assert terminal.game["winners"] == ["Bruno"]
    assert "re-enter" not in terminal.heard
    await terminal.say("/fix 1 Carla 50")
    assert terminal.game["status"] == "playing"


async def test_a_lone_ace(terminal):
    await terminal.say(
        f"{NEW} assosolo=1", "Anna 0 Bruno ace Carla A K", "Anna 0 Bruno 11 Carla A A"
    )
    assert [list(hand.values()) for hand in terminal.hands] == [[0, 1, 21], [0, 11, 22]]
    assert "1 point" in await terminal.say("/count A")


async def test_a_random_dealer(terminal):
    await terminal.say(f"{NEW} Dino", "/leave Dino")
    said = [await terminal.say("/dealer random") for _ in range(60)]
    dealers = {name for name in terminal.totals for heard in said if f"{name} deals" in heard}
    assert dealers == {"Anna", "Bruno", "Carla"}
    assert "Random deals" in await terminal.say("/new Anna Random", "/dealer random")


async def test_an_earlier_game_takes_its_place_in_the_history_and_stays_open(chat):
    await chat.say("/new Dino Elena", "/hand 0 101", "/new Anna Bruno date=2024-12-24")
    assert "24 Dec 2024" in chat.heard
    await chat.say("/hand 0 101")
    assert [game["winners"] for game in chat.games] == [["Anna"], ["Dino"]]
    assert chat.games[0]["started_at"].startswith("2024-12-24")
    assert "Anna" not in await chat.say("/leaderboard today")
    await chat.say("/fix 1 Bruno 50", by="Bruno")
    await chat.say("/hand 101 0", "/rematch")
    assert [game["winners"] for game in chat.games] == [["Bruno"], ["Dino"], []]
    assert list(chat.totals) == ["Anna", "Bruno"]


async def test_yesterday_from_the_lobby(terminal):
    await terminal.say(NEW, HAND, "/end", "/nuova data=ieri")
    await terminal.press("Same players", "Start")
    yesterday = day_of(terminal.now(), terminal.options["zone"]) - timedelta(days=1)
    assert terminal.games[0]["started_at"].startswith(str(yesterday))


@pytest.mark.parametrize("day", ["2099-01-01", "2024-02-30", "2024", "soon", "1969-12-31"])
async def test_a_date_that_cannot_be_is_refused(terminal, day):
    assert day in await terminal.say(f"{NEW} date={day}")
    assert not terminal.games


async def test_a_date_is_no_house_rule(terminal):
    assert '"date"' in await terminal.say("/rules date=yesterday")


@pytest.mark.every_platform
async def test_a_date_and_a_note_by_taps(chat):
    await chat.say(NEW, HAND, "/end", "/rematch", "/sheet 1")
    await chat.press("Date")
    await chat.answer("24/12/2024")
    if "Approve (admin)" in chat.labels:  # At the terminal, everyone is an admin.
        await chat.press("Approve (admin)", by="Admin")
    assert chat.games[0]["started_at"].startswith("2024-12-24")
    await chat.say("/undo")
    assert not chat.games[0]["started_at"].startswith("2024")
    await chat.say("/standings")
    await chat.press("More…", "Next page", "Note")
    await chat.answer("At Grandma's")
    assert chat.game["notes"] == ["At Grandma's"]


@pytest.mark.every_platform
async def test_a_note_stays_text(chat):
    note = "<b>Anna **won** _again_"
    assert note in await chat.say(NEW, f"/note {note}", "/sheet")
    assert "200" in await chat.say(f"/note {'long ' * 50}")
    assert chat.game["notes"] == [note]
    await chat.say("/undo")
    assert "notes" not in chat.game


async def test_a_note_on_a_final_game_needs_an_admin(group):
    await group.say(NEW, HAND, "/end")
    group.ahead = timedelta(hours=2)
    assert "Only an admin" in await group.say("/note Bruno cheated")
    await group.press("Approve (admin)", by="Admin")
    assert group.game["notes"] == ["Bruno cheated"]
