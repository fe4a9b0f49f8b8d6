"""After a platform's faults the bot comes back by itself, and no hung call silences a chat."""

import asyncio
import logging
from contextlib import asynccontextmanager
from functools import partial
from unittest.mock import patch

import aiohttp
import pytest

from bot.adapters import Rejected
from bot.adapters.discord import command_sync, gateway, reply_sender
from bot.adapters.discord import service as discord
from bot.adapters.discord.reply_sender import DEFER_SECONDS
from bot.adapters.telegram import flood_control, polling, sender, transport
from bot.app.server import supervise

WON = "/new Anna Bruno", "/hand 0 39", "/hand 0 41"  # And one more hand, which brings a chart.
SHEET = b"Carla,Zeno\n0,90\n0,25\n"


@pytest.fixture
def log(caplog):
    """Gives the lines that a host would have seen."""
    caplog.set_level(logging.INFO, "bot")

    def lines():
        assert not [record for record in caplog.records if record.exc_info]
        return [record.getMessage().strip() for record in caplog.records]

    return lines


@pytest.fixture
async def supervised(dc, monkeypatch):
    """Discord as `scala40 run` serves it."""

    @asynccontextmanager
    async def serving():
        fake = dc.fake
        reach = {"token": fake.token, "url": fake.api_url, "gateway": fake.gateway_url}
        serve = partial(discord.serve, dc.conversation, dc.status, **reach)
        task = asyncio.create_task(supervise(dc.status, serve))
        await fake.until(lambda: dc.status.connected and fake.connected)
        yield
        task.cancel()
        await asyncio.wait([task])

    monkeypatch.setattr(dc, "_serving", serving)
    await dc.restart()
    return dc


async def drop(dc, seconds=0.1):
    """Drops the gateway. The bot gives up on it after these seconds, and not after its minute."""
    with patch.object(gateway, "DOWN_SECONDS", seconds):  # A login keeps all its time.
        await dc.fake.drop()
        await dc.fake.until(lambda: not dc.status.connected)


def told(tg):
    return "\n".join(event.text for event in tg.fake.events)


@pytest.mark.parametrize("trouble", ["refuses", "hangs"])
async def test_with_the_resume_host_dead_it_logs_in_afresh(supervised, log, trouble):
    dc, fake = supervised, supervised.fake
    await dc.say("/new Anna Bruno")
    logins = len(fake.identifies)
    if trouble == "refuses":
        fake.resumable = False
    else:
        fake.stall("/resume", 600, times=None)
    await drop(dc)
    await fake.until(lambda: len(fake.identifies) > logins and dc.status.connected)
    assert "Anna closed" in await dc.say("/hand 0 25")
    down, back = log()
    assert down.startswith("is down")
    assert back.startswith("is back after")
    assert (len(fake.identifies), dc.status.outages) == (logins + 1, 1)


async def test_one_shard_that_stays_down_is_not_hidden_by_another(supervised, monkeypatch):
    async def at_once(*_, **__):
        """discord.py would wait five seconds before the second shard's login."""

    monkeypatch.setattr("discord.Client.before_identify_hook", at_once)
    dc, fake = supervised, supervised.fake
    fake.needs_shards, fake.shards = True, 2
    await dc.restart()
    logins = len(fake.identifies)
    fake.stall("/resume", 0.2)
    fake.stall("/resume", 600)
    await drop(dc, seconds=3)
    await fake.until(lambda: fake.resumes)
    await asyncio.sleep(0.1)
    assert not dc.status.connected
    await fake.until(lambda: len(fake.identifies) > logins and fake.connected)


async def test_a_reconnection_that_discord_asks_for_logs_nothing(supervised, log):
    await supervised.fake.drop()
    await supervised.fake.until(lambda: supervised.fake.resumes and supervised.status.connected)
    assert log() == []


