"""Many tables in one chat keep within the platforms' limits. The fakes refuse what does not."""

import pytest

from bot.adapters.telegram.sender import Sender

NAMES = [f"{'_' * 12}{a}{b}{'*' * 15}" for a in "ABCDEFGH" for b in "abcdefgh"]
OLD, NEW = -5, -1_000_000_000_005


async def sign_up_64(chat, seats):
    await chat.say(f"/tournament seats={seats} hands=1")
    for start in range(0, 64, 16):  # A form holds only so much.
        await chat.press("Add guests")
        await chat.answer(",".join(NAMES[start : start + 16]))
    assert "(64)" in chat.heard


@pytest.mark.parametrize("seats", [2, 4])
async def test_a_draw_of_64_is_one_message_on_telegram(tg, seats):
    await sign_up_64(tg, seats)
    tg.fake.floods = True  # With no pacing, so that a flood would be refused.
    await tg.press("Draw round 1")
    assert all(name in tg.heard for name in NAMES)
    assert (len(tg.games), len(tg.events)) == (64 // seats, 1)
    told = len(tg.fake.events)
    await tg.restart()  # No table has news left to catch up on.
    assert len(tg.fake.events) == told


@pytest.mark.parametrize("seats", [2, 4])
async def test_a_draw_of_64_and_its_standings_fit_discord(dc, seats):
    await sign_up_64(dc, seats)
    await dc.press("Draw round 1")
    assert all(name in dc.heard for name in NAMES)
    assert {"Table 1", "Table 16", "Tournament standings"} < set(dc.labels)
    await dc.say("/hand 0" + " 5" * (seats - 1) + " table=1", "/tournament")
    assert {"Table 2", "Table 16", "Withdraw…"} < set(dc.labels)


@pytest.mark.every_platform
async def test_every_list_of_32_tables_fits(group):
    await group.say(f"/tournament {' '.join(f'Player{n}' for n in range(64))} seats=2 hands=1")
    await group.press("Other tables…")
    assert "Table 32" in await group.press(group.keys[15])
    await group.say("/hand 0 5")
    await group.press("Next page")
    assert "Table 17" in await group.press(group.keys[0])
    await group.say("/tournament")
    await group.press("Withdraw…", "Next page", "Next page", "Next page")
    assert "has withdrawn" in await group.press(group.keys[0])


@pytest.mark.parametrize("command_first", [False, True])
async def test_all_tables_survive_an_upgrade(tg, command_first):
    tg.id = OLD
    await tg.say("/new Anna Bruno", "/new Mara Nino table=2", "/hand 0 7 table=2")
    undo, tg.id = tg.key("Undo"), NEW
    if command_first:
        await tg.say("/new Ida Luca table=3")
    await tg.after(tg.fake.migrate, OLD, NEW, tg.user("Admin"), ["to", "from"])
    await tg.press(undo)
    assert "Table 2" in await tg.say("/hand Mara 0 Nino 9")
    assert {event.chat_id for event in tg.events} == {NEW}
    assert [game["table"] for game in tg.games][:2] == [f"telegram:{NEW}", f"telegram:{NEW}#2"]
    assert tg.games[1]["players"][1]["total"] == 9


async def test_news_that_a_crash_held_back_reaches_its_topic(tg, monkeypatch):
    tg.topic = 77
    await tg.say("/new Anna Bruno", "/new Mara Nino table=2")
    with monkeypatch.context() as patch:
        patch.setattr(Sender, "post", lambda *_: None)
        await tg.say("/hand Mara 0 Nino 9")
    await tg.restart()
    board = tg.fake.messages[tg.id][-1]
    assert (board.topic, "Table 2" in board.text, "Hand 1" in board.text) == (77, True, True)
