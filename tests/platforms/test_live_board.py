"""One live board for each game, few messages, and one sound."""

import re
import time

import pytest

from bot.adapters.discord import channels
from bot.adapters.telegram import flood_control, tidying, transport
from tests.chats import WEB_URL, DiscordChat, TelegramChat, TerminalChat
from tests.fakes.discord import Member
from tests.fakes.telegram import User

PLAYERS = ("Anna", "Bruno", "Carla", "Zeno")
NEW = f"/new {' '.join(PLAYERS)} reentry=0"
# Zeno goes out in the third hand, Carla in the fifth and Bruno in the sixth.
HANDS = [(0, 12, 20, 38), (9, 0, 25, 35), (0, 30, 14, 33), (11, 28, 0), (0, 17, 44), (0, 21)]
NEWS = ("Zeno is out", "Carla is out", "Bruno is out", "Anna wins")


def text_of(message):
    return message.markdown if hasattr(message, "markdown") else message.text


async def boards(chat):
    return [message for message in await chat.tidied() if message.buttons]


async def by_taps(chat, counts):
    await chat.press("Next hand", PLAYERS[counts.index(0)])
    others = [count for count in counts if count]
    if isinstance(chat, DiscordChat):
        return await chat.answer(*map(str, others))
    for count in others:
        await chat.press(*["41+"] if count > 40 else [], str(count))
    return None


async def typed(chat, counts):
    await chat.say("/hand " + " ".join(map(str, counts)))


async def each_their_own(chat, counts):
    for player, count in zip(PLAYERS, counts, strict=False):
        await chat.say(f"/hand {player} {count}", by=player)


def ever_posted(chat):
    if isinstance(chat, TelegramChat):
        return [event.sent for event in chat.fake.events if event.method.startswith("send")]
    return [message for message in dict.fromkeys(chat.fake.writes) if not message.ephemeral]


@pytest.mark.parametrize(("play", "messages"), [(by_taps, 6), (typed, 11), (each_their_own, 17)])
@pytest.mark.every_platform
async def test_messages_and_sounds_of_a_six_hand_game(group, play, messages):
    """The figures in docs/performance.md."""
    await group.say(NEW)
    for counts in HANDS:
        await play(group, counts)
        assert len(await boards(group)) == 1
    posted, left = ever_posted(group), await group.tidied()
    assert len(posted) == messages
    [loud] = [message for message in posted if not message.silent]
    assert "Anna wins" in text_of(loud)
    assert len(left) == 5  # Two eliminations, the win, the buttons for another game, the chart.
    await group.press("Rematch")
    await by_taps(group, HANDS[0])
    assert await group.tidied() == left
    assert all(news in "".join(map(text_of, left)) for news in NEWS)


async def test_a_whole_evening_with_pacing_and_flood_limits(tg, monkeypatch):
    """Time runs thirty times as fast, for the bot and for the fake."""
    monkeypatch.setattr(flood_control, "CHAT", (5, 5 / 30))
    monkeypatch.setattr(flood_control, "GROUP", (20, 2.2))
    tg.pacing, tg.fake.floods, tg.fake.flood_window = True, True, 2.0
    await tg.restart()
    for play in (by_taps, typed, each_their_own):
        await (tg.press("Rematch") if tg.games else tg.say(NEW))
        for counts in HANDS:
            await play(tg, counts)
    assert [game["winners"] for game in tg.games] == [["Anna"]] * 3
    assert "429" not in str(tg.fake.refusals)
    assert len(await boards(tg)) == 1
    left = "".join(map(text_of, await tg.tidied()))
    assert [left.count(news) for news in NEWS] == [3] * 4
    assert "Anna 3" in left


@pytest.mark.every_platform
async def test_counts_edit_one_message_in_seat_order_and_leave_the_board_to_reply_to(group):
    await group.say(NEW)
    [board] = await boards(group)
    await group.say("/hand Zeno 9")
    await group.restart()
    await group.say("/hand Bruno 7")
    first, so_far = await group.tidied()
    assert first is board
    assert "Bruno: 7\nZeno: 9" in text_of(so_far)


