"""A table inside a transaction: its latest game, and the steps that change it."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from datetime import datetime
from uuid import uuid4

from msgspec import structs

from core import errors, group_changes, moves, reversals
from core.club import changes
from core.club.chat_tables import number_of
from core.club.days import CLOCK_SKEW
from core.game import abandoned, journal
from core.game.finality import is_final
from core.game.journal import MAX_STEPS, Author, Entry, Step
from core.game.news import News
from core.game.pairs import Pair, seats_by_player
from core.game.replay import replay
from core.game.rules import Rules
from core.game.state import Game
from core.group import Group
from core.reversals import Reversal
from core.store import directory, games, tables
from core.store.roster import Roster
from core.store.sql import Sql


class Table:
    """A place where one game is played at a time. Get one from `Scorekeeper.table`.

    Each call that changes something is one step, which one `undo` takes back. A call that raises
    changes nothing. After its block the table still shows its last state, but every `async`
    method raises `TransactionClosed`.
    """

    def __init__(
        self, stored: tables.Snapshot, group: Group, author: Author, now: datetime
    ) -> None:
        self.id = stored.id
        self.group = group
        self.author = author
        self.now = now
        self.news: list[News] = []  # What each step taken through this object changed.
        self.taken: list[News] = []  # The same, with what is not worth telling.
        self.others: list[Table] = []  # The other tables that those steps reached.
        self._open_step: int | None = None  # The id of the step being written.
        self._load(stored)
        group.sql.add_cache(self)

    def _load(self, stored: tables.Snapshot) -> None:
        self.key = stored.key
        self.game_id: int | None = stored.game_id  # The latest game's.
        self.steps = tuple(map(self.group.journals.decode, stored.steps))  # That game's journal.
        self.latest: Game | None = replay(self.steps)
        self.last_step, self._next_step = stored.last_step, stored.next_step
        # A rollback may have removed steps.
        self.news[:] = [news for news in self.news if news.step.id <= stored.last_step]
        self.taken[:] = [news for news in self.taken if news.step.id <= stored.last_step]

    @classmethod
    async def open(
        cls, sql: Sql, key: str, group: str, author: Author, now: datetime, title: str = ""
    ) -> "Table":
        """Read the table with this key in an open transaction, creating it in `group` if new."""
        while not (stored := await tables.by_key(sql, key)):
            await directory.ensure_table(sql, key, group)
        roster = Roster(sql, stored.group_id, stored.players)
        table = cls(stored, Group(sql, stored.group_id, roster), author, now)
        if title and title != stored.title:
            await table.group.set_title(title)
        return table

    async def reload(self) -> None:
        """Read the table again. This happens by itself when something else changes it."""
        if stored := await tables.by_id(self.group.sql, self.id):
            self._load(stored)
        else:  # Its group was deleted.
            self.game_id, self.steps, self.latest = None, (), None

    @property
    def game(self) -> Game:
        """The latest game, finished or not. Raises `NoGame` before the first."""
        if self.latest is None:
            raise errors.NoGame
        return self.latest

    @property
    def changes(self) -> list[News]:
        """The news of the changes to the group that were made through this object."""
        return [news for news in self.taken if news.change]

    @property
    def running(self) -> bool:
        """Whether there is a game that is not over."""
        return self.latest is not None and not self.latest.over

    @property
    def final(self) -> bool:
        """Whether the latest game ended over an hour ago."""
        return not self.running and is_final(self.steps, self.now)

    async def start(
        self,
        players: Iterable[str],
        rules: Rules | None = None,
        dealer: str | None = None,
        *,
        discard: bool = False,
        played_at: datetime | None = None,
    ) -> None:
        """Start a game, by default under the group's rules.

        A running one is ended first, or with `discard` cancelled, so that nobody wins it.
        `played_at` dates a game that is entered after it was played.
        """
        async with self.step():
            started = moves.start(players, await self.group.rules() if rules is None else rules)
            names = tuple([await self.group.roster.enrol(name) for name in started.players])
            turn = (self.latest.turn or 0) + 1 if self.latest else 0
            entries: list[Entry] = [structs.replace(started, players=names, turn=turn)]
            if dealer is not None:
                if dealer not in names:
                    raise errors.UnknownPlayer(dealer)
                entries.append(journal.DealerChosen(dealer))
            if played_at is not None:
                entries.append(moves.dated(played_at))
            await self._keep_time_in_order()
            if self.game_id and self.running:
                await self._write(self.game_id, journal.Cancelled() if discard else journal.Ended())
            group, at = self.group, played_at or self.now
            self.game_id = await games.add(group.sql, group.id, self.id, str(uuid4()), at)
            self.steps, self.latest = (), None
            await self._write(self.game_id, *entries)

    async def rematch(
        self,
        rules: Rules | None = None,
        *,
        discard: bool = False,
        played_at: datetime | None = None,
    ) -> None:
        """Start a game with the same seats, less those who left, and the next dealer.

        The rules stay the same unless others are given.
        """
        async with self.group.sql.exclusive():
            game = self.game
            players = [player for player in game.seats if player not in game.left]
            dealer = game.deal.dealer(game.seats, players)
            rules = game.rules if rules is None else rules
            await self.start(players, rules, dealer, discard=discard, played_at=played_at)

    async def play(self, entry: Entry) -> None:
        """Take the step that a function of `moves` returned, if the game as it stands allows it."""
        async with self._step():
            if self.game_id is None:
                raise errors.NoGame
            if not isinstance(entry, journal.Move):
                raise errors.BadJournal(len(self.steps) + 1)
            entry = moves.recheck(self.game, entry)
            if isinstance(entry, journal.Joined):
                async with self.group.sql.savepoint():
                    player = await self.group.roster.enrol(entry.player)
                    await self._write(self.game_id, structs.replace(entry, player=player))
            else:
                await self._write(self.game_id, entry)

    def preview(self, entry: Entry) -> News:
        """The latest game before and after this entry, which is not played."""
        return News.of([*self.steps, Step(self._next_step, self.now, self.author, (entry,))])

    def would_end(self, entry: Entry) -> bool:
        """Whether playing this entry would end the running game."""
        after = self.preview(entry).after
        return self.running and after is not None and after.over

    async def void(self, game_id: int) -> None:
        """Cancel any of the group's games, so that it no longer counts in the statistics."""
        async with self._step():
            await self._write(game_id, moves.cancel((await self.group.record(game_id)).game))

    async def amend(self, game_id: int, entry: journal.Amendment) -> None:
        """Correct, restore, date or add a note to any of the group's games.

        One that is over stays over, unless it is this table's latest: nobody could play it on.
        """
        if isinstance(entry, journal.Restored):
            return await self.restore(game_id)
        if game_id == self.game_id:
            return await self.play(entry)
        async with self._step():
            record = await self.group.record(game_id)
            entries: list[Entry] = [moves.recheck(record.game, entry)]
            if (after := replay([*record.steps, self._new_step(*entries)])) is None:
                raise errors.GameUndone
            if record.game.over and not after.over:
                entries.append(journal.Ended())
            await self._write(game_id, *entries)

    async def restore(self, game_id: int) -> None:
        """Bring an abandoned game back as it was, with its hands even if they were all undone.

        One that was running goes on at its own table, or else at this one, if no later game is in
        the way. Otherwise it ends where it stood.
        """
        async with self.step():
            record = await self.group.record(game_id)
            entry, game = abandoned.restoration(record.game, record.steps)
            is_stranded = not (game.over or await self.group.is_latest(game_id))
            if is_stranded and not self.running and game_id > (self.game_id or 0):
                await games.set_table(self.group.sql, game_id, self.id)
                is_stranded = False
            await self._write(game_id, entry, *([journal.Ended()] if is_stranded else []))
            await self.reload()

    async def rename(self, old: str, new: str) -> None:
        """Change a name in every game. If the new name is taken, the two players become one."""
        async with self._step():
            await self.change(await group_changes.renaming(self.group, self._player(old), new))

    async def swap(self, old: str, new: str) -> None:
        """Give a seat in the latest game, with its total and result, to someone else."""
        async with self.step():
            roster, old = self.group.roster, self._player(old)
            seated = seats_by_player(self.game.seats)
            if old not in seated or self.game_id is None:
                raise errors.UnknownPlayer(old)
            if isinstance(new, Pair):
                raise errors.IsAPair(new)
            new = await roster.enrol(new)
            if new in seated:
                raise errors.AlreadyPlaying(new)
            ids = roster.id(old), roster.id(new)
            await self.change(changes.Swapped(*ids, old, new, (self.game_id,)))

    async def change(self, change: journal.Change) -> None:
        """Apply a change to the group, as a step at this table."""
        async with self.step():
            await group_changes.apply(self.group, change)
            await self._write_change(self._new_step(journal.GroupChanged(change)))

    @asynccontextmanager
    async def step(self) -> AsyncIterator[None]:
        """Make all that a block does one step: at most one move in each game, then one change."""
        async with self._step(), self.group.sql.savepoint():
            yield

    @asynccontextmanager
    async def alongside(self, key: str) -> AsyncIterator["Table"]:
        """One of the group's tables, created if new. What the block does there joins this step.

        The step can then be undone from any of its tables, while it is the latest at all of them.
        """
        async with self.step():
            if key == self.key:
                yield self
                return
            sql = self.group.sql
            while not (stored := await tables.by_key(sql, key)):
                await directory.add_table(sql, key, self.group.id)
            other = Table(stored, self.group, self.author, self.now)
            other._open_step = self._open_step
            try:
                yield other
            finally:
                other._open_step = None
            self.others.append(other)

    async def undo(self, *, of_game: bool = False) -> None:
        """Take back the step that `next_undo` gives."""
        async with self.step():
            await self._reverse_everywhere(await self.next_undo(of_game=of_game))

    async def redo(self) -> None:
        """Restore the step that was last undone."""
        async with self.step():
            await self._reverse_everywhere(await self.next_redo())

    async def next_undo(self, *, of_game: bool = False) -> Reversal:
        """The table's latest step that is still in force.

        A chat's first table also takes the steps of the whole chat, such as a withdrawal from its
        tournament. With `of_game`, a step of the table's own game beneath those comes first.
        """
        return await reversals.next_undo(self.group.journals, self.id, of_game=of_game)

    async def next_redo(self) -> Reversal:
        """What `redo` would restore."""
        return await reversals.next_redo(self.group.journals, self.id)

    async def news_of(self, reversal: Reversal) -> list[News]:
        """The news that this undo or redo would make: in each of its games, then in the group."""
        step, journals = self._new_step(reversal.entry), self.group.journals
        news = [News.of([*await journals.of_game(game), step]) for game in reversal.games]
        return [*news, News([reversal.changed, step], None, None)] if reversal.changed else news

    @asynccontextmanager
    async def _step(self) -> AsyncIterator[None]:
        """Give the block's writes one step id, then update the transaction's other tables."""
        async with self.group.sql.exclusive():
            if self._open_step is not None:  # This block is part of a larger step.
                yield
                return
            self._open_step = step = self._next_step
            try:
                yield
            finally:
                self._open_step = None
            if self.news and self.news[-1].step.id == step:
                self.last_step, self._next_step = step, max(self._next_step, step + 1)
            await self.group.sql.reload_caches(
                lambda cache: isinstance(cache, Table) and cache is not self
            )

    async def _keep_time_in_order(self) -> None:
        """Date a new game no earlier than the one before, or than a season's start or end."""
        past = [season.ended_at or season.started_at for season in await self.group.seasons()]
        past += [step.at for step in self.steps[:1]]
        self.now = max([self.now, *(at for at in past if at < self.now + CLOCK_SKEW)])

    def _new_step(self, *entries: Entry) -> Step:
        at = self.now.replace(microsecond=0)  # As it is stored.
        return Step(self._open_step or self._next_step, at, self.author, entries)

    def _player(self, name: str) -> str:
        if (known := self.group.roster.find_seat(name)) is None:
            raise errors.UnknownPlayer(name)
        if isinstance(known, Pair):
            raise errors.IsAPair(known)
        return known

    async def _reverse_everywhere(self, reversal: Reversal) -> None:
        undoing = isinstance(reversal.entry, journal.Undone)
        told: list[News] = []
        # As when the step was taken, its change, at the chat's first table, comes after its games.
        for key in sorted([*reversal.elsewhere, self.key], key=lambda key: number_of(key) == 1):
            if key == self.key:
                await self._reverse(reversal)
                continue
            async with self.alongside(key) as other:
                theirs = await (other.next_undo() if undoing else other.next_redo())
                if theirs.entry != reversal.entry:
                    raise errors.ChangedSince
                await other._reverse(theirs)
                told += [news for news in other.news if changes.is_of_tournament(news)]
        self.news += told
        self.taken += told

    async def _reverse(self, reversal: Reversal) -> None:
        """Write the undo or redo to each journal that its step stands in."""
        entry, change = reversal.entry, reversal.change
        undoing = isinstance(entry, journal.Undone)
        if change and undoing:
            await group_changes.revert(self.group, change)
        for game_id in reversed(reversal.games) if undoing else reversal.games:
            if not journal.may_reverse(await self.group.journals.of_game(game_id), entry):
                raise errors.ChangedSince
            await self._write(game_id, entry)
        if change and not undoing:
            await group_changes.apply(self.group, change)
        if change:
            await self._write_change(self._new_step(entry))
        await self.reload()  # Another game may now be the latest.

    async def _shelve(self, game_id: int, entry: Entry, *, undone: bool) -> None:
        """A played game whose start is undone leaves its table, but not the history."""
        sql = self.group.sql
        if undone:
            await games.set_table(sql, game_id, await directory.shelf(sql, self.group.id))
        elif isinstance(entry, journal.Redone):
            await games.set_table(sql, game_id, self.id)

    async def _write_change(self, step: Step) -> None:
        """Add to the group's journal. Beside a game's news, only a tournament's is news too."""
        await self.group.journals.append_change(self.id, step)
        news = await self.group.news_of_change(self.id, step)
        self.taken.append(news)
        if changes.is_of_tournament(news) or not (self.news and self.news[-1].step.id == step.id):
            self.news.append(news)

    async def _write(self, game_id: int, *entries: Entry) -> None:
        journals, current = self.group.journals, game_id == self.game_id
        steps = self.steps if current else await journals.of_game(game_id)
        if len(steps) >= MAX_STEPS and not isinstance(
            entries[0], journal.Ended | journal.Cancelled
        ):
            raise errors.TooManySteps(MAX_STEPS)
        before = self.latest if current else replay(steps)
        steps = (*steps, self._new_step(*entries))
        after = replay(steps)
        redated = before and after and before.dated != after.dated
        if before and after and not (before.over or after.over or redated):  # No summary changes.
            await journals.append(self.id, game_id, steps[-1:])
        else:
            async with self.group.sql.savepoint():
                await journals.append(self.id, game_id, steps[-1:])
                await journals.summarise(game_id, after or abandoned.as_kept(steps), steps)
                if not (before and after) and journal.ever_scored(steps[:-1]):
                    await self._shelve(game_id, steps[-1].entries[0], undone=after is None)
                if after and redated:
                    await games.set_start(self.group.sql, game_id, after.dated or steps[0].at)
        if current:
            self.steps, self.latest = steps, after
        self.news.append(News(steps, before, after, game_id))
        self.taken.append(self.news[-1])
