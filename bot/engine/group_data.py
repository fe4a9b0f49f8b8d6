"""A group's data together with its settings, which the chat state holds, for files."""

from msgspec import structs

from bot.engine.state import ChatState, GroupLock, Language, of_settings
from bot.storage import chat_state
from core.club.group_data import GroupData, Settings
from core.group import Group
from core.records.codec import encode_rules
from core.store import directory, traits
from core.table import Table


async def save_settings(table: Table, settings: Settings | None) -> None:
    """Set the language and the locks from outside a conversation."""
    stored = await chat_state.load(table, "")
    state = ChatState(stored.group, stored.table)
    for kind, value in of_settings(settings).items():
        state = state.saving(value) if value else state.dropping(kind)
    await chat_state.save(table, stored, state.group, state.table)


async def whole_data(group: Group, *, accounts: bool) -> GroupData:
    """All that a group has besides its games. Only with `accounts` does any of it name one."""
    sql = group.sql
    state = ChatState(await chat_state.of_group(sql, group.id), {})
    is_locked = await chat_state.locked_among(sql, await directory.tables_of(sql, group.id))
    settings = Settings(
        encode_rules(await group.rules()),
        spoken.code if (spoken := state.get(Language)) else None,
        "all" if state.get(GroupLock) else "chat" if is_locked else "off",
    )
    shown = tuple(t for t in await traits.read(group.roster) if accounts or not t.is_private)
    return structs.replace(await group.data(), traits=shown, settings=settings)
