"""Erases a group or a person's traces in the chat state, and sees that they stay erased."""

import logging
import re
from collections.abc import Collection, Iterator, Sequence

from bot.engine.state import Approvals, Choices, Language, Prompt, TournamentGames
from bot.storage import chat_state, screen_links, uploads
from core import erasing
from core.game.names import fold
from core.group import Group
from core.records.codec import Json
from core.store import directory, erasures, files
from core.store.database import Database
from core.store.sql import Sql

log = logging.getLogger(__name__)


async def erase_group(group: Group) -> None:
    sql = group.sql
    key = await directory.group_key(sql, group.id)
    former_keys = await directory.aliases(sql, key) - {key}
    await group.forget()
    for former in former_keys:  # They stay, or the chat would drop off an allow-list.
        await directory.move(sql, former, key)


async def erase_traces(group: Group, traces: Collection[str]) -> None:
    """Drop each kind of state that holds one of these names or accounts, and any waiting file."""
    words = [re.compile(rf"(?<!\w){re.escape(fold(trace))}(?!\w)") for trace in traces]
    typed_text = (Choices.key, Approvals.key, Prompt.key)  # These may spell a name in any way.
    no_text = (Language.key, TournamentGames.key)  # A player called "It" must not reset them.

    def has_trace(key: str, data: object) -> bool:
        texts = () if key in no_text else _texts(data)
        return key in typed_text or any(word.search(fold(t)) for t in texts for word in words)

    def without_traces(state: Json) -> Json:
        return {key: data for key, data in state.items() if not has_trace(key, data)}

    await chat_state.rewrite_all(group.sql, group.id, without_traces)
    await uploads.drop(group.sql, *await directory.tables_of(group.sql, group.id))


async def clean_up(database: Database) -> None:
    """Once an erasure is saved, remove it from the write-ahead log, and say where it remains."""
    await database.scrub_soon()
    if copies := files.kept_copies(database.path):
        log.warning(
            "What was just erased may remain in these copies. Delete those that you can spare: %s",
            ", ".join(map(str, copies)),
        )


async def repeat(sql: Sql, missed: Sequence[erasures.Erasure]) -> None:
    """Apply to an older copy of the database the erasures and revocations made since."""
    before = await erasures.read(sql)
    for erasure in missed:
        if (group_id := await erasures.group_of(sql, erasure)) is None:
            continue
        group = await Group.load(sql, group_id)
        match erasure.kind:
            case "group":
                await erase_group(group)
            case "person":
                await erase_traces(group, await erasing.repeat(group, erasure))
            case "links":
                await screen_links.revoke(sql, group_id, *erasure.tables)
    # Each keeps its own id. Under a new one, a later restore would take it for a second erasure.
    await erasures.replace_all(sql, [*before, *missed])


def _texts(data: object) -> Iterator[str]:
    """Every string in some JSON, keys too."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, list | dict):
        for item in [*data, *data.values()] if isinstance(data, dict) else data:
            yield from _texts(item)
