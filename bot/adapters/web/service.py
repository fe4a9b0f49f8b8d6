"""The HTTP server: its routes, its limits and its headers."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from bot.adapters import Status
from bot.adapters.tasks import Tasks
from bot.adapters.web import assets, links, snapshot, tv, views
from bot.adapters.web.changes import Submission
from bot.adapters.web.streams import HEADERS, Streams
from bot.adapters.web.submissions import submit
from bot.engine.conversation import Conversation
from bot.engine.rate_limit import RateLimiter
from bot.storage.screen_links import Link
from core.store.database import is_storage_fault

log = logging.getLogger(__name__)

T = TypeVar("T")

# docs/screen.md states these limits.
MAX_BODY = 8192
MAX_UPLOAD = 7 * 2**20  # From a link to manage: the largest file to import, in base64.
MAX_STREAMS = 500  # Half of the 1,024 files that a process may usually have open.
MAX_STREAMS_PER_LINK = 250
MAX_LOOKUPS = 64  # Secrets being checked at once, so that wrong ones cannot crowd out the chats.
PATIENCE_SECONDS = 10  # For a request's body to arrive, or for a viewer to take an event.
UPLOAD_SECONDS = 120

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
        " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
        " require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "Server": "scala40",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


async def serve(conversation: Conversation, status: Status, host: str, port: int) -> None:
    """Runs until it is cancelled."""
    async with listening(conversation, status, host, port):
        print(f"Web: listening on {host}:{port}; /screen gives a table's links", flush=True)
        await asyncio.Future()


@asynccontextmanager
async def listening(
    conversation: Conversation, status: Status, host: str, port: int
) -> AsyncIterator[None]:
    """Serve the page for the length of the block. Raises OSError if the port cannot be had."""
    tasks = Tasks(status)
    streams = Streams(conversation, tasks)
    api = _Api(conversation, streams, status, tasks)
    app = web.Application(middlewares=[_faults])
    app.on_response_prepare.append(_add_headers)
    app.router.add_get("/events", api.events, allow_head=False)
    app.router.add_post("/changes", api.change)
    app.router.add_post("/views/{name}", api.view)
    app.router.add_get("/tv/code", api.pairing.show_code, allow_head=False)
    app.router.add_post("/tv/link", api.enter_code)
    app.router.add_routes(web.get(path, asset.respond) for path, asset in assets.load().items())
    # aiohttp's own log would quote malformed requests, and with them their secrets.
    silent = logging.Logger("http", logging.CRITICAL)
    runner = web.AppRunner(
        app,
        access_log=None,
        logger=silent,
        auto_decompress=False,
        handler_cancellation=True,  # So a screen that closes frees its stream at once.
        keepalive_timeout=30,
        shutdown_timeout=1,
    )
    await runner.setup()
    conversation.listeners.append(streams.refresh)
    async with tasks:
        try:
            await web.TCPSite(runner, host, port, backlog=MAX_STREAMS).start()
            status.up()
            yield
        finally:
            status.connected = False
            conversation.listeners.remove(streams.refresh)
            streams.close()
            await runner.cleanup()


class _Api:
    """The routes that need a secret. It comes in a header, which proxies do not log."""

    def __init__(
        self, conversation: Conversation, streams: Streams, status: Status, tasks: Tasks
    ) -> None:
        self._conversation = conversation
        self._streams = streams
        self._status = status
        self._tasks = tasks
        self.pairing = tv.Pairing()
        self._lookups = asyncio.Semaphore(MAX_LOOKUPS)
        self._changes, self._views = RateLimiter(), RateLimiter()

    async def events(self, request: web.Request) -> web.StreamResponse:
        link, streams = await self._link(request), self._streams
        if len(streams.viewers) >= MAX_STREAMS or streams.viewers_of(link) >= MAX_STREAMS_PER_LINK:
            raise web.HTTPTooManyRequests(headers={"Retry-After": "10"})
        response = web.StreamResponse(headers=HEADERS)
        with streams.join(link) as channel, suppress(ConnectionError):
            await response.prepare(request)
            try:
                async for event in channel.events():
                    async with asyncio.timeout(PATIENCE_SECONDS):
                        await response.write(event)
            except TimeoutError:
                if request.transport:
                    request.transport.abort()
        return response

    async def change(self, request: web.Request) -> web.Response:
        link = await self._link(request)
        if not link.scores:
            raise web.HTTPForbidden
        submission = await self._body(request, link, self._changes, Submission)
        started = time.monotonic()
        # Once a hand is saved its chat must hear of it, even if the screen has gone.
        with self._status.handling():
            data = await self._tasks.shielded(submit(self._conversation, link, submission))
        self._status.time_reply(time.monotonic() - started)
        return web.Response(body=snapshot.encode(data), content_type="application/json")

    async def view(self, request: web.Request) -> web.Response:
        link = await self._link(request)
        if not (view := views.offered_to(link).get(request.match_info["name"])):
            raise web.HTTPForbidden
        query = await self._body(request, link, self._views, views.Query)
        data = await self._tasks.shielded(views.read(self._conversation, link, view, query))
        return web.Response(body=snapshot.encode(data), content_type="application/json")

    async def enter_code(self, request: web.Request) -> web.Response:
        link = await self._link(request)
        entered = await self._body(request, link, self._views, tv.Entered)
        await self._tasks.shielded(self.pairing.enter_code(self._conversation, link, entered))
        return web.Response(status=204)

    async def _body(self, request: web.Request, link: Link, rate: RateLimiter, kind: type[T]) -> T:
        """The request's JSON, within the limits on size, time and rate."""
        uploads = link.role == "manage"
        most = MAX_UPLOAD if uploads else MAX_BODY
        if (request.content_length or 0) > most:
            raise web.HTTPRequestEntityTooLarge(most, request.content_length or 0)
        sender = links.incoming(self._conversation, link)
        if rate.is_exceeded(sender):
            raise web.HTTPTooManyRequests(headers={"Retry-After": "60"})
        rate.count(sender)
        try:
            async with asyncio.timeout(UPLOAD_SECONDS if uploads else PATIENCE_SECONDS):
                body = await request.clone(client_max_size=most).read()
            return msgspec.json.decode(body, type=kind)
        except TimeoutError:
            raise web.HTTPRequestTimeout from None
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            raise web.HTTPBadRequest from None

    async def _link(self, request: web.Request) -> Link:
        if self._lookups.locked():
            raise web.HTTPServiceUnavailable(headers={"Retry-After": "1"})
        secret = request.headers.get("Authorization", "").removeprefix("Bearer ")
        async with self._lookups:
            return await self._tasks.shielded(links.find(self._conversation, secret))


@web.middleware
async def _faults(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except (web.HTTPException, ConnectionError):
        raise
    except links.BadLink:
        raise web.HTTPUnauthorized(headers={"WWW-Authenticate": "Bearer"}) from None
    except Exception as error:
        if not is_storage_fault(error):
            log.exception("Could not answer a screen")
            raise web.HTTPInternalServerError from None
        log.error("Cannot save (%s)", error)
        raise web.HTTPServiceUnavailable from None  # The page sends it again.


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
