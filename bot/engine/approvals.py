"""The request that an admin approves: an action is tried, rolled back, and put into words."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from hashlib import blake2s

from msgspec import Struct
from msgspec.structs import replace

from bot.engine import codec
from bot.engine.actions import Action, Approve
from bot.engine.buttons import Keyboard
from bot.engine.context import Context
from bot.engine.effects import Confirm, Effects, Save, Send, listed
from bot.engine.policy import Denied
from bot.engine.router import Router
from bot.engine.state import Approval, Approvals
from bot.i18n import Refused
from bot.render.blocks import Bold
from bot.render.differences import differences, game_facts, tournament_facts
from bot.render.headlines import headline
from bot.render.news import log_entry
from bot.render.rules import changed_rules
from core import Rules
from core.club import changes
from core.errors import NoSuchGame
from core.game.news import News
from core.leaderboard import of_season
from core.records.record import Record
from core.table import Table

_MAX_WAITING = 12
_GAMES_SHOWN = 3
_LINES_SHOWN = 30


class _Preview(Struct, frozen=True):
    """What an action would do. It has no lines if it would only show or ask something."""

    action: Action  # With every question that it asks on the way answered yes.
    lines: Sequence[str]
    last_steps: Sequence[int]  # Of the games shown, so that any change to them is noticed.

    @property
    def digest(self) -> str:
        return blake2s(repr((self.lines, self.last_steps)).encode(), digest_size=8).hexdigest()


class _Results(Struct, frozen=True):
    """What a change may move, at one moment."""

    rules: Rules  # The house rules.
    games: dict[int, Record]  # By id.
    seasons: dict[str, str]  # The facts of those concerned, as are the next.
    tournaments: dict[str, str]


class _RollBack(Exception):
    pass


async def request(router: Router, context: Context, denied: Denied) -> Effects | None:
    """Show in public what the action would change, if anything, with a button for an admin."""
    say, shown = context.say, await _preview(router, context, denied.action)
    if not shown.lines:
        return None
    # The tap is checked against a preview of the confirmed action, which asks nothing.
    is_same = shown.action == denied.action
    confirmed = shown if is_same else await _preview(router, context, shown.action)
    waiting = (context.state.get(Approvals) or Approvals({})).waiting
    waiting[context.serial] = Approval(codec.encode(shown.action), context.sender, confirmed.digest)
    asks = Bold(say("request-by", name=context.table.author.name))
    approve = context.button("approve", Approve(context.serial), "always")
    buttons: Keyboard = [[approve], *router.remedies(context, denied)]
    return [
        Save(Approvals(dict(list(waiting.items())[-_MAX_WAITING:]))),
        Send([say.refusal(denied), "", asks, *shown.lines], buttons),
    ]


async def require_unchanged(
    router: Router, context: Context, action: Action, approval: Approval
) -> None:
    """An approval is for the change that was shown, and for no other."""
    if (await _preview(router, context, action)).digest != approval.digest:
        raise Refused("request-changed")


async def _preview(router: Router, context: Context, action: Action) -> _Preview:
    """Run the action and take it back, to see what it changes."""
    say, zone = context.say, context.zone
    touched = await router.touched(context, action)
    lines = [touch.change for touch in touched if touch.change]
    async with _trial(context) as trial:
        action, asked = await _run(router, trial, action)
        news = trial.table.changes or trial.table.news
        game_ids = _games_changed(trial.table.taken)
        after = await _results(trial, game_ids[:_GAMES_SHOWN], news)
    before = await _results(context, game_ids[:_GAMES_SHOWN], news)
    lines += [log_entry(say, item) for item in news]
    # Only a step changes a game. Any other change, such as an erasure, is told by its question.
    if not news and all(touch.kind != "table" for touch in touched):
        lines += asked
    lines += map(str, changed_rules(say, before.rules, after.rules))
    for game_id in game_ids[:_GAMES_SHOWN]:
        records = [each.games[game_id] for each in (before, after) if game_id in each.games]
        lines += [headline(say, record, zone) for record in records[:1]]
        if records[1:]:
            lines += differences(say, *(game_facts(say, record, zone) for record in records))
    if others := game_ids[_GAMES_SHOWN:]:
        lines.append(say("request-more-games", count=len(others)))
    lines += differences(say, before.seasons, after.seasons)
    lines += differences(say, before.tournaments, after.tournaments)
    if lines[_LINES_SHOWN:]:
        lines[_LINES_SHOWN:] = ["…"]
    last_steps = [record.steps[-1].id for record in before.games.values()]
    return _Preview(action, [line[:1].upper() + line[1:] for line in lines], last_steps)


@asynccontextmanager
async def _trial(context: Context) -> AsyncIterator[Context]:
    """The same context on a table of its own, at which all that the block does is rolled back."""
    real = context.table
    with suppress(_RollBack):
        async with real.group.sql.savepoint() as sql:
            table = await Table.open(sql, real.key, context.group_key, real.author, real.now)
            yield replace(context, table=table)
            raise _RollBack


async def _run(router: Router, context: Context, action: Action) -> tuple[Action, list[str]]:
    """Run the handler, and say yes if it asks. Gives the last action, and what was asked."""
    asked: list[str] = []
    while True:
        effects = listed(await router.handlers[type(action)](context, action))
        question = next((effect for effect in effects if isinstance(effect, Confirm)), None)
        if (
            question is None
            or question.then == action
            or type(question.then) not in router.handlers
        ):
            return action, asked
        action = question.then
        asked += [line for line in question.body if isinstance(line, str)]


def _games_changed(news: Sequence[News]) -> list[int]:
    """None for a draw, which is told as one thing: its games differ from one try to the next."""
    if any(map(changes.is_of_tournament, news)):
        return []
    ids = [g for item in news if item.change for g in changes.games_of(item.change)]
    return list(dict.fromkeys([*(item.game_id for item in news if item.game_id), *ids]))


async def _results(context: Context, game_ids: Sequence[int], news: Sequence[News]) -> _Results:
    """Only the champions that the news may concern are worked out: a club has many."""
    say, group = context.say, context.table.group
    results = _Results(await group.rules(), {}, {}, {})
    for game_id in game_ids:
        with suppress(NoSuchGame):
            results.games[game_id] = await group.record(game_id)
    concerns_all = any(item.change and not changes.is_of_tournament(item) for item in news)
    starts = [g.dated or n.steps[0].at for n in news for g in (n.before, n.after) if g]
    for season in await group.seasons():
        if season.ended_at and (concerns_all or any(map(season.has, starts))):
            ranking = await of_season(group, season, season.ended_at)
            champion = say("request-champion", title=season.name)
            results.seasons[champion] = say.listing(ranking.leaders)

    uuids = {record.id for record in results.games.values()}
    named = {n.change.tournament for n in news if isinstance(n.change, changes.TournamentUpdate)}
    # A draw's byes are drawn by lot, so the standings after it differ from one try to the next.
    is_draw = any(isinstance(item.change, changes.RoundDrawn) for item in news)
    for held in () if is_draw else await group.tournaments():
        if held.id in named or uuids.intersection(held.games):
            state = await group.tournament_state(held)
            results.tournaments.update(tournament_facts(say, state))
    return results
