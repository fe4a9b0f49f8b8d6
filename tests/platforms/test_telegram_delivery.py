"""Boards reach the chat whatever Telegram does in between."""

import pytest

from bot.adapters.telegram import flood_control, transport

OTHER = -42


def send(tg, *lines, chat=None):
    """Without waiting for the answers."""
    for line in lines:
        tg.fake.say(chat or tg.id, tg.user("Anna"), line)


def tap(tg, key):
    return tg.fake.tap(key.message, tg.user("Anna"), key.data)["callback_query"]["id"]


def shown(tg, chat=None):
    return "\n".join(message.text for message in tg.fake.messages[chat or tg.id])


async def hold_up(tg):
    """Later replies have to wait until the fake is healed."""
    calls = len(tg.fake.calls)
    tg.fake.stall("sendMessage", 60, chat_id=tg.id)
    send(tg, "/count K Q")
    await tg.fake.until(lambda: "sendMessage" in dict(tg.fake.calls[calls:]))


async def test_pacing_keeps_a_group_under_the_limit_with_edits_counted(tg, monkeypatch):
    """The fake's minute is shorter than the bot's by more than a busy machine delays a call."""
    monkeypatch.setattr(flood_control, "CHAT", (5, 0.01))
    monkeypatch.setattr(flood_control, "GROUP", (20, 2.0))
    tg.pacing, tg.fake.floods, tg.fake.flood_window = True, True, 1.0
    await tg.restart()
    await tg.say("/new Anna Bruno")
    for count in ["2", "8"] * 4:
        await tg.press("Next hand", "Anna", count)
    assert len(tg.fake.events) == 25
    assert tg.totals["Bruno"] == 40
    assert not [refusal for refusal in tg.fake.refusals if "429" in refusal]


async def test_an_old_board_is_removed_with_no_further_input(tg):
    await tg.say("/new Anna Bruno", "/hand 0 25")
    await tg.fake.until(lambda: len(tg.fake.messages[tg.id]) == 1)
    assert "Hand 1" in shown(tg)


async def test_waiting_boards_merge_and_drop_no_news(tg):
    await tg.say("/new Anna Bruno Carla reentry=0")
    await hold_up(tg)
    send(tg, "/hand 0 11 12", "/standings", "/hand 0 13 99", "/hand 0 98", "/rematch")
    tapped = tap(tg, tg.key("More…"))
    await tg.fake.until(lambda: tapped in tg.fake.toasts)
    await tg.after(tg.fake.heal)
    _, announcement, board, chart = tg.events
    for news in (
        ("Bruno 11", "Carla 99", "Bruno 98", "New game"),
        ("Hand 2", "Carla is out", "Hand 3", "Bruno is out", "Anna wins"),
    ):
        assert sorted(news, key=announcement.text.index) == list(news)
    assert board.sent.buttons
    assert chart.sent.photo


@pytest.mark.parametrize("waiting", [True, False])
async def test_a_late_tap_on_a_finished_pad_changes_nothing(tg, waiting):
    await tg.say("/new Anna Bruno", "/hand 0 25", "/fix 1")
    await tg.press("Bruno")
    first, late = tg.key("30"), tg.key("31")
    if waiting:
        await hold_up(tg)
    tap(tg, first)
    send(tg, "/hand")
    tapped = tap(tg, late)
    await tg.fake.until(lambda: tapped in tg.fake.toasts)
    await tg.after(tg.fake.heal)
    assert any("Hand 1 corrected" in event.text for event in tg.fake.events)
    assert "Who closed?" in tg.fake.messages[tg.id][-1].text
    assert tg.totals["Bruno"] == 30


async def test_waiting_pad_edits_give_way_to_the_board(tg):
    await tg.say("/new Anna Bruno")
    await tg.press("Next hand", "Anna")
    await hold_up(tg)
    taps = [tap(tg, tg.key(label)) for label in ("41+", "Cards", "25", "26")]
    await tg.fake.until(lambda: taps[-1] in tg.fake.toasts)
    await tg.after(tg.fake.heal)
    [edit] = [event for event in tg.events if event.method == "editMessageText"]
    assert "Anna closed" in edit.text
    assert tg.totals["Bruno"] == 25


