"""What the bot takes from Telegram, and what it leaves alone."""

import pytest

from bot.app.wiring import features
from bot.engine.session import Session
from bot.storage import inbox
from tests.fakes.telegram import User
from tests.fakes.telegram_people import STAND_IN

SHEET = b"Anna,Bruno\n0,90\n0,25\n"


async def stored(tg):
    async with tg.keeper.database.transaction() as sql:
        return [tuple(row) for row in await sql.rows("SELECT payload FROM inbox")]


async def test_the_menu_is_set_in_both_languages(tg):
    await tg.fake.until(lambda: len(tg.fake.descriptions) == 4)
    english, italian = ([c["command"] for c in tg.fake.menus[code]] for code in ("", "it"))
    assert italian == [features().find(name).name_in("it") for name in english]
    assert {"new", "hand", "help"} < set(english)
    assert len(english) <= 12
    assert not {"end", "cancel", "leave", "forget", "undo", "decline", "rematch"} & set(english)
    assert "punti" in tg.fake.descriptions["short_description", "it"]


@pytest.mark.parametrize("privacy", [True, False])
async def test_talk_gets_silence_and_is_never_stored(tg, privacy):
    tg.fake.privacy = privacy
    await tg.say("/new Anna Bruno")
    for topic in (None, 7):
        for talk in ("pizza tonight?", "0 25", "/hand@otherbot 0 25", "/weather"):
            assert not await tg.after(tg.fake.say, tg.id, tg.user("Anna"), talk, topic=topic)
    assert not await tg.after(tg.fake.send_file, tg.id, tg.user("Admin"), "a.csv", SHEET)
    assert await stored(tg) == [(None,)]
    assert not await tg.say("thanks, bot")
    await tg.say("0 25")
    assert tg.hands == [{"Anna": 0, "Bruno": 25}]
    assert await stored(tg) == [(None,)] * 3


async def test_a_command_may_name_the_bot_in_any_case(tg):
    await tg.say("/NEW@Scala40Bot Anna Bruno", "/hand@SCALA40BOT 0 25")
    assert tg.totals == {"Anna": 0, "Bruno": 25}
    assert "don't know the command" in await tg.say("/weather@scala40bot")


async def test_being_added_by_the_link_is_greeted_once(tg):
    date = tg.now()
    assert "I keep the score" in await tg.after(tg.fake.add_bot, tg.id, tg.user("Anna"), date=date)
    await tg.after(tg.fake.say, tg.id, tg.user("Anna"), "/start@scala40bot true", date=date)
    assert len(tg.fake.events) == 1
    assert "I keep the score" in await tg.say("/start")


async def test_a_redelivered_update_takes_effect_once(tg):
    await tg.say("/new Anna Bruno")
    await tg.stop()
    update = tg.fake.push(tg.fake.say(tg.id, tg.user("Anna"), "/hand 0 25"))
    await tg.start()
    await tg.restart()
    assert not await tg.after(tg.fake.push, update)
    assert tg.hands == [{"Anna": 0, "Bruno": 25}]


async def test_update_ids_may_jump_backwards(tg):
    await tg.say("/new Anna Bruno", "/hand 0 25 anyway")
    message = tg.update["message"] | {"message_id": 90}
    await tg.after(tg.fake.push, {"update_id": 7, "message": message})
    await tg.say("/hand 0 1 anyway")
    assert tg.totals["Bruno"] == 51


def undo_with(**fields):
    sender, chat = User(1, "Anna").payload(), {"id": -77, "type": "group"}
    message = {"message_id": 1, "date": 1, "from": sender, "chat": chat, "text": "/undo"}
    return {"message": message | fields}


async def test_unreadable_updates_harm_no_other(tg):
    tg.expects_fault = True
    await tg.say("/new Anna Bruno")
    for update in (
        *({kind: junk} for kind in ("message", "callback_query") for junk in ({}, None, 7, [1])),
        undo_with(chat={"id": "nowhere", "type": "group"}),
        undo_with(migrate_from_chat_id="nowhere"),
        undo_with(date=None),
        undo_with(text=40),
    ):
        tg.fake.push(update)
    await tg.say("/hand 0 25")
    assert not any(payload for (payload,) in await stored(tg))
    await tg.restart()
    await tg.say("/hand 0 5")
    assert tg.totals["Bruno"] == 30


async def test_half_an_emoji_does_not_cost_the_message(tg):
    chat = {"id": tg.id, "type": "supergroup", "title": "Cards \ud83c"}
    await tg.after(tg.fake.say, tg.id, User(1, "An\ud83c"), "/new Anna\ud83c @bruno", chat=chat)
    assert list(tg.totals) == ["Anna?", "@bruno"]


async def test_an_update_that_raises_is_apologised_for_and_set_aside(tg, monkeypatch):
    tg.expects_fault = True
    await tg.say("/new Anna Bruno")
    with monkeypatch.context() as patch:
        patch.setattr(Session, "run", lambda *_: 1 / 0)
        assert "Sorry" in await tg.say("/hand 0 99")
    await tg.restart()
    await tg.say("/hand 0 25")
    assert tg.hands == [{"Anna": 0, "Bruno": 25}]


