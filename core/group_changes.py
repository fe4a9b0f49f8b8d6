"""Works out, applies and reverts the changes of `core/club/changes.py`.

Other tables may have changed the group in between, so each checks what it relies on.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from msgspec import structs

from core import errors
from core.club import changes, seasons
from core.club.days import CLOCK_SKEW
from core.club.league import League
from core.game import journal
from core.game.names import MAX_NAME, printable, valid_name
from core.game.rules import PRESETS, Rules
from core.group import Group
from core.records.codec import decode_rules, encode_rules
from core.store import games, players, traits


async def renaming(group: Group, old: str, new: str) -> changes.Renamed | changes.Merged:
    """The change that renames a player, which is a merge if the new name is another's."""
    roster, new = group.roster, valid_name(new)
    player, taken = roster.id(old), roster.find(new)
    if new == old:
        raise errors.NothingChanged
    if taken is None or roster.id(taken) == player:
        return changes.Renamed(player, old, new)
    own = await games.of_player(group.sql, player)
    if not set(own).isdisjoint(await games.of_player(group.sql, roster.id(taken))):
        raise errors.SharedGame(old, taken)
    accounts = tuple(sorted(roster.accounts_of(old)))
    merged_before = await players.merged_into(group.sql, player)
    return changes.Merged(player, roster.id(taken), old, taken, own, accounts, merged_before)


async def starting_season(
    group: Group, name: str, league: League, now: datetime
) -> changes.SeasonStarted:
    """The change that starts a season now, and ends any that is running."""
    known = await group.seasons()
    at, running = await _season_boundary(group, now), seasons.running(known)
    season = seasons.Season(free_season_name(known, name), at, league=league)
    return changes.SeasonStarted(season, running and _ended(running, at))


def free_season_name(others: Sequence[seasons.Season], text: str) -> str:
    """The text tidied into a season's name that none of these has."""
    name = printable(text)
    if not 0 < len(name) <= MAX_NAME:
        raise errors.BadSeasonName(MAX_NAME)
    if taken := seasons.named(others, name):
        raise errors.SeasonExists(taken.name)
    return name


async def ending_season(group: Group, now: datetime) -> changes.SeasonEnded:
    """The change that ends the running season now."""
    if (running := seasons.running(await group.seasons())) is None:
        raise errors.NoSeason
    return changes.SeasonEnded(_ended(running, await _season_boundary(group, now)))


def applied(change: changes.HouseRulesSet, rules: Rules) -> Rules:
    """These rules with the change's options. A preset starts from the defaults."""
    return (PRESETS[change.preset] if change.preset else rules).with_options(change.values)


async def apply(group: Group, change: journal.Change) -> None:
    match change:
        case changes.Renamed(player, old, new):
            await _rename(group, player, old, new)
        case changes.Merged(player, heir, old, new):
            _require(group.roster.name(player) == old and group.roster.name(heir) == new)
            _require(await renaming(group, old, new) == change)
            await players.merge(group.sql, player, heir)
            await group.sql.reload_caches()
        case changes.Swapped(player, heir, games=(game,)):
            await _swap(group, game, player, heir)
        case changes.HouseRulesSet():
            await group.set_rules(applied(change, await group.rules()))
        case changes.SeasonStarted(season, ended):
            known = await group.seasons()
            _require(
                all(s.id != season.id for s in known) and not seasons.named(known, season.name)
            )
            _require(seasons.running(known) == (ended and _reopened(ended)))
        case changes.SeasonEnded(season):
            _require(seasons.running(await group.seasons()) == _reopened(season))
        case changes.SeasonEdited(season, old):
            await _replace_season(group, old, season)
        case changes.Withdrawn(ids) | changes.RoundDrawn(replaced=ids):
            await _hide(group, ids)
        case changes.Imported():
            await _import(group, change)


async def revert(group: Group, change: journal.Change) -> None:
    match change:
        case changes.Renamed(player, old, new):
            await _rename(group, player, new, old)
        case changes.Merged():
            await _split(group, change)
        case changes.Swapped(player, heir, games=(game,)):
            await _swap(group, game, heir, player)
        case changes.HouseRulesSet():
            await _restore_rules(group, change)
        case changes.SeasonStarted(season) | changes.SeasonEnded(season):
            # Seasons are read from the journal, so there is nothing else to put back.
            known = await group.seasons()
            _require(season in known and all(s.started_at <= season.started_at for s in known))
        case changes.SeasonEdited(season, old):
            await _replace_season(group, season, old)
        case changes.Withdrawn(ids) | changes.RoundDrawn(replaced=ids):
            await _show(group, ids)
        case changes.Imported():
            await _import(group, change.reversed())


