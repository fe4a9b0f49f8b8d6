"""`/healthz`, `/metrics` and the version."""

import re
import socket

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from bot import __version__
from tests.hosting.steps import ANNA, CHAT, health_says, on_discord, on_telegram, refusal
from tests.process import free_port


async def get(port, path):
    async with (
        aiohttp.ClientSession() as session,
        session.get(f"http://127.0.0.1:{port}{path}") as response,
    ):
        return response.status, await response.text()


async def samples(port):
    """Each value, by its name and its labels' values."""
    _, text = await get(port, "/metrics")
    families = text_string_to_metric_families(text)
    return {(s.name, *s.labels.values()): s.value for f in families for s in f.samples}


async def test_the_version_is_printed_whatever_the_settings_and_opens_the_log(host):
    asked = await host.call("--version", SCALA40_BACKUPS="many")
    assert (asked.status, asked.output) == (0, f"scala40 {__version__}\n")
    bot = await host.serve(SCALA40_TIMEZONE="Asia/Kolkata")
    first = await bot.until(lambda: bot.log.partition("\n")[0])
    assert re.search(rf"scala40 {__version__} started at [-\d]+ [:\d]+\+05:30$", first)


async def test_healthz_and_the_metrics_follow_the_connection(host):
    port = free_port()
    bot = await host.serve(SCALA40_METRICS=f"127.0.0.1:{port}")
    await on_telegram(host, bot, "/new Anna Bruno", "New game")
    assert await get(port, "/healthz") == (200, "ok\n")
    assert (await samples(port))["scala40_connected", "telegram"] == 1
    host.telegram.fail("getUpdates", 502, times=None)
    host.telegram.say(CHAT, ANNA, "/standings")  # Ends the poll that is waiting.
    await health_says(host, "Telegram is not connected.")
    assert await get(port, "/healthz") == (503, "Telegram is not connected.\n")
    found = await samples(port)
    assert found["scala40_connected", "telegram"] == 0
    assert found["scala40_outages_total", "telegram"] == 1
    assert (await get(port, "/"))[0] == 404
    assert await bot.stop() == 0


async def test_inputs_queues_and_replies_are_counted_and_nobody_is_named(host):
    port = free_port()
    bot = await host.serve(discord=True, SCALA40_METRICS=f"127.0.0.1:{port}")
    await on_discord(host, bot, "new", "Carla Dino")
    await on_telegram(host, bot, "/new Anna Bruno", "New game")
    host.telegram.stall("sendMessage", 600)
    host.telegram.say(CHAT, ANNA, "/hand 0 25")
    await bot.until(lambda: [call for call, _ in host.telegram.calls].count("sendMessage") == 2)

    found = await samples(port)
    for platform, inputs in (("telegram", 2), ("discord", 1)):
        assert found["scala40_inputs_total", platform] == inputs
        assert found["scala40_inputs_waiting", platform] == 0
        assert found["scala40_reply_seconds_count", platform] == 1
        assert found["scala40_reply_seconds_sum", platform] > 0
    assert found["scala40_busy_queues", "telegram"] >= 1
    labels = {label for name, *labels in found if "bucket" not in name for label in labels}
    assert labels == {"telegram", "discord", __version__}


async def test_a_port_in_use_is_a_sentence(host):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        ended = await host.call("run", TELEGRAM_TOKEN=host.telegram.token, SCALA40_METRICS=address)
    assert re.fullmatch(r"Cannot listen on SCALA40_METRICS.*already in use\.", refusal(ended))


async def test_without_the_setting_the_library_is_not_even_imported(host):
    bot = await host.serve(discord=True, PYTHONPROFILEIMPORTTIME=1)
    assert "aiohttp" in bot.log
    assert "prometheus" not in bot.log
