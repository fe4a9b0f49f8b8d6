"""Several people in one chat: who is who, and who may do what."""

import sqlite3
from dataclasses import replace

import pytest

from tests.chats import TelegramChat


@pytest.mark.every_platform
async def test_each_linked_player_sends_their_own_count(group):
    await group.say("/new Anna Bruno Carla", "/me Anna")
    await group.say("/me br", by="Bruno")
    await group.say("25", by="Bruno")
    await group.say("ho chiuso, Carla 40")
    assert group.hands == [{"Anna": 0, "Bruno": 25, "Carla": 40}]
    assert "Still missing: Anna and Carla" in await group.say("25", by="Bruno")


async def test_a_linked_seat_is_taken_over_only_by_an_admin(group):
    await group.say("/new Anna Bruno", "/me Anna")
    assert "linked to someone else" in await group.say("/me Anna", by="Zeno")
    assert "You are Anna" in await group.say("/me Anna", by="Admin")


async def test_bare_join_and_leave_mean_the_sender(group):
    await group.say("/new Anna Bruno")
    await group.say("/join", by="Zeno")
    assert "Zeno leaves" in await group.say("/leave", by="Zeno")


async def test_a_question_is_about_whoever_asked(group):
    await group.say("/new Anna Bruno Carla", "/me Anna")
    await group.say("/me Bruno", by="Bruno")
    await group.say("/hand me 5 Carlla 9", by="Bruno")
    await group.press("✓")
    assert group.totals == {"Anna": 0, "Bruno": 5, "Carla": 9}


async def test_editing_a_message_corrects_its_hand(tg):
    await tg.say("/new Anna Bruno Carla", "/hand 0 25 40 x2")
    first = tg.update
    await tg.say("/hand 5 0 5")
    second = tg.update
    assert await tg.after(tg.fake.edit, first, "/hand 0 25 40 x2") == ""
    assert "Hand 1 corrected" in await tg.after(tg.fake.edit, first, "/hand 0 25 41")
    assert "changed nothing" in await tg.after(tg.fake.edit, first, "/hand 0 25")
    assert tg.totals == {"Anna": 5, "Bruno": 25, "Carla": 46}
    await tg.say("/undo", "/undo", "/hand 3 2 0")
    assert "changes nothing" in await tg.after(tg.fake.edit, second, "/hand 9 0 9")
    assert tg.hands[1] == {"Anna": 3, "Bruno": 2, "Carla": 0}


async def test_editing_part_of_a_hand_and_other_commands(tg):
    await tg.say("/new Anna Bruno Carla")
    new = tg.update
    await tg.say("Bruno 25")
    part = tg.update
    await tg.after(tg.fake.edit, part, "Bruno 26")
    await tg.say("Anna 0 Carla 4")
    assert tg.totals["Bruno"] == 26
    await tg.after(tg.fake.edit, part, "Bruno 27")
    assert await tg.after(tg.fake.edit, new, "/new Dino Elena") == ""
    assert tg.totals == {"Anna": 0, "Bruno": 27, "Carla": 4}


async def test_an_edit_withdraws_what_the_message_said_before(tg):
    await tg.say("/new Anna Bruno Carla", "Anna closed in hand")
    closed = tg.update
    await tg.say("Bruno 25")
    part = tg.update
    assert "Still missing: Bruno" in await tg.after(tg.fake.edit, part, "Carla 25")
    await tg.say("Bruno 4")
    await tg.after(tg.fake.edit, closed, "Anna closed")
    assert "Carla with no score" in await tg.after(tg.fake.edit, part, "Bruno 25")
    assert tg.hands == [{"Anna": 0, "Bruno": 4, "Carla": 25}]


async def test_a_refused_hand_can_be_mended_by_editing_until_the_game_moves_on(tg):
    await tg.say("/new Anna Bruno Carla", "/hand 0 25")
    await tg.after(tg.fake.edit, tg.update, "/hand 0 25 40")
    await tg.say("/hand 0 1")
    retyped = tg.update
    await tg.say("/hand 0 1 2 anyway")
    assert await tg.after(tg.fake.edit, retyped, "/hand 0 1 2 anyway") == ""
    await tg.say("/hand Anna 0 Brunno 5 Carla 6")
    asked = tg.update
    await tg.press("✓")
    await tg.after(tg.fake.edit, asked, "/hand Anna 0 Bruno 7 Carla 6")
    assert tg.totals == {"Anna": 0, "Bruno": 33, "Carla": 48}


async def test_an_echo_is_noticed_across_an_elimination_and_in_parts(group):
    await group.say("/new Anna Bruno Carla", "/hand 0 5 101")
    assert "already in" in await group.say("/hand 0 5 101", by="Bruno")
    await group.say("/reenter", by="Carla")
    assert "already recorded" in await group.say("/hand 0 5 101", by="Bruno")
    assert "just recorded" in await group.say("/hand Bruno 5", by="Bruno")
    assert len(group.hands) == 1


async def test_talk_in_reply_to_the_bot_gets_silence(tg):
    await tg.say("/new Anna Bruno")
    assert await tg.say("che sfortuna!") == ""


async def test_rename_mends_and_merges(chat):
    await chat.say("/new Ana Bruno", "/hand 0 101", "/new Anna Maria, Brumo", "/hand 0 101")
    await chat.say("/rename Brumo Bruno", "/rename Anna Maria Anna", "/rename Ana Anna")
    assert [game["winners"] for game in chat.games] == [["Anna"], ["Anna"]]
    assert "Wins: 2 (100%)" in await chat.say("/stats Anna")
    await chat.say("/undo")
    assert [game["winners"] for game in chat.games] == [["Ana"], ["Anna"]]


