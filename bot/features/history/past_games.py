"""The list of past games: all, or those of a player or a period."""

import re
from dataclasses import replace

from bot.engine import Action, Button, Context, Effects, Menu, PlayerId, Router, in_rows, periods
from bot.features.history.game_view import ShowGame
from bot.features.history.imports import ListImports
from bot.features.history.lookup import players_and_period, suggest
from bot.i18n import escape_name
from bot.parsing.lists import game_number
from bot.render.blocks import Block, Bold
from bot.render.headlines import headline
from bot.render.tournaments import title
from core import archive
from core.club.periods import Period
from core.errors import NoGame

_PAGE = 8

router = Router()


class ShowHistory(Action, wire="history"):
    newest: int | None = None  # The number of the game at the top of the page.
    players: tuple[PlayerId, ...] = ()
    period: Period = "all"

    of_group = True


@router.command("history", suggest=suggest, private=True)
async def parse_history(context: Context, text: str) -> Action:
    """A number is a game's, unless it can be a year: then the game is #2025."""
    if not text:
        return ShowHistory()
    if re.fullmatch("#?[0-9]+", text) and not re.fullmatch("(19[7-9]|20[0-9])[0-9]", text):
        return ShowHistory(game_number(text))
    return ShowHistory(None, *await players_and_period(context, text))


@router.on(ShowHistory, touches="nothing")
async def show_history(context: Context, action: ShowHistory) -> Effects:
    group, say, span = context.table.group, context.say, await periods.span(context, action.period)
    names = [context.roster.name(player) for player in action.players]
    found = await archive.games(group, span, names, action.newest, _PAGE)
    about = [*names, *([] if action.period == "all" else [span.title])]
    if not (found.count or about):
        raise NoGame
    heading = " · ".join([*map(escape_name, about), say("history-title", count=found.count)])
    body: list[Block] = [Bold(heading)]
    for game in found.games:
        line = headline(say, game.record, context.zone)
        if seat := game.seating:
            named = title(say, seat.title)
            line += " · " + say("game-place", title=named, round=seat.round, table=seat.table)
        body.append(line)
    games = [Button(str(g.record.number), ShowGame(g.id), "always") for g in found.games]
    paging = [
        context.button(key, replace(action, newest=number), "always")
        for key, number in (("later", found.later), ("earlier", found.earlier))
        if number
    ]
    if await group.imports():
        paging.append(context.button("imports", ListImports(), "always"))
    hint = ["", say("history-hint")] if games else []
    return Menu([*body, *hint], in_rows(games, 4) + in_rows(paging, 2))
