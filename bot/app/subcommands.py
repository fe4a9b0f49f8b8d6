"""What each subcommand does: the one place where the parts are wired together.

Each imports what only it needs, because `health` runs every minute on small machines.
"""

import argparse
import shutil
import signal
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import TYPE_CHECKING

from bot.adapters import LOCAL_TABLE
from bot.app import Failed, network
from bot.app.health import fault
from bot.app.settings import BadSetting, Settings, apply_environment, is_group_key
from bot.i18n import Refused, Translator, translator_for
from core import Scorekeeper, staging
from core.club.group_data import NO_DATA
from core.group import Group, all_records
from core.store import directory
from core.store.database import Database
from core.store.sql import Sql

if TYPE_CHECKING:
    from bot.engine.conversation import Conversation
    from bot.files.sheets.choices import ImportQuestion

MAX_MEGABYTES = 200
_PROGRESS_GAMES = 500
NO_TOKEN = (
    "No bot token is set. Get one from @BotFather on Telegram (/newbot) or from Discord's developer"
    " portal (Bot, Reset Token), and put it in .env as TELEGRAM_TOKEN or DISCORD_TOKEN."
    " To play without one, run `scala40 play` or `scala40 web`."
)


def _conversation(keeper: Scorekeeper, settings: Settings, site: str = "") -> "Conversation":
    from bot.app.wiring import features
    from bot.engine.conversation import Conversation

    return Conversation(
        keeper,
        features(settings.privacy_url, site),
        language=settings.language,
        zone=settings.zone,
        allowed=settings.allowed_groups,
        blocked=settings.blocked_groups,
    )


async def run(settings: Settings, args: argparse.Namespace) -> int:
    if not settings.tokens:
        raise BadSetting(NO_TOKEN)
    apply_environment(settings)
    from bot.app import server

    async with Scorekeeper.open(settings.database) as keeper:
        site = (settings.web_url or settings.web.url()) if settings.web else ""
        stopped = await server.run(_conversation(keeper, settings, site), settings, stay=args.stay)
    return 0 if stopped else 2


async def play(settings: Settings, _: argparse.Namespace) -> None:
    from bot.adapters.terminal import Terminal

    signal.signal(signal.SIGINT, signal.default_int_handler)  # asyncio's cannot break `input`.
    async with Scorekeeper.open(settings.database) as keeper:
        await Terminal(_conversation(keeper, settings), settings.database.parent).play()


async def web(settings: Settings, args: argparse.Namespace) -> None:
    from bot.app import home

    address = network.at_home(settings.web, args.port, lan=args.lan)
    async with Scorekeeper.open(settings.database) as keeper:
        await home.serve(_conversation(keeper, settings), address, reset=args.reset)


async def export_games(settings: Settings, args: argparse.Namespace) -> None:
    from bot.engine.group_data import whole_data
    from bot.files.export import WRITERS

    if args.format == "xlsx" and sys.stdout.isatty():
        raise Failed("A workbook needs a file: scala40 export --format xlsx > games.xlsx")
    say = translator_for(settings.language)
    # A file comes first, so that a failure prints nothing and a slow reader holds no transaction.
    with TemporaryFile() as out:
        async with _reading(settings) as sql:
            listed = await directory.groups(sql, args.group)
            if args.group not in (None, LOCAL_TABLE) and not listed:
                raise Failed(f"There is no group {args.group}: `scala40 groups` lists them.")
            groups = [await _group(sql, each.key) for each in listed]
            file = WRITERS[args.format](out, say, settings.zone)
            done, count = 0, sum(each.games for each in listed)
            async for record in all_records(groups):
                file.add(record)
                if (done := done + 1) % _PROGRESS_GAMES == 0:
                    _progress(say("export-progress", done=done, count=count))
            if len(groups) == 1:  # Several groups' settings and players could not be told apart.
                file.add_data(await whole_data(groups[0], accounts=True))
            else:
                file.add_data(sum([await group.data() for group in groups], NO_DATA))
        file.close()
        out.seek(0)
        shutil.copyfileobj(out, sys.stdout.buffer)


