"""Certificates and proxies, with an authority, a TLS front and a proxy made here on 127.0.0.1."""

import asyncio
import base64
import ssl
from contextlib import AsyncExitStack, suppress
from urllib.parse import urlsplit

import pytest
import trustme

from tests.hosting.steps import logged, on_discord, on_telegram, refusal
from tests.process import ROOT


class Network:
    """The fakes behind TLS, and a proxy that tunnels to them and to nothing else."""

    def __init__(self, host, stack):
        self.host, self._stack = host, stack
        self.authority = trustme.CA()
        self.roots = host.folder / "roots.pem"
        self.authority.cert_pem.write_to_path(self.roots)
        self.tunnels: list[tuple[str, str]] = []  # Each one's platform, and its request.
        self._fronts: dict[str, str] = {}

    async def start(self):
        telegram = await self._front("Telegram", self.host.telegram)
        discord = await self._front("Discord", self.host.discord)
        self.proxy = await self._listen(self._tunnel)
        self.host.environment |= {
            "TELEGRAM_API_URL": f"https://{telegram}",
            "DISCORD_API_URL": f"https://{discord}/api/v10",
            "DISCORD_GATEWAY_URL": f"wss://{discord}/gateway",
        }

    async def _listen(self, serve, context=None):
        server = await asyncio.start_server(serve, "127.0.0.1", 0, ssl=context)
        self._stack.callback(server.close)
        return f"127.0.0.1:{server.sockets[0].getsockname()[1]}"

    async def _front(self, name, fake):
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        self.authority.issue_cert("127.0.0.1").configure_cert(context)
        port = urlsplit(fake.url).port
        address = await self._listen(lambda *client: _relay(*client, port), context)
        self._fronts[address] = name
        return address

    async def _tunnel(self, reader, writer):
        request = (await reader.readuntil(b"\r\n\r\n")).decode()
        address = request.split()[1]
        self.tunnels.append((self._fronts[address], request))
        if _basic("anna:wrong-word") in request:
            writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\n\r\n")
            writer.close()
        else:
            writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
            await _relay(reader, writer, int(address.split(":")[1]))


def _basic(credentials):
    return f"Proxy-Authorization: Basic {base64.b64encode(credentials.encode()).decode()}"


async def _relay(reader, writer, port):
    async def copy(source, target):
        with suppress(OSError):
            while data := await source.read(2**16):
                target.write(data)
        target.close()

    with suppress(asyncio.CancelledError):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(copy(reader, far_writer), copy(far_reader, writer))


@pytest.fixture
async def network(host):
    async with AsyncExitStack() as stack:
        network = Network(host, stack)
        await network.start()
        yield network


async def play_on_both(host, **settings):
    bot = await host.serve(discord=True, **settings)
    await on_telegram(host, bot, "/new Anna Bruno", "New game")
    assert "New game" in await on_discord(host, bot, "new", "Carla Dino")
    assert logged(bot) == []


async def why_both_are_down(host, **settings):
    tokens = {"TELEGRAM_TOKEN": host.telegram.token, "DISCORD_TOKEN": host.discord.token}
    bot = await host.start("run", **tokens, **settings)
    await bot.until(lambda: "Telegram is down" in bot.log and "Discord is down" in bot.log)
    return logged(bot)


async def test_the_systems_roots_are_trusted(host, network):
    await play_on_both(host, SSL_CERT_FILE=network.roots)
    assert network.tunnels == []


async def test_certifis_roots_are_trusted(host, network):
    """First on the bot's path is a stand-in for certifi, which holds only our authority."""
    (host.folder / "certifi.py").write_text(f"def where(): return {str(network.roots)!r}")
    await play_on_both(host, PYTHONPATH=f"{host.folder}:{ROOT}")


async def test_an_unknown_authority_is_not(host, network):
    assert ["certificate verify failed" in line for line in await why_both_are_down(host)] == [1, 1]


@pytest.mark.parametrize("where", ["environment", ".env"])
async def test_both_platforms_go_through_the_proxy(host, network, where):
    if where == "environment":
        settings = {"https_proxy": f"anna:secret@{network.proxy}", "SSL_CERT_FILE": network.roots}
    else:
        text = f"HTTPS_PROXY=http://anna:secret@{network.proxy}\nSSL_CERT_FILE={network.roots}"
        (host.folder / ".env").write_text(text)
        settings = {}
    await play_on_both(host, **settings)
    assert all(_basic("anna:secret") in request for _, request in network.tunnels)
    platforms = [name for name, _ in network.tunnels]
    assert "Telegram" in platforms
    assert platforms.count("Discord") >= 2  # The gateway keeps one to itself.


async def test_no_proxy_is_obeyed(host, network):
    proxy = {"HTTPS_PROXY": f"http://{network.proxy}", "NO_PROXY": "127.0.0.1"}
    await play_on_both(host, SSL_CERT_FILE=network.roots, **proxy)
    assert network.tunnels == []


async def test_a_proxy_that_refuses_is_logged_without_its_password(host, network):
    lines = await why_both_are_down(host, HTTPS_PROXY=f"http://anna:wrong-word@{network.proxy}")
    assert all("407" in line and "wrong-word" not in line for line in lines)


async def test_a_socks_proxy_is_refused_by_name_and_only_where_it_matters(host, network):
    socks = {"HTTPS_PROXY": f"socks5://{network.proxy}"}
    ended = await host.call("run", TELEGRAM_TOKEN=host.telegram.token, **socks)
    assert refusal(ended, 2).startswith("HTTPS_PROXY must be an HTTP proxy")
    assert (await host.call("play", **socks)).status == 0
