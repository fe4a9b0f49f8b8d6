"""What the page asks for only when it is opened: the group's history, players and tables.

Each view is the chat's own data, with the words and figures that need a locale.
"""

from collections.abc import Awaitable, Callable
from datetime import date
from typing import Literal

from msgspec import Struct

from bot.adapters.web import links, snapshot, tournament_desk
from bot.adapters.web.changes import Text, Whole
from bot.adapters.web.snapshot import Json
from bot.engine import Context, people, periods
from bot.engine.conversation import Conversation
from bot.features.players.directory import listed
from bot.i18n import Refused
from bot.parsing.players import similar_names
from bot.render import qr
from bot.render.headlines import day, result
from bot.render.money import amount
from bot.render.periods import calendar_day
from bot.storage import screen_links
from bot.storage.screen_links import Link
from core import Refusal, archive, leaderboard, ledger
from core.club.chat_tables import chat_of, number_of
from core.club.debts import Debt
from core.club.periods import Span
from core.club.ranking import Order
from core.club.seasons import running
from core.group import Group
from core.records.record import Record
from core.table import Table

_GAMES_A_PAGE = 20
_LATEST_PAYMENTS = 50


class Query(Struct, forbid_unknown_fields=True):
    """What a view is about. Each reads only the fields that it needs."""

    period: str = ""  # As it is typed in a chat. By default all time.
    order: Order | None = None
    id: Whole = 0  # A game's, or a table's.
    newest: Whole | None = None  # The number of the game at the top of the page.
    text: Text = ""  # A player's name, or typed names.
    role: Literal["score", "watch", "tournament"] = "score"
    site: Text = ""  # The address at which the page was opened.


# A view gives its data, or a report that is to read the whole history away from the event loop.
Report = Callable[[Group], Awaitable[Json]]
View = Callable[[Context, Query], Awaitable[Json | Report]]


def offered_to(link: Link) -> dict[str, View]:
    """The views that a link may read, by name."""
    views: dict[str, View] = {"names": _names} if link.scores else {}
    if link.scores and link.reads_history:
        views |= {"home": _home, "games": _games, "game": _game, "leaderboard": _leaderboard}
        views |= {"players": _players, "debts": _debts}
    if link.role == "manage":
        views |= {"tables": _tables, "link": _new_link, "desk": tournament_desk.view}
    return views


async def read(conversation: Conversation, link: Link, view: View, query: Query) -> Json:
    try:
        async with links.context_of(conversation, link) as context:
            found = await view(context, query)
        if callable(found):
            found = await conversation.keeper.read(link.group, found)
    except Refusal as refusal:
        found = {"refused": snapshot.lines([context.say.refusal(refusal)])}
    return found | {"language": context.say.language, "manages": link.role == "manage"}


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
    read = [[person(one) for one in people.individuals([seat])] for seat in seats]
    return {"known": known[:60], "seats": read}


async def _span(context: Context, period: str) -> Span:
    return await periods.span(context, await periods.parse(context, period) if period else "all")


async def _home(context: Context, _: Query) -> Json:
    """The periods to choose from, all time first, and the running season."""
    offered = [(p, (await _span(context, p)).title) for p in await periods.suggest(context, "")]
    season = running(await context.table.group.seasons())
    return {"periods": offered, "season": season and season.name}


def _outline(context: Context, record: Record) -> Json:
    """What a list shows of a game."""
    say, game = context.say, record.game
    return {
        "number": record.number,
        "date": day(say, record.started_at, context.zone),
        "state": game.status,
        "result": result(say, game),
        "totals": [*game.totals.items()],
    }


async def _games(context: Context, query: Query) -> Json:
    span = await _span(context, query.period)
    players = [await people.known(context, query.text)] if query.text else []
    found = await archive.games(context.table.group, span, players, query.newest, _GAMES_A_PAGE)
    games = [_outline(context, g.record) | {"id": g.id, "seating": g.seating} for g in found.games]
    return {"count": found.count, "games": games, "later": found.later, "earlier": found.earlier}


async def _game(context: Context, query: Query) -> Json:
    record = await context.table.group.record(query.id)
    game = snapshot.game_view(context, record.game)
    return _outline(context, record) | {"game": game, "notes": record.game.notes}


async def _leaderboard(context: Context, query: Query) -> Report:
    span = await _span(context, query.period)

    async def report(group: Group) -> Json:
        return {"ranking": await leaderboard.read(group, span, context.table.now, query.order)}

    return report


async def _players(context: Context, _: Query) -> Json:
    """Whose account is linked to whom is for the chat alone."""
    everyone = await listed(context)
    return {"players": [{"id": context.id_of(one.name), "career": one} for one in everyone]}


async def _debts(context: Context, query: Query) -> Report:
    """The period's winnings and open debts, and the group's latest payments."""
    say, span = context.say, await _span(context, query.period)

    def line(evening: date, debt: Debt[str], checksum: int) -> tuple[str, Debt[str], str, int]:
        return calendar_day(say, evening), debt, amount(say, debt.amount, debt.currency), checksum

    async def report(group: Group) -> Json:
        money = await ledger.read(group, span, context.table.now, context.zone)
        debts = [line(e.day, debt, ledger.checksum([(e, debt)])) for e, debt in money.owed]
        winnings = [
            (player, won, amount(say, won, currency))
            for currency, balances in money.winnings.items()
            for player, won in sorted(balances.items(), key=lambda each: -each[1])
        ]
        made = await ledger.payments(group)
        paid = [line(each.evening, debt, key) for key, (each, debt) in made.items()]
        return {"debts": debts, "winnings": winnings, "paid": paid[:_LATEST_PAYMENTS]}

    return report


async def _tables(context: Context, _: Query) -> Json:
    group, tables = context.table.group, []
    for table in await group.tables():
        records = await group.records([table.game_id] if table.game_id else [], 0)
        game = _outline(context, records[0]) if records else None
        is_here = chat_of(table.key) == context.chat_key
        tables.append({"id": table.id, "number": table.number, "here": is_here, "game": game})
    return {"tables": tables}


async def _new_link(context: Context, query: Query) -> Json:
    """A link to the group's table with this id, or else to a free one."""
    own = context.table
    key = context.chat_key if query.role == "tournament" else await own.group.table_key(query.id)
    key = key or await context.free_table()
    table = await Table.open(own.group.sql, key, context.group_key, own.author, own.now)
    url = await screen_links.new_url(table, query.site, query.role)
    return {"url": url, "code": qr.modules(url), "id": table.id, "number": number_of(key)}