async def test_a_locked_database_confirms_nothing_until_it_is_released(tg, locked, caplog):
    await tg.say("/new Anna Bruno")
    await tg.restart()
    with locked(tg):
        for line in ("/hand 0 25", "/hand 5 0"):
            tg.fake.say(tg.id, tg.user("Anna"), line)
        await tg.fake.until(lambda: "Cannot save" in caplog.text)
        assert (tg.fake.unconfirmed, len(tg.fake.events)) == (2, 1)
    await tg.settle()
    await tg.refresh()
    assert tg.hands == [{"Anna": 0, "Bruno": 25}, {"Anna": 5, "Bruno": 0}]


async def test_a_stored_update_waits_out_a_lock(tg, locked, caplog):
    tg.fake.stall("getChatAdministrators", 60)
    tg.fake.say(tg.id, tg.user("Admin"), "/lock")
    await tg.fake.until(lambda: "getChatAdministrators" in dict(tg.fake.calls))
    with locked(tg):
        tg.fake.heal()
        await tg.fake.until(lambda: "Cannot save" in caplog.text)
        assert not tg.fake.events
    await tg.settle()
    assert [event.text[:6] for event in tg.fake.events] == ["Locked"]
    async with tg.keeper.database.transaction() as sql:
        assert not await inbox.waiting(sql, "telegram:")


async def test_each_topic_has_its_game_and_its_replies(tg):
    for tg.topic, players in ((7, "Anna Bruno"), (8, "Carla Zeno"), (None, "Dino Elsa")):
        await tg.say(f"/new {players}", "0 25")
        assert [event.sent.topic for event in tg.events] == [tg.topic]
    await tg.press("Next hand")
    assert [len(game["hands"]) for game in tg.games] == [1, 1, 1]


async def test_an_ordinary_reply_is_no_topic(tg):
    await tg.say("/new Anna Bruno", "0 25")
    assert tg.update["message"]["message_thread_id"]
    assert (tg.totals["Bruno"], tg.events[0].sent.topic) == (25, None)


async def test_a_tap_on_an_inaccessible_message_works_only_at_its_own_table(tg):
    await tg.say("/new Anna Bruno", "/hand 0 25")
    general = tg.key("Undo")
    tg.topic = 7
    await tg.say("/new Carla Zeno", "/hand 0 40")
    for key, topic, hands in ((tg.key("Undo"), 7, [1, 0]), (general, None, [0, 0])):
        await tg.after(tg.fake.tap, key.message, tg.user("Anna"), key.data, accessible=False)
        assert [event.sent.topic for event in tg.events] == [topic]
        assert [len(game["hands"]) for game in tg.games] == hands


async def test_an_anonymous_admin_keeps_score_but_is_nobodys_seat(tg):
    async def say(line, speaks_for=tg.id):
        chat = {"id": speaks_for, "type": "supergroup", "title": "Card night"}
        return await tg.after(tg.fake.say, tg.id, STAND_IN, line, sender_chat=chat)

    await tg.say("/new Anna Bruno")
    assert "Only whoever" in await say("/lock", speaks_for=-1_000_000_000_999)
    assert "Locked" in await say("/lock")
    await say("/hand 0 25")
    assert "anonymously" in await say("/me Anna")
    assert "anonymously" in await say("/join")
    assert tg.totals == {"Anna": 0, "Bruno": 25}


async def test_mentions_are_found_after_emoji(tg):
    async def say(line):
        mentions = {"Carla Rossi": User(3, "Carla")}
        await tg.after(tg.fake.say, tg.id, tg.user("Anna"), line, mentions=mentions)

    await say("/new Al🃏🃏 Carla Rossi @bruno_tg")
    await say("/hand Al🃏🃏 0, @Bruno_TG 25, Carla Rossi 40")
    assert list(tg.totals.values()) == [0, 40, 25]
    assert list(tg.totals)[1] == "Carla"


@pytest.mark.parametrize("way", ["caption", "prompt", "reply to the file", "private"])
async def test_a_file_is_imported(tg, way):
    if way == "private":
        tg.id = 9
    sending = tg.fake.send_file, tg.id, tg.user("Admin"), "old.csv", SHEET
    if way == "prompt":
        await tg.send_file("old.csv", SHEET)
    else:
        await tg.after(*sending, caption="/import" if way == "caption" else None)
    if way == "reply to the file":
        await tg.after(tg.fake.say, tg.id, tg.user("Admin"), "/import", reply_to=tg.update)
    assert "Imported 1 game" in await tg.press("Import", by="Admin")
    assert tg.totals == {"Anna": 0, "Bruno": 115}


@pytest.mark.parametrize(("method", "status"), [("getFile", 400), ("file", 404), ("file", 502)])
async def test_a_failed_download_can_be_tried_again(tg, method, status):
    tg.fake.fail(method, status)
    assert "could not get that file" in await tg.send_file("old.csv", SHEET)
    assert "To import: 1 game" in await tg.send_file("old.csv", SHEET)
