"""The links to a table's web page."""

from dataclasses import dataclass, replace
from functools import partial

from bot.engine import Action, Context, Effects, Link, Router, Send
from bot.engine.messages import Chart, File
from bot.i18n import Refused, lexicon
from bot.render.blocks import Block, Bold
from bot.storage import screen_links
from core.game.names import fold


@dataclass(frozen=True)
class ShowLinks(Action, wire="screen"):
    """Anyone may ask, because the scoring link can do no more than any member of the chat."""


@dataclass(frozen=True)
class ShowWatchCode(Action, wire="screen-watch"): ...


@dataclass(frozen=True)
class ShowTournamentLink(Action, wire="screen-tourney", of_chat=True): ...


@dataclass(frozen=True)
class ShowManageLink(Action, wire="screen-manage", of_chat=True): ...


@dataclass(frozen=True)
class ResetLinks(Action, wire="screen-reset"): ...


_BY_WORD = {"tournament": ShowTournamentLink(), "manage": ShowManageLink(), "reset": ResetLinks()}


def router(site: str) -> Router:
    """`site` is the web page's address, or empty if the host has not turned the page on."""
    router = Router()

    @router.command("screen")
    async def parse_screen(_: Context, text: str) -> Action:
        word = lexicon.meanings("arguments.screen").get(fold(text))
        if text and not word:
            raise Refused("screen-usage")
        return _BY_WORD[word] if word else ShowLinks()

    @router.on(ShowLinks, touches="nothing")
    async def show_links(context: Context, _: ShowLinks) -> Effects:
        _require_on(site)
        say, link = context.say, partial(screen_links.new_url, context.table)
        score, watch = await link(site, "score"), await link(site, "watch")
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
        _require_on(site)
        watch = await screen_links.new_url(context.table, site, "watch")
        return replace(_link(context, "screen-watch", watch), charts=[_qr_code(watch)])

    @router.on(ShowTournamentLink, touches="nothing")
    async def show_tournament_link(context: Context, _: ShowTournamentLink) -> Effects:
        _require_on(site)
        if not await context.table.group.tournaments(context.first_table_id):
            raise Refused("no-tournament")
        link = await screen_links.new_url(context.table, site, "tournament")
        return replace(_link(context, "screen-tournament", link), charts=[_qr_code(link)])

    @router.on(ShowManageLink, touches="group")
    async def show_manage_link(context: Context, _: ShowManageLink) -> Effects:
        _require_on(site)
        if context.sender.anonymous:  # They speak as the group, which is where it would go.
            raise Refused("private-not-sent")
        link = await screen_links.new_url(context.table, site, "manage")
        return replace(_link(context, "screen-manage", link), private=True, confidential=True)

    @router.on(ResetLinks, touches="table")
    async def reset_links(context: Context, _: ResetLinks) -> Effects:
        """No new links are shown, because whoever should not have had the old ones may be here."""
        await screen_links.reset(context.table)
        return Send([context.say("screen-reset")])

    return router


def _link(context: Context, key: str, url: str) -> Send:
    return Send([context.say(key), url], [[Link(context.say("go-to-link"), url)]])


def _require_on(site: str) -> None:
    if not site:
        raise Refused("screen-off")


def _qr_code(link: str) -> Chart:
    def draw() -> File:
        from bot.render import qr  # Slow to import, and seldom needed.

        return File("scala40-qr.png", qr.png(link))

    return draw
