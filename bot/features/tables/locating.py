"""Finds the table that a typed input is meant for. A button names its own."""

import re
from collections.abc import Callable, Sequence

from bot.engine import Action, CommandLine, Context, Router, State, people, signing
from bot.engine.messages import Incoming
from bot.engine.router import Route
from bot.i18n import Refused, lexicon
from bot.parsing.commands import split_table
from bot.storage import message_links
from core.club.chat_tables import TableSummary, table_key
from core.game.names import plain

Tables = Sequence[TableSummary]

# Commands by what they need of a table. Any other needs a running game.
OF_CHAT = {
    *("start", "help", "language", "lock", "unlock", "privacy", "forget", "import", "export"),
    *("history", "leaderboard", "stats", "season", "settle", "tables", "tournament", "players"),
}
AT_ANY_TABLE = {"new", "me", "rename", "count", "open"}  # With no clue, the first will do.
AFTER_THE_END = {
    *("undo", "redo", "fix", "rematch", "cancel", "sheet", "chart", "log", "note", "screen"),
}
_BY_GAME_NUMBER = {"cancel", "sheet", "chart", "log"}

router = Router()


class Borrowed(State, key="borrowed"):
    """The ids of other chats' tables whose boards were brought to this one."""

    tables: list[int]


class AskWhichTable(Action, wire="which-table"):
    line: CommandLine
    tables: tuple[int, ...]  # By id, as in the other actions.


@router.locator
async def locate(context: Context, incoming: Incoming) -> Route | None:
    found = next((c for c in context.commands if c.is_called(incoming.command)), None)
    command = found.name if found else ""
    if command in OF_CHAT or incoming.upload or not (incoming.command or incoming.text):
        return None
    text, number = split_table(incoming.text)
    if number is not None:
        return _numbered(context, command, text, number)
    tables = await tables_here(context)
    if len(tables) < 2:
        return None
    in_words = re.search(rf"(?i)\b{lexicon.pattern('options.table')} +([0-9]{{1,3}})\b", text)
    if in_words and not command and any(t.number == int(in_words[1]) for t in context.tables):
        return _numbered(context, command, text, int(in_words[1]))
    if table := await _pointed_at(context, incoming, command, tables):
        return Route([table.key], text)
    if incoming.edited or (incoming.command and not found):
        return None
    in_view = [table for table in tables if table.game_id not in context.aside]
    likely = _likely(context, command, text, in_view) if in_view else ()
    if len(likely) == 1:
        return Route([likely[0].key], text)
    if not likely or command in AT_ANY_TABLE:
        if in_view and context.table.game_id in context.aside:
            return Route([max(in_view, key=lambda table: table.last_step).key], text)
        return None
    doubt = AskWhichTable(context.command_line(command, text), tuple(t.id for t in likely))
    return Route([table.key for table in likely], text, doubt)


async def tables_here(context: Context) -> Tables:
    """The chat's tables if it has several, with any that it has borrowed."""
    if not (borrowed := context.state.get(Borrowed)):
        return context.tables
    own = await context.table.group.tables(context.chat_key)
    others = [t for t in await context.table.group.tables() if t.id in borrowed.tables]
    return [*own, *(table for table in others if table.is_in_use(context.table.now))]


def _numbered(context: Context, command: str, text: str, number: int) -> Route:
    """Only a new game can open a table."""
    used = [table.number for table in context.tables if table.last_step]
    if number != 1 and number not in used and command != "new":
        raise Refused("no-such-table", number=number)
    return Route([table_key(context.chat_key, number)], text, named=True)


async def _pointed_at(
    context: Context, incoming: Incoming, command: str, tables: Tables
) -> TableSummary | None:
    """The table of the message that is edited or answered, or of the game given by its number."""
    by_id, group = {t.id: t for t in tables}, context.table.group
    if incoming.edited:
        return by_id.get(await message_links.table_of(group.sql, by_id, incoming.message) or 0)
    if number := _game_number(command, incoming.text):
        return by_id.get(await group.table_of(await group.game_id(number)), tables[0])
    table_id = None
    if replied := incoming.replied_to:
        table_id = await message_links.table_of(group.sql, by_id, replied.message)
        table_id = table_id or signing.game_table_of(replied.button, context.table.id)
    if not (table_id or incoming.command or (replied and replied.button)):
        return by_id.get(
            await message_links.table_prompting(group.sql, by_id, context.sender.account) or 0
        )
    table = by_id.get(table_id or 0)
    if table and table.game_id and command in ("", "hand") and re.search("[0-9]", incoming.text):
        # A plain hand has to reply to something, and people take the nearest board.
        named = _most_named(context, incoming.text, [t for t in tables if t.running])
        if len(named) == 1 and not _named(context, incoming.text, table):
            return named[0]
    return table


def _game_number(command: str, text: str) -> int | None:
    alone = re.fullmatch("#?([0-9]{1,9})", text.strip()) if command in _BY_GAME_NUMBER else None
    option = rf"(?i)(?<!\S){lexicon.pattern('options.game')} *= *#?([0-9]{{1,9}})\b"
    found = alone or re.search(option, text)
    return int(found[1]) if found else None


def _likely(context: Context, command: str, text: str, tables: Tables) -> Tables:
    """The tables that fit the input best. Each clue narrows down what the last one left."""
    now = context.table.now
    if command in ("undo", "redo"):
        latest = max(table.last_step for table in tables), context.sender.account
        if changed := [table for table in tables if table.last_change == latest]:
            return changed  # The chat's last step was the sender's own, and no one game's.
    likely: Tables = [
        t for t in tables if t.is_in_use(now) or (command == "redo" and t.is_recent(now))
    ]
    named = [] if command == "join" else _most_named(context, text, likely)
    if command == "new":  # Other players are not meant to take the place of the sender's game.
        named = named if text else [table for table in likely if context.me in table.players]
        return _preferring(named, lambda table: table.running)
    own = [table for table in named or likely if context.me in table.players]
    likely = own or named or likely
    if own or named or command not in AFTER_THE_END:
        likely = _preferring(likely, lambda table: table.running)
    return _preferring(likely, lambda table: table.is_recent(now))


def _preferring(tables: Tables, is_better: Callable[[TableSummary], bool]) -> Tables:
    return [table for table in tables if is_better(table)] or tables


def _most_named(context: Context, text: str, tables: Tables) -> Tables:
    """The tables with the most players whom the text names, or none."""
    counts = [len(_named(context, text, table)) for table in tables]
    return [t for t, count in zip(tables, counts, strict=True) if count == max(counts) > 0]


def _named(context: Context, text: str, table: TableSummary) -> set[str]:
    """Those at the table whose whole name or nickname is in the text. A part could be any word."""
    words = plain(people.with_names(context, text))
    called = {name: name for name in table.players} | people.nicknames(context, table.players)
    return {
        player
        for name, player in called.items()
        if re.search(rf"(?<![^\W\d]){re.escape(plain(name))}(?![^\W\d])", words)
    }