async def test_a_menu_leads_back_to_the_board(tg):
    await tg.say(NEW, "/hand 0 5 2 3")
    [board] = await tg.tidied()
    for item in (["Rules", "Limit"], ["Next page", "History"], ["End here", "No"], []):
        await tg.press("More…", *item, "‹ Board")
        assert "Next hand" in tg.labels
    await tg.press("Next hand", "⌫")
    assert await tg.tidied() == [board]
    assert board.styles == {"Next hand": "primary"}


@pytest.mark.parametrize("trouble", ["deleted", "refused"])
@pytest.mark.every_platform
async def test_a_board_that_cannot_be_edited_is_posted_anew(group, trouble):
    await group.say(NEW)
    [board] = await boards(group)
    if isinstance(group, DiscordChat) and trouble == "deleted":
        group.fake.delete(board)
    elif isinstance(group, DiscordChat):
        group.fake.fail("/callback", 400)
    elif trouble == "deleted":
        group.fake.delete(board)
    else:
        group.fake.fail("editMessageText", 400, "Bad Request: message can't be edited")
    await by_taps(group, HANDS[0])
    [new] = await boards(group)
    assert new is not board
    assert len(group.hands) == 1


async def test_a_tap_on_a_board_that_is_about_to_be_removed_does_not_revive_it(tg):
    await tg.say(NEW)
    old = tg.key("More…")
    tg.fake.stall("deleteMessage", 60)
    await tg.say("/hand 0 5 2 3")
    await tg.fake.until(lambda: "deleteMessage" in dict(tg.fake.calls))
    assert "Hand 2" in await tg.say("/hand 0 5 2 4")  # The removal holds nothing up.
    await tg.press(old)
    tg.fake.heal()
    assert old.message not in await tg.tidied()
    assert any(label == "Next hand" for m in await boards(tg) for label, _ in m.buttons[-1])


async def test_a_board_too_old_to_delete_loses_its_buttons(tg):
    await tg.say(NEW)
    [old] = await boards(tg)
    old.date = int(time.time()) - 3 * 24 * 3600
    await tg.say("/hand 0 5 2 3")
    assert [bool(message.buttons) for message in await tg.tidied()] == [False, True]


async def test_tidying_spends_none_of_the_allowance(tg, monkeypatch):
    monkeypatch.setattr(flood_control, "CHAT", (5, 0.01))
    tg.pacing, tg.fake.floods = True, True
    await tg.restart()
    await tg.say("/new Anna Bruno", *(f"/hand 0 {n % 2 + 2}" for n in range(19)))
    assert (len(tg.fake.events), len(await tg.tidied())) == (20, 1)
    assert "429" not in str(tg.fake.refusals)


@pytest.mark.parametrize("calls", range(4))
async def test_a_stop_between_any_two_calls_leaves_a_board_and_every_announcement(tg, calls):
    await tg.say(NEW)
    await tg.tidied()

    def cut_off(_=None):
        if len(tg.fake.events) > calls:
            for method in ("sendMessage", "editMessageText", "deleteMessage"):
                tg.fake.fail(method, 502, times=None)

    tg.fake.on_event = cut_off
    cut_off()
    for line in ("/hand 0 5 5 101", "/hand 0 101 101"):
        tg.fake.say(tg.id, tg.user("Anna"), line)
        await tg.fake.until(lambda: not tg.fake.unconfirmed)
        await tg.fake.until(lambda: tg.fake.refusals or not tg.status.busy)
    await tg.stop()
    tg.fake.on_event = None
    tg.fake.heal()
    await tg.start()
    [board] = await boards(tg)
    left = "".join(map(text_of, await tg.tidied()))
    assert all(news in left for news in NEWS)
    assert "New game" in await tg.after(tg.fake.tap, board, tg.user("Anna"), board.buttons[0][0][1])


