from bot.engine import Action, Context, Outcome, Router, Send
from bot.engine.messages import Chart, File
from bot.features.screen import actions
from bot.i18n import Refused
from bot.render.blocks import Block, Bold
from core.names import fold

_RESET = ("reset", "revoke", "azzera", "revoca")


def router(site: str) -> Router:
    """`site` is the web page's address, or empty if the host has not turned the page on."""
    router = Router()

    @router.command("screen", it="schermo")
    async def parse_screen(_: Context, text: str) -> Action:
        if not text:
            return actions.ShowLinks()
        if fold(text) not in _RESET:
            raise Refused("screen-usage")
        return actions.ResetLinks()

    @router.on(actions.ShowLinks)
    async def show_links(context: Context, _: actions.ShowLinks) -> Outcome:
        _require_on(site)
        say, link = context.say, context.store.screen_link
        score, watch = await link(site, "score"), await link(site, "watch")
        body: list[Block] = [
            Bold(say("screen-title")),
            *(say("screen-score"), score, ""),
            *(say("screen-watch"), watch, ""),
            say("screen-warning"),
        ]
        button = context.button("watch-code", actions.ShowWatchCode(), "always")
        return Send(body, [[button]], charts=[_qr_code(score)])

    @router.on(actions.ShowWatchCode)
    async def show_watch_code(context: Context, _: actions.ShowWatchCode) -> Outcome:
        _require_on(site)
        watch = await context.store.screen_link(site, "watch")
        return Send([context.say("screen-watch"), watch], charts=[_qr_code(watch)])

    @router.on(actions.ResetLinks)
    async def reset_links(context: Context, _: actions.ResetLinks) -> Outcome:
        """No new links are shown, because whoever should not have had the old ones may be here."""
        await context.store.revoke_screen_links()
        return Send([context.say("screen-reset")])

    return router


def _require_on(site: str) -> None:
    if not site:
        raise Refused("screen-off")


def _qr_code(link: str) -> Chart:
    def draw() -> File:
        from bot.render import qr  # Slow to import, and seldom needed.

        return File("scala40-qr.png", qr.png(link))

    return draw
