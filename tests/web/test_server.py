"""The server's headers, limits and files."""

import asyncio
import re
import socket
from datetime import timedelta
from urllib.parse import urlsplit

import pytest

from bot.adapters.web import assets, service
from bot.engine.rate_limit import PER_MINUTE
from bot.i18n import LANGUAGES, translator_for
from tests.web.clients import next_event, site_of, step
from tests.web.servers import authorization

GOOD = {"id": "0" * 16, "seen": 1, "change": step("undo")}


@pytest.fixture
async def site(terminal):
    await terminal.say("/new Anna Bruno Carla")
    async with site_of(terminal) as site:
        yield site


async def status(request):
    async with request as response:
        return response.status


async def test_every_answer_has_the_policy_and_no_cookie(site):
    get = site.session.get
    for request in (get(site.url), get(f"{site.url}/x"), site.stream(site.watch), site.stream("")):
        async with request as response:
            policy = response.headers["Content-Security-Policy"]
            assert "default-src 'none'" in policy and "unsafe" not in policy
            assert "Set-Cookie" not in response.headers


def test_the_scoring_views_first_load_is_under_60_kb_as_sent():
    loaded = {path: asset for path, asset in assets.load().items() if "/club/" not in path}
    del loaded["/words/en.json"]
    assert sum(len(asset.compressed) for asset in loaded.values()) < 60_000


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_is_sent_exactly_the_words_that_it_uses(language):
    source = "".join(file.read_text("utf-8") for file in assets.STATIC.glob("*.js"))
    every_key = set(translator_for(language).keys_from(""))
    used = {
        key for key in re.findall(r'(?<!act\(\[)"([a-z]+(?:-[a-z]+)+)"', source) if key in every_key
    }
    assert used | {"other-language"} == assets.words(translator_for(language)).keys()
    assert set(re.findall(r'"((?:page|button)-[a-z-]+)"', source)) <= used


async def test_a_file_that_the_browser_has_is_not_sent_again(site):
    async with site.session.get(f"{site.url}/main.js") as response:
        assert response.headers["Content-Encoding"] == "gzip"
        known = {"If-None-Match": response.headers["ETag"]}
    assert await status(site.session.get(f"{site.url}/main.js", headers=known)) == 304


async def test_only_the_whole_secret_opens_anything(site):
    for link in ("", site.score[:-1], site.score + "0", "#" + "0" * 32, "#é' OR 1"):
        assert await status(site.stream(link)) == 401
        assert await status(site.post(link, json=GOOD)) == 401
    assert await status(site.post(site.watch, json=GOOD)) == 403
    assert (await site.state(site.watch))["scoring"] is None


async def test_a_malformed_change_is_turned_away(site):
    before = await site.state()
    changes = [
        step(),
        step("undo", 2**70),
        step("rematch", {"preset": None, "values": {"limit": "x"}}),
        {"do": "line", "command": "export"},
        {"do": "record", "counts": [{"player": 1, "count": -5}]},
        {"do": "record", "counts": [{"player": 1, "count": 2.5}]},
        step("guest") | {"text": "\ud800"},
        step("undo") | {"confirmed": True},
    ]
    for body in [{}, GOOD | {"id": "x"}, *(GOOD | {"change": change} for change in changes)]:
        assert await status(site.post(site.score, json=body)) == 400, body
    for data in (b"", b"\xff", b"[" * 5000):
        assert await status(site.post(site.score, data=data)) == 400
    for change in (
        step("guest") | {"text": " "},
        step("guest") | {"text": "me"},
        step("guest") | {"text": "Ida, Ugo"},
        {"do": "delete", "index": 0, "game": 1},
        {"do": "start", "names": ["Ida"]},
        {"do": "start", "names": ["Ida", "ida"]},
        {"do": "start", "names": ["Ida", "Luca"], "rules": "limit=x"},
        step("dealer", 10**15),
        step("forget"),
        step("export", "json"),
        {"do": "organise", "text": "new"},
    ):
        assert (await site.send(change))["outcome"] == "refused", change
    assert await site.state() == before


async def test_a_large_body_is_refused_whether_or_not_it_says_its_size(site):
    async def chunks():
        yield b" " * (service.MAX_BODY + 1)

    assert await status(site.post(site.score, data=b" " * (service.MAX_BODY + 1))) == 413
    assert await status(site.post(site.score, data=chunks())) == 413


async def test_too_many_changes_are_refused_until_a_minute_has_passed(site, terminal):
    statuses = [await status(site.post(site.score, json={})) for _ in range(PER_MINUTE + 1)]
    assert statuses == [400] * PER_MINUTE + [429]
    terminal.ahead += timedelta(minutes=1)
    assert await status(site.post(site.score, json=GOOD)) == 200


async def test_streams_are_limited_for_a_link_and_in_all_and_a_closed_one_is_freed(
    site, monkeypatch
):
    monkeypatch.setattr(service, "MAX_STREAMS_PER_LINK", 2)
    monkeypatch.setattr(service, "MAX_STREAMS", 3)
    opened = [await site.stream(link) for link in [site.watch] * 3 + [site.score] * 2]
    assert [response.status for response in opened] == [200, 200, 429, 200, 429]
    for response in opened:
        response.close()
    while await status(site.stream(site.watch)) != 200:
        await asyncio.sleep(0.01)


async def test_a_viewer_who_never_reads_holds_up_nobody_and_is_dropped(site, terminal, monkeypatch):
    monkeypatch.setattr(service, "PATIENCE_SECONDS", 1)
    monkeypatch.setattr(service, "MAX_STREAMS_PER_LINK", 1)
    accept = socket.socket.accept

    def with_a_small_buffer(listener):
        """Or the system would take megabytes of events before the server had to wait."""
        connection, address = accept(listener)
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 16_384)
        return connection, address

    monkeypatch.setattr(socket.socket, "accept", with_a_small_buffer)
    await terminal.say("/rules limit=off", *["0 1 1 anyway"] * 50)  # So that each event is large.
    with socket.socket() as slow:
        slow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        slow.connect(("127.0.0.1", urlsplit(site.url).port))
        [header] = [f"{name}: {value}" for name, value in authorization(site.watch).items()]
        slow.sendall(f"GET /events HTTP/1.1\r\nHost: x\r\n{header}\r\n\r\n".encode())
        slow.setblocking(False)
        assert await asyncio.get_running_loop().sock_recv(slow, 12) == b"HTTP/1.1 200"
        async with site.stream(site.score) as quick:
            await next_event(quick)
            while await status(site.stream(site.watch)) == 429:
                for line, hands in (("/undo", 49), ("/redo", 50)):
                    await terminal.terminal.answer(line)
                    assert len((await next_event(quick))["game"]["hands"]) == hands