def setting_rules(old: Rules, preset: str | None, values: dict[str, str]) -> changes.HouseRulesSet:
    """The change that applies a preset and options to the house rules `old`."""
    return changes.HouseRulesSet(preset, values, encode_rules(old))


async def _import(group: Group, change: changes.Imported) -> None:
    """Its seasons, tournaments and payments need no work: they are read from the journal."""
    await _hide(group, change.replaced)
    for game, copy in change.exchanged:
        _require(not await games.hidden(group.sql, [game]))
        await group.journals.exchange(game, copy)
        await games.hide(group.sql, [copy])
        await group.summarise(game)
        await games.set_start(group.sql, game, (await group.record(game)).started_at)
    await _show(group, change.games)
    for each in change.renamed:
        await apply(group, each)
    if change.data.settings and (rules := change.data.settings.rules):
        await group.set_rules(decode_rules(rules))
    for trait in (*change.displaced, *change.traits):
        await traits.write(group.sql, group.roster, trait, held=trait in change.traits)


async def _hide(group: Group, ids: Sequence[int]) -> None:
    await games.hide(group.sql, ids)
    await group.sql.reload_caches()  # A table may have been showing one of them.


async def _show(group: Group, ids: Sequence[int]) -> None:
    """Bring hidden games back, unless one has been imported again since."""
    hidden = await games.hidden(group.sql, ids)
    _require(not await games.known_uuids(group.sql, group.id, list(hidden.values())))
    await games.show(group.sql, ids)
    for game in await games.hidden(group.sql, ids):  # Release 2 dropped a hidden game's results.
        await group.summarise(game)
    await group.sql.reload_caches()


async def _rename(group: Group, player: int, old: str, new: str) -> None:
    roster = group.roster
    _require(roster.name(player) == old and roster.id(old) == player)
    _require(roster.find(new) in (None, old))
    await roster.rename(old, new)


async def _split(group: Group, merge: changes.Merged) -> None:
    roster, heir = group.roster, group.roster.name(merge.heir)
    _require(roster.id(heir) == merge.heir and roster.find(merge.old) is None)
    for game in merge.games:  # Steps taken since the merge hold the heir's id.
        _require(merge.heir in await games.seated(group.sql, game))
        await group.journals.replace_player(game, merge.heir, merge.player)
    await players.split(group.sql, merge)
    await group.sql.reload_caches()


async def _swap(group: Group, game: int, player: int, heir: int) -> None:
    roster = group.roster
    player, heir = roster.id(roster.name(player)), roster.id(roster.name(heir))
    seated = await games.seated(group.sql, game)
    _require(player in seated)
    if heir in seated:
        raise errors.SharedGame(roster.name(player), roster.name(heir))
    await group.journals.replace_player(game, player, heir)
    await group.sql.reload_caches()


async def _restore_rules(group: Group, change: changes.HouseRulesSet) -> None:
    """Only the rules that the change touched go back: another table may have set others since."""
    old = decode_rules(change.old)
    new = applied(change, old)
    touched = {f: getattr(old, f) for f in Rules.__slots__ if getattr(old, f) != getattr(new, f)}
    await group.set_rules(replace(await group.rules(), **touched))


async def _replace_season(group: Group, old: seasons.Season, new: seasons.Season) -> None:
    """Check that a season can take another's place. The journal itself stores it."""
    known = await group.seasons()
    _require(old in known)
    others = [season for season in known if season != old]
    if new.name != old.name:
        free_season_name(others, new.name)
    for other in others if (old.started_at, old.until) != (new.started_at, new.until) else ():
        both_running = not (new.ended_at or other.ended_at)
        if both_running or new.has(other.started_at) or other.has(new.started_at):
            raise errors.SeasonsOverlap(other.name)


async def _season_boundary(group: Group, now: datetime) -> datetime:
    """Now, or just after the latest start of a game or a season: times are kept to the second."""
    at, second = now.astimezone(UTC).replace(microsecond=0), timedelta(seconds=1)
    for season in await group.seasons():
        if at <= (latest := season.ended_at or season.started_at) < now + CLOCK_SKEW:
            at = max(latest, season.started_at + second)
        if at.timestamp() == season.key:  # A season's id is the second at which it first started.
            at += second
    while (start := await games.first_start(group.sql, group.id, at)) and start < now + CLOCK_SKEW:
        at = start + second
    return at


def _ended(season: seasons.Season, at: datetime) -> seasons.Season:
    return structs.replace(season, ended_at=max(min(at, season.until or at), season.started_at))


def _reopened(season: seasons.Season) -> seasons.Season:
    return structs.replace(season, ended_at=None)


def _require(unchanged: bool) -> None:
    if not unchanged:
        raise errors.ChangedSince