async def test_on_discord_a_pad_that_missed_its_last_edit_becomes_the_board(dc):
    await dc.say(NEW)
    await dc.press("Next hand", "Anna")
    dc.fake.deadline = 0
    await dc.answer("5", "5", "101")
    dc.fake.deadline = 3
    await dc.restart()
    assert "Zeno is out" in await dc.press("Anna")
    [board] = await boards(dc)
    assert "Next hand" in dict(board.buttons[-1] + board.buttons[0])


async def test_a_board_that_could_not_be_deleted_is_tried_again(tg, monkeypatch):
    monkeypatch.setattr(tidying, "_RETRY_SECONDS", 0.01)
    await tg.say(NEW)
    tg.fake.fail("deleteMessage", 502, times=2)
    await tg.say("/hand 0 5 2 3")
    assert len(await boards(tg)) == 1


async def test_on_discord_it_is_tried_again_after_the_next_input(dc):
    await dc.say(NEW)
    dc.fake.fail("DELETE", 400)
    await dc.say("/hand 0 5 2 3", "/standings")
    assert len(await boards(dc)) == 1


async def test_a_stalled_board_that_gets_through_after_all_is_removed(tg, monkeypatch):
    monkeypatch.setattr(transport, "_SECONDS", 0.5)
    tg.fake.stall("sendMessage", 60)
    await tg.say(NEW)
    [board] = await boards(tg)
    tg.fake.heal()
    await tg.fake.until(lambda: len(tg.fake.events) > 1 and tg.fake.messages[tg.id] == [board])


@pytest.mark.every_platform
async def test_the_pages_links_can_be_opened(chat):
    heard = await chat.say("/screen")
    score, watch = re.findall(rf"{WEB_URL}/#[\w-]+", heard)
    if isinstance(chat, TerminalChat):
        assert f"{score} [↗ Keep score]" in heard
    else:
        assert chat.keys[0].message.links == {"Keep score": score, "Watch": watch}


@pytest.mark.every_platform
async def test_an_address_that_no_button_can_hold_is_still_given(group, monkeypatch):
    monkeypatch.setattr("tests.chats.WEB_URL", "http://localhost:8040")
    await group.restart()
    assert "http://localhost:8040/#" in await group.say("/screen")
    assert not group.keys[0].message.links


async def test_an_anonymous_admins_prompt_hides_their_name_and_takes_their_reply(tg):
    tg.fake.anonymous.add(tg.user("Admin"))
    await tg.say("/new", by="Admin")
    await tg.press("Add guests", by="Admin")
    assert "Admin" not in tg.heard
    assert "tg://" not in tg.latest.html
    assert "2. Pia" in await tg.answer("Dino, Pia", by="Admin")


async def test_a_prompt_is_for_its_asker_alone_and_is_then_removed(tg):
    await tg.say("/new")
    await tg.press("Add guests")
    prompt = tg.fake.prompt_for(tg.id, tg.user("Anna"))
    assert prompt
    assert not tg.fake.prompt_for(tg.id, tg.user("Bruno"))
    assert not await tg.after(
        tg.fake.say, tg.id, tg.user("Bruno"), "arrivo tra poco", reply_to=prompt
    )
    assert "2. Pia" in await tg.after(tg.fake.say, tg.id, tg.user("Anna"), "Dino, Pia")
    [lobby] = await tg.tidied()
    assert "arrivo" not in lobby.text


async def test_after_another_bot_a_reply_to_the_board_is_still_heard(tg):
    assert "reply to this message" in await tg.say("/new Anna Bruno")
    tg.fake.other_bot_posts(tg.id)
    assert not await tg.say("/hand 0 25")
    assert "Anna closed" in await tg.say("0 25")


async def test_a_group_that_bans_media_is_told_why_the_file_is_missing(tg):
    tg.fake.media = False
    await tg.say("/new Anna Bruno", "/hand 0 25")
    for line in ("/chart", "/export"):
        assert "not allowed to send pictures or files" in await tg.say(line)


@pytest.mark.every_platform
async def test_a_short_game_gets_no_chart(chat):
    assert "Anna wins" in await chat.say("/new Anna Bruno", "/hand 0 60", "/hand 0 61")
    assert not chat.files


