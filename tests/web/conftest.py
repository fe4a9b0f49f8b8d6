import shutil
from contextlib import AsyncExitStack

import pytest
from playwright.async_api import async_playwright, expect

from tests.hosting.conftest import host  # noqa: F401  It is a fixture.
from tests.process import PATIENCE
from tests.web.clients import site_of
from tests.web.screens import Screens

# The headless shell has the same engine, and takes less than half the time.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture
async def links(terminal):
    """Plays some lines and serves the page, in this process. Gives the links to score and watch."""
    async with AsyncExitStack() as stack:

        async def serve(*lines):
            await terminal.say(*lines)
            site = await stack.enter_async_context(site_of(terminal))
            return site.score, site.watch

        yield serve


@pytest.fixture
async def screens():
    """Whatever the test asserts, no page may throw, break its policy or reach another host."""
    path = next(filter(None, map(shutil.which, _NAMES)), None)
    if path is None:
        pytest.skip("The browser tests need Chromium, and there is none on PATH")
    async with async_playwright() as playwright:
        screens = Screens(await playwright.chromium.launch(executable_path=path))
        yield screens
        await screens.browser.close()
    assert screens.faults == []
