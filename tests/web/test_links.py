"""Getting to the page: `/screen`, the settings and `scala40 web`."""

import socket

import pytest
from aiohttp import ClientSession

from bot.app import home, network
from bot.app.network import Address
from bot.render import qr
from tests.hosting.steps import health_says, refusal
from tests.process import free_port
from tests.web.servers import at_home, authorization, links_in, tell


@pytest.mark.every_platform
async def test_screen_gives_two_links_and_their_codes(chat):
    score, watch = links_in(await chat.say("/screen"))
    assert score != watch
    assert [data for _, data in chat.files] == [qr.png(score)]
    [watch] = links_in(await chat.press("QR code to watch"))
    assert [data for _, data in chat.files] == [qr.png(watch)]

    await chat.say("/new Anna Bruno")
    assert len(links_in(await chat.press("More…", "Next page", "On a screen"))) == 2
    assert "/screen reset revokes" in await chat.say("/screen resett")
    assert "no longer work" in await chat.say("/screen reset")


async def test_in_italian(terminal):
    await terminal.say("/lingua it")
    assert "Solo per guardare" in await terminal.say("/schermo")
    assert "non funzionano più" in await terminal.say("/schermo revoca")


async def test_an_outsider_cannot_reset_a_locked_table(group):
    await group.say("/new Anna Bruno", "/lock")
    assert "locked" in await group.say("/screen reset", by="Zeno")


async def test_by_default_the_page_is_off_and_screen_says_how_to_turn_it_on(host):
    bot = await host.serve()
    assert "SCALA40_WEB=host:port" in await tell(host, bot, "/screen")
    assert "Web" not in bot.output


async def test_links_have_the_proxys_address_and_health_covers_the_port(host):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        web = f"127.0.0.1:{taken.getsockname()[1]}"
        bot = await host.serve(SCALA40_WEB=web, SCALA40_WEB_URL="https://example.org/cards/")
        assert "https://example.org/cards/#" in await tell(host, bot, "/screen")
        assert await health_says(host, "Web is not connected") == 1
    assert await health_says(host, "Every platform is connected") == 0


@pytest.mark.parametrize(
    ("name", "value"), [("SCALA40_WEB", "8040"), ("SCALA40_WEB_URL", "https://example.org/#x")]
)
async def test_a_wrong_setting_is_named(host, name, value):
    assert f"{name} must be" in refusal(await host.call("web", **{name: value}), 2)


def test_without_a_proxy_links_have_the_address_that_is_listened_on():
    assert Address("::1", 80).url() == "http://[::1]:80"
    assert Address("pi.local", 8040).url() == "http://pi.local:8040"


async def status_of(link):
    events = link.partition("#")[0] + "events"
    async with ClientSession() as web, web.get(events, headers=authorization(link)) as response:
        return response.status


async def test_web_keeps_its_links_until_reset_and_says_when_its_port_is_taken(host):
    port = free_port()
    bot, *links = await at_home(host, port=port)
    assert links[0].startswith(f"http://127.0.0.1:{port}/#")
    assert qr.text(links[0]) in bot.output
    elsewhere = host.folder / "other.db"
    assert "--port" in refusal(await host.call("web", "--port", port, SCALA40_DB=elsewhere))
    assert await bot.stop() == 0

    bot, *again = await at_home(host, port=port)
    assert [await status_of(link) for link in (*links, *again)] == [200] * 4
    await bot.stop()
    bot = await host.start("web", "--port", port, "--reset")
    await bot.until(lambda: len(links_in(bot.output)) == 3)
    assert [await status_of(link) for link in (*links, *again)] == [401] * 4


async def test_only_lan_would_listen_beyond_this_machine(terminal, monkeypatch):
    """Nothing is bound here."""
    assert network.at_home(Address("0.0.0.0", 9000), None, lan=False) == ("127.0.0.1", 9000)
    address = network.at_home(None, None, lan=True)
    assert address == ("0.0.0.0", 8040)

    own = ["127.0.0.1", "169.254.3.4", "172.17.0.1", "10.8.0.2", "192.168.1.20"]
    monkeypatch.setattr(network, "_own_addresses", lambda: own)
    printed = await home.invitation(terminal.conversation, address, reset=False)
    assert links_in(printed)[0].startswith("http://192.168.1.20:8040/#")
    assert "not encrypted" in printed
    del own[2:]
    assert "no home network" in await home.invitation(terminal.conversation, address, reset=False)
