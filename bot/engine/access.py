"""Which groups the host serves."""

from collections.abc import Collection

from bot.storage import chat_state
from core.store import directory
from core.store.database import Database
from core.store.sql import Sql


class Access:
    """The host's two lists. An entry stands for its group under every key that it has had.

    Those keys are read once and kept up to date, so that an input costs no query.
    """

    def __init__(
        self, database: Database, allowed: Collection[str], blocked: Collection[str]
    ) -> None:
        self._database = database
        self._allowed = set(allowed)
        self._blocked = set(blocked)
        self._complete = not (allowed or blocked)

    async def refusal_key(self, group: str) -> str | None:
        """The key of the message that tells this group why it is not served, if it is not."""
        if not self._complete:
            async with self._database.transaction() as sql:
                await self._add_aliases(sql)
        if group in self._blocked:
            return "blocked"
        return "not-allowed" if self._allowed and group not in self._allowed else None

    async def move(self, sql: Sql, old: str, new: str) -> bool:
        """Give a group its new key, unless it is a stranger to a private bot. Says if it did."""
        if {await self.refusal_key(old), await self.refusal_key(new)} == {"not-allowed"}:
            return False
        await chat_state.move(sql, old, new)
        await self._add_aliases(sql)
        return True

    async def _add_aliases(self, sql: Sql) -> None:
        for keys in (self._allowed, self._blocked):
            for key in list(keys):
                keys |= await directory.aliases(sql, key)
        self._complete = True