async def import_games(settings: Settings, args: argparse.Namespace) -> None:
    from difflib import get_close_matches

    from bot.adapters.terminal import plain
    from bot.engine.group_data import save_settings
    from bot.features.transfer import importer, preview
    from bot.files.sheets.choices import ImportQuestion

    say, key = translator_for(settings.language), args.group or LOCAL_TABLE
    if not is_group_key(key):
        raise Failed(f"{key} is not a group's key: `scala40 groups` lists them.")
    if args.file.stat().st_size > MAX_MEGABYTES * 1024 * 1024:
        raise Refused("import-too-large", limit=MAX_MEGABYTES)
    data, words = args.file.read_bytes(), args.words
    while True:
        try:
            async with _reading(settings) as sql:
                group = await _group(sql, key)
                keys = [each.key for each in await directory.groups(sql, None)]
                plan = await importer.plan(data, words, settings.zone, group, accounts=True)
            break
        except ImportQuestion as asked:
            words = f"{_answer(say, asked)} {words}"
    print(say("import-into", group=key))
    if not group.id:
        print(say("import-creating", group=key))
        for nearest in get_close_matches(key, keys, n=1, cutoff=0):
            print(say("import-nearest", group=nearest))
    print(*plain(preview.preview(say, plan)), sep="\n")
    for offer in preview.offers(plan):
        reading, word = preview.label(say, offer), preview.word(say, offer)
        print(say("import-other-reading", reading=reading, word=word))
    if args.dry_run or plan.is_empty:
        return
    # No chat is waiting for its turn, so the whole import is one transaction.
    async with Scorekeeper.open(settings.database) as keeper, keeper.table(key) as table:
        stage_id = await staging.begin(table.group)
        async for done in importer.stage(keeper, key, stage_id, plan):
            _progress(say("import-progress", done=done, count=len(plan.new)))
        await importer.publish(table, stage_id, plan)
        await save_settings(table, plan.update.data.settings)
    print(preview.done(say, plan))


def _answer(say: Translator, asked: "ImportQuestion") -> str:
    """Ask at a terminal, and return the answer's word. Elsewhere, fail with the words to add."""
    from bot.adapters.terminal import plain
    from bot.features.transfer import preview

    print(*plain(preview.question(say, asked)), sep="\n", file=sys.stderr)
    words = {}
    for number, answer in enumerate(asked.answers, 1):
        words[str(number)] = word = preview.word(say, answer)
        line = say("import-answer-with", answer=preview.label(say, answer), word=word)
        print(f"{number}. {line}", file=sys.stderr)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # asyncio's cannot break a read.
    while sys.stdin.isatty():
        print(say("import-answer-prompt"), end=" ", file=sys.stderr, flush=True)
        if not (typed := sys.stdin.readline().strip()):
            break
        if typed in words or typed in words.values():
            return words.get(typed, typed)
    raise Refused("import-unanswered")


def _progress(line: str) -> None:
    if sys.stderr.isatty():
        print(line, end="\r", file=sys.stderr)


@asynccontextmanager
async def _reading(settings: Settings) -> AsyncIterator[Sql]:
    """The database as it is at one moment. Where there is none yet, an empty one stands in."""
    with TemporaryDirectory() as folder:
        exists = settings.database.exists()
        path = settings.database if exists else Path(folder, "empty.db")
        async with Database.open(path, read_only=exists) as database, database.transaction() as sql:
            yield sql


async def _group(sql: Sql, key: str) -> Group:
    """The group with this key, or else an empty one whose id is 0."""
    return await Group.load(sql, await directory.find_group(sql, key) or 0)


async def health(settings: Settings, _: argparse.Namespace) -> None:
    if sentence := fault(settings.database):
        raise Failed(sentence)
    print("Every platform is connected.")
