"""A group inside a transaction: its players, its house rules and its past games."""

from collections.abc import AsyncIterator, Iterable, Sequence
from datetime import UTC, date, datetime, timedelta, tzinfo
from itertools import groupby

from msgspec.structs import replace

from core.club import debts
from core.club.changes import (
    DebtsPaid,
    Imported,
    TournamentStarted,
    edits_of,
    kept,
    seasons_of,
    tournaments_begun,
    tournaments_of,
)
from core.club.chat_tables import TableSummary
from core.club.days import day_of, start_of
from core.club.debts import Payout, Settlement
from core.club.group_data import GroupData
from core.club.seasons import Season
from core.club.stats import Outcome
from core.club.tournament import Tournament
from core.club.tournament_record import TournamentRecord
from core.club.tournament_state import TournamentState
from core.errors import NoSuchGame
from core.game.abandoned import as_kept
from core.game.finality import is_final
from core.game.journal import UNDATED, Author, Change, Redone, Step, Undone, in_force, seated_in
from core.game.money import currency_key
from core.game.news import News, worth_telling
from core.game.pairs import seats_by_player
from core.game.rules import Rules, check_rules
from core.records.record import Record, renumbered
from core.store import directory, erasures, games, groups, tables
from core.store.journals import Journals
from core.store.roster import Roster
from core.store.sql import Sql

_PAGE = 25


