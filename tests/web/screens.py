"""People at a browser. Everything is found as they would find it: by its role and its words."""

from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

from tests.process import PATIENCE

SMALL_PHONE, PHONE, TV = (320, 568), (390, 800), (1920, 1080)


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
        page, site = await context.new_page(), link.partition("#")[0]
        page.on("pageerror", self.faults.append)
        page.on("dialog", self.faults.append)
        page.on("console", lambda m: "Policy" in m.text and self.faults.append(m.text))
        page.on("request", lambda r: r.url.startswith(site) or self.faults.append(r.url))
        await page.goto(link)
        return Screen(page)


class Screen:
    def __init__(self, page):
        self.page = page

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
        """One tap for each."""
        for name in map(str, names):
            await self.button(name).click()

    async def type_name(self, text):
        await self.page.get_by_label("Name", exact=True).fill(text)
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
