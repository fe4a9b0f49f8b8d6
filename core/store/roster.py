"""A group's players: the game knows them by name, the database by id."""

import json
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from itertools import count
from typing import Any, NamedTuple

from core.club.stats import Attendance
from core.errors import NamedTwice, NoSuchPlayer
from core.game.journal import Author
from core.game.names import fold, plain, valid_name
from core.game.pairs import Pair
from core.store.sql import Row, Sql

# One row for each player and linked account. A merge leaves the journals alone, so a player who
# was merged into another keeps a row, with that other player's name and id as `current_id`.
PLAYERS = """
    SELECT p.id, coalesce(kept.id, p.id) AS current_id, coalesce(kept.name, p.name) AS name,
        a.account, a.owner, p.nicknames, p.taught, p.members
    FROM players p LEFT JOIN players kept ON kept.id = p.merged_into
    LEFT JOIN accounts a ON a.group_id = p.group_id AND a.player_id = p.id"""
# An import's stage also knows the players of the group that it is for.
_OF_GROUP = f"""{PLAYERS}
    WHERE p.group_id IN (?1, (SELECT staged_for FROM groups WHERE id = ?1)) ORDER BY p.id"""
# A seat counts while its game is running, or once that game has had a hand.
_HAS_PLAYED = """(g.status IN ('playing', 'finished') OR g.status = 'abandoned' AND EXISTS (
    SELECT 1 FROM journal WHERE game_id = g.id AND json_extract(entries, '$[0].type') = 'hand'))"""


class Taught(NamedTuple):
    """A word such as "mum", with the player that it means when this account says it."""

    word: str
    account: str
    player: str