@pytest.mark.parametrize("trouble", ["flood", "stall"])
async def test_one_chat_in_trouble_delays_no_other(tg, trouble):
    tg.pacing = True
    await tg.restart()
    if trouble == "flood":
        tg.fake.fail("sendMessage", 429, chat_id=tg.id, times=None, retry_after=1)
    else:
        tg.fake.stall("sendMessage", 60, chat_id=tg.id)
    send(tg, "/new Anna Bruno")
    await tg.fake.until(lambda: "sendMessage" in dict(tg.fake.calls))
    send(tg, "/new Carla Zeno", chat=OTHER)
    await tg.fake.until(lambda: "New game" in shown(tg, OTHER))
    assert not shown(tg)
    assert "New game" in await tg.after(tg.fake.heal)


@pytest.mark.parametrize("status", [500, 502, 409])
async def test_a_failed_send_is_tried_again(tg, status):
    tg.fake.fail("sendMessage", status)
    assert "New game" in await tg.say("/new Anna Bruno")


async def test_a_send_that_times_out_is_tried_again(tg, monkeypatch):
    monkeypatch.setattr(transport, "_SECONDS", 1.0)
    tg.fake.stall("sendMessage", 60)
    assert "New game" in await tg.say("/new Anna Bruno")


@pytest.mark.parametrize("status", [502, 409])
async def test_polling_backs_off_and_goes_on(tg, status, caplog):
    tg.fake.fail("getUpdates", status, times=2)
    await tg.say("/new Anna Bruno", "/hand 0 25")
    assert tg.status.connected
    assert tg.hands == [{"Anna": 0, "Bruno": 25}]
    assert ("in use elsewhere" in caplog.text) == (status == 409)


async def test_a_bot_that_was_removed_keeps_the_game(tg):
    await tg.say("/new Anna Bruno")
    send(tg, "/hand 0 25")
    assert not await tg.after(tg.fake.remove_bot, tg.id, tg.user("Admin"))
    await tg.after(tg.fake.add_bot, tg.id, tg.user("Admin"))
    assert "After 1 hand" in await tg.say("/standings")
    assert len(tg.fake.refusals) == 1


async def test_a_deleted_pad_is_posted_anew(tg):
    await tg.say("/new Anna Bruno")
    await tg.press("Next hand", "Anna")
    tg.fake.delete(tg.key("25").message)
    assert "Anna closed" in await tg.press("25")
    assert [event.method for event in tg.events] == ["sendMessage"]


async def test_an_edit_that_changes_nothing_is_a_success(tg):
    await tg.say("/new Anna Bruno")
    await tg.press("Next hand", "Anna")
    key = tg.key("41+")
    assert not await tg.press(key, key)
    assert "not modified" in tg.fake.refusals[0]


async def test_a_tap_too_old_to_answer_still_counts(tg):
    await tg.say("/new Anna Bruno", "/hand 0 25")
    tg.fake.fail("answerCallbackQuery", 400, "Bad Request: query is too old")
    assert "Undone" in await tg.press("Undo")
    assert tg.hands == []


async def test_news_undelivered_at_a_stop_is_announced_once_after_it(tg):
    tg.topic = 7
    await tg.say("/new Anna Bruno")
    tg.fake.fail("sendMessage", 502, times=None)
    tg.fake.say(tg.id, tg.user("Anna"), "/hand 0 101", topic=7)
    await tg.fake.until(lambda: tg.fake.refusals)
    await tg.stop()
    tg.fake.heal()
    await tg.start()
    await tg.restart()
    told = "\n".join(event.text for event in tg.fake.events)
    assert [told.count(news) for news in ("New game", "Bruno is out", "wins")] == [1, 1, 1]
    assert {message.topic for message in tg.fake.messages[tg.id]} == {7}


@pytest.mark.parametrize("status", [400, 500])
async def test_a_chart_that_cannot_be_uploaded_holds_nothing_up(tg, status):
    tg.fake.fail("sendPhoto", status, times=None)
    assert "Anna wins" in await tg.say("/new Anna Bruno", *["/hand 0 40 anyway"] * 3)
    assert "didn't get through" in tg.heard
    await tg.restart()
    assert "New game" in await tg.press("Rematch")
    assert shown(tg).count("wins") == 1
