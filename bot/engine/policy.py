"""Who may do what. An admin may do anything, so only other people are judged here.

An action is judged twice: before it runs, by what it declares, and afterwards, by the steps that it
really took. A refusal rolls those back, so no feature can forget a check.

    An ordinary game, running or ended within the hour     anyone, unless a lock narrows that
    A final result, an old date, a closed season           an admin
    The identity of a player who has final results         its owner
    A tournament, but for scoring a running table          its organiser
    Any other change to the group                          an admin
"""

from collections.abc import Sequence
from datetime import datetime, timedelta

from bot.engine.actions import Action, Touch
from bot.engine.context import Context
from bot.engine.state import GroupLock
from bot.i18n import Refused
from bot.storage import chat_state
from core import erasing
from core.club import changes
from core.club.chat_tables import TableSummary
from core.club.days import day_of
from core.club.seasons import Season
from core.game import journal
from core.game.finality import is_final
from core.game.news import News
from core.game.notes import words_of
from core.game.pairs import members, seats_by_player
from core.store import games, players

# What anyone may do at a tournament's running table.
_SCORING = (
    journal.Played,
    journal.Corrected,
    journal.Inserted,
    journal.Penalised,
    journal.ReenteredLate,
    journal.Reentered,
    journal.Declined,
    journal.DealerChosen,
    journal.Noted,
)


class Denied(Refused):
    """The sender may not take this action, unless they turn out to be an admin."""

    def __init__(self, reason: Refused, action: Action) -> None:
        super().__init__(reason.key, **reason.facts)
        self.action = action


async def check(context: Context, touch: Touch) -> Refused | None:
    """Why the sender may not touch this, if they may not."""
    match touch.kind:
        case "nothing":
            return None
        case "start":
            return None if _may_start(context) else Refused("locked")
        case "table":
            return Refused("locked") if _is_locked_out(context) else None
        case "lock":
            refusal = None if _is_starter(context) else Refused("starter-or-admin")
            return await check(context, Touch("settings")) or refusal
        case "settings" if context.state.get(GroupLock):
            return Refused("locked-all")
        case "settings":
            return await check(context, Touch("table"))
        case "link":
            return await _of_link(context, touch.player)
        case "identity":
            return await _of_identity(context, touch.player, touch.player)
        case "entry" if _owns(context, touch.player):
            return None
        case "entry" | "tournament":
            group, organiser = context.table.group, touch.organiser
            if organiser is None:
                held = await group.tournaments(context.first_table_id)
                organiser = await _organiser(context, held[-1].id) if held else ""
            reason = "withdraw-own" if touch.kind == "entry" else "organiser-only"
            return None if _is(context, organiser) else Refused(reason)
        case "final":
            return Refused("final")
        case "group":
            return Refused("admins-only")


async def check_steps(context: Context) -> Refused | None:
    """Why the sender may not take the steps that have just been taken, if they may not."""
    table = context.table
    for news in [news for each in (table, *table.others) for news in each.taken]:
        if news.game_id and (refusal := await _of_game(context, news.game_id, news)):
            return refusal
    for news in table.changes:
        if refusal := await _of_change(context, news):
            return refusal
    return None


async def has_record(context: Context, player: str) -> bool:
    """Whether the player has a result that stands, or is in someone else's tournament."""
    group = context.table.group
    for game_id in await players.finished_games(group.sql, context.id_of(player)):
        if await _why_final(context, News.of(await group.journals.of_game(game_id)), taken=False):
            return True
    entered = [
        held for held in await group.tournaments() if player in seats_by_player(held.players)
    ]
    return not all([_is(context, await _organiser(context, held.id)) for held in entered])


async def may_erase(context: Context, player: str) -> bool:
    """Whether the sender owns this player, and erasing them blanks no title that is not theirs.

    Anyone can take the name "Winter", which must not be a way to deface the season of that name.
    """
    if not _owns(context, player):
        return False
    group = context.table.group
    words = await erasing.words_of_player(group, player)
    for season in await group.seasons():
        if words & words_of([season.name]):
            results = await group.outcomes(season.started_at, season.until)
            has_played = any(player in seats_by_player(list(result)) for result in results)
            if not has_played and (season.ended_at or not await has_record(context, player)):
                return False
    named = [held for held in await group.tournaments() if words & words_of([held.title])]
    return all(player in seats_by_player(held.players) for held in named)


