"""Starting, stopping, logging in, and what `scala40 health` makes of it."""

import os
import signal
import stat
import time

import pytest

from tests.crash import crash
from tests.hosting.steps import (
    ANNA,
    CHAT,
    brunos,
    health_says,
    heard,
    logged,
    on_discord,
    on_telegram,
    refusal,
)


@pytest.fixture
def hasty(host):
    host.module = "tests.hasty"


async def test_kills_lose_and_double_nothing(tmp_path):
    counts, faults = await crash(tmp_path, kills=5, games=6, seed=1)
    assert faults == []
    assert counts["kills"] == 5
    assert counts["taps"] > 0, "every kill came before the bot had shown a board"
    assert min(counts["pots won"], counts["eliminations"], counts["re-entries"]) > 0
    assert counts["tables"] == 12


async def test_an_evening_on_both_platforms(host):
    bot = await host.serve(discord=True)
    assert f"Scores are kept in {host.database}" in bot.output
    assert "/scala40bot?startgroup=true" in bot.output
    assert "/oauth2/authorize?client_id=" in bot.output
    await on_telegram(host, bot, "/new Anna Bruno", "New game")
    await on_telegram(host, bot, "/hand 0 25", "Hand 1")
    assert "New game" in await on_discord(host, bot, "new", "Carla Dino")

    assert await health_says(host, "Every platform is connected.") == 0
    groups = (await host.call("groups")).output.splitlines()
    assert sorted(line.split("\t")[0] for line in groups) == ["discord:700", "telegram:-123"]
    assert brunos((await host.games())[0]) == [25]
    assert "already writing" in refusal(await host.call("play", stdin=b"/new Eva Ugo\n"))

    made = [host.database.parent, *host.database.parent.iterdir()]
    assert {"scala40.db", "scala40.db-wal", "scala40.db.health"} <= {file.name for file in made}
    assert [file for file in made if stat.S_IMODE(file.stat().st_mode) & 0o077] == []

    assert await bot.stop() == 0
    assert logged(bot) == ["INFO Stopped"]
    assert refusal(await host.call("health")) == "The bot is not running."


async def test_a_stalled_platform_does_not_hold_up_a_stop_or_lose_the_news(host):
    bot = await host.serve()
    host.telegram.fail("sendMessage", 502, times=None)
    host.telegram.stall("sendMessage", 600, times=None)
    host.telegram.say(CHAT, ANNA, "/new Anna Bruno")
    await bot.until(lambda: "sendMessage" in dict(host.telegram.calls))
    assert await bot.stop(signal.SIGINT) == 0
    assert "Traceback" not in bot.log
    assert not heard(host)
    host.telegram.heal()
    bot = await host.serve()
    await bot.until(lambda: "New game" in heard(host))


async def test_without_a_token_it_says_how_to_get_one(host):
    assert "@BotFather" in refusal(await host.call("run"), 2)
    assert not host.database.exists()


async def test_a_rejected_telegram_token_leaves_discord_running(host, hasty):
    tokens = {"TELEGRAM_TOKEN": "123456:REVOKED-token", "DISCORD_TOKEN": host.discord.token}
    bot = await host.start("run", **tokens)
    await bot.until(lambda: host.discord.connected and logged(bot))
    assert "New game" in await on_discord(host, bot, "new", "Anna Bruno")
    assert await health_says(host, "Telegram is not connected.") == 1
    [line] = logged(bot)
    assert line.endswith("Telegram rejected TELEGRAM_TOKEN: ask @BotFather for a new one.")
    assert len(host.telegram.refusals) == 3  # The login, and two checks.


async def test_a_rejected_discord_token_leaves_telegram_running(host):
    bot = await host.serve(DISCORD_TOKEN="discord.REVOKED.token")
    await bot.until(lambda: logged(bot))
    await on_telegram(host, bot, "/new Anna Bruno", "New game")
    assert await health_says(host, "Discord is not connected.") == 1
    [line] = logged(bot)
    assert "Discord rejected DISCORD_TOKEN" in line
    assert host.discord.logins == 1


async def test_with_every_token_rejected_it_exits_or_stays_idle(host, hasty):
    wrong = {"TELEGRAM_TOKEN": "123456:REVOKED-token"}
    ended = await host.call("run", **wrong)
    assert ended.status == 2
    assert "REVOKED" not in ended.log
    bot = await host.start("run", "--stay", **wrong)
    await bot.until(lambda: "rejected" in bot.log)
    assert await health_says(host, "Telegram is not connected.") == 1
    assert await bot.stop() == 0
    assert len(host.telegram.refusals) == 6


@pytest.mark.parametrize("status", [401, 404])
async def test_a_token_refused_once_at_the_start_is_not_given_up(host, hasty, status):
    host.telegram.fail("getMe", status)
    bot = await host.serve()
    await on_telegram(host, bot, "/new Anna Bruno", "New game")


@pytest.mark.parametrize("down", ["Telegram", "Discord"])
async def test_a_platform_that_is_down_leaves_the_other_running_and_is_tried_again(
    host, hasty, down
):
    if down == "Telegram":
        host.telegram.fail("getMe", 502, f"No route to /bot{host.telegram.token}", times=None)
    else:
        host.discord.fail("/users/@me", 503, times=None)
    tokens = {"TELEGRAM_TOKEN": host.telegram.token, "DISCORD_TOKEN": host.discord.token}
    bot = await host.start("run", **tokens)
    await bot.until(lambda: f"{down} is down" in bot.log)
    if down == "Telegram":
        await bot.until(lambda: host.discord.connected)
        assert "New game" in await on_discord(host, bot, "new", "Anna Bruno")
    else:
        await on_telegram(host, bot, "/new Anna Bruno", "New game")
    assert await health_says(host, f"{down} is not connected.") == 1
    host.telegram.heal()
    host.discord.heal()
    assert await health_says(host, "Every platform is connected.") == 0
    assert [line.split()[:4] for line in logged(bot)] == [
        ["WARNING", down, "is", "down"],
        ["INFO", down, "is", "back"],
    ]


async def test_health_follows_the_connection_and_a_kill(host, hasty):
    assert refusal(await host.call("health")) == "The bot is not running."
    bot = await host.serve()
    await on_telegram(host, bot, "/new Anna Bruno", "New game")
    host.telegram.fail("getUpdates", 502, times=None)
    host.telegram.say(CHAT, ANNA, "/standings")  # Ends the poll that is waiting.
    assert await health_says(host, "Telegram is not connected.") == 1
    host.telegram.heal()
    assert await health_says(host, "Every platform is connected.") == 0
    await bot.kill()
    assert refusal(await host.call("health")) == "The bot is not running."


async def test_health_notices_a_frozen_process_once_its_last_report_is_90_seconds_old(host):
    bot = await host.serve()
    assert await health_says(host, "Every platform is connected.") == 0
    os.kill(bot.pid, signal.SIGSTOP)
    for age, status in ((60, 0), (91, 1)):
        os.utime(f"{host.database}.health", (time.time() - age,) * 2)
        assert (check := await host.call("health")).status == status
    assert refusal(check) == "The bot has stopped responding."
