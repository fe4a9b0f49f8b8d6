"""Drives Debian's Firefox by WebDriver BiDi. Playwright needs a build of its own."""

import asyncio
import itertools
import json
from contextlib import asynccontextmanager

import aiohttp

from tests.process import PATIENCE, free_port
from tests.web.screens import DOUBLE_TAP_SECONDS

_FRONT = '(document.querySelector("dialog[open]") || document.body)'


class Firefox:
    def __init__(self, socket):
        self._socket, self._ids, self._tab = socket, itertools.count(), None

    async def open(self, link):
        await self._call("session.new", capabilities={})
        self._tab = (await self._call("browsingContext.create", type="tab"))["context"]
        await self._call("browsingContext.navigate", context=self._tab, url=link, wait="complete")

    async def tap(self, *names):
        for name in map(str, names):
            buttons = f'[...{_FRONT}.querySelectorAll("button:enabled")]'
            found = await self._until(f"{buttons}.find(b => b.innerText === {json.dumps(name)})")
            origin = {"type": "element", "element": {"sharedId": found["sharedId"]}}
            actions = [
                {"type": "pointerMove", "x": 0, "y": 0, "origin": origin},
                {"type": "pointerDown", "button": 0},
                {"type": "pointerUp", "button": 0},
            ]
            mouse = {"type": "pointer", "id": "mouse", "actions": actions}
            await self._call("input.performActions", context=self._tab, actions=[mouse])
            await asyncio.sleep(DOUBLE_TAP_SECONDS)

    async def says(self, text):
        await self._until(f"{_FRONT}.innerText.includes({json.dumps(text)}) || undefined")

    async def _until(self, expression):
        script = {"expression": expression, "target": {"context": self._tab}, "awaitPromise": False}
        async with asyncio.timeout(PATIENCE):
            while True:
                result = (await self._call("script.evaluate", **script))["result"]
                if result["type"] != "undefined":
                    return result
                await asyncio.sleep(0.05)

    async def _call(self, method, **params):
        await self._socket.send_json({"id": next(self._ids), "method": method, "params": params})
        answer = await self._socket.receive_json()
        assert answer["type"] == "success", answer
        return answer["result"]


@asynccontextmanager
async def firefox(program, profile):
    # With no name lookups, it reaches none of Mozilla's services.
    (profile / "user.js").write_text('user_pref("network.dns.disabled", true);')
    port = free_port()
    options = "--headless", "--profile", str(profile), f"--remote-debugging-port={port}"
    process = await asyncio.create_subprocess_exec(
        program, *options, stderr=asyncio.subprocess.PIPE
    )
    try:
        async for line in process.stderr:
            if b"BiDi listening" in line:
                break
        async with (
            aiohttp.ClientSession() as session,
            session.ws_connect(f"ws://127.0.0.1:{port}/session") as socket,
        ):
            yield Firefox(socket)
    finally:
        process.terminate()
        await process.communicate()
