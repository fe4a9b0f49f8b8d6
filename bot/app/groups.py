"""`scala40 groups` and `scala40 forget`: the host's view of the groups, and erasing one."""

import argparse
import sys
from contextlib import suppress
from datetime import datetime

from bot.app import Failed
from bot.app.settings import Settings
from core import Scorekeeper
from core.game.names import printable
from core.group import Group
from core.store import directory
from core.store.directory import Listing


async def show(settings: Settings, _: argparse.Namespace) -> None:
    if not settings.database.exists():
        return
    async with Scorekeeper.open(settings.database, read_only=True) as keeper:
        if sys.stdout.isatty():  # A program that reads the lines expects no heading.
            print("key", "title", "games", "last activity", "hands", sep="\t")
        for group in await keeper.groups():
            last, hands = await _activity(keeper, group.key)
            when = f"{last.astimezone(settings.zone):%Y-%m-%d %H:%M}" if last else "-"
            print(group.key, printable(group.title), group.games, when, hands, sep="\t")


async def forget(settings: Settings, args: argparse.Namespace) -> None:
    from bot.engine.erasing import clean_up, erase_group

    group = await _find(settings, args.group)
    title = f" ({printable(group.title)})" if group.title else ""
    games = "1 game" if group.games == 1 else f"{group.games} games"
    what = f"{group.key}{title}, with its players and {games}"
    if not (args.yes or _confirms(f"Erase {what}? This cannot be undone.")):
        raise Failed(f"Nothing was erased. With --yes, this erases {what}.")
    async with Scorekeeper.open(settings.database) as keeper:
        async with keeper.table(group.key) as table:
            await erase_group(table.group)
        await clean_up(keeper.database)
        await keeper.database.scrub()  # In the background it would be cut short by the exit.
    print(f"Erased {what}. Backups made until now still hold it.")


async def _find(settings: Settings, key: str) -> Listing:
    if settings.database.exists():
        async with Scorekeeper.open(settings.database, read_only=True) as keeper:
            if found := await keeper.groups(key):
                return found[0]
    raise Failed(f"There is no group {key}: `scala40 groups` lists them.")


def _confirms(question: str) -> bool:
    if sys.stdin.isatty():
        with suppress(EOFError):
            return input(f"{question} [y/N] ").strip().lower() in ("y", "yes")
    return False


async def _activity(keeper: Scorekeeper, key: str) -> tuple[datetime | None, int]:
    """The time of the group's last step, and how many hands its games have once replayed."""
    async with keeper.database.transaction() as sql:
        group_id = await directory.find_group(sql, key)
        if group_id is None:  # The running bot has just erased it.
            return None, 0
        group, hands = await Group.load(sql, group_id), 0
        async for record in group.stream(await group.game_ids(), 1):
            hands += len(record.game.hands)
        return await directory.last_activity(sql, group_id), hands
