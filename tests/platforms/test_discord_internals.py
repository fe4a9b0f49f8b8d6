"""Fails when discord.py or aiohttp drops a name that `internals.py` relies on."""

import inspect
import sys

import aiohttp
import discord
import pytest

from bot.adapters.discord import internals
from tests.fakes.discord import FakeDiscord


def test_the_attributes_that_are_overwritten_exist():
    assert isinstance(discord.http.Route.BASE, str)
    assert discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY.host
    assert callable(discord.http.HTTPClient.get_from_cdn)
    assert {"warn_nacl", "warn_dave"} <= vars(discord.VoiceClient).keys()


@pytest.mark.parametrize(("module", "starts"), internals.RETRY_LINES.items())
def test_the_lines_that_are_diverted_are_still_logged(module, starts):
    source = inspect.getsource(sys.modules[module])
    assert all(f"'{start}" in source for start in starts)


async def test_the_calls_work_on_a_client_that_has_logged_in():
    async with FakeDiscord() as fake, discord.Client(intents=discord.Intents.none()) as client:
        internals.redirect(fake.api_url, fake.gateway_url)
        await client.login(fake.token)
        timeout = aiohttp.ClientTimeout(total=7)
        internals.set_timeout(client, timeout)
        assert client.http._HTTPClient__session.timeout is timeout
        assert await internals.logins_left(client) == (1000, 86400)
        stored = await internals.replace_commands(client, [{"name": "a", "description": "b"}])
        assert await internals.fetch_commands(client) == stored != []
