"""The command line: reads the arguments, and turns each failure into a sentence and a status."""

import argparse
import asyncio
import io
import logging
import os
import sqlite3
import sys
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

from bot import __version__
from bot.app import Failed, backups, groups, logs, network, subcommands
from bot.app import settings as config
from bot.app.settings import BadSetting, Settings
from bot.i18n import translator_for
from core import Refusal, StoreError

Command = Callable[[Settings, argparse.Namespace], Awaitable[int | None]]
_COMMANDS: dict[str, tuple[Command, str]] = {
    "run": (subcommands.run, "serve every platform that has a token"),
    "play": (subcommands.play, "keep score in this terminal"),
    "web": (subcommands.web, "keep score on a web page, with no token"),
    "groups": (groups.show, "list the groups: key, title, games, last activity and hands"),
    "forget": (groups.forget, "erase a group for good; the bot must be stopped"),
    "export": (subcommands.export_games, "write the games to standard output"),
    "import": (subcommands.import_games, "read an export or a score sheet"),
    "backup": (backups.backup, "copy the database, even while the bot runs"),
    "restore": (backups.restore, "put a backup back; the bot must be stopped"),
    "health": (subcommands.health, "exit 0 while every platform is connected"),
}


def main(argv: Sequence[str] | None = None) -> int:
    """Exit status: 0 done, 1 failed, 2 a setting or token is wrong, so a restart will not help."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            encoding = "utf-8-sig" if stream is sys.stdin else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")
    args = _arguments(argv)
    try:
        return asyncio.run(_perform(args))
    except KeyboardInterrupt:
        return 130  # The shell's status for Ctrl-C: an interrupted backup must not look done.


async def _perform(args: argparse.Namespace) -> int:
    try:
        settings = config.load()
        logs.start(settings.tokens)
        command, _ = _COMMANDS[args.command or ("run" if settings.tokens else "play")]
        status = await command(settings, args)
        sys.stdout.flush()  # At exit it would be too late to report a full disk.
    except BadSetting as error:
        return _fail(error, 2)
    except Refusal as refusal:
        return _fail(translator_for(settings.language).refusal(refusal))
    except (Failed, StoreError) as error:
        return _fail(error)
    except sqlite3.Error as error:
        return _fail(f"Cannot use {settings.database}: {error}.")
    except OSError as error:
        if error.filename:
            return _fail(f"Cannot use {error.filename}: {error.strerror}.")
        # Python would try the output again at exit, and complain in its own way.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0 if isinstance(error, BrokenPipeError) else _fail(f"Cannot go on: {error}.")
    except Exception:
        logging.getLogger(__name__).exception("Stopped by a fault")  # The log hides tokens.
        return 1
    return status or 0


def _arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "scala40",
        description="Keeps the score of Scala 40. With no command: run if a token is set, or play.",
    )
    parser.add_argument("--version", action="version", version=f"scala40 {__version__}")
    parser.set_defaults(stay=False)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")
    sub = {
        name: commands.add_parser(name, help=purpose, description=purpose)
        for name, (_, purpose) in _COMMANDS.items()
    }
    sub["run"].add_argument(
        "--stay", action="store_true", help="idle instead of exiting if every token is rejected"
    )
    sub["forget"].add_argument("--group", metavar="KEY", required=True, help="as `groups` lists it")
    sub["forget"].add_argument("--yes", action="store_true", help="do not ask first")
    sub["web"].add_argument("--lan", action="store_true", help="let the home network reach it")
    sub["web"].add_argument("--port", type=network.port, help=f"default: {network.DEFAULT_PORT}")
    sub["web"].add_argument("--reset", action="store_true", help="revoke the earlier links")
    sub["export"].add_argument("--group", metavar="KEY", help="one group; default: all")
    sub["export"].add_argument(
        "--format", type=str.lower, choices=("json", "csv", "xlsx"), default="json"
    )
    for name in ("import", "backup", "restore"):
        sub[name].add_argument("file", metavar="FILE", type=Path)
    sub["import"].add_argument("--group", metavar="KEY", help="default: terminal:local")
    sub["import"].add_argument("--dry-run", action="store_true", help="only show the preview")
    sub["import"].add_argument("words", nargs="*", help="those it asks for, a preset, key=value")
    args, rest = parser.parse_known_args(argv)
    if rest and (args.command != "import" or any(word.startswith("-") for word in rest)):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    args.words = " ".join([*getattr(args, "words", []), *rest])  # They may follow a flag.
    return args


def _fail(sentence: object, status: int = 1) -> int:
    print(sentence, file=sys.stderr)
    return status
