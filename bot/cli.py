"""The command line: the one place where the parts are wired together."""

import argparse
import asyncio
import io
import logging
import os
import signal
import sqlite3
import sys
import threading
from collections.abc import Sequence
from pathlib import Path

from bot import health, importer, logs
from bot import settings as config
from bot.adapters.terminal import TABLE, Terminal, plain
from bot.chat.conversation import Conversation
from bot.files import export
from bot.settings import BadSetting, Settings
from bot.words import Refused, words_in
from core import Refusal, Scorekeeper
from core.group import Group
from core.names import printable
from core.store import directory, files

MAX_MEGABYTES = 200
NO_TOKEN = (
    "No bot token is set. Get one from @BotFather on Telegram (/newbot) or from Discord's developer"
    " portal (Bot, Reset Token), and put it in .env as TELEGRAM_TOKEN or DISCORD_TOKEN."
    " To play without one, run `scala40 play`."
)


def main(argv: Sequence[str] | None = None) -> int:
    """Exit status: 0 done, 1 failed, 2 a setting or token is wrong, so a restart will not help."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            encoding = "utf-8-sig" if stream is sys.stdin else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")
    args = _arguments(argv)
    try:
        settings = config.load()
    except (BadSetting, OSError) as error:
        return _fail(error, 2)
    logs.start(settings.tokens)
    command = args.command or (_run if settings.tokens else _play)
    try:
        return int(asyncio.run(command(settings, args)) or 0)
    except Refusal as refusal:
        return _fail(words_in(settings.language).refusal(refusal))
    except (KeyboardInterrupt, BrokenPipeError):
        return 0
    except sqlite3.Error as error:
        return _fail(f"Cannot use {settings.database}: {error}.")
    except (files.StoreError, OSError) as error:
        return _fail(error)
    except Exception:
        logging.getLogger(__name__).exception("Stopped by a fault")  # The log hides tokens.
        return 1


def _arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "scala40",
        description="Keeps the score of Scala 40. With no command: run if a token is set, or play.",
    )
    parser.set_defaults(command=None, stay=False)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    sub = {}
    for command in (_run, _play, _groups, _export, _import, _backup, _restore, _health):
        name = command.__name__[1:]
        sub[name] = commands.add_parser(name, help=command.__doc__, description=command.__doc__)
        sub[name].set_defaults(command=command)
    sub["run"].add_argument(
        "--stay", action="store_true", help="idle instead of exiting if every token is rejected"
    )
    sub["export"].add_argument("--group", metavar="KEY", help="one group; default: all")
    sub["export"].add_argument("--format", choices=export.FORMATS, default="json")
    for name in ("import", "backup", "restore"):
        sub[name].add_argument("file", metavar="FILE", type=Path)
    sub["import"].add_argument("--group", metavar="KEY", default=TABLE, help=f"default: {TABLE}")
    sub["import"].add_argument("--dry-run", action="store_true", help="only show the preview")
    sub["import"].add_argument("words", nargs="*", metavar="totals|preset|key=value")
    args, rest = parser.parse_known_args(argv)
    if rest and (args.command is not _import or any(word.startswith("-") for word in rest)):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    args.words = " ".join([*getattr(args, "words", []), *rest])  # They may follow a flag.
    return args


def _conversation(keeper: Scorekeeper, settings: Settings) -> Conversation:
    return Conversation(
        keeper, language=settings.language, zone=settings.zone, allowed=settings.allowed_groups
    )


async def _run(settings: Settings, args: argparse.Namespace) -> int:
    """serve every platform that has a token"""
    from bot import server

    if not settings.tokens:
        return _fail(NO_TOKEN, 2)
    async with Scorekeeper.open(settings.database) as keeper:
        print(f"Scores are kept in {settings.database.absolute()}", flush=True)
        stopped = await server.run(_conversation(keeper, settings), settings, stay=args.stay)
    status = 0 if stopped else 2
    # All is saved. A thread that is still reading a file or drawing must not hold up the exit.
    impatience = threading.Timer(1, os._exit, [status])
    impatience.daemon = True
    impatience.start()
    return status


async def _play(settings: Settings, _: argparse.Namespace) -> None:
    """keep score in this terminal"""
    signal.signal(signal.SIGINT, signal.default_int_handler)  # asyncio's cannot break `input`.
    async with Scorekeeper.open(settings.database) as keeper:
        await Terminal(_conversation(keeper, settings), settings.database.parent).play()


async def _groups(settings: Settings, _: argparse.Namespace) -> None:
    """list the groups: key, title and number of games"""
    if settings.database.exists():
        async with Scorekeeper.open(settings.database, read_only=True) as keeper:
            for group in await keeper.groups():
                print(group.key, printable(group.title), group.games, sep="\t")


async def _export(settings: Settings, args: argparse.Namespace) -> int:
    """write the games to standard output"""
    if args.format == "xlsx" and sys.stdout.isatty():
        return _fail("A workbook needs a file: scala40 export --format xlsx > games.xlsx")
    keys, records = [], []
    if settings.database.exists():
        async with Scorekeeper.open(settings.database, read_only=True) as keeper:
            keys = [group.key for group in await keeper.groups(args.group)]
            records = [record for key in keys for record in await keeper.records(key)]
    if args.group not in (None, TABLE) and not keys:
        return _fail(f"There is no group {args.group}: `scala40 groups` lists them.")
    records.sort(key=lambda record: record.started_at)
    say = words_in(settings.language)
    sys.stdout.buffer.write(export.write(records, args.format, say, settings.zone))
    return 0


async def _import(settings: Settings, args: argparse.Namespace) -> int:
    """read an export or a score sheet"""
    say = words_in(settings.language)
    if not config.is_group_key(args.group):
        return _fail(f"{args.group} is not a group's key: `scala40 groups` lists them.")
    if args.file.stat().st_size > MAX_MEGABYTES * 1024 * 1024:
        raise Refused("import-too-large", limit=MAX_MEGABYTES)
    found = importer.read(args.file.read_bytes(), args.words, settings.zone)
    new, names = list(found.records), []
    if settings.database.exists():
        async with (
            Scorekeeper.open(settings.database, read_only=True) as keeper,
            keeper.database.transaction() as sql,
        ):
            if group_id := await directory.find_group(sql, args.group):
                group = await Group.load(sql, group_id)
                new, names = await group.unknown(new), group.roster.names
    print(say("import-into", group=args.group))
    print(*map(plain, importer.preview(say, found, new, names)), sep="\n")
    if args.dry_run or not new:
        return 0
    stored = 0
    async with Scorekeeper.open(settings.database) as keeper:
        async for stored in importer.store(keeper, args.group, args.group, new):
            if sys.stderr.isatty():
                print(
                    say("import-progress", done=stored, count=len(new)), end="\r", file=sys.stderr
                )
    print(say("imported", count=stored))
    return 0


async def _backup(settings: Settings, args: argparse.Namespace) -> None:
    """copy the database, even while the bot runs"""
    files.backup(settings.database, args.file)
    print(f"Copied {settings.database} to {args.file}, and checked the copy.")


async def _restore(settings: Settings, args: argparse.Namespace) -> None:
    """put a backup back; the bot must be stopped"""
    kept = files.restore(args.file, settings.database)
    print(f"Restored {settings.database} from {args.file}.")
    if kept:
        print(f"The database that it replaces is kept as {kept}.")


async def _health(settings: Settings, _: argparse.Namespace) -> int:
    """exit 0 while every platform is connected"""
    if fault := health.fault(settings.database):
        return _fail(fault)
    print("Every platform is connected.")
    return 0


def _fail(sentence: object, status: int = 1) -> int:
    print(sentence, file=sys.stderr)
    return status
