"""The keypad in a Telegram group that is near its limit of 20 messages and edits a minute."""

from datetime import timedelta

import pytest

from bot.adapters.telegram import flood_control


@pytest.fixture
async def pad(tg, monkeypatch):
    """It asks for Bruno's count, with half of the allowance gone. Time moves only when told."""
    monkeypatch.setattr(flood_control, "GROUP", (6, 600.0))
    start = tg.now()
    tg.pacing, tg.now = True, lambda: start + tg.ahead
    await tg.restart()
    await tg.say("/new Anna Bruno Carla Dino")
    await tg.press("Next hand", "Anna")
    return tg


async def tap(tg, label, by="Anna", after=1.0):
    """Gives the toast, without waiting for any edit."""
    tg.ahead += timedelta(seconds=after)
    key = tg.key(label) if isinstance(label, str) else label
    query = tg.fake.tap(key.message, tg.user(by), key.data)["callback_query"]["id"]
    await tg.fake.until(lambda: query in tg.fake.toasts)
    await tg.refresh()
    return tg.fake.toasts[query]


def counts(tg):
    return [list(hand.values()) for hand in tg.hands]


async def test_the_keys_go_on_serving_and_only_the_result_is_an_edit(pad):
    assert await tap(pad, "25") == "✓ Bruno: 25. How many for Carla?"
    assert await tap(pad, "25") == "✓ Carla: 25. How many for Dino?"
    await pad.press("7")
    assert (counts(pad), len(pad.fake.events)) == ([[0, 25, 25, 7]], 4)


async def test_a_double_tap_is_one_and_take_back_mends_a_slower_one(pad):
    await tap(pad, "25")
    assert await tap(pad, "25", after=0.3) == "✓ Bruno: 25. How many for Carla?"
    await tap(pad, "25")
    for after in (1, 0.3):
        assert await tap(pad, "⌫", after=after) == "✓ Bruno: 25. How many for Carla?"
    await tap(pad, "9")
    await tap(pad, "7")
    assert counts(pad) == [[0, 25, 9, 7]]


@pytest.mark.parametrize("cause", ["another person", "a long pause"])
async def test_whoever_may_be_going_by_the_message_must_tap_the_key_again(pad, cause):
    await tap(pad, "25")
    by, after = ("Carla", 1) if cause == "another person" else ("Anna", 40)
    assert "asking about Carla" in await tap(pad, "9", by, after)
    assert "asking about Carla" in await tap(pad, "8", by)
    assert "How many for Carla" in await tap(pad, "8", by, after=0.3)
    assert await tap(pad, "8", by) == "✓ Carla: 8. How many for Dino?"


async def test_a_count_typed_meanwhile_moves_no_tap_to_the_next_player(pad):
    nine = pad.key("9")
    await tap(pad, "25")
    await pad.say("/hand Carla 9", by="Carla")
    assert "asking about Dino" in await tap(pad, nine)
    assert not pad.hands


async def test_a_tap_from_an_earlier_hand_scores_nothing(pad):
    old = pad.key("7")
    await pad.press("25", "9", "7", "Next hand", "Anna")
    for _ in range(2):
        assert "out of date" in await tap(pad, old)
    assert await tap(pad, "5") == "✓ Bruno: 5. How many for Carla?"


async def test_past_the_limit_a_hand_is_finished_on_whichever_keys_are_shown(pad):
    await pad.say("/count K", "/count Q")
    await pad.press("41+")
    assert "✓ Bruno: 45. How many for Carla? ⏳" in await tap(pad, "45")
    await tap(pad, "50")
    assert "Hand 1 is saved" in await tap(pad, "60")
    assert counts(pad) == [[0, 45, 50, 60]]
