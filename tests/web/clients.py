"""Speaks to the web server as the page does, without a browser."""

import asyncio
import json
import secrets
from contextlib import asynccontextmanager

import aiohttp

from bot.adapters import Status, web
from tests.platforms.test_live_board import text_of
from tests.process import free_port
from tests.web.servers import authorization, links_in


class Site:
    """The page of a chat's bot. `score` and `watch` are the links that `/screen` gave."""

    def __init__(self, session, url, score, watch):
        self.session, self.url = session, url
        self.score, self.watch = self.local(score), self.local(watch)

    def local(self, link):
        """The link at this server's address. A chat's has a made-up one, never to be opened."""
        return f"{self.url}/#{link.partition('#')[2]}"

    def stream(self, link):
        return self.session.get(f"{self.url}/events", headers=authorization(link))

    def post(self, link, **body):
        return self.session.post(f"{self.url}/changes", headers=authorization(link), **body)

    async def state(self, link=None):
        async with self.stream(link or self.score) as response:
            return await next_event(response)

    async def send(self, change, *, seen=None, ident=None):
        """Gives the answer. By default the change is new, and made on the latest state."""
        seen = (await self.state())["step"] if seen is None else seen
        body = {"id": ident or secrets.token_hex(12), "seen": seen, "change": change}
        async with self.post(self.score, json=body) as response:
            assert response.status == 200
            return (await response.json())["answer"]

    async def view(self, name, link=None, **query):
        """Gives the view's data, or the status with which it was refused."""
        url, headers = f"{self.url}/views/{name}", authorization(link or self.score)
        async with self.session.post(url, headers=headers, json=query) as response:
            return await response.json() if response.ok else response.status

    async def manage(self, *action, **details):
        return await self.send({"do": "act", "action": action, **details})

    async def hand(self, *counts):
        """The change that records these counts, for those who are in."""
        playing = [p["id"] for p in (await self.state())["game"]["players"] if p["playing"]]
        given = [{"player": p, "count": c} for p, c in zip(playing, counts, strict=True)]
        return {"do": "record", "counts": given}


def step(*action):
    return {"do": "act", "action": ["undo", None, False, True] if action == ("undo",) else action}


async def next_event(response):
    """The next event's data, or None at the end of the stream."""
    async for line in response.content:
        if line.startswith(b"data: "):
            return json.loads(line[6:])
    return None


async def shown(chat):
    """The texts of the chat's messages with buttons, and of those without."""
    while chat.status.busy:
        await asyncio.sleep(0.001)
    messages = [(text_of(m), m.buttons) for m in await chat.tidied()]
    return [t for t, buttons in messages if buttons], [t for t, buttons in messages if not buttons]


@asynccontextmanager
async def site_of(chat, command="/screen"):
    port = free_port()
    async with (
        web.listening(chat.conversation, Status(), "127.0.0.1", port),
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session,
    ):
        yield Site(session, f"http://127.0.0.1:{port}", *links_in(await chat.say(command)))


@asynccontextmanager
async def managed(chat):
    """The same, but `score` is a link to manage."""
    async with site_of(chat) as site:
        site.score = site.local(links_in(await chat.say("/screen manage", by="Admin"))[0])
        yield site
