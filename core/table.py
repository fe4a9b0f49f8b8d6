"""A table inside a transaction: its latest game, and the steps that change it."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from functools import partial
from sqlite3 import Connection
from uuid import uuid4

from core import errors, journal, moves
from core.game import Game
from core.group import Group
from core.journal import MAX_STEPS, Author, Entry, Step
from core.news import News
from core.replay import replay
from core.rules import Rules
from core.store import directory
from core.store.journals import NEXT_STEP, OF_GAME
from core.store.roster import PLAYERS, Roster
from core.store.sql import Row, Sql

_LATEST_GAME = (
    "SELECT id FROM games WHERE table_id = {} AND status IS NOT NULL ORDER BY id DESC LIMIT 1"
)
_FIND = f"""
    SELECT t.id, t.group_id, g.title, ({_LATEST_GAME.format("t.id")}),
        (SELECT coalesce(max(step), 0) FROM journal WHERE table_id = t.id), {NEXT_STEP}
    FROM table_aliases a JOIN tables t ON t.id = a.table_id JOIN groups g ON g.id = t.group_id
    WHERE a.key = ?"""


def _read(key: str, db: Connection) -> tuple[Row, list[Row], list[Row]] | None:
    """The table, its group's players and its latest game, in one trip: every input needs them."""
    for table in db.execute(_FIND, [key]).fetchall():
        players = db.execute(PLAYERS, [table[1]]).fetchall()
        return table, players, db.execute(OF_GAME, [table[3]]).fetchall()
    return None


class Table:
    """Each call that changes something is one step, which one `undo` takes back."""

    def __init__(self, table_id: int, group: Group, author: Author, now: datetime) -> None:
        self.id = table_id
        self.group = group
        self.author = author
        self.now = now
        self.game_id: int | None = None
        self.steps: tuple[Step, ...] = ()
        self.latest: Game | None = None
        self.last_step = 0
        self.news: list[News] = []
        self._next_step = 1

    @classmethod
    async def open(
        cls, sql: Sql, key: str, group: str, author: Author, now: datetime, title: str = ""
    ) -> "Table":
        while not (found := await sql.trip(partial(_read, key))):
            await directory.ensure_table(sql, key, group)
        (table_id, group_id, old_title, game_id, last_step, next_step), players, steps = found
        table = cls(table_id, Group(sql, group_id, Roster(sql, group_id, players)), author, now)
        table.last_step, table._next_step = last_step, next_step
        if title and title != old_title:
            await table.group.set_title(title)
        table._turn_to(game_id, steps)
        return table

    @property
    def game(self) -> Game:
        """The latest game, finished or not."""
        if self.latest is None:
            raise errors.NoGame
        return self.latest

    @property
    def running(self) -> bool:
        return self.latest is not None and not self.latest.over

    async def start(
        self, players: Iterable[str], rules: Rules | None = None, dealer: str | None = None
    ) -> None:
        """Starts a game, by default under the group's rules. A running one is ended first."""
        started = moves.start(players, rules or await self.group.rules())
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
        self._close_step()

    async def rematch(self, rules: Rules | None = None) -> None:
        """The same seats, less those who left, and by default the same rules. The deal moves on."""
        game = self.game
        players = [player for player in game.seats if player not in game.left]
        await self.start(players, rules or game.rules, game.deal.dealer(game.seats, players))

    async def play(self, entry: Entry) -> None:
        """Takes a step that a function of `moves` has checked against `game`."""
        if self.game_id is None:
            raise errors.NoGame
        if isinstance(entry, journal.Joined):
            entry = replace(entry, player=await self.group.roster.enrol(entry.player))
        await self._write(self.game_id, entry)
        self._close_step()

    def would_end(self, entry: Entry) -> bool:
        after = replay([*self.steps, Step(self._next_step, self.now, self.author, (entry,))])
        return self.running and after is not None and after.over

    async def void(self, game_id: int) -> None:
        """Cancels any of the group's games."""
        await self._write(game_id, moves.cancel((await self.group.record(game_id)).game))
        self._close_step()

    async def undo(self) -> None:
        in_force: dict[int, bool] = {}
        async for step in self.group.journals.backwards(self.id):
            first = step.entries[0]
            if isinstance(first, journal.Undone | journal.Redone):
                in_force.setdefault(first.step, isinstance(first, journal.Redone))
            elif in_force.get(step.id, True):
                break
        else:
            raise errors.NothingToUndo
        await self._toggle(journal.Undone(step.id))

    async def redo(self) -> None:
        redone = 0
        async for step in self.group.journals.backwards(self.id):
            first = step.entries[0]
            if not isinstance(first, journal.Undone | journal.Redone):
                break  # Any new step clears what could be redone.
            redone += 1 if isinstance(first, journal.Redone) else -1
            if redone < 0:
                return await self._toggle(journal.Redone(first.step))
        raise errors.NothingToRedo

    async def news_between(self, after: int, last: int) -> list[News]:
        """The news of steps taken in earlier transactions."""
        news = []
        for step_id, game_id in await self.group.journals.games_touched(self.id, after + 1, last):
            steps = await self.group.journals.of_game(game_id)
            news.append(News.of([step for step in steps if step.id <= step_id]))
        return news

    async def _toggle(self, entry: journal.Undone | journal.Redone) -> None:
        rows = await self.group.journals.games_touched(self.id, entry.step, entry.step)
        for _, game_id in reversed(rows) if isinstance(entry, journal.Undone) else rows:
            await self._write(game_id, entry)
        self._close_step()
        latest = await self.group.sql.value(_LATEST_GAME.format("?"), self.id)
        self._turn_to(latest, await self.group.sql.rows(OF_GAME, latest))

    def _turn_to(self, game_id: int | None, steps: list[Row]) -> None:
        self.game_id = game_id
        self.steps = tuple(map(self.group.journals.decode, steps))
        self.latest = replay(self.steps)

    async def _write(self, game_id: int, *entries: Entry) -> None:
        journals, current = self.group.journals, game_id == self.game_id
        steps = self.steps if current else await journals.of_game(game_id)
        if len(steps) >= MAX_STEPS and not isinstance(
            entries[0], journal.Ended | journal.Cancelled
        ):
            raise errors.TooManySteps(MAX_STEPS)
        before = self.latest if current else replay(steps)
        steps = (*steps, Step(self._next_step, self.now, self.author, entries))
        after = replay(steps)
        await journals.append(self.id, game_id, steps[-1:])
        if not (before and after) or before.over or after.over:
            await journals.summarise(game_id, after)
        if current:
            self.steps, self.latest = steps, after
        self.news.append(News(steps, before, after))

    def _close_step(self) -> None:
        self.last_step = self._next_step
        self._next_step += 1
