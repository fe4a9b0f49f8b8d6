"""Several games in one chat."""

from datetime import timedelta

import pytest

from bot.app.wiring import features
from bot.features.tables import locating
from core.store import tables

FIRST, SECOND = "/new Anna Bruno", "/new Mara Nino table=2"


def totals(chat):
    """Each game's totals, in the order that the games began."""
    return [{p["name"]: p["total"] for p in game["players"]} for game in chat.games]


async def two_tables(chat):
    await chat.say(FIRST, "/hand 0 5", SECOND, "/hand 0 7 table=2")


def board_with(tg, name):
    return next(m for m in reversed(tg.fake.messages[tg.id]) if m.buttons and name in m.text)


async def reply(tg, message, text, by="Zeno"):
    await tg.after(tg.fake.say, tg.id, tg.user(by), text, reply_to=message)


async def test_a_new_game_over_a_running_one_offers_another_table(chat):
    await chat.say(FIRST, "/hand 0 5")
    assert "Table" not in chat.heard
    await chat.say("/new Mara Nino limit=151")
    assert chat.labels[-1] == "Another table"
    assert "Table 2" in await chat.press("Another table")
    first, second = chat.games
    assert (first["status"], second["status"]) == ("playing", "playing")
    assert second["table"] == first["table"] + "#2"
    assert second["rules"]["limit"] == 151


async def test_a_game_with_no_hand_can_be_kept_too(chat):
    await chat.say(FIRST + " limit=201", "/new Mara Nino")
    await chat.press("Keep that game too")
    running = [game for game in chat.games if game["status"] == "playing"]
    assert [(g["players"][0]["name"], g["rules"]["limit"]) for g in running] == [
        ("Mara", 101),
        ("Anna", 201),
    ]


async def test_names_and_numbers_find_their_table(chat):
    await two_tables(chat)
    assert "Table 2" in await chat.say("/hand Nino 0 Mara 10")
    assert "Table 1" in await chat.say("/hand Bruno 20")
    await chat.say("/hand Anna closed", "/hand tavolo=2 3 0", "/fix 1 Nino 8")
    assert totals(chat) == [{"Anna": 0, "Bruno": 25}, {"Mara": 13, "Nino": 8}]


async def test_pairs_and_nicknames_find_their_table(chat):
    await chat.say(FIRST, "/new Ida+Luca Mara+Nino table=2", "/hand Luca 0 Nino 12")
    assert totals(chat)[1] == {"Ida+Luca": 0, "Mara+Nino": 12}


@pytest.mark.every_platform
async def test_with_no_clue_it_asks_and_keeps_what_was_typed(chat):
    await two_tables(chat)
    assert "Which table" in await chat.say("/hand 0 30")
    keys = chat.keys
    assert chat.labels == ["Table 1: Anna, Bruno", "Table 2: Mara, Nino"]
    await chat.say("/hand Anna 0 Bruno 3")  # The question outlasts a step, and a restart.
    await chat.restart()
    await chat.press(keys[1])
    await chat.press(keys[1])
    assert totals(chat) == [{"Anna": 0, "Bruno": 8}, {"Mara": 0, "Nino": 37}]


async def test_a_wrong_answer_can_be_put_right(chat):
    await chat.say(FIRST, "/new Mara Nino Olga table=2", "/hand 0 30 40")
    wrong, right = chat.keys
    await chat.press(wrong)
    await chat.press(right)
    assert totals(chat) == [{"Anna": 0, "Bruno": 0}, {"Mara": 0, "Nino": 30, "Olga": 40}]


async def test_plain_text_is_kept_too(terminal):
    await two_tables(terminal)
    await terminal.say("0 30", "#2")
    assert totals(terminal)[1] == {"Mara": 0, "Nino": 37}


async def test_the_senders_seat_finds_the_table(group):
    await two_tables(group)
    await group.say("/me Mara", "/hand 0 30", by="Carla")
    assert totals(group)[1] == {"Mara": 0, "Nino": 37}
    await group.say("/hand 0 99", by="Carla")
    assert "over" in await group.say("/hand 0 3", by="Carla")  # Never the other table's hand.
    await group.say("/undo", by="Carla")
    assert totals(group) == [{"Anna": 0, "Bruno": 5}, {"Mara": 0, "Nino": 37}]