async def test_the_last_logins_of_the_day_are_not_used(supervised, log):
    fake = supervised.fake
    fake.logins_left, fake.logins_reset, fake.resumable = 3, 1, False
    logins, asked = len(fake.identifies), fake.logins
    await drop(supervised)
    await fake.until(lambda: fake.logins >= asked + 2)
    assert len(fake.identifies) == logins
    fake.logins_left = 1000
    await fake.until(lambda: supervised.status.connected)
    assert "Discord allows 3 more logins today: waiting 1 s" in log()


@pytest.mark.parametrize("route", ["GET /applications", "PUT /applications"])
async def test_a_refused_sync_stops_nothing_and_is_tried_again(dc, log, monkeypatch, route):
    monkeypatch.setattr(command_sync, "RETRY_SECONDS", 0.05)
    dc.fake.commands.pop()
    dc.fake.fail(route, 403, times=None)
    await dc.restart()
    assert "New game" in await dc.say("/new Anna Bruno")
    await dc.fake.until(lambda: len(dc.fake.refusals) > 1)
    dc.fake.heal()
    await dc.fake.until(lambda: len(log()) == 2)
    assert log()[0].startswith("Cannot update Discord's commands (403")
    assert dc.fake.syncs == 2


async def test_commands_wiped_or_altered_at_discords_end_are_restored(dc, monkeypatch):
    monkeypatch.setattr(command_sync, "CHECK_SECONDS", 0.05)
    ours, dc.fake.commands = dc.fake.commands, []
    await dc.restart()
    assert dc.fake.commands == ours
    dc.fake.commands = [ours[0] | {"description": "Something else"}, *ours[1:]]
    await dc.fake.until(lambda: dc.fake.commands == ours)
    await asyncio.sleep(0.3)
    assert dc.fake.syncs == 3


async def test_the_command_that_activities_add_is_kept(dc):
    ours, dc.fake.commands = dc.fake.commands, [{"type": 4, "name": "launch", "description": "Go"}]
    await dc.restart()
    assert [c["name"] for c in dc.fake.commands] == [*(c["name"] for c in ours), "launch"]


async def test_a_hung_answer_holds_a_discord_channel_only_until_its_timeout(dc, monkeypatch):
    monkeypatch.setattr(gateway, "TIMEOUT", aiohttp.ClientTimeout(total=120, sock_read=1))
    await dc.restart()
    await dc.say("/new Anna Bruno Carla reentry=0")
    dc.fake.stall("/callback", 600)
    await dc.fake.slash(dc.guild, dc.channel, dc.user("Anna"), "hand", "0 25 101")
    await dc.fake.until(lambda: dc.status.busy)
    assert "Carla is out" in await dc.say("/standings")
    assert dc.fake.resumes == 0  # A quiet gateway is not a hung call.


@pytest.mark.parametrize("command", [("hand", "0 50"), ("export", None), ("chart", None)])
async def test_a_hung_upload_holds_up_no_board_on_discord(dc, monkeypatch, command):
    monkeypatch.setattr(gateway, "TIMEOUT", aiohttp.ClientTimeout(total=600))
    await dc.restart()
    await dc.say(*WON)
    where = dc.guild, dc.channel, dc.user("Admin")
    dc.fake.stall_uploads()
    hung = await dc.fake.slash(*where, *command)
    await dc.fake.until(lambda: hung.messages)
    board = await dc.fake.slash(*where, "standings", None)
    await dc.fake.until(lambda: board.messages)
    assert not any(message.files for message in hung.messages)
    dc.fake.heal()
    await dc.fake.until(lambda: any(message.files for message in hung.messages))


async def test_an_upload_that_times_out_on_discord_is_owned_up_to(dc, monkeypatch):
    monkeypatch.setattr(gateway, "TIMEOUT", aiohttp.ClientTimeout(total=120, sock_read=1))
    await dc.restart()
    dc.fake.stall_uploads()
    assert "didn't get through" in await dc.say(*WON, "/chart")


