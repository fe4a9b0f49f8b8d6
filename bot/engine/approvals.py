"""The request that an admin approves: an action is tried, rolled back, and put into words."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import blake2s

from bot.engine.actions import Action
from bot.engine.context import Context
from bot.engine.effects import Confirm, listed
from bot.engine.router import Router
from bot.engine.store import Store
from bot.i18n import Translator
from bot.render.headlines import day, headline, result
from bot.render.money import amount
from bot.render.news import log_entry
from core import pot
from core.club import changes
from core.club.ranking import rank
from core.game.news import News
from core.records.record import Record
from core.table import Table

_GAMES_SHOWN = 3


@dataclass(frozen=True, slots=True)
class Preview:
    """What an action would do. It has no lines if it would only show or ask something."""

    action: Action  # With every question that it asks on the way answered yes.
    lines: Sequence[str]

    @property
    def digest(self) -> str:
        return blake2s("\n".join(self.lines).encode(), digest_size=8).hexdigest()


@dataclass(frozen=True, slots=True)
class _Results:
    """What a change may move, at one moment."""

    games: dict[int, Record]  # By id.
    champions: dict[str, str]  # By the name of the season or the tournament.


class _RollBack(Exception):
    pass


async def preview(router: Router, context: Context, action: Action) -> Preview:
    """Run the action and take it back, to see what it changes."""
    say, old = context.say, context.table
    lines = [touch.change for touch in await router.touched(context, action) if touch.change]
    with suppress(_RollBack):
        async with old.group.sql.savepoint() as sql:
            table = await Table.open(sql, old.key, context.group_key, old.author, old.now)
            trial = replace(context, table=table, store=Store(table))
            action, asked = await _run(router, trial, action)
            news = table.changes or table.news
            # A draw is told as one thing: the games that it starts differ from one try to the next.
            game_ids = [item.game_id for item in table.news if item.game_id and not table.others]
            game_ids += [g for item in news if item.change for g in changes.games_of(item.change)]
            if any(map(changes.is_of_tournament, news)):
                game_ids = []
            after = await _results(trial, game_ids, news)
            raise _RollBack
    before = await _results(context, game_ids, news)
    lines += [log_entry(say, item) for item in news] or asked
    for game_id in list(dict.fromkeys(game_ids))[:_GAMES_SHOWN]:
        lines += _game_lines(context, before.games.get(game_id), after.games.get(game_id))
    if (more := len(set(game_ids)) - _GAMES_SHOWN) > 0:
        lines.append(say("request-more-games", count=more))
    for title, new in after.champions.items():
        if title in before.champions:
            lines += _moved(say, say("request-champion", title=title), before.champions[title], new)
    return Preview(action, [line[:1].upper() + line[1:] for line in lines])


async def _run(router: Router, context: Context, action: Action) -> tuple[Action, list[str]]:
    """Run the handler, and say yes if it asks. Gives the last action, and what was asked."""
    asked: list[str] = []
    while True:
        effects = listed(await router.handlers[type(action)](context, action))
        question = next((effect for effect in effects if isinstance(effect, Confirm)), None)
        if question is None or type(question.then) not in router.handlers:
            return action, asked
        action = question.then
        asked += [line for line in question.body if isinstance(line, str)]


async def _results(context: Context, game_ids: Collection[int], news: Sequence[News]) -> _Results:
    group, say = context.table.group, context.say
    shown = set(await group.game_ids()).intersection(list(dict.fromkeys(game_ids))[:_GAMES_SHOWN])
    records = {game_id: await group.record(game_id) for game_id in shown}
    winners: dict[str, Sequence[str]] = {}
    for season in await group.seasons() if news else ():
        if season.ended_at:
            rows = rank([], await group.outcomes(season.started_at, season.ended_at))
            winners[season.name] = [row.player for row in rows if row.place == 1]
    for number, held in enumerate((await group.data()).tournaments if news else (), 1):
        winners[say("request-tournament", number=number)] = held.winners
    champions = {
        title: say.listing(names) or say("request-nobody") for title, names in winners.items()
    }
    return _Results(records, champions)


def _game_lines(context: Context, before: Record | None, after: Record | None) -> list[str]:
    say, zone = context.say, context.zone
    if not (before and after):
        return [headline(say, record, zone) for record in (before, after) if record]
    old, new = _facts(context, before), _facts(context, after)
    lines = [headline(say, before, zone)]
    for what in old | new:
        lines += _moved(say, what, old.get(what, "–"), new.get(what, "–"))
    return lines


def _facts(context: Context, record: Record) -> dict[str, str]:
    """What a game comes to, each fact under its name."""
    say, game = context.say, record.game
    facts = {say("request-date"): day(say, record.started_at, context.zone)}
    facts |= {say("request-total", player=p): str(total) for p, total in game.totals.items()}
    facts[say("request-result")] = result(say, game)
    for player, balance in pot.player_balances(game).items() if game.rules.has_pot else ():
        facts[say("request-pot", player=player)] = amount(say, balance, game.rules.currency)
    return facts


def _moved(say: Translator, what: str, old: str, new: str) -> list[str]:
    return [say("request-moved", what=what, old=old, new=new)] if old != new else []
