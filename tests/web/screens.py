"""People at a browser. Everything is found as they would find it: by its role and its words."""

import asyncio
import math
import time

from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

from tests.process import PATIENCE

SMALL_PHONE, PHONE, TV = (320, 568), (390, 800), (1920, 1080)
DOUBLE_TAP_SECONDS = 0.5


class Screens:
    def __init__(self, browser):
        self.browser = browser
        self.faults = []

    async def open(self, link, size=PHONE, **options):
        """A browser of its own, which shares nothing with the others."""
        viewport = {"width": size[0], "height": size[1]}
        context = await self.browser.new_context(
            viewport=viewport, has_touch=True, reduced_motion="reduce", **options
        )
        context.set_default_timeout(PATIENCE * 1000)
        page, site = await context.new_page(), link.rpartition("/")[0] + "/"
        page.on("pageerror", self.faults.append)
        page.on("dialog", self.faults.append)
        page.on("console", lambda m: "Policy" in m.text and self.faults.append(m.text))
        page.on("request", lambda r: r.url.startswith(site) or self.faults.append(r.url))
        await page.goto(link)
        return Screen(page)


class Screen:
    def __init__(self, page):
        self.page = page
        self._last_tap = 0.0, (0, 0)

    @property
    def front(self):
        """The dialog on top, or else the page."""
        return self.page.locator("body:not(:has(dialog[open])), dialog[open]").last

    def button(self, name):
        return self.front.get_by_role("button", name=name, exact=True)

    def card(self, name):
        heading = self.page.get_by_role("heading", name=name, exact=True)
        return self.page.get_by_role("listitem").filter(has=heading)

    async def tap(self, *names):
        """One tap for each. Like a person, it leaves a moment between two in the same place."""
        for name in map(str, names):
            place = await self.place_of(name)
            at, last_place = self._last_tap
            if math.dist(place, last_place) < 40:
                await asyncio.sleep(at + DOUBLE_TAP_SECONDS - time.monotonic())
            await self.button(name).click()
            self._last_tap = time.monotonic(), place

    async def double_tap(self, name):
        """As on an iPhone, where each of the two counts as a first click."""
        place = await self.place_of(name)
        await asyncio.sleep(DOUBLE_TAP_SECONDS)
        session, at = await self.page.context.new_cdp_session(self.page), time.time()
        click = {"x": place[0], "y": place[1], "button": "left", "clickCount": 1}
        for delay in (0, 0.2):  # Stamped, so that a busy machine cannot part them.
            for kind in ("mousePressed", "mouseReleased"):
                event = {"type": kind, "timestamp": at + delay, **click}
                await session.send("Input.dispatchMouseEvent", event)
        self._last_tap = time.monotonic() + 0.2, place

    async def place_of(self, name):
        place = await self.button(str(name)).evaluate(
            """button => {
                button.scrollIntoView({block: "nearest"});
                const {x, y, width, height} = button.getBoundingClientRect();
                return width && [x + width / 2, y + height / 2];
            }"""
        )
        return place or await self.place_of(name)  # It was redrawn just after it was found.

    async def type_name(self, text, label="Name"):
        await self.page.get_by_label(label, exact=True).fill(text)
        await self.page.keyboard.press("Enter")

    async def says(self, text):
        await expect(self.front).to_contain_text(text)

    async def shows(self, *totals):
        """Waits until the cards have these totals, with no dialog in the way."""
        await expect(self.page.locator(".total")).to_have_text(list(map(str, totals)))
        await expect(self.page.locator("dialog[open], [aria-busy=true]")).to_have_count(0)

    async def has_entered(self, *counts):
        await expect(self.page.locator(".slot .count")).to_have_text(list(map(str, counts)))

    async def is_accessible(self):
        """No serious finding from axe, and no sideways scrolling."""
        found = (await Axe().run(self.page)).response["violations"]
        serious = [v for v in found if v["impact"] in ("serious", "critical")]
        assert [(v["id"], [node["html"] for node in v["nodes"]]) for v in serious] == []
        assert await self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
