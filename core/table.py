"""A table inside a transaction: its latest game, and the steps that change it."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import datetime
from uuid import uuid4

from core import errors, journal, moves
from core.game import Game
from core.group import Group
from core.journal import MAX_STEPS, Author, Entry, Step
from core.news import News
from core.replay import replay
from core.rules import Rules
from core.store import directory, tables
from core.store.roster import Roster
from core.store.sql import Sql


class Table:
    """A place where one game is played at a time. Get one from `Scorekeeper.table`.

    Each call that changes something is one step, which one `undo` takes back. A call that raises
    changes nothing. After its block the table still shows its last state, but every `async`
    method raises `TransactionClosed`.
    """

    def __init__(self, table_id: int, group: Group, author: Author, now: datetime) -> None:
        self.id = table_id
        self.group = group
        self.author = author
        self.now = now
        self.game_id: int | None = None
        self.steps: tuple[Step, ...] = ()  # The latest game's journal.
        self.latest: Game | None = None
        self.last_step = 0
        self.news: list[News] = []  # What each step taken through this object changed.
        self._next_step = 1
        group.sql.add_cache(self)

    @classmethod
    async def open(
        cls, sql: Sql, key: str, group: str, author: Author, now: datetime, title: str = ""
    ) -> "Table":
        """Read the table with this key in an open transaction, creating it in `group` if new."""
        while not (stored := await tables.by_key(sql, key)):
            await directory.ensure_table(sql, key, group)
        roster = Roster(sql, stored.group_id, stored.players)
        table = cls(stored.id, Group(sql, stored.group_id, roster), author, now)
        table._load(stored)
        if title and title != stored.title:
            await table.group.set_title(title)
        return table

    async def reload(self) -> None:
        """Read the table again. This happens by itself when something else changes it."""
        if stored := await tables.by_id(self.group.sql, self.id):
            self._load(stored)
        else:  # Its group was deleted.
            self.game_id, self.steps, self.latest = None, (), None

    def _load(self, stored: tables.Snapshot) -> None:
        self.game_id = stored.game_id
        self.steps = tuple(map(self.group.journals.decode, stored.steps))
        self.latest = replay(self.steps)
        self.last_step, self._next_step = stored.last_step, stored.next_step
        # A rollback may have removed steps.
        self.news[:] = [news for news in self.news if news.step.id <= stored.last_step]

    @property
    def game(self) -> Game:
        """The latest game, finished or not. Raises `NoGame` before the first."""
        if self.latest is None:
            raise errors.NoGame
        return self.latest

    @property
    def running(self) -> bool:
        """Whether there is a game that is not over."""
        return self.latest is not None and not self.latest.over

    async def start(
        self, players: Iterable[str], rules: Rules | None = None, dealer: str | None = None
    ) -> None:
        """Start a game, by default under the group's rules. A running one is ended first."""
        async with self._step(), self.group.sql.savepoint():
            started = moves.start(players, await self.group.rules() if rules is None else rules)
            names = tuple([await self.group.roster.enrol(name) for name in started.players])
            entries: list[Entry] = [replace(started, players=names)]
            if dealer is not None:
                if dealer not in names:
                    raise errors.UnknownPlayer(dealer)
                entries.append(journal.DealerChosen(dealer))
            if self.steps:  # Games are numbered by date, and two clocks may disagree.
                self.now = max(self.now, self.steps[0].at)
            if self.game_id and self.running:
                await self._write(self.game_id, journal.Ended())
            self.game_id = await self.group.add_game(self.id, str(uuid4()), self.now)
            self.steps, self.latest = (), None
            await self._write(self.game_id, *entries)

    async def rematch(self, rules: Rules | None = None) -> None:
        """Start a game with the same seats, less those who left, and the next dealer.

        The rules stay the same unless others are given.
        """
        async with self.group.sql.exclusive():
            game = self.game
            players = [player for player in game.seats if player not in game.left]
            dealer = game.deal.dealer(game.seats, players)
            await self.start(players, game.rules if rules is None else rules, dealer)

    async def play(self, entry: Entry) -> None:
        """Take the step that a function of `moves` returned, if the game as it stands allows it."""
        async with self._step():
            if self.game_id is None:
                raise errors.NoGame
            if not isinstance(entry, moves.Move):
                raise errors.BadJournal(len(self.steps) + 1)
            entry = moves.recheck(self.game, entry)
            if isinstance(entry, journal.Joined):
                async with self.group.sql.savepoint():
                    player = await self.group.roster.enrol(entry.player)
                    await self._write(self.game_id, replace(entry, player=player))
            else:
                await self._write(self.game_id, entry)

    def would_end(self, entry: Entry) -> bool:
        """Whether playing this entry would end the running game."""
        after = replay([*self.steps, Step(self._next_step, self.now, self.author, (entry,))])
        return self.running and after is not None and after.over

    async def void(self, game_id: int) -> None:
        """Cancel any of the group's games, so that it no longer counts in the statistics."""
        async with self._step():
            await self._write(game_id, moves.cancel((await self.group.record(game_id)).game))

    async def undo(self) -> None:
        """Take back the table's latest step that is still in force."""
        async with self._step():
            in_force: dict[int, bool] = {}
            async for step in self.group.journals.backwards(self.id):
                first = step.entries[0]
                if isinstance(first, journal.Undone | journal.Redone):
                    in_force.setdefault(first.step, isinstance(first, journal.Redone))
                elif in_force.get(step.id, True):
                    return await self._undo_or_redo(journal.Undone(step.id))
            raise errors.NothingToUndo

    async def redo(self) -> None:
        """Restore the step that was last undone."""
        async with self._step():
            redone = 0
            async for step in self.group.journals.backwards(self.id):
                first = step.entries[0]
                if not isinstance(first, journal.Undone | journal.Redone):
                    break  # Any new step clears what could be redone.
                redone += 1 if isinstance(first, journal.Redone) else -1
                if redone < 0:
                    return await self._undo_or_redo(journal.Redone(first.step))
            raise errors.NothingToRedo

    async def news_between(self, after: int, last: int) -> list[News]:
        """The news of the stored steps whose ids are above `after`, up to and including `last`."""
        news = []
        for row in await self.group.journals.games_touched(self.id, after + 1, last):
            steps = await self.group.journals.of_game(row["game_id"])
            news.append(News.of([step for step in steps if step.id <= row["step"]]))
        return news

    @asynccontextmanager
    async def _step(self) -> AsyncIterator[None]:
        """Give the block's writes one step id, then update the transaction's other tables."""
        async with self.group.sql.exclusive():
            step = self._next_step
            yield
            self.last_step, self._next_step = step, step + 1
            await self.group.sql.reload_caches(
                lambda cache: isinstance(cache, Table) and cache is not self
            )

    async def _undo_or_redo(self, entry: journal.Undone | journal.Redone) -> None:
        """Write the entry to each game that its step touched: a start may also have ended one."""
        rows = await self.group.journals.games_touched(self.id, entry.step, entry.step)
        async with self.group.sql.savepoint():
            for row in reversed(rows) if isinstance(entry, journal.Undone) else rows:
                await self._write(row["game_id"], entry)
            await self.reload()  # Another game may now be the latest.

    async def _write(self, game_id: int, *entries: Entry) -> None:
        journals, current = self.group.journals, game_id == self.game_id
        steps = self.steps if current else await journals.of_game(game_id)
        if len(steps) >= MAX_STEPS and not isinstance(
            entries[0], journal.Ended | journal.Cancelled
        ):
            raise errors.TooManySteps(MAX_STEPS)
        before = self.latest if current else replay(steps)
        at = self.now.replace(microsecond=0)  # As it is stored.
        steps = (*steps, Step(self._next_step, at, self.author, entries))
        after = replay(steps)
        if before and after and not (before.over or after.over):  # No status or result changes.
            await journals.append(self.id, game_id, steps[-1:])
        else:
            async with self.group.sql.savepoint():
                await journals.append(self.id, game_id, steps[-1:])
                await journals.summarise(game_id, after)
        if current:
            self.steps, self.latest = steps, after
        self.news.append(News(steps, before, after))
