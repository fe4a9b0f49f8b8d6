"""A long history or a long roster holds up nobody, and fits a message."""

import asyncio
import json
import threading
from itertools import product
from string import ascii_lowercase

import pytest

from bot.features.history import highlights
from bot.features.transfer import exporting
from core import Hand, Rules, moves, scorekeeper
from core.group import Group
from tests.chats import TelegramChat

GUESTS = ["Ospite" + "".join(letters) for letters in product(ascii_lowercase[:7], repeat=3)]


async def play(chat, tables, rules=None):
    async with chat.keeper.table("elsewhere", group=chat.group) as table:
        for players in tables:
            await table.start(players, rules)
            counts = dict.fromkeys(players, 101) | {players[0]: 0}
            await table.play(moves.record(table.game, Hand.of(counts)))


@pytest.fixture
def large(monkeypatch):
    """Three games make a large group."""
    for module in (scorekeeper, exporting):
        monkeypatch.setattr(module, "LARGE_GROUP", 2)


@pytest.fixture
def stalled(monkeypatch):
    """Makes a read of the whole history wait in its thread until `go` is set."""
    begun, go = threading.Event(), threading.Event()

    def stalling(method):
        def wait_first(*arguments, **named):
            if threading.current_thread() is not threading.main_thread() and not begun.is_set():
                begun.set()
                assert go.wait(60)
            return method(*arguments, **named)

        return wait_first

    for name in ("stream", "outcomes"):
        monkeypatch.setattr(Group, name, stalling(getattr(Group, name)))
    yield begun, go
    go.set()


async def send(chat, command, text=""):
    """Sends a command without waiting for the bot, and gives a way to read the answers so far."""
    fake, user = chat.fake, chat.user("Anna")
    if isinstance(chat, TelegramChat):
        seen = len(fake.events)
        fake.say(chat.id, user, f"/{command} {text}")
        return lambda: " ".join(event.text for event in fake.events[seen:])
    exchange = await fake.slash(chat.guild, chat.channel, user, command, text or None)
    return lambda: " ".join(message.markdown for message in exchange.messages)


@pytest.mark.parametrize(
    ("command", "answer"),
    [("export", "reads it back"), ("stats", "Records"), ("leaderboard", "1.")],
)
@pytest.mark.every_platform
async def test_hands_go_ahead_of_a_long_read(group, large, stalled, command, answer):
    begun, go = stalled
    await group.say("/new Anna Bruno")
    await play(group, [["Carla", "Dino"]] * 3)
    slow = await send(group, command)
    assert await asyncio.to_thread(begun.wait, 60)
    hand = await send(group, "hand", "0 25")
    await group.fake.until(lambda: "Hand 1" in hand())
    assert answer not in slow()
    go.set()
    await group.fake.until(lambda: answer in slow())
    assert slow().count("Hand 1") == isinstance(group, TelegramChat)


async def test_what_is_erased_during_a_long_read_leaves_the_log(terminal, stalled):
    begun, go = stalled
    await play(terminal, [["Carla", "Dino"]])
    reading = asyncio.create_task(terminal.keeper.read(terminal.group, Group.outcomes))
    assert await asyncio.to_thread(begun.wait, 60)
    async with terminal.keeper.table(terminal.group) as table:
        await table.group.forget()
    scrubbing = asyncio.create_task(terminal.keeper.database.scrub())
    assert not (await asyncio.wait([scrubbing], timeout=1.2))[0]  # SQLite would give up by now.
    go.set()
    await asyncio.gather(reading, scrubbing)
    assert not any(b"Carla" in file.read_bytes() for file in terminal.path.parent.iterdir())


@pytest.mark.parametrize("form", ["json", "csv", "xlsx"])
@pytest.mark.every_platform
async def test_a_long_export_comes_in_parts_that_import(group, terminal, large, monkeypatch, form):
    monkeypatch.setattr(exporting, "MAX_BYTES", 12_000)
    await group.say("/season Winter", by="Admin")
    await play(group, [["Carla", "Dino"]] * 30)
    await group.say(f"/export {form}")
    assert "Exporting 30 games" in group.heard
    assert f"File {len(group.files)}, the last: 30 of 30 games" in group.heard
    assert len(group.files) > 1
    for name, data in group.files:
        assert len(data) <= 12_000
        await terminal.send_file(name, data)
        await terminal.press("Import")
    assert [game["id"] for game in terminal.games] == [game["id"] for game in group.games]
    assert "Winter · 30 games" in await terminal.say("/leaderboard")
    if form == "json":
        games = [game for _, data in group.files for game in json.loads(data)["games"]]
        assert [game["number"] for game in games] == list(range(1, 31))


@pytest.mark.every_platform
async def test_a_misspelt_name_among_hundreds_gets_the_nearest_few(chat, caplog):
    await chat.say("/start")
    await play(chat, [["Margherita", *GUESTS[n : n + 10]] for n in range(0, len(GUESTS), 10)])
    assert "The nearest: Margherita." in await chat.say("/stats Margerita")
    assert f"fits {len(GUESTS)} players" in await chat.say("/stats Osp")
    for line in (
        *("/stats Xyzzy", "/stats Ospiteabz", "/stats Osp", "/rename Margerita Rita", "/me Osp"),
        *("/forget Ospiteabz", "/stats", "/leaderboard", "/history", "/new", "/me"),
        *("/new Ospiteabz Osp", "/join", "/join Ospitezz", "/swap Osp Ospiteg"),
    ):
        heard = await chat.say(line, by="Admin")
        assert "Sorry" not in heard
        assert heard.count("Ospite") + len(chat.keys) <= 100, line
    assert "Ospite" not in caplog.text


@pytest.mark.every_platform
async def test_the_accounts_of_a_crowd_are_paged(chat):
    await chat.say("/start")
    tables = [["Margherita", *GUESTS[n : n + 10]] for n in range(0, 40, 10)]
    await play(chat, tables, Rules().with_options({"stake": "1"}))
    first = await chat.say("/settle all")
    second = await chat.press("Next page")
    assert "Next page" not in chat.labels
    assert all((first + second).count(guest) == 2 for guest in GUESTS[:40])  # Balance and payment.
    await chat.say("/settle")
    await chat.press("Next page", "Next page")
    assert "40 debts marked as paid" in await chat.press("All paid")


async def test_a_win_in_a_long_history_says_how_far_back_its_record_goes(terminal, monkeypatch):
    monkeypatch.setattr(highlights, "_COMPARED", 6)
    await terminal.say("/new Anna Bruno", "/hand 0 300")
    await play(terminal, [["Carla", "Dino"]] * 6)
    assert "over the last 6 games" in await terminal.say("/rematch", "/hand 0 200")
    assert "last 6 games" not in await terminal.say("/rematch", "/hand 150 0")


async def test_an_old_import_can_still_be_reached(terminal):
    for points in range(1, 10):
        await terminal.send_file(
            "old.csv", b"Anna,Bruno\n0,%d\n%d,0\n" % (10 + points, 20 + points)
        )
        await terminal.press("Import")
    await terminal.say("/history")
    assert "9. " in await terminal.press(terminal.labels[-1], "Next page")
