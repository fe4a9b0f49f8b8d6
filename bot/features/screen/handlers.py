from bot.engine import Action, Context, Effects, Router, Send
from bot.engine.messages import Chart, File
from bot.features.screen import actions
from bot.i18n import Refused
from bot.render.blocks import Block, Bold
from core.game.names import fold

_RESET = ("reset", "revoke", "azzera", "revoca")
_TOURNAMENT = ("tournament", "torneo")


def router(site: str) -> Router:
    """`site` is the web page's address, or empty if the host has not turned the page on."""
    router = Router()

    @router.command("screen", it="schermo")
    async def parse_screen(_: Context, text: str) -> Action:
        if not text:
            return actions.ShowLinks()
        if fold(text) in _TOURNAMENT:
            return actions.ShowTournamentLink()
        if fold(text) not in _RESET:
            raise Refused("screen-usage")
        return actions.ResetLinks()

    @router.on(actions.ShowLinks)
    async def show_links(context: Context, _: actions.ShowLinks) -> Effects:
        _require_on(site)
        say, link = context.say, context.store.screen_link
        score, watch = await link(site, "score"), await link(site, "watch")
        body: list[Block] = [
            Bold(say("screen-title", table=context.table_number or 0)),
            *(say("screen-score"), score, ""),
            *(say("screen-watch"), watch, ""),
            say("screen-warning"),
        ]
        buttons = [context.button("watch-code", actions.ShowWatchCode(), "always")]
        if await _has_tournament(context):
            buttons.append(context.button("tournament-tv", actions.ShowTournamentLink(), "always"))
        return Send(body, [buttons], charts=[_qr_code(score)])

    @router.on(actions.ShowWatchCode)
    async def show_watch_code(context: Context, _: actions.ShowWatchCode) -> Effects:
        _require_on(site)
        watch = await context.store.screen_link(site, "watch")
        return Send([context.say("screen-watch"), watch], charts=[_qr_code(watch)])

    @router.on(actions.ShowTournamentLink)
    async def show_tournament_link(context: Context, _: actions.ShowTournamentLink) -> Effects:
        _require_on(site)
        if not await _has_tournament(context):
            raise Refused("no-tournament")
        link = await context.store.screen_link(site, "tournament")
        return Send([context.say("screen-tournament"), link], charts=[_qr_code(link)])

    @router.on(actions.ResetLinks)
    async def reset_links(context: Context, _: actions.ResetLinks) -> Effects:
        """No new links are shown, because whoever should not have had the old ones may be here."""
        await context.store.revoke_screen_links()
        return Send([context.say("screen-reset")])

    return router


def _require_on(site: str) -> None:
    if not site:
        raise Refused("screen-off")


async def _has_tournament(context: Context) -> bool:
    """Whether the chat has held one. It is kept at the first table."""
    first = next((table.id for table in context.tables if table.number == 1), context.table.id)
    return bool(await context.table.group.tournaments(first))


def _qr_code(link: str) -> Chart:
    def draw() -> File:
        from bot.render import qr  # Slow to import, and seldom needed.

        return File("scala40-qr.png", qr.png(link))

    return draw
