"""Erases a group, or a person's traces in the chat state."""

import re
from collections.abc import Collection, Iterator

from bot.engine.state import Approvals, Choices, Prompt
from bot.storage import chat_state, uploads
from core.game.names import fold
from core.records.codec import Json
from core.store import directory
from core.table import Table


async def erase_group(table: Table, key: str) -> None:
    sql = table.group.sql
    former_keys = await directory.aliases(sql, key) - {key}
    await table.group.forget()
    for former in former_keys:  # They stay, or the chat would drop off an allow-list.
        await directory.move(sql, former, key)


async def erase_traces(table: Table, traces: Collection[str]) -> None:
    """Drop each kind of state that holds one of these names or accounts, and any waiting file."""
    words = [re.compile(rf"(?<!\w){re.escape(fold(trace))}(?!\w)") for trace in traces]
    typed_text = (Choices.key, Approvals.key, Prompt.key)  # These may spell a name in any way.

    def without_traces(state: Json) -> Json:
        return {
            key: data
            for key, data in state.items()
            if key not in typed_text
            and not any(word.search(fold(text)) for text in _texts(data) for word in words)
        }

    sql = table.group.sql
    await chat_state.rewrite_all(table, without_traces)
    await uploads.drop_all(sql, await directory.tables_of(sql, table.group.id))


def _texts(data: object) -> Iterator[str]:
    """Every string in some JSON, keys too."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, list | dict):
        for item in [*data, *data.values()] if isinstance(data, dict) else data:
            yield from _texts(item)
