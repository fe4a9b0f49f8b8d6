"""A group's players: the game knows them by name, the database by id."""

from collections.abc import Iterable, Sequence

from core.errors import NothingChanged, SharedGame
from core.names import fold, valid_name
from core.store.sql import Row, Sql

PLAYERS = """
    SELECT p.id, coalesce(heir.id, p.id), coalesce(heir.name, p.name), a.account
    FROM players p LEFT JOIN players heir ON heir.id = p.merged_into
    LEFT JOIN accounts a ON a.group_id = p.group_id AND a.player_id = p.id
    WHERE p.group_id = ?"""


class Roster:
    def __init__(self, sql: Sql, group_id: int, rows: Sequence[Row]) -> None:
        self._sql = sql
        self._group_id = group_id
        self._fill(rows)

    @classmethod
    async def load(cls, sql: Sql, group_id: int) -> "Roster":
        return cls(sql, group_id, await sql.rows(PLAYERS, group_id))

    def _fill(self, rows: Sequence[Row]) -> None:
        self._names: dict[int, str] = {player: name for player, _, name, _ in rows}
        self._ids: dict[str, int] = {fold(name): heir for _, heir, name, _ in rows}
        self._linked: dict[str, int] = {account: p for p, _, _, account in rows if account}

    @property
    def names(self) -> list[str]:
        return [self._names[player] for player in self._ids.values()]

    def name(self, player: int) -> str:
        return self._names[player]

    def id(self, name: str) -> int:
        return self._ids[fold(name)]

    def find(self, name: str) -> str | None:
        """The group's own spelling of a name that it knows."""
        player = self._ids.get(fold(name))
        return None if player is None else self._names[player]

    async def enrol(self, name: str) -> str:
        """Adds the player if new, and gives the group's spelling."""
        name = valid_name(name)
        if known := self.find(name):
            return known
        player = await self._sql.insert(
            "INSERT INTO players (group_id, name) VALUES (?, ?)", self._group_id, name
        )
        self._names[player] = name
        self._ids[fold(name)] = player
        return name

    async def rename(self, old: str, new: str) -> None:
        """Mends a name. If it is taken, the two players become one."""
        new = valid_name(new)
        taken = self.find(new)
        if new == old:
            raise NothingChanged
        if taken in (None, old):
            await self._sql.run("UPDATE players SET name = ? WHERE id = ?", new, self.id(old))
        elif await self._sql.row(
            "SELECT 1 FROM seats a JOIN seats b USING (game_id)"
            " WHERE a.player_id = ? AND b.player_id = ?",
            self.id(old),
            self.id(new),
        ):
            raise SharedGame(old, taken or new)
        else:
            await merge_players(self._sql, self.id(old), self.id(new))
        self._fill(await self._sql.rows(PLAYERS, self._group_id))

    async def recent(self, count: int) -> list[str]:
        """Those who have played, the latest first."""
        rows = await self._sql.rows(
            "SELECT p.name, (SELECT max(s.game_id) FROM seats s JOIN games g ON g.id = s.game_id"
            "  WHERE s.player_id = p.id AND g.status IS NOT NULL) AS latest"
            " FROM players p WHERE p.group_id = ? AND latest ORDER BY latest DESC, p.id LIMIT ?",
            self._group_id,
            count,
        )
        return [name for name, _ in rows]

    def player_of(self, accounts: Sequence[str]) -> str | None:
        """The player linked to the first of these accounts that has one."""
        return next((self.name(self._linked[a]) for a in accounts if a in self._linked), None)

    def accounts_of(self, name: str) -> set[str]:
        player = self._ids.get(fold(name))
        return {account for account, linked in self._linked.items() if linked == player}

    async def link(self, name: str, accounts: Iterable[str]) -> None:
        """Makes these accounts the player's, in place of any others."""
        player = self.id(name)
        await self._sql.run(
            "DELETE FROM accounts WHERE group_id = ? AND player_id = ?", self._group_id, player
        )
        await self._sql.run_many(
            "INSERT OR REPLACE INTO accounts VALUES (?, ?, ?)",
            [(self._group_id, account, player) for account in accounts],
        )
        self._fill(await self._sql.rows(PLAYERS, self._group_id))


async def merge_players(sql: Sql, player: int, heir: int) -> None:
    await sql.run(
        "UPDATE players SET merged_into = ?2, name = '' WHERE id = ?1 OR merged_into = ?1",
        player,
        heir,
    )
    for table in ("seats", "accounts"):
        await sql.run(f"UPDATE {table} SET player_id = ? WHERE player_id = ?", heir, player)