async def test_a_game_waits_a_week_while_others_are_played(chat):
    await chat.say(FIRST, "/hand 0 5")
    chat.ahead += timedelta(days=7)
    await chat.say(SECOND, "/hand 0 101")
    assert totals(chat) == [{"Anna": 0, "Bruno": 5}, {"Mara": 0, "Nino": 101}]
    chat.ahead += timedelta(days=1)
    assert "Anna and Bruno · 1 hand" in await chat.say("/tables")
    assert "Table" not in await chat.press("Table 1: Anna, Bruno")
    await chat.say("/hand 0 6")
    assert totals(chat)[0] == {"Anna": 0, "Bruno": 11}


@pytest.mark.every_platform
async def test_a_button_acts_on_its_own_table(chat):
    await chat.say(FIRST, "/hand 0 5")
    first = chat.key("Undo")
    await chat.say(SECOND, "/hand 0 7 table=2", "/hand 0 8 table=2")
    second = chat.key("Undo")
    await chat.restart()
    await chat.press(second)
    await chat.press(first)
    assert totals(chat) == [{"Anna": 0, "Bruno": 0}, {"Mara": 0, "Nino": 7}]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/hand 0 5 table=3", "no table 3"),
        ("/new Ida Luca table=0", "table=0 is not a table"),
        ("/new Ida Luca tavolo=due", "tavolo=due is not a table"),
        ("/hand 0 5 table=1 table=2", "two tables"),
        ("/new Ida table=3", "at least 2"),
    ],
)
async def test_a_bad_table_changes_nothing(terminal, line, cause):
    await two_tables(terminal)
    before = terminal.games
    assert cause in await terminal.say(line)
    assert terminal.games == before


async def test_what_is_about_the_whole_chat_asks_for_no_table(chat):
    await two_tables(chat)
    for line in ("/history", "/help", "/leaderboard", "/count K Q", "/sheet 2", "/tables"):
        assert "Which table" not in await chat.say(line)


async def test_a_reply_finds_its_board_and_talk_gets_silence(tg):
    await two_tables(tg)
    await reply(tg, board_with(tg, "Bruno"), "0 10")
    await reply(tg, board_with(tg, "Nino"), "0 20")
    await reply(tg, board_with(tg, "Nino"), "Anna 0 Bruno 3")  # The nearest board, not theirs.
    assert totals(tg) == [{"Anna": 0, "Bruno": 18}, {"Mara": 0, "Nino": 27}]
    await tg.say("/tables")
    await reply(tg, tg.fake.messages[tg.id][-1], "what a lovely evening")
    assert tg.heard == ""


async def test_an_edit_corrects_the_hand_at_its_own_table(tg):
    await two_tables(tg)
    await reply(tg, board_with(tg, "Nino"), "0 20")
    await tg.after(tg.fake.edit, tg.update, "0 21")
    assert totals(tg) == [{"Anna": 0, "Bruno": 5}, {"Mara": 0, "Nino": 28}]


@pytest.mark.every_platform
async def test_each_table_keeps_its_own_live_board(group):
    await two_tables(group)
    await group.say("/hand Anna 0 Bruno 3", "/hand Mara 0 Nino 3", "/hand Anna 0 Bruno 2")
    boards = [message for message in await group.tidied() if message.buttons]
    assert len(boards) == 2


async def test_a_lock_holds_for_all_the_chats_tables(group):
    await two_tables(group)
    await group.say("/lock")
    for line in ("/hand Mara 0 Nino 9", "/new Ida Luca table=3", "/me Mara"):
        assert "locked" in await group.say(line, by="Zeno")
    await group.say("/new Ida Luca table=3", "/unlock")
    await group.say("/hand Mara 0 Nino 9", by="Zeno")
    assert totals(group)[1:] == [{"Mara": 0, "Nino": 16}, {"Ida": 0, "Luca": 0}]


@pytest.mark.every_platform
async def test_an_approval_acts_at_the_table_that_was_chosen(group):
    await group.say(FIRST, SECOND, "/hand 0 101 table=2")
    group.ahead += timedelta(hours=2)
    await group.say("/undo", by="Zeno")
    await group.press("Table 2: Mara, Nino", by="Zeno")
    await group.press(group.keys[0], by="Admin")
    assert [game["status"] for game in group.games] == ["playing", "playing"]