def outlook(context: Context) -> dict[str, bool]:
    """Which kinds of change to the table's game the sender can expect to be allowed.

    It reads nothing from the database, so that a screen can ask at each update what to offer.
    """
    table, is_drawn = context.table, context.is_tournament_game
    score = not _is_locked_out(context)
    fix = score and not table.final and (table.running or not is_drawn)
    undo = fix and not (is_drawn and not table.game.hands)
    start = _may_start(context)
    may = {"score": score, "fix": fix, "end": fix and not is_drawn, "undo": undo, "start": start}
    return {kind: allowed or context.private for kind, allowed in (may | {"redo": fix}).items()}


def plays_at(context: Context, table: TableSummary) -> bool:
    """Whether the sender has a seat in the table's latest game, or started it."""
    return context.me in table.players or _is(context, table.starter)


async def _of_game(context: Context, game_id: int, news: News) -> Refused | None:
    before, after, table = news.before, news.after, context.table
    if refusal := await _why_final(context, news, taken=True):
        return refusal
    if after and after.dated and after.dated != (before and before.dated):
        if _is_before_yesterday(context, after.dated):
            return Refused("old-date")
        if season := await _closed_season(context, [after.dated]):
            return Refused("season-closed", season=season.name)
    if news.step is news.steps[0] or any(map(changes.is_of_tournament, table.changes)):
        return None  # A new game has nothing to spoil, and a draw is judged as a whole.
    is_here = game_id == table.game_id or news.subject is news.steps[0]
    is_here = is_here or await table.group.table_of(game_id) == table.id
    is_running = before is not None and not before.over
    is_scoring = is_running and all(isinstance(e, _SCORING) for e in news.subject.entries)
    if not (is_here and (is_scoring or _is_own_leaving(context, news))):
        organiser = await organiser_of(context, game_id)
        if organiser is not None:
            return None if _is(context, organiser) else Refused("organiser-only")
    if not is_here:
        return Refused("other-table")
    seats = seats_by_player(journal.seated_in(news.steps[:-1]))
    is_insider = context.me in seats or _is(context, news.steps[0].author.account)
    return Refused("locked") if _is_locked(context) and not is_insider else None


async def _why_final(context: Context, news: News, *, taken: bool) -> Refused | None:
    """Why a game's result stands: before its last step if that was just `taken`, or else now."""
    game, steps = (news.before, news.steps[:-1]) if taken else (news.after, news.steps)
    if game and game.over and is_final(steps, context.table.now):
        return Refused("final")
    states = [news.before, news.after] if taken else [news.after]
    starts = [g.dated or news.steps[0].at for g in states if g and g.status == "finished"]
    if starts and (season := await _closed_season(context, starts)):
        return Refused("season-closed", season=season.name)
    return None


async def _of_change(context: Context, news: News) -> Refused | None:
    group, name = context.table.group, context.roster.name
    match change := news.change:
        case changes.HouseRulesSet():
            return Refused("locked-all") if context.state.get(GroupLock) else None
        case changes.DebtsPaid():
            return await check(context, Touch("table"))
        case changes.Renamed(player, old, new):
            # The refusal rolls the step back, so it must use the name from before it.
            return await _of_identity(context, name(player), old if name(player) == new else new)
        case changes.Merged(player, heir, old, new):
            for one in {name(player), name(heir)}:
                if await has_record(context, one):
                    splits = isinstance(news.step.entries[0], journal.Undone)
                    key = "split-needs-admin" if splits else "merge-needs-admin"
                    return Refused(key, old=old, new=new)
                if refusal := await _why_locked(context, one, one):
                    return refusal
            return None
        case changes.Swapped(games=(game_id,)):
            played = News.of(await group.journals.of_game(game_id))
            organiser = await organiser_of(context, game_id)
            if organiser is not None and not _is(context, organiser):
                return Refused("organiser-only")
            return await _why_final(context, played, taken=False)
        case changes.Withdrawn(ids):
            for game_id in ids:  # Only a false start may go.
                if journal.ever_scored(await group.journals.of_game(game_id)):
                    return Refused("admins-only")
            return None
        case changes.EntrantWithdrew(_, player):
            return await check(context, Touch("entry", name(player)))
        case changes.TournamentStarted(_, other):
            account = other or news.subject.author.account
            return await check(context, Touch("tournament", organiser=account))
    if isinstance(change, changes.TournamentUpdate):
        organiser = await _organiser(context, change.tournament)
        return await check(context, Touch("tournament", organiser=organiser))
    return Refused("admins-only")


