"""Which groups the host serves."""

from collections.abc import Collection

from core.store import directory
from core.store.database import Database


class Access:
    """The host's two lists. An entry stands for its group under every key that it has had."""

    def __init__(
        self, database: Database, allowed: Collection[str], blocked: Collection[str]
    ) -> None:
        self._database = database
        self._allowed = frozenset(allowed)
        self._blocked = frozenset(blocked)

    async def bar(self, group: str) -> str | None:
        """The message that tells this group why it is not served, if it is not."""
        if not (self._allowed or self._blocked):
            return None
        async with self._database.transaction() as sql:
            keys = await directory.aliases(sql, group)
        if keys & self._blocked:
            return "blocked"
        return "not-allowed" if self._allowed and not keys & self._allowed else None
