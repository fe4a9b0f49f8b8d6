"""Discord never resends, and waits three seconds."""

import pytest

from bot.adapters.discord import reply_sender
from bot.features.transfer import importing as transfer


@pytest.fixture
async def game(dc):
    await dc.say("/new Anna Bruno Carla reentry=0")
    return dc


async def slowly(dc, sending):
    """Keeps the database busy until the bot has deferred."""
    async with dc.keeper.database.transaction():
        exchange = await sending
        await dc.fake.until(lambda: exchange.deferred)

    async def sent():
        return exchange

    return await dc.after(sent())


@pytest.mark.parametrize(
    ("command", "text", "answer", "private"),
    [
        ("hand", "0 25 40", "Anna closed", False),
        ("fix", "9 delete", "No hand", True),
        ("open", "K♥ K♠ K♦", "30", True),
    ],
)
async def test_a_slow_command_is_deferred(game, monkeypatch, command, text, answer, private):
    monkeypatch.setattr(reply_sender, "DEFER_SECONDS", 0)
    assert answer in await slowly(game, game.fake.slash(700, 701, game.user("Anna"), command, text))
    assert game.private == private


async def test_a_slow_tap_is_deferred(game, monkeypatch):
    async def press(label):
        key = game.key(label)
        return await slowly(game, game.fake.click(key.message, game.user("Anna"), key.data))

    await game.press("Next hand")
    pad = game.key("Anna").message
    monkeypatch.setattr(reply_sender, "DEFER_SECONDS", 0)
    assert "tap again" in await press("Anna")
    assert game.private
    await press("Closed in hand")
    assert game.exchange.messages == [pad]


@pytest.mark.parametrize("trouble", ["late", "refused"])
async def test_a_lost_answer_keeps_the_score_and_its_news(game, trouble):
    if trouble == "late":
        game.fake.deadline = 0
    else:
        game.fake.fail("/callback", 400)
    assert not await game.say("/hand 0 25 101")
    game.fake.deadline = 3
    await game.restart()
    assert "Carla is out" not in await game.say("/open K♥ K♠ K♦")
    assert "Carla is out" in await game.say("/standings")
    assert "Carla is out" not in await game.say("/standings")
    assert len(game.hands) == 1


async def test_retyping_an_unanswered_hand_is_asked_about(game):
    game.fake.fail("/callback", 400)
    assert "Is this another hand?" in await game.say("/hand 0 25 40", "/hand 0 25 40")
    await game.press("No, drop it")
    assert len(game.hands) == 1


async def test_a_resent_interaction_takes_effect_once(game):
    await game.say("/hand 0 25 40")
    await game.fake.resend(game.exchange)
    await game.say("/hand 5 0 5")
    await game.press("Undo")
    await game.fake.resend(game.exchange)
    assert "After 1 hand" in await game.say("/standings")


async def test_buttons_and_forms_outlive_a_restart(game):
    await game.press("Next hand")
    await game.restart()
    await game.press("Anna")
    await game.restart()
    await game.answer("25", "K Q")
    assert game.totals == {"Anna": 0, "Bruno": 25, "Carla": 20}


async def test_a_locked_database_is_owned_up_to(game, locked):
    with locked(game):
        assert "could not save" in await game.say("/hand 0 25 40")
    assert game.private
    assert game.hands == []
    await game.say("/hand 0 25 40")
    assert len(game.hands) == 1


async def test_a_chart_that_cannot_be_uploaded_does_not_lose_the_win(game):
    game.fake.uploads = False
    assert "Anna wins" in await game.say("/hand 0 5 5", "/hand 0 6 6", "/hand 0 101 101")
    assert "not allowed to send pictures" in game.heard
    assert "Anna wins" not in await game.press("Rematch")


async def test_an_import_goes_on_when_its_progress_cannot_be_shown(dc, monkeypatch):
    monkeypatch.setattr(transfer, "_PROGRESS_SECONDS", -1)
    await dc.send_file("old.csv", b"Anna,Bruno\n0,90\n0,25\n")
    dc.fake.fail("/callback", 400)
    assert "Imported 1 game" in await dc.press("Import", by="Admin")


async def test_a_dropped_gateway_resumes(game):
    await game.fake.drop()
    assert "Anna closed" in await game.say("/hand 0 25 40")
    assert (len(game.fake.identifies), game.fake.resumes) == (1, 1)
    await game.fake.until(lambda: game.status.connected)


async def test_a_bot_too_large_for_one_connection_shards(game):
    game.fake.needs_shards = True
    await game.restart()
    assert game.fake.identifies[-1]["shard"] == [0, 1]
    assert "Anna closed" in await game.say("/hand 0 25 40")