async def test_being_added_is_greeted_once_across_a_minutes_end(tg):
    date = int(time.time()) // 60 * 60 - 1
    await tg.after(tg.fake.add_bot, tg.id, tg.user("Anna"), date=date)
    await tg.after(tg.fake.say, tg.id, tg.user("Anna"), "/start@scala40bot true", date=date + 2)
    assert len(tg.fake.events) == 1


@pytest.mark.every_platform
async def test_the_language_follows_the_first_person_and_not_the_greeting(group):
    if isinstance(group, DiscordChat):
        await group.fake.join_guild(group.guild, group.channel)
        await group.fake.until(lambda: group.fake.writes)
    else:
        await group.after(group.fake.add_bot, group.id, User(7, "Ugo", None, None))
    group.locale = "it"
    assert "Nuova partita" in await group.say("/new Anna Bruno")
    group.locale = "en"
    assert "Mano 1" in await group.say("/hand 0 25")


async def test_on_discord_menus_help_and_lists_are_private_and_change_in_place(dc):
    await dc.say(NEW, "/hand 0 5 2 3")
    [board] = await dc.tidied()
    assert "Hand 1" in board.content
    assert [p["label"] for p in board.parts if p["style"] == 1] == ["Next hand"]
    await dc.press("More…")
    [menu] = dc.exchange.messages
    assert [p["label"] for p in menu.parts if p["style"] == 4] == ["End here"]
    await dc.press("Rules")
    assert dc.exchange.messages == [menu]
    for line in ("/help", "/rules", "/history", "/fix", "/sheet", "/leaderboard"):
        await dc.say(line)
    assert await dc.tidied() == [board]


async def test_discords_help_names_commands_by_mention(dc):
    await dc.restart()
    await dc.say("/language it", "/help comandi")
    assert "</undo:" in dc.markdown
    assert "/annulla" not in dc.markdown


async def test_one_pick_seats_a_table(dc):
    await dc.say("/new")
    people = [Member(100 + n, name) for n, name in enumerate(("Pia", "Ugo", "Ada"))]
    robot = Member(99, "Robot", bot=True)
    await dc.after(dc.fake.pick(dc.key("Start").message, dc.user("Anna"), [*people, robot]))
    await dc.press("Start")
    assert list(dc.totals) == ["Pia", "Ugo", "Ada"]
    await dc.after(dc.fake.slash(dc.guild, dc.channel, people[1], "hand", "25"))
    assert "Ugo: 25" in dc.heard


async def test_nobody_is_an_admin_in_a_group_dm(dc):
    dc.guild, dc.channel = None, 703
    dc.fake.group_dms.add(703)
    await dc.say("/new Anna Bruno", "/forget group")
    assert "Yes, erase everything" not in dc.labels


async def test_a_self_hosted_server_gives_files_as_paths(tg, tmp_path):
    tg.fake.local_files = tmp_path
    assert "To import: 1 game" in await tg.send_file("old.csv", b"Anna,Bruno\n0,90\n0,25\n")


async def test_a_tap_that_has_expired_still_counts(tg):
    await tg.say("/new Anna Bruno", "/hand 0 25")
    tg.fake.tap_seconds = 0
    assert "Undone" in await tg.press("Undo")


async def test_a_rush_on_discord_leaves_old_boards_for_a_quieter_moment(dc, monkeypatch):
    await dc.say(NEW)
    for _ in range(channels._CLEAN_UPS_A_MINUTE // 2 + 1):  # Two inputs each.
        await dc.say("/standings", by="Bruno")
        await dc.say("/standings", by="Carla")
    assert len(await boards(dc)) > 1
    monkeypatch.setattr(channels, "monotonic", lambda: time.monotonic() + 60)
    await dc.say("/standings")
    assert len(await boards(dc)) == 1


async def test_a_tournaments_entrants_can_be_picked_from_the_members(dc):
    await dc.say("/tournament")
    people = [Member(100 + n, f"Player {n}", "en-US") for n in range(25)]
    await dc.after(dc.fake.pick(dc.key("Add guests").message, dc.user("Anna"), people))
    assert all(person.name in dc.heard for person in people)
