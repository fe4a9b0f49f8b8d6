"""What both fakes share: a loopback server, its complaints, injected faults and waiting."""

import asyncio
import contextlib
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from aiohttp import web


class Refusal(Exception):
    """The platform's answer to a well-formed request that it cannot grant."""

    def __init__(self, status: int, message: str, **details: object) -> None:
        super().__init__(f"{status} {message}")
        self.status, self.message, self.details = status, message, details


class Violation(Refusal):
    """The platform's answer to a request that a correct bot never makes."""


@dataclass
class Fault:
    matches: Callable[..., bool]
    times: int | None  # None is for ever.
    effect: Refusal | float  # An error to answer with, or seconds to wait.


class FakeServer:
    def __init__(self, token: str, strict: bool) -> None:
        self.token, self.strict = token, strict
        self.url = ""
        self.violations: list[str] = []
        self.refusals: list[str] = []  # Every other error answered, injected ones too.
        self._faults: list[Fault] = []
        self._healed = asyncio.Event()
        self._served = asyncio.Event()
        self._handlers: set[asyncio.Task] = set()

    async def __aenter__(self) -> Self:
        server = web.Server(self._serve, request_factory=self._request, access_log=None)
        self._runner = web.ServerRunner(server, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_: object) -> None:
        for handler in self._handlers:
            handler.cancel()
        await self._runner.cleanup()

    def heal(self) -> None:
        """Clears every fault and stall, and lets stalled requests go on."""
        self._faults.clear()
        self._healed.set()
        self._healed = asyncio.Event()

    async def until(self, predicate: Callable[[], object], timeout: float = 60):
        """Waits for the predicate to give something true, and returns that."""
        clock = asyncio.get_running_loop().time
        deadline = clock() + timeout
        while not (result := predicate()):
            if clock() >= deadline:
                raise AssertionError(
                    f"Still waiting after {timeout} s. Violations: {self.violations}. "
                    f"Last refusals: {self.refusals[-5:]}"
                )
            self._served.clear()
            await wait(self._served, 0.02)  # It may also watch something outside the fake.
        return result

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        raise NotImplementedError

    @staticmethod
    def _request(*parts) -> web.BaseRequest:
        return web.BaseRequest(*parts, asyncio.get_running_loop(), client_max_size=64 * 2**20)

    async def _serve(self, request: web.BaseRequest) -> web.StreamResponse:
        handler = asyncio.current_task()
        self._handlers.add(handler)
        try:
            return await self._handle(request)
        except ConnectionError:
            return web.Response(status=400)  # The bot hung up in mid-request.
        except Exception as error:
            self.violations.append(f"{request.path}: the fake could not read it: {error!r}")
            raise
        finally:
            self._handlers.discard(handler)
            self._served.set()

    def _note(self, where: str, refusal: Refusal) -> None:
        notes = self.violations if isinstance(refusal, Violation) else self.refusals
        notes.append(f"{where}: {refusal}")

    async def _suffer_faults(self, *request: object) -> None:
        if stall := self._take_fault(request, float | int):
            self._served.set()
            await wait(self._healed, stall)
        if refusal := self._take_fault(request, Refusal):
            raise refusal.with_traceback(None)

    def _take_fault(self, request: tuple, kind):
        for fault in self._faults:
            if fault.times != 0 and isinstance(fault.effect, kind) and fault.matches(*request):
                if fault.times:
                    fault.times -= 1
                return fault.effect
        return None


def is_public_url(url: str) -> bool:
    """Whether a button may hold it. A host needs a dot, so localhost will not do."""
    return bool(re.match(r"https?://[\w-]+(\.[\w-]+)+", url))


async def wait(event: asyncio.Event, seconds: float) -> None:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
