"""The conversation's storage as features may use it, bound to one table and its transaction."""

from collections.abc import Collection, Mapping

from msgspec import structs

from bot.engine.messages import File
from bot.engine.state import ChatState, GroupLock, Language, of_settings
from bot.storage import chat_state, locating, message_links, screen_links, uploads
from core.club.chat_tables import chat_of
from core.club.group_data import GroupData, Settings
from core.group import Group
from core.records.codec import Json, encode_rules
from core.store import directory, traits
from core.table import Table


class Store:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._sql = table.group.sql

    async def link_hand(self, step: int, said: Mapping[str, Json]) -> None:
        """Remember, by message id, what was said about a hand of the latest game."""
        assert self._table.game_id is not None
        await message_links.link_hand(self._sql, self._table.game_id, step, said)

    async def hand_of(self, message: str) -> tuple[int, Json] | None:
        return await message_links.hand_of(self._sql, message)

    async def question_of(self, message: str) -> str | None:
        return await message_links.question_of(self._sql, self._table.id, message)

    async def table_of_message(self, tables: Collection[int], message: str) -> int | None:
        return await locating.of_message(self._sql, tables, message)

    async def table_prompting(self, tables: Collection[int], account: str) -> int | None:
        return await locating.prompting(self._sql, tables, account)

    async def keep_upload(self, file: File) -> None:
        """Keep a file until it is imported. It takes the place of any earlier one."""
        await uploads.keep(self._sql, self._table.id, file.name, file.data, self._table.now)

    async def upload(self) -> File | None:
        found = await uploads.find(self._sql, self._table.id)
        return File(*found) if found else None

    async def drop_upload(self) -> None:
        await uploads.drop(self._sql, self._table.id)

    async def is_locked_elsewhere(self, player: str, *, all_locked: bool) -> bool:
        """Whether the player has a seat at another table that is locked."""
        others = set(await self._table.group.seated_tables(player)) - {self._table.id}
        return bool(others) and (all_locked or await chat_state.locked_among(self._sql, others))

    async def new_screen_link(self, site: str, role: screen_links.Role) -> str:
        return await screen_links.new_url(self._sql, site, self._table.id, role)

    async def revoke_screen_links(self) -> None:
        table = self._table
        first = await directory.find_table(self._sql, chat_of(table.key))
        await screen_links.revoke(self._sql, table.group.id, table.id, first or table.id)

    async def save_settings(self, settings: Settings | None) -> None:
        """Set the language and the locks from outside a conversation."""
        stored = await chat_state.load(self._table, "")
        state = ChatState(stored.group, stored.table or {})
        for kind, value in of_settings(settings).items():
            state = state.saving(value) if value else state.dropping(kind)
        await chat_state.save(self._table, stored, state.group, state.table)

    async def skip_news(self, *others: int) -> None:
        """Count every step so far as announced, here and at the tables with these ids."""
        last = await self._table.group.journals.next_id() - 1
        await chat_state.mark_announced(
            self._sql, dict.fromkeys([self._table.id, *others], (last, 0))
        )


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