class Group:
    """People who share players, house rules and a history, at one table or several."""

    def __init__(self, sql: Sql, group_id: int, roster: Roster) -> None:
        self.sql = sql
        self.id = group_id
        self.roster = roster
        self.journals = Journals(sql, group_id, roster)

    @classmethod
    async def load(cls, sql: Sql, group_id: int) -> "Group":
        """Read the group with this id, in an open transaction."""
        return cls(sql, group_id, await Roster.load(sql, group_id))

    async def rules(self) -> Rules:
        """The house rules for new games."""
        return await groups.rules(self.sql, self.id)

    async def set_rules(self, rules: Rules) -> None:
        """Set the house rules for new games. A running game keeps its own."""
        async with self.sql.exclusive():
            check_rules(rules)
            await groups.set_rules(self.sql, self.id, rules)

    async def set_title(self, title: str) -> None:
        """Set the name that lists of groups show."""
        async with self.sql.exclusive():
            await groups.set_title(self.sql, self.id, title)

    async def game_ids(self, skip: int = 0, limit: int = -1) -> list[int]:
        """The ids of the group's games, oldest first. A game's number is its place in this list.

        `skip` and `limit` give a slice of it.
        """
        return await games.ids(self.sql, self.id, skip, limit)

    async def numbered(
        self, since: datetime, until: datetime | None, players: Iterable[str]
    ) -> dict[int, int]:
        """By number, the ids of the games that started in this span and seat all these players."""
        ids = [self.roster.id(player) for player in players]
        return await games.numbered(self.sql, self.id, since, until, ids)

    async def count_games(self) -> int:
        """How many games the group has, which is also the latest one's number."""
        return await games.count(self.sql, self.id)

    async def game_id(self, number: int) -> int:
        """The id of the game with this number, counted from 1."""
        if not 1 <= number <= (last := await self.count_games()):
            raise NoSuchGame(last)
        return (await self.game_ids(number - 1, 1))[0]

    async def record(self, game_id: int) -> Record:
        """The game with this id."""
        if (number := await games.number_of(self.sql, self.id, game_id)) is None:
            raise NoSuchGame(await self.count_games())
        return (await self.records([game_id], number))[0]

    async def records(self, game_ids: Sequence[int], first_number: int) -> list[Record]:
        """The games in a slice of `game_ids()`, the first of which has this number."""
        stored = await games.steps(self.sql, game_ids)
        records = []
        for number, game_id in enumerate(game_ids, first_number):
            if rows := stored.get(game_id):
                first, steps = rows[0], tuple(map(self.journals.decode, rows))
                records.append(
                    Record(first["uuid"], steps, first["group_key"], first["table_key"], number)
                )
        return records

    async def stream(self, game_ids: Sequence[int], first_number: int) -> AsyncIterator[Record]:
        """Like `records` for any number of games, of which only a few are in memory at a time."""
        for start in range(0, len(game_ids), _PAGE):
            for record in await self.records(game_ids[start : start + _PAGE], first_number + start):
                yield record

    async def outcomes(
        self,
        since: datetime = UNDATED,
        until: datetime | None = None,
        *,
        latest: int = -1,
        without: Sequence[str] = (),
    ) -> list[Outcome]:
        """The results, by seat, of the finished games that started in this span, oldest first.

        With `latest`, only that many of the newest. The games whose UUIDs are in
        `without` are left out.
        """
        return [
            dict(sorted((self.roster.name(seat), result) for seat, result in results.items()))
            for results in await games.results(self.sql, self.id, since, until, latest, without)
        ]

    async def payouts(self) -> list[Payout]:
        """The money of each finished game with a pot, oldest first.

        Each currency is spelled as it last was.
        """
        stored, payouts = await games.balances(self.sql, self.id), []
        spelled = {currency_key(row["currency"]): row["currency"] for row in stored}
        for game, run in groupby(stored, lambda row: row["uuid"]):
            first, *_ = rows = list(run)
            ended = datetime.fromtimestamp(first["ended_at"], UTC)
            upgraded = first["upgraded_at"] and datetime.fromtimestamp(first["upgraded_at"], UTC)
            balances = {self.roster.name(row["player_id"]): row["balance"] for row in rows}
            currency = spelled[currency_key(first["currency"])]
            payouts.append(Payout(game, ended, upgraded, currency, balances))
        return payouts

    async def settlements(self) -> list[Settlement[str]]:
        """The debts marked as paid, oldest first, unless all their games have left the history."""
        made: dict[str, Settlement[int]] = {}
        for _, change in await self.changes():
            if isinstance(change, DebtsPaid | Imported):
                made = kept(made, change) | {each.id: each for each in change.settlements}
        known = await self.ids_of([game for each in made.values() for game in each.games])
        paid = (each for each in made.values() if not known.keys().isdisjoint(each.games))
        return [settlement.relabelled(self.roster.name) for settlement in paid]

    async def ids_of(self, uuids: Sequence[str]) -> dict[str, int]:
        """The id of each of these games that the group has, by its UUID."""
        return await games.known_uuids(self.sql, self.id, uuids)

    async def tables(self, chat: str | None = None) -> list[TableSummary]:
        """The tables of the chat with this key, or else of all the group's chats, by number."""
        return await tables.summaries(self.sql, self.id, chat, self.roster.name)

    async def table_key(self, table_id: int) -> str | None:
        """The key of the table with this id, if it is one of the group's."""
        return await directory.table_key(self.sql, self.id, table_id)

    async def tournaments(self, table_id: int | None = None) -> list[Tournament[str]]:
        """The group's tournaments, oldest first: all, or those run from one table."""
        held = tournaments_of(change for _, change in await self.changes(table_id))
        return [tournament.relabelled(self.roster.name) for tournament in held.values()]

    async def tournament_state(self, held: Tournament[str]) -> TournamentState:
        """One of the group's tournaments, with its games."""
        records = await self.records(list((await self.ids_of(held.games)).values()), 0)
        started_at = min((record.started_at for record in records), default=UNDATED)
        played, tables = {r.id: r.game for r in records}, {r.id: r.table for r in records}
        return TournamentState(held, played, tables, started_at)

    async def finished_tournaments(
        self, since: datetime, until: datetime | None, player: str = ""
    ) -> list[TournamentState]:
        """The tournaments that started in this span and have a winner, oldest first.

        Replaying their games is slow, so `player` leaves out those that the player was not in.
        """
        in_span, states = set((await self.numbered(since, until, ())).values()), []
        joined = set((await self.numbered(since, until, [player])).values()) if player else in_span
        for held in await self.tournaments():
            wanted = in_span if player in seats_by_player(held.players) else joined
            if not wanted.isdisjoint((await self.ids_of(held.games)).values()):
                states.append(await self.tournament_state(held))
        return [state for state in states if state.winners and state.started_at >= since]

    async def organiser(self, tournament: str) -> Author:
        """Who runs the tournament with this id. Only whoever began or imported it has a name."""
        step, change = next(
            (step, change)
            for step, change in await self.changes()
            if any(held.id == tournament for held in tournaments_begun(change))
        )
        account = change.organiser if isinstance(change, TournamentStarted) else ""
        return Author(account=account) if account else step.author

    async def years(self, zone: tzinfo | None) -> list[int]:
        """The years in which a game started, oldest first."""
        years, since = [], UNDATED + timedelta(seconds=1)
        while start := await games.first_start(self.sql, self.id, since):
            years.append(day_of(start, zone).year)
            since = start_of(date(years[-1] + 1, 1, 1), zone)
        return years

    async def count_running(self, since: datetime = UNDATED) -> int:
        """How many games are running, of those that started no earlier than `since`."""
        return await games.count_running(self.sql, self.id, since)

    async def seasons(self) -> list[Season]:
        """The group's seasons, oldest first."""
        latest: dict[str, Season] = {}
        for _, change in await self.changes():
            latest = kept(latest, change) | {str(each.id): each for each in seasons_of(change)}
        return sorted(latest.values(), key=lambda season: season.started_at)

    async def seated_tables(self, player: str) -> list[int]:
        """The ids of the tables whose latest game seats this player."""
        return await games.seated_tables(self.sql, self.roster.id(player))

    async def table_of(self, game_id: int) -> int:
        """The id of the table where a game was played."""
        return (await games.place_of(self.sql, game_id))[0]

    async def is_latest(self, game_id: int) -> bool:
        """Whether a game is the latest at a table where people play."""
        table_id, next_game = await games.place_of(self.sql, game_id)
        return next_game is None and table_id != await directory.shelf(self.sql, self.id)

    async def is_final(self, game_id: int, now: datetime) -> bool:
        """Whether the game ended over an hour before `now`."""
        return is_final(await self.journals.of_game(game_id), now)

    async def changes(self, table_id: int | None = None) -> list[tuple[Step, Change]]:
        """The changes to the group that are in force, oldest first: all, or those of one table."""
        steps = in_force(await self.journals.of_group(table_id))
        return [(step, step.change) for step in steps if step.change]

    async def changes_during(self, game_id: int) -> list[Step]:
        """The group's journal at a game's table, from that game's start to the next one's."""
        table_id, next_game = await games.place_of(self.sql, game_id)
        first = (await self.journals.of_game(game_id))[0].id
        following = await self.journals.of_game(next_game) if next_game else ()
        end = following[0].id if following else await self.journals.next_id()
        return list(await self.journals.changes_at(table_id, first + 1, end - 1))

    async def news_of_change(self, table_id: int, step: Step) -> News:
        """A step of the group's journal as news. It has no game before or after."""
        first = step.entries[0]
        if not isinstance(first, Undone | Redone):
            return News([step], None, None)
        subject = await self.journals.changes_at(table_id, first.step, first.step)
        return News([*subject, step], None, None)

    async def news_between(self, table_id: int, after: int, last: int) -> list[News]:
        """The news of a table's steps whose ids are above `after`, up to and including `last`."""
        journals, news = self.journals, []
        for row in await journals.games_touched(table_id, after + 1, last):
            steps = await journals.of_game(row["game_id"])
            news.append(News.of([step for step in steps if step.id <= row["step"]]))
        in_games = {item.step.id for item in news}
        for step in await journals.changes_at(table_id, after + 1, last):
            if step.id not in in_games:
                news.append(await self.news_of_change(table_id, step))
        return sorted(worth_telling(news), key=lambda item: item.step.id)

    async def summarise(self, game_id: int) -> None:
        """Work a game's status and results out again from its journal."""
        steps = await self.journals.of_game(game_id)
        await self.journals.summarise(game_id, as_kept(steps), steps)

    async def imports(self) -> list[tuple[Step, tuple[int, ...]]]:
        """The imports that still have games in the history, oldest first, with those games' ids."""
        made = [(s, c.games) for s, c in await self.changes() if isinstance(c, Imported)]
        shown = set(await self.game_ids()) if made else set()
        return [(s, left) for s, ids in made if (left := tuple(g for g in ids if g in shown))]

    async def file(self, record: Record, table_id: int) -> None:
        """Store a game that was read from a file."""
        for player in seated_in(record.steps):
            await self.roster.enrol(player)
        game_id = await games.add(self.sql, self.id, table_id, record.id, record.started_at)
        first = await self.journals.next_id()
        ids = {step.id: new for new, step in enumerate(record.steps, first)}
        steps = [
            replace(step, id=ids[step.id], entries=renumbered(step, ids.__getitem__))
            for step in record.steps
        ]
        await self.journals.append(table_id, game_id, steps)
        await self.journals.summarise(game_id, record.game, steps)

    async def data(self) -> GroupData:
        """The group's seasons, tournaments and payments, as an export holds them."""
        states = [await self.tournament_state(held) for held in await self.tournaments()]
        return GroupData(
            tuple(await self.seasons()),
            tuple(map(TournamentRecord.of, states)),
            tuple(await self.settlements()),
            debts.upgraded(await self.payouts()),
            tuple(sorted(edits_of(await self.journals.of_group()).items())),
        )

    async def forget(self) -> None:
        """Delete the group with its tables, players and games. This cannot be undone."""
        async with self.sql.savepoint():
            await erasures.record(self.sql, self.id, "group")
            await groups.delete(self.sql, self.id)
            await self.sql.reload_caches()


async def all_records(groups: Sequence[Group]) -> AsyncIterator[Record]:
    """The games of several groups of one transaction, oldest first, a few in memory at a time."""
    by_id = {group.id: group for group in groups}
    next_number = dict.fromkeys(by_id, 1)
    dated = await games.by_date(groups[0].sql, list(by_id)) if groups else []
    for group_id, run in groupby(dated, key=lambda row: row["group_id"]):
        ids = [row["id"] for row in run]
        async for record in by_id[group_id].stream(ids, next_number[group_id]):
            yield record
        next_number[group_id] += len(ids)
