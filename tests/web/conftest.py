import shutil

import pytest
from playwright.async_api import async_playwright, expect

from tests.hosting.conftest import host  # noqa: F401  It is a fixture.
from tests.process import PATIENCE
from tests.web.screens import Screens

_NAMES = ("chromium", "chromium-browser", "google-chrome")

expect.set_options(timeout=PATIENCE * 1000)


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
