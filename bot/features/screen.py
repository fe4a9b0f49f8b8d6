"""The links to a table's web page."""

from msgspec.structs import replace

from bot.engine import Action, Context, Effects, Link, Router, Send
from bot.engine.messages import Chart, File
from bot.i18n import Refused, lexicon
from bot.render.blocks import Block, Bold
from bot.storage import screen_links
from core.game.names import fold


class ShowLinks(Action, wire="screen"):
    """Anyone may ask, because the scoring link can do no more than any member of the chat."""


class ShowWatchCode(Action, wire="screen-watch"): ...


class ShowTournamentLink(Action, wire="screen-tourney", of_chat=True): ...


class ShowManageLink(Action, wire="screen-manage", of_chat=True): ...


class ResetLinks(Action, wire="screen-reset"): ...


class ResetAllLinks(Action, wire="screen-wipe", of_chat=True): ...


_BY_WORD = {
    "tournament": ShowTournamentLink(),
    "manage": ShowManageLink(),
    "reset": ResetLinks(),
    "reset-all": ResetAllLinks(),
}


def router(site: str) -> Router:
    """`site` is the web page's address, or empty if the host has not turned the page on."""
    router = Router()

    async def new_url(context: Context, role: screen_links.Role) -> str:
        if not site:
            raise Refused("screen-off")
        return await screen_links.new_url(context.table, site, role)

    @router.command("screen")
    async def parse_screen(_: Context, text: str) -> Action:
        word = lexicon.meanings("arguments.screen").get(fold(text))
        if text and not word:
            raise Refused("screen-usage")
        return _BY_WORD[word] if word else ShowLinks()

    @router.on(ShowLinks, touches="nothing")
    async def show_links(context: Context, _: ShowLinks) -> Effects:
        say = context.say
        score, watch = await new_url(context, "score"), await new_url(context, "watch")
        body: list[Block] = [
            Bold(say("screen-title", table=context.table_number or 0)),
            *(say("screen-score"), score, ""),
            *(say("screen-watch"), watch, ""),
            say("screen-warning"),
        ]
        buttons = [context.button("watch-code", ShowWatchCode(), "always")]
        if await context.table.group.tournaments(context.first_table_id):
            buttons.append(context.button("tournament-tv", ShowTournamentLink(), "always"))
        buttons.append(context.button("manage-link", ShowManageLink(), "always"))
        links = [Link(say("go-to-score"), score), Link(say("go-to-watch"), watch)]
        return Send(body, [links, buttons], charts=[_qr_code(score)])

    @router.on(ShowWatchCode, touches="nothing")
    async def show_watch_code(context: Context, _: ShowWatchCode) -> Effects:
        return _link(context, "screen-watch", await new_url(context, "watch"))

    @router.on(ShowTournamentLink, touches="nothing")
    async def show_tournament_link(context: Context, _: ShowTournamentLink) -> Effects:
        if not await context.table.group.tournaments(context.first_table_id):
            raise Refused("no-tournament")
        return _link(context, "screen-tournament", await new_url(context, "tournament"))

    @router.on(ShowManageLink, touches="group")
    async def show_manage_link(context: Context, _: ShowManageLink) -> Effects:
        if context.sender.anonymous:  # They speak as the group, which is where it would go.
            raise Refused("private-not-sent")
        link = _link(context, "screen-manage", await new_url(context, "manage"))
        return replace(link, charts=(), private=True, confidential=True)

    @router.on(ResetLinks, touches="table")
    async def reset_links(context: Context, _: ResetLinks) -> Effects:
        """No new links are shown, because whoever should not have had the old ones may be here."""
        group = context.table.group
        await screen_links.revoke(group.sql, group.id, context.table.id, context.first_table_id)
        return Send([context.say("screen-reset")])

    @router.on(ResetAllLinks, touches="group")
    async def reset_all_links(context: Context, _: ResetAllLinks) -> Effects:
        await screen_links.revoke(context.table.group.sql, context.table.group.id)
        return Send([context.say("screen-reset-all")])

    return router


def _link(context: Context, key: str, url: str) -> Send:
    button = Link(context.say("go-to-link"), url)
    return Send([context.say(key), url], [[button]], charts=[_qr_code(url)])


def _qr_code(link: str) -> Chart:
    def draw() -> File:
        from bot.render import qr  # Slow to import, and seldom needed.

        return File("scala40-qr.png", qr.png(link))

    return draw
