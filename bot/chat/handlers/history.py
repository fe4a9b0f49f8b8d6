"""Looking at games, running or past."""

import re
from collections.abc import AsyncIterator

from bot.chat.messages import Block, Bold, Button, Reply, rows
from bot.chat.turn import Turn
from bot.chat.views import board
from bot.chat.views.past import headline, result
from bot.chat.views.picture import attachments, picture
from bot.chat.views.sheet import sheet as sheet_of
from bot.i18n import Refused
from core.errors import NoGame
from core.record import Record

_PAGE = 8


async def standings(turn: Turn, _: str) -> Reply:
    game, say = turn.game, turn.say
    reply = board.board(turn)
    reply.body.insert(0, Bold(say("standings", count=len(game.hands))))
    if game.over:
        reply.body.append(say("game-result", result=result(turn, game)))
    return reply


async def more(turn: Turn, _: str) -> Reply:
    buttons = [turn.button(name, name) for name in ("sheet", "chart", "fix", "rules")]
    if turn.table.running:
        buttons += [turn.button(name, "pick", name) for name in ("join", "leave")]
        buttons += [turn.button("dealer", "dealer"), turn.button("stop", "stop")]
    buttons += [turn.button(name, name, lasts="always") for name in ("history", "leaderboard")]
    return Reply([turn.say("more")], rows(buttons, 2))


async def sheet(turn: Turn, text: str) -> Reply:
    return Reply(_titled_sheet(turn, await _record(turn, text)))


async def chart(turn: Turn, text: str) -> None:
    record = await _record(turn, text)
    if not record.game.hands:
        raise Refused("no-such-hand", hands=0)
    drawing = Reply(charts=[picture(turn.say, record.game)])
    caption, failed = headline(turn, record), Refused("chart-failed")

    async def draw() -> AsyncIterator[Reply]:
        if not (files := await attachments(drawing)):
            raise failed
        yield Reply([caption], files=files)

    turn.later = draw


async def past_game(turn: Turn, text: str) -> Reply:
    record = await turn.table.group.record(int(text))
    body = _titled_sheet(turn, record)
    return Reply(body, charts=[picture(turn.say, record.game)] if record.game.hands else [])


async def history(turn: Turn, text: str) -> Reply:
    """Newest first. The text is the number of the game at the top of the page."""
    group = turn.table.group
    ids = await group.game_ids()
    if not ids:
        raise NoGame
    last = max(1, min(game_number(text), len(ids))) if text else len(ids)
    first = max(0, last - _PAGE)
    records = (await group.records(ids[first:last], first + 1))[::-1]
    games = [Button(str(r.number), "game", str(ids[r.number - 1]), "always") for r in records]
    paging = [turn.button("later", "history", last + _PAGE, "always")] * (last < len(ids))
    paging += [turn.button("earlier", "history", first, "always")] * (first > 0)
    turn.replaces = bool(turn.sealed)
    title = Bold(turn.say("history-title", count=len(ids)))
    lines = [headline(turn, record) for record in records]
    return Reply([title, *lines, "", turn.say("history-hint")], rows(games, 4) + rows(paging, 2))


def game_number(text: str) -> int:
    if not (found := re.fullmatch("#?([0-9]{1,9})", text)):
        raise Refused("game-number")
    return int(found[1])


def _titled_sheet(turn: Turn, record: Record) -> list[Block]:
    return [Bold(headline(turn, record)), *sheet_of(turn.say, record.game)]


async def _record(turn: Turn, text: str) -> Record:
    """The game with this number; else the table's own; else the group's newest."""
    group = turn.table.group
    if text:
        return await group.record(await group.game_id(game_number(text)))
    game_id = turn.table.game_id or next(reversed(await group.game_ids()), None)
    if game_id is None:
        raise NoGame
    return await group.record(game_id)
