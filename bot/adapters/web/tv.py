"""Gives a TV a link to watch with, in exchange for the short code that it shows.

The link goes down the connection that got the code, so knowing a code yields nothing.
"""

import asyncio
import secrets
import time

from aiohttp import web
from msgspec import Struct

from bot.adapters.web import links
from bot.adapters.web.streams import HEADERS, HEARTBEAT, HEARTBEAT_SECONDS, event
from bot.engine.conversation import Conversation
from bot.storage.screen_links import Link, Role, new_url

# docs/screen.md states these limits.
CODE_SECONDS = 300
MAX_WAITING = 100
MAX_WRONG_PER_GROUP, MAX_WRONG = 5, 50  # In a minute.


class Entered(Struct):
    code: str
    tournament: bool = False


class Pairing:
    def __init__(self) -> None:
        self._waiting: dict[str, asyncio.Future[str]] = {}  # By code: the secret, once it comes.
        self._wrong: list[tuple[float, int]] = []  # When each wrong code came, and from what group.

    async def show_code(self, request: web.Request) -> web.StreamResponse:
        """The TV's side: a stream of its code, and then of its link's secret."""
        code = f"{secrets.randbelow(10**6):06}"
        if code in self._waiting or len(self._waiting) >= MAX_WAITING:
            raise web.HTTPTooManyRequests  # The page tries again.
        secret = self._waiting[code] = asyncio.Future()
        response = web.StreamResponse(headers=HEADERS)
        try:
            await response.prepare(request)
            await response.write(event("code", {"code": code}))
            for _ in range(CODE_SECONDS // HEARTBEAT_SECONDS):
                await asyncio.wait([secret], timeout=HEARTBEAT_SECONDS)
                if secret.done():
                    await response.write(event("link", {"secret": secret.result()}))
                    break
                await response.write(HEARTBEAT)
            await response.write(event("expired", {}))
        finally:
            del self._waiting[code]
        return response

    async def enter_code(self, conversation: Conversation, link: Link, entered: Entered) -> None:
        """The phone's side. Its link passes on no more than it may see itself."""
        now, is_tournament = time.monotonic(), link.role == "tournament"
        if entered.tournament and not (is_tournament or (link.scores and link.reads_history)):
            raise web.HTTPForbidden
        role: Role = "tournament" if entered.tournament or is_tournament else "watch"
        self._wrong = [(at, group) for at, group in self._wrong if now - at < 60]
        own = sum(group == link.group_id for _, group in self._wrong)
        if own >= MAX_WRONG_PER_GROUP or len(self._wrong) >= MAX_WRONG:
            raise web.HTTPTooManyRequests
        if (secret := self._waiting.get(entered.code)) is None:
            self._wrong.append((now, link.group_id))
            raise web.HTTPNotFound

        async with links.context_of(conversation, link) as context:
            url = await new_url(context.table, "", role)
        if secret.done():  # Another phone was quicker.
            raise web.HTTPNotFound
        secret.set_result(url.partition("#")[2])