async def _of_identity(context: Context, player: str, called: str) -> Refused | None:
    if _owns(context, player):
        return None
    if refusal := await _why_locked(context, player, called):
        return refusal
    return Refused("owner-only", player=called) if await has_record(context, player) else None


async def _of_link(context: Context, player: str) -> Refused | None:
    """Linking is free, except as a way into a locked game or onto another's player."""
    holders = context.roster.accounts_of(player)
    if not holders.isdisjoint(context.sender.accounts):
        return None
    if holders:
        return Refused("seat-taken", player=player)
    game = context.table.latest
    is_locked_here = game and player in seats_by_player(game.seats) and _is_locked_out(context)
    if is_locked_here or await _is_locked_elsewhere(context, player):
        return Refused("player-locked", player=player)
    return None


async def _why_locked(context: Context, player: str, called: str) -> Refused | None:
    """Players are the group's, so another table must not be a way round a lock."""
    if refusal := await check(context, Touch("settings")):
        return refusal
    is_locked = await _is_locked_elsewhere(context, player)
    return Refused("player-locked", player=called) if is_locked else None


async def _is_locked_elsewhere(context: Context, player: str) -> bool:
    """Whether the player has a seat at another table that is locked."""
    group = context.table.group
    others = set(await group.seated_tables(player)) - {context.table.id}
    if context.state.get(GroupLock):
        return bool(others)
    return await chat_state.locked_among(group.sql, others)


def _is_locked(context: Context) -> bool:
    return context.locked or bool(context.state.get(GroupLock))


def _is_locked_out(context: Context) -> bool:
    """A locked game is its starter's and its linked players'. A free table is anyone's to start."""
    if not _is_locked(context) or _is_starter(context) or context.seat:
        return False
    is_free = context.table.latest is None or context.table.final
    return not (is_free and _may_start(context))


def _may_start(context: Context) -> bool:
    """Under a lock, games are started by linked players and by those who started the last ones."""
    if not _is_locked(context) or context.me or _is_starter(context):
        return True
    played = [table for table in context.tables if table.game_id]
    is_first_game = not (played or context.table.latest or context.locked)
    return is_first_game or any(plays_at(context, table) for table in played)


def _is_starter(context: Context) -> bool:
    steps = context.table.steps
    return bool(steps) and _is(context, steps[0].author.account)


def _is(context: Context, account: str) -> bool:
    return account == context.sender.account != ""


def _owns(context: Context, seat: str) -> bool:
    """Whether the sender owns this player, or one of this pair."""
    return any(context.roster.owns(context.sender.accounts, one) for one in members(seat))


def _is_own_leaving(context: Context, news: News) -> bool:
    entry = news.step.entries[0]
    return isinstance(entry, journal.Left) and _owns(context, entry.player)


def _is_before_yesterday(context: Context, moment: datetime) -> bool:
    today = day_of(context.table.now, context.zone)
    return day_of(moment, context.zone) < today - timedelta(days=1)


async def _closed_season(context: Context, moments: Sequence[datetime]) -> Season | None:
    seasons = await context.table.group.seasons()
    return next((s for s in seasons if s.ended_at and any(map(s.has, moments))), None)


async def organiser_of(context: Context, game_id: int) -> str | None:
    """The account that runs the game's tournament. None for an ordinary game."""
    group = context.table.group
    uuid = await games.uuid_of(group.sql, game_id)
    held = next((held for held in await group.tournaments() if uuid in held.games), None)
    return await _organiser(context, held.id) if held else None


async def _organiser(context: Context, tournament: str) -> str:
    return (await context.table.group.organiser(tournament)).account