@pytest.mark.parametrize(
    "line",
    ["/hand 0 1", "/undo", "/end", "/me Bruno", "/join", "/rules free", "/new A B", "/unlock"],
)
async def test_a_lock_keeps_strangers_out(group, line):
    await group.say("/new Anna Bruno", "/hand 0 5", "/lock")
    before = group.games
    assert "locked" in await group.say(line, by="Zeno")
    assert group.games == before


@pytest.mark.every_platform
async def test_a_lock_lets_the_starter_seats_and_admins_in(group):
    await group.say("/new Anna Bruno")
    await group.say("/me Bruno", by="Bruno")
    assert "Only whoever started" in await group.say("/lock", by="Bruno")
    await group.say("/lock", "/hand 0 1 anyway")
    assert "locked" in await group.press("Undo", by="Zeno")
    assert "After 1 hand" in await group.say("/standings", by="Zeno")
    await group.say("/hand 0 2", by="Bruno")
    await group.say("/hand 0 3 anyway", "/unlock", by="Admin")
    await group.say("/hand 0 4", by="Zeno")
    assert group.totals["Bruno"] == 10


@pytest.mark.every_platform
async def test_forget_erases_the_group_once_an_admin_confirms(group):
    await group.say("/new Ermenegilda Bruno", "/me Ermenegilda", "/hand 0 101")
    old = group.key("Rematch")
    assert "admin" in await group.say("/forget group")
    await group.say("/forget group", by="Admin")
    assert "admin" in await group.press("Yes, erase everything")
    await group.press("Yes, erase everything", by="Admin")
    assert group.games == []
    stored = b"".join(file.read_bytes() for file in group.path.parent.glob("group.db*"))
    assert b"Ermenegilda" not in stored
    with sqlite3.connect(f"file:{group.path}?mode=ro", uri=True) as database:
        assert "\n".join(database.iterdump()).count(group.group) == 0
    assert "out of date" in await group.press(old)


@pytest.mark.every_platform
async def test_only_listed_groups_are_served(group):
    group.options["allowed"] = {"telegram:-5"}
    await group.restart()
    assert group.group in await group.say("/new Anna Bruno")
    assert await group.keeper.groups() == []
    group.options["allowed"] = {group.group}
    await group.restart()
    assert "New game" in await group.say("/new Anna Bruno")


@pytest.mark.every_platform
async def test_a_button_from_another_chat_or_made_up_changes_nothing(group):
    await group.say("/new Anna Bruno", "/hand 0 5")
    foreign = group.key("Undo")
    if isinstance(group, TelegramChat):
        group.id -= 1
    else:
        group.guild, group.channel = 800, 801
    await group.say("/new Anna Bruno", "/hand 0 5")
    own = group.key("Undo")
    for data in (foreign.data, own.data.replace("undo", "end"), "undo||a", "é|" * 9, own.data[:-1]):
        assert "out of date" in await group.press(replace(own, data=data))
    assert (group.game["status"], len(group.hands)) == ("playing", 1)


async def test_a_flood_gets_one_notice_and_then_silence(tg):
    await tg.say("/new Anna Bruno")
    sent = int(tg.now().timestamp())
    for _ in range(125):
        tg.fake.say(tg.id, tg.user("Zeno"), "/hand 0 0 anyway", date=sent)
    await tg.say("/standings")
    assert len(tg.hands) == 120
    assert sum("120 messages" in event.text for event in tg.fake.events) == 1
    await tg.after(tg.fake.say, tg.id, tg.user("Zeno"), "/hand 0 2", date=sent + 61)
    assert len(tg.hands) == 121


async def test_a_full_game_can_still_be_ended(terminal, monkeypatch):
    monkeypatch.setattr("core.moves.MAX_HANDS", 20)
    await terminal.say("/new Anna Bruno free", *["0 2 anyway"] * 20)
    assert "20 hands" in await terminal.say("0 1")
    monkeypatch.setattr("core.table.MAX_STEPS", 21)
    assert "21 steps" in await terminal.say("/undo")
    assert "Anna wins" in await terminal.say("/end")


NAMES = ["a_i*", "<b>&", "```", "@everyone", "🃏 Joker", "שרה", "=1+1", "[x](y)", "'; DROP--"]


@pytest.mark.every_platform
async def test_names_show_literally(chat):
    await chat.say(f"/new {', '.join(NAMES)}", "/hand 0 2 2 3 4 5 6 7 101")
    assert list(chat.totals) == NAMES
    await chat.say("/end", "/sheet")
    shown = chat.heard.replace("\u200b", "")
    assert all(name in shown for name in NAMES)
    await chat.say("/standings")
    figures = [line for line in chat.heard.splitlines() if line[:2] in ("1.", "5.", "6.")]
    assert [line.split()[-2:] for line in figures] == [["+0", "0"], ["+4", "4"], ["+5", "5"]]
    assert [line[3:].lstrip("\u2068")[0] for line in figures] == [NAMES[n][0] for n in (0, 4, 5)]


async def test_a_name_becomes_no_ping_and_no_command_on_telegram(tg):
    await tg.say("/new @everyone, /undo")
    html = tg.events[-1].sent.html
    assert "<code>@everyone</code>" in html
    assert " /undo" not in html
