"""What the page asks for only when it is opened: the group's history, players and tables.

Each view is the chat's own data, with the words and figures that need a locale.
"""

from collections.abc import Awaitable, Callable
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from bot.adapters.web import snapshot, tournament_desk
from bot.adapters.web.snapshot import Json
from bot.engine import Context, people, periods
from bot.engine.store import Store
from bot.features import pot
from bot.features.players.profiles import profiles
from bot.i18n import Refused
from bot.parsing.players import similar_names
from bot.render import qr
from bot.render.headlines import day, result
from bot.render.money import amount
from bot.render.periods import calendar_day
from bot.storage.screen_links import Link
from core import archive, leaderboard, ledger
from core.club.chat_tables import chat_of, number_of
from core.club.periods import Current, Days, Period, SeasonId
from core.club.ranking import Order
from core.club.stats import statistics
from core.group import Group
from core.records.record import Record
from core.table import Table

_GAMES_A_PAGE = 20


class Query(Struct, forbid_unknown_fields=True):
    """What a view is about. Each reads only the fields that it needs."""

    period: str = ""  # A key of `_periods`. By default the first.
    order: Order | None = None
    id: Annotated[int, Meta(ge=0, le=2**53)] = 0  # A game's, or a table's.
    newest: int | None = None  # The number of the game at the top of the page.
    text: Annotated[str, Meta(max_length=2000)] = ""  # A player's name, or typed names.
    role: Literal["score", "watch", "tournament"] = "score"
    site: Annotated[str, Meta(max_length=200)] = ""  # The address at which the page was opened.


# A view gives its data, or a report that is to read the whole history away from the event loop.
Report = Callable[[Group], Awaitable[Json]]
View = Callable[[Context, Query], Awaitable[Json | Report]]


def offered_to(link: Link) -> dict[str, View]:
    """The views that a link may read, by name."""
    views: dict[str, View] = {"names": _names} if link.scores else {}
    if link.scores and link.reads_history:
        views |= {"home": _home, "games": _games, "game": _game, "leaderboard": _leaderboard}
        views |= {"players": _players, "record": _record, "debts": _debts}
    if link.role == "manage":
        views |= {
            "tables": _tables,
            "link": _new_link,
            "desk": lambda c, _: tournament_desk.view(c),
        }
    return views


async def _names(context: Context, query: Query) -> Json:
    """The group's recent players, and the typed seats, each new name with those it is close to."""
    known = await context.roster.recent()

    def person(one: people.Individual) -> Json:
        if not isinstance(one, int | str):  # A screen is nobody, so "me" names no one.
            raise Refused("name-missing")
        name = context.roster.name(one) if isinstance(one, int) else one
        return {"name": name, "similar": [] if name in known else similar_names(name, known)[:3]}

    # With a comma in the text, a space no longer separates: "Maria Rosa" is one name.
    seats = await people.parse_newcomers(context, f"{query.text},", guests=True)
    return {
        "known": known[:60],
        "seats": [list(map(person, people.individuals([s]))) for s in seats],
    }


async def _periods(context: Context) -> dict[str, Period]:
    """The running season, the usual periods, then all seasons and years, the latest first."""
    group = context.table.group
    found = [*await periods.usual(context, get_args(Current))]
    found += [SeasonId(season.id) for season in reversed(await group.seasons())]
    years = {str(year): Days.of_year(year) for year in reversed(await group.years(context.zone))}
    return {str(period): period for period in found} | years


async def _period(context: Context, query: Query) -> Period:
    offered = await _periods(context)
    return offered.get(query.period, next(iter(offered.values())))


async def _home(context: Context, _: Query) -> Json:
    offered = (await _periods(context)).items()
    return {"periods": [(key, (await periods.span(context, p)).title) for key, p in offered]}


def _headline(context: Context, record: Record) -> Json:
    say, game = context.say, record.game
    date = day(say, record.started_at, context.zone)
    return {"number": record.number, "date": date, "result": result(say, game), "notes": game.notes}


async def _games(context: Context, query: Query) -> Json:
    span = await periods.span(context, await _period(context, query))
    players = [await people.known(context, query.text)] if query.text else []
    found = await archive.games(
        context.table.group, span.since, span.until, players, query.newest, _GAMES_A_PAGE
    )
    games = [
        _headline(context, past.record)
        | {"id": past.id, "seating": past.seating, "totals": list(past.record.game.totals.items())}
        for past in found.games
    ]
    return {"count": found.count, "games": games, "later": found.later, "earlier": found.earlier}


async def _game(context: Context, query: Query) -> Json:
    record = await context.table.group.record(query.id)
    return _headline(context, record) | {
        "state": record.game.status,
        "game": snapshot.game_view(context, record.game),
    }


async def _leaderboard(context: Context, query: Query) -> Report:
    period, now = await _period(context, query), context.table.now
    span = await periods.span(context, period)
    season = await periods.season(context, period) if isinstance(period, int) else None

    async def report(group: Group) -> Json:
        if season and not query.order:
            return {"ranking": await leaderboard.of_season(group, season, now)}
        order = query.order or "wins"
        return {"ranking": await leaderboard.by_games(group, span.since, span.until, now, order)}

    return report


async def _players(context: Context, _: Query) -> Json:
    """Whose account is linked to whom is for the chat alone."""
    return {"players": [{"id": one.id, "career": one.career} for one in await profiles(context)]}


async def _record(context: Context, query: Query) -> Report:
    span = await periods.span(context, await _period(context, query))

    async def report(group: Group) -> Json:
        careers = statistics(await group.outcomes(span.since, span.until)).careers
        return {"career": careers.get(query.text)}

    return report


async def _debts(context: Context, query: Query) -> Report:
    """The period's winnings, and its evenings that are still open."""
    say, span = context.say, await periods.span(context, await _period(context, query))

    async def report(group: Group) -> Json:
        money = await ledger.read(group, span.since, span.until, context.table.now, context.zone)
        debts = [
            (calendar_day(say, e.day), d, amount(say, d.amount, d.currency), pot.checksum([(e, d)]))
            for e in money.evenings
            for d in e.debts
        ]
        winnings = [
            (player, won, amount(say, won, currency))
            for currency, balances in money.winnings.items()
            for player, won in sorted(balances.items(), key=lambda each: -each[1])
        ]
        return {"debts": debts, "winnings": winnings}

    return report


async def _tables(context: Context, _: Query) -> Json:
    group, tables = context.table.group, []
    for table in await group.tables():
        records = await group.records([table.game_id] if table.game_id else [], 0)
        game = snapshot.game_view(context, records[0].game) if records else None
        is_here = chat_of(table.key) == context.chat_key
        tables.append({"id": table.id, "number": table.number, "here": is_here, "game": game})
    return {"tables": tables}


async def _new_link(context: Context, query: Query) -> Json:
    """A link to the group's table with this id, or else to a free one."""
    own = context.table
    key = context.chat_key if query.role == "tournament" else await own.group.table_key(query.id)
    key = key or await context.free_table()
    table = await Table.open(own.group.sql, key, context.group_key, own.author, own.now)
    url = await Store(table).new_screen_link(query.site, query.role)
    return {"url": url, "code": qr.modules(url), "id": table.id, "number": number_of(key)}
