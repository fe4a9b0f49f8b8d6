"""Asking which table was meant, and the list of running games."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.engine import (
    Action,
    Button,
    Context,
    Effects,
    Replace,
    Router,
    RunAt,
    Save,
    Send,
    State,
    Touch,
    in_rows,
)
from bot.engine.builtin import BackToBoard
from bot.engine.commands import Command
from bot.engine.paging import paged
from bot.engine.policy import plays_at
from bot.features.games.actions import OpenLobby
from bot.features.tables import locating
from bot.features.tables.locating import AskWhichTable, Borrowed
from bot.i18n import Refused
from bot.render.blocks import Block, Bold
from bot.render.headlines import day
from core import Game
from core.club.chat_tables import TableSummary, chat_of

_PAGE = 16
_LONGEST_LABEL = 40
_MOST_WAITING = 20
_WAITS_FOR = timedelta(hours=1)

router = Router(locating.router)


class PickTable(Action, wire="at-table"):
    """Run at this table the line that waits under this serial, or show a page of its tables."""

    serial: int
    table: int | None = None
    page: int = 0


class ListTables(Action, wire="tables", of_chat=True):
    page: int = 0
    anew: bool = True  # In a message of its own.


class BringBoard(Action, wire="bring", of_chat=True):
    table: int


class OpenTable(Action, wire="open-table"):
    """Open the lobby at a free table."""


@dataclass(frozen=True)
class Asked:
    question: AskWhichTable
    at: datetime


class Waiting(State, key="waiting"):
    """What was typed for no one table, by serial. Unlike a choice, it outlasts the next step."""

    lines: dict[int, Asked]


@router.on(AskWhichTable, touches="nothing")
async def ask_which_table(context: Context, action: AskWhichTable) -> Effects:
    lines = [*_waiting(context).items(), (context.serial, Asked(action, context.table.now))]
    question = await _question(context, PickTable(context.serial), action)
    return [Save(Waiting(dict(lines[-_MOST_WAITING:]))), Send(question.body, question.buttons)]


@router.on(PickTable, touches="nothing")
async def pick_table(context: Context, action: PickTable) -> Effects:
    waiting = _waiting(context)
    if not (asked := waiting.pop(action.serial, None)):
        raise Refused("out-of-date")
    if action.table is None:
        return await _question(context, action, asked.question)
    key = await _key(context, action.table)
    return [Save(Waiting(waiting)), RunAt(key, asked.question.line, replaces=True)]


@router.after_step
def drop_old_lines(context: Context) -> Sequence[Save]:
    return [Save(Waiting(_waiting(context)))] if context.state.get(Waiting) else []


router.bare_command("tables", ListTables())


@router.on(ListTables, touches="nothing")
async def list_tables(context: Context, action: ListTables) -> Effects:
    say = context.say
    running = [table for table in await context.table.group.tables() if table.running]
    if not running:
        return Send([say("no-tables")], [[context.button("new", OpenLobby(), "always")]])
    running.sort(key=lambda table: not _is_here(context, table))
    page, paging = paged(context, ListTables(action.page, anew=False), len(running), _PAGE)
    lines = [await _line(context, table) for table in running[page]]
    buttons = [await _button(context, t, BringBoard(t.id)) for t in running[page]]
    another = context.button("another-table", OpenTable(), "always")
    body: list[Block] = [Bold(say("tables-title")), *lines, "", say("tables-hint")]
    show = Send if action.anew else Replace
    return show(body, [*_rows(buttons), *paging, [another]])


async def _bringing(context: Context, action: BringBoard) -> Touch:
    """Another chat's game is opened to this one only by someone who plays in it."""
    for table in await context.table.group.tables():
        if table.id == action.table and not (_is_here(context, table) or plays_at(context, table)):
            return Touch("group", change=context.say("request-bring", players=table.players))
    return Touch("nothing")


@router.on(BringBoard, touches=_bringing)
async def bring_board(context: Context, action: BringBoard) -> Effects:
    key = await _key(context, action.table)
    if chat_of(key) == context.chat_key:
        return RunAt(key, BackToBoard())
    borrowed = [t.id for t in await locating.tables_here(context) if not _is_here(context, t)]
    return [Save(Borrowed(sorted({*borrowed, action.table}))), RunAt(key, BackToBoard())]


@router.on(OpenTable, touches="nothing")
async def open_table(context: Context, _: OpenTable) -> Effects:
    return RunAt(await context.free_table(), OpenLobby())


async def _question(context: Context, pick: PickTable, asked: AskWhichTable) -> Replace:
    tables = [table for table in await locating.tables_here(context) if table.id in asked.tables]
    shown, paging = paged(context, pick, len(tables), _PAGE)
    buttons = [await _button(context, t, PickTable(pick.serial, t.id)) for t in tables[shown]]
    command = asked.line.command and Command(asked.line.command).name_in(context.say.language)
    typed = " ".join(f"{command} {asked.line.text}".split())[:80]
    return Replace([context.say("which-table", typed=typed)], [*_rows(buttons), *paging])


def _waiting(context: Context) -> dict[int, Asked]:
    lines = (context.state.get(Waiting) or Waiting({})).lines
    return {n: asked for n, asked in lines.items() if context.table.now - asked.at <= _WAITS_FOR}


async def _key(context: Context, table_id: int) -> str:
    if not (key := await context.table.group.table_key(table_id)):
        raise Refused("out-of-date")
    return key


def _rows(buttons: Sequence[Button]) -> list[list[Button]]:
    return in_rows(buttons, 1 if len(buttons) <= 4 else 2)


def _is_here(context: Context, table: TableSummary) -> bool:
    return chat_of(table.key) == context.chat_key


async def _game(context: Context, table: TableSummary) -> Game:
    assert table.game_id is not None
    return (await context.table.group.records([table.game_id], 0))[0].game


async def _button(context: Context, table: TableSummary, action: Action) -> Button:
    """It names the players in seat order, which is the order of a hand's numbers."""
    label = ", ".join((await _game(context, table)).seats if table.game_id else ())
    if _is_here(context, table):
        label = context.say("table-of", number=table.number, players=label).rstrip(": ")
    label = label if len(label) <= _LONGEST_LABEL else f"{label[: _LONGEST_LABEL - 1]}…"
    return Button(label, action, "always")


async def _line(context: Context, table: TableSummary) -> str:
    say, game = context.say, await _game(context, table)
    return say(
        "table-here" if _is_here(context, table) else "table-elsewhere",
        number=table.number,
        players=game.seats,
        hands=say("table-hands", count=len(game.hands)),
        date=day(say, game.dated or table.played_at, context.zone),
    )