@pytest.mark.every_platform
async def test_tables_lists_other_chats_and_a_player_brings_the_board(group):
    await group.say(FIRST, "/hand 0 5")
    group.topic, group.channel = 77, 702
    assert "In another chat: Anna and Bruno" in await group.say("/tables")
    key = group.key("Anna, Bruno")
    assert "another chat" in await group.press(key, by="Zeno")
    await group.press(key)
    await group.say("/hand 0 6", "/hand 0 7")
    await group.press("Undo")
    assert totals(group) == [{"Anna": 0, "Bruno": 11}]


async def test_tables_gives_the_date_that_a_game_was_entered_for(terminal):
    await terminal.say(f"{FIRST} date=24/12/2020", "/hand 0 5", SECOND)
    assert "2020" in await terminal.say("/tables")


async def test_a_button_from_another_group_is_out_of_date(tg):
    await two_tables(tg)
    key, home = tg.key("Undo"), tg.id
    tg.id -= 1
    await tg.say(FIRST)
    await tg.after(tg.fake.tap, tg.fake.messages[tg.id][-1], tg.user("Anna"), key.data)
    tg.id = home
    await tg.refresh()
    assert totals(tg)[1] == {"Mara": 0, "Nino": 7}
    assert "out of date" in tg.heard


async def test_a_chat_with_one_table_asks_nothing_more_of_the_database(terminal, monkeypatch):
    await terminal.say(FIRST)
    monkeypatch.delattr(tables, "summaries")
    await terminal.say("/hand 0 5", "0 6")
    assert totals(terminal) == [{"Anna": 0, "Bruno": 11}]


def test_commands_are_sorted_by_their_real_names():
    listed = locating.OF_CHAT | locating.AT_ANY_TABLE | locating.AFTER_THE_END
    assert listed <= {command.name for command in features().commands}


async def tap_a_hand(chat, closer, others, count):
    await chat.press("Next hand", closer)
    if getattr(chat, "exchange", None) and chat.exchange.modal:
        await chat.answer(*[count] * others)
    else:
        await chat.press(*[count] * others)


@pytest.mark.every_platform
async def test_a_two_table_christmas_with_a_pot_by_taps_alone_across_a_restart(chat):
    await chat.say("/new Anna Bruno Carla Mara Nino", "/hand 0 2 2 2 2", "/end")  # Last year.
    chat.ahead += timedelta(days=365)
    await chat.press("New game", "Anna", "Bruno", "Carla", "Start")
    await chat.press("Play for a stake…", "Stake of €2.00")
    await tap_a_hand(chat, "Anna", 2, "25")
    await chat.press("More…", "Next page", "New game", "Mara", "Nino", "Start", "Another table")
    assert "Table 2" in chat.heard
    assert "Pot: €4.00" in await chat.press("Play for a stake…", "Stake of €2.00")
    await tap_a_hand(chat, "Nino", 1, "30")
    await chat.restart()
    await chat.press("More…", "Next page", "Tables")
    second = chat.key("Table 2: Mara, Nino")
    await chat.press("Table 1: Anna, Bruno, Carla")
    await tap_a_hand(chat, "Bruno", 2, "10")
    await chat.press("More…", "End here")
    assert "not counted" in await chat.press(chat.keys[0], "Settle up")
    await chat.press(second, "More…", "End here")
    await chat.press(chat.keys[0], "Settle up")
    balances = {p["name"]: p["balance"] for game in chat.games[1:] for p in game["players"]}
    assert balances == {"Anna": 400, "Bruno": -200, "Carla": -200, "Mara": -200, "Nino": 200}
    assert chat.heard.count(" pays ") == 3


@pytest.mark.parametrize("asked", ["year in review", "who won the most this year?"])
async def test_a_question_about_the_group_needs_no_table(tg, asked):
    await tg.say("/new Anna Bruno hands=1", "/hand 0 10", "/new Carla Dino hands=1 table=2")
    heard = await tg.say("/hand Carla 0 Dino 20", "/leaderboard", asked)
    assert "Which table" not in heard
    assert "Carla" in heard


async def test_a_table_that_is_named_in_words_is_the_one_meant(tg):
    await tg.say("/new Anna Bruno", "/new Carla Dino table=2", "/hand Carla 0 Dino 20")
    await tg.say("/hand Anna 0 Bruno 10", "undo table 2")
    await tg.press("Undo")
    assert [len(game["hands"]) for game in tg.games] == [1, 0]