@pytest.mark.parametrize("trouble", ["hangs", "fails"])
async def test_an_upload_holds_up_no_board_on_telegram(tg, monkeypatch, trouble):
    await tg.say(*WON)
    monkeypatch.setattr(transport, "_SECONDS", 600.0)
    monkeypatch.setattr(sender, "backoff", lambda _: iter([600]))
    monkeypatch.setattr(flood_control, "CHAT", (100, 1))
    tg.pacing = True
    await tg.restart()
    if trouble == "hangs":
        tg.fake.stall("sendPhoto", 600)
    else:
        tg.fake.fail("sendPhoto", 502)
    tg.fake.say(tg.id, tg.user("Anna"), "/hand 0 40")
    await tg.fake.until(lambda: "sendPhoto" in dict(tg.fake.calls))
    tg.fake.say(tg.id, tg.user("Anna"), "/new Carla Zeno")
    await tg.fake.until(lambda: "Zeno" in told(tg))


async def test_a_file_that_telegram_never_answers_for_is_given_up(tg, monkeypatch):
    await tg.say(*WON)
    monkeypatch.setattr(transport, "_SECONDS", 0.5)
    tg.fake.stall("editMessageMedia", 600, times=None)
    tg.fake.stall("file", 600)
    assert "didn't get through" in await tg.say("/chart")
    assert "could not get that file" in await tg.send_file("old.csv", SHEET)


@pytest.mark.parametrize("status", [401, 404, 502])
async def test_refused_polls_are_an_outage_of_two_lines(tg, log, status):
    tg.fake.fail("getUpdates", status, times=2)
    await tg.say("/new Anna Bruno", "/hand 0 25")
    assert tg.hands == [{"Anna": 0, "Bruno": 25}]
    assert [line.split()[1] for line in log()] == ["down", "back"]


async def test_a_token_is_revoked_only_when_every_check_says_so(tg, monkeypatch):
    monkeypatch.setattr(polling, "CHECKS_WHILE_POLLING", (0, 0, 0))
    tg.fake.fail("getUpdates", 401)
    tg.fake.fail("getMe", 401, times=2)
    assert "Anna closed" in await tg.say("/new Anna Bruno", "/hand 0 25")

    tg.fake.fail("getUpdates", 401, times=None)
    tg.fake.fail("getMe", 401, times=None)
    tg.fake.say(tg.id, tg.user("Anna"), "/standings")  # Ends the poll that is waiting.
    await tg.fake.until(tg.task.done)
    with pytest.raises(AssertionError, match=Rejected.__name__):
        await tg.stop()


async def test_a_hung_download_holds_up_no_board_on_telegram(tg, monkeypatch):
    await tg.say("/new Anna Bruno", "/import", by="Admin")
    monkeypatch.setattr(transport, "_SECONDS", 600.0)
    tg.fake.stall("file", 600)
    prompt = tg.fake.messages[tg.id][-1]
    tg.fake.send_file(tg.id, tg.user("Admin"), "old.csv", SHEET, reply_to=prompt)
    tg.fake.say(tg.id, tg.user("Anna"), "/hand 0 25")
    await tg.fake.until(lambda: "Anna closed" in told(tg))
    await tg.after(tg.fake.heal)
    assert "Imported 1 game" in await tg.press("Import", by="Admin")


async def test_a_hung_download_holds_up_no_board_on_discord(dc, monkeypatch):
    monkeypatch.setattr(gateway, "TIMEOUT", aiohttp.ClientTimeout(total=600))
    await dc.restart()
    await dc.say("/new Anna Bruno")
    where = dc.guild, dc.channel, dc.user("Admin")
    dc.fake.stall("/attachments", 600)
    assert DEFER_SECONDS <= 2  # Discord waits for three, and the answer has yet to travel.
    with patch.object(reply_sender, "DEFER_SECONDS", 0.1):
        hung = await dc.fake.slash(*where, "import", None, attachment=("old.csv", SHEET))
        await dc.fake.until(lambda: hung.deferred)
    board = await dc.fake.slash(*where, "hand", "0 25")
    await dc.fake.until(lambda: board.messages)
    dc.fake.heal()
    await dc.fake.until(lambda: any("Carla" in message.markdown for message in hung.messages))