class Roster:
    """A group's players, and the chat accounts linked to them. Names ignore case and accents."""

    def __init__(self, sql: Sql, group_id: int, rows: Sequence[Row | Mapping[str, Any]]) -> None:
        self._sql = sql
        self._group_id = group_id
        self._fill(rows)
        sql.add_cache(self)

    @classmethod
    async def load(cls, sql: Sql, group_id: int) -> "Roster":
        """Read a group's players, in an open transaction."""
        return cls(sql, group_id, await sql.rows(_OF_GROUP, group_id))

    async def reload(self) -> None:
        """Read the players again. This happens by itself when something else changes them."""
        self._fill(await self._sql.rows(_OF_GROUP, self._group_id))

    def _fill(self, rows: Sequence[Row | Mapping[str, Any]]) -> None:
        self._members: dict[int, list[int]] = {
            row["id"]: json.loads(row["members"]) for row in rows if row["members"]
        }
        rows = [row for row in rows if not row["members"]]
        self._names: dict[int, str] = {row["id"]: row["name"] for row in rows}
        self._ids: dict[str, int] = {fold(row["name"]): row["current_id"] for row in rows}
        self._linked: dict[str, int] = {row["account"]: row["id"] for row in rows if row["account"]}
        self._owners: set[str] = {row["account"] for row in rows if row["owner"]}
        self._nicknames: dict[int, list[str]] = {
            row["id"]: json.loads(row["nicknames"]) for row in rows if row["nicknames"] != "[]"
        }
        self._taught: dict[int, list[list[str]]] = {
            row["id"]: json.loads(row["taught"]) for row in rows if row["taught"] != "[]"
        }
        self._name_pairs()

    def _name_pairs(self) -> None:
        """Name each pair after its members, in the order in which they first sat together.

        Where that name is taken, it gets another plus.
        """
        self._pair_ids: dict[str, int] = {}
        self._pairs: dict[tuple[str, str], Pair] = {}
        for pair_id, (first, second) in self._members.items():
            members = self._names[first], self._names[second]
            if members not in self._pairs:  # A merge can make two pairs the same.
                spellings = (Pair.of(*members, "+" * pluses) for pluses in count(1))
                pair = next(name for name in spellings if not self.find_seat(name))
                self._pairs[members] = self._pairs[members[::-1]] = pair
                for name in (pair, Pair.of(*members[::-1])):
                    if not self.find_seat(name):
                        self._pair_ids[fold(name)] = pair_id
            self._names[pair_id] = self._pairs[members]

    @property
    def names(self) -> list[str]:
        """Every player's name."""
        return [self._names[player] for player in self._ids.values()]

    def name(self, player: int) -> str:
        """The name of the player or the pair with this id."""
        if player not in self._names:
            raise NoSuchPlayer
        return self._names[player]

    def id(self, name: str) -> int:
        """The id of the player or the pair with this name."""
        if isinstance(name, Pair):
            first, second = (self.name(self.id(member)) for member in name.members)
            return self._pair_ids[fold(self._pairs[first, second])]
        return self._ids.get(fold(name)) or self._pair_ids[fold(name)]

    def find(self, name: str) -> str | None:
        """The group's own spelling of a name that it knows."""
        player = self._ids.get(fold(name))
        return None if player is None else self._names[player]

    def find_seat(self, name: str) -> str | None:
        """The player with this name, or else the pair."""
        pair = self._pair_ids.get(fold(name))
        return self.find(name) if pair is None else self._names[pair]

    def match(self, text: str) -> str | None:
        """The one player with this name or nickname, whatever its case, accents or emoji."""
        if name := self.find(text):
            return name
        called = {name: name for name in self.names} | self.nicknames
        found = {player for name, player in called.items() if plain(name) == plain(text)}
        return found.pop() if len(found) == 1 else None

    @property
    def nicknames(self) -> dict[str, str]:
        """Each nickname, with its player's name."""
        return {nick: self.name(p) for p, nicks in self._nicknames.items() for nick in nicks}

    @property
    def taught(self) -> list[Taught]:
        """The words that `teach` has stored. They are not among the nicknames."""
        return [
            Taught(word, account, self.name(player))
            for player, words in self._taught.items()
            for word, account in words
        ]

    async def teach(self, word: str, account: str, name: str | None) -> None:
        """Make a word mean this player to this account alone. With no name, drop it."""
        async with self._sql.savepoint():
            word = valid_name(word)
            kept = {
                player: [[w, a] for w, a in words if (fold(w), a) != (fold(word), account)]
                for player, words in self._taught.items()
            }
            if name is not None:
                kept.setdefault(self.id(name), []).append([word, account])
            await self._save_words("taught", kept)

    async def set_nickname(self, nickname: str, name: str | None) -> None:
        """Make a nickname this player's and nobody else's. With no name, drop it."""
        async with self._sql.savepoint():
            nickname = valid_name(nickname)
            kept = {
                player: [nick for nick in nicks if fold(nick) != fold(nickname)]
                for player, nicks in self._nicknames.items()
            }
            if name is not None:
                kept.setdefault(self.id(name), []).append(nickname)
            await self._save_words("nicknames", kept)

    async def _save_words(self, column: str, by_player: Mapping[int, object]) -> None:
        rows = [(json.dumps(words, ensure_ascii=False), id_) for id_, words in by_player.items()]
        await self._sql.run_many(f"UPDATE players SET {column} = ? WHERE id = ?", rows)
        await self._sql.reload_caches(lambda cache: isinstance(cache, Roster))

    async def enrol(self, name: str) -> str:
        """Add the player or the pair if new, and return the group's spelling of the name."""
        async with self._sql.exclusive():
            name = valid_name(name)
            if isinstance(name, Pair):
                members = [self.id(await self.enrol(member)) for member in name.members]
                return self.name(await self.enrol_pair(members))
            if known := self.find(name):
                return known
            player = await self._sql.insert(
                "INSERT INTO players (group_id, name, uid) VALUES (?, ?, hex(randomblob(8)))",
                *(self._group_id, name),
            )
            self._names[player] = name
            self._ids[fold(name)] = player
            self._name_pairs()
            await self._sql.reload_caches(
                lambda cache: isinstance(cache, Roster) and cache is not self
            )
            return name

    async def enrol_pair(self, members: list[int]) -> int:
        """The id of the pair of the players with these ids, which is added if new."""
        same = (pair for pair, ids in self._members.items() if ids in (members, members[::-1]))
        known = next(same, None)
        if known is not None:
            return known
        pair = await self._sql.insert(
            "INSERT INTO players (group_id, name, members) VALUES (?, '', ?)",
            *(self._group_id, json.dumps(members)),
        )
        await self._sql.reload_caches(lambda cache: isinstance(cache, Roster))
        return pair

    async def rename(self, old: str, new: str) -> None:
        """Give a player a name that no other has. Unlike `Table.rename`, it cannot be undone."""
        async with self._sql.savepoint():
            player, new = self.id(old), valid_name(new)
            if self.find(new) not in (None, self.name(player)):
                raise NamedTwice(new)
            await self._sql.run("UPDATE players SET name = ?, erased = 0 WHERE id = ?", new, player)
            await self._sql.reload_caches()

    async def recent(
        self, count: int | None = None, *, except_game: int | None = None
    ) -> list[str]:
        """Those who have played or are playing, in the order of `careers`. Up to `count`."""
        return [career.name for career in await self.careers(except_game) if career.games][:count]

    async def careers(self, except_game: int | None = None) -> list[Attendance]:
        """All who were not erased: the latest to have played first, and the retired last."""
        rows = await self._sql.rows(
            "SELECT name, count(g.id) AS games, max(g.started_at) AS last_played,"
            " retired_at NOTNULL AND retired_at >= coalesce(max(g.started_at), 0) AS retired"
            " FROM players p LEFT JOIN seats s ON s.player_id = p.id"
            f" LEFT JOIN games g ON g.id = s.game_id AND g.id IS NOT ? AND {_HAS_PLAYED}"
            " AND +g.group_id = p.group_id"  # Not an import's stage. The plus keeps its index out.
            " WHERE p.group_id = ? AND name != '' AND NOT erased"
            " GROUP BY p.id ORDER BY retired, last_played DESC, max(g.id) DESC, p.id",
            *(except_game, self._group_id),
        )
        return [
            Attendance(
                row["name"],
                row["games"],
                datetime.fromtimestamp(row["last_played"], UTC) if row["games"] else None,
                bool(row["retired"]),
            )
            for row in rows
        ]

    async def authors(self) -> list[Author]:
        """Everyone who has taken a step in the group, under each name they had, the latest last."""
        rows = await self._sql.rows(
            "SELECT author, account FROM"
            " (SELECT author, account, step FROM changes WHERE group_id = ?1"
            " UNION ALL SELECT author, account, step FROM journal JOIN games g ON g.id = game_id"
            " WHERE g.group_id = ?1) WHERE author != '' OR account != ''"
            " GROUP BY author, account ORDER BY max(step)",
            self._group_id,
        )
        return [Author(row["author"], row["account"]) for row in rows]

    async def retire(self, name: str, at: datetime | None) -> None:
        """Retire a player until a game of theirs starts after `at`. None brings them back."""
        async with self._sql.exclusive():
            moment = at and int(at.timestamp())
            await self._sql.run(
                "UPDATE players SET retired_at = ? WHERE id = ?", moment, self.id(name)
            )

    async def is_erased(self, name: str) -> bool:
        """Whether the name only stands in for someone who was erased."""
        return bool(await self._sql.value("SELECT erased FROM players WHERE id = ?", self.id(name)))

    def player_of(self, accounts: Sequence[str]) -> str | None:
        """The player linked to the first of these accounts that has one."""
        return next((self.name(self._linked[a]) for a in accounts if a in self._linked), None)

    def accounts_of(self, name: str) -> set[str]:
        """The accounts linked to this player."""
        player = self._ids.get(fold(name))
        return {account for account, linked in self._linked.items() if linked == player}

    def owns(self, accounts: Iterable[str], name: str) -> bool:
        """Whether one of these accounts is linked to this player as their owner."""
        return not (self._owners & self.accounts_of(name)).isdisjoint(accounts)

    async def link(self, name: str, accounts: Iterable[str], *, owner: bool = False) -> None:
        """Make these accounts the player's, in place of any others."""
        async with self._sql.savepoint():
            player = self.id(name)
            await self._sql.run(
                "DELETE FROM accounts WHERE group_id = ? AND player_id = ?", self._group_id, player
            )
            await self._sql.run_many(
                "REPLACE INTO accounts (group_id, account, player_id, owner) VALUES (?, ?, ?, ?)",
                [(self._group_id, account, player, owner) for account in accounts],
            )
            await self._sql.reload_caches(lambda cache: isinstance(cache, Roster))
