"""Starting, ending and listing seasons."""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine import (
    Action,
    Ask,
    Button,
    Confirm,
    Context,
    Effects,
    Menu,
    OpenForm,
    Router,
    Send,
    in_rows,
)
from bot.engine.paging import paged
from bot.features.history import actions
from bot.features.history.leaderboard import final_table
from bot.i18n import Refused, lexicon
from bot.parsing.periods import period_word
from bot.render.blocks import Block, Bold
from bot.render.headlines import day
from core import group_changes
from core.club import seasons
from core.club.days import day_of
from core.club.periods import SeasonId
from core.errors import NoSeason
from core.game.names import fold

_PAGE = 9

router = Router()


@router.command("season")
async def parse_season(context: Context, text: str) -> Action:
    if not text or fold(text) in lexicon.words("arguments.season.list"):
        return actions.ShowSeasons()
    verb, _, rest = " ".join(text.split()).partition(" ")
    known = await context.table.group.seasons()
    running, meant = seasons.running(known), seasons.called(known, rest)
    ends = lexicon.words("arguments.season.end")
    names_none = not rest or fold(rest) in lexicon.words("arguments.season.the-season")
    # "Fine anno" is a name, but "fine Inverno" ends the season Inverno.
    if fold(verb) in ends and (meant or names_none):
        if meant and meant != running:
            raise Refused("season-not-running", season=meant.name)
        if running is None:
            raise NoSeason
        return actions.EndSeason(SeasonId(running.id))
    if verb in ends:
        raise Refused("season-end-usage", word=rest[:32])
    # "nuova Estate" starts Estate, but "New Year" and "new year cup" are names.
    says_new = verb in lexicon.words("arguments.season.new") and not rest[:1].islower()
    if says_new or fold(verb) in lexicon.words("arguments.season.start"):
        return _starting(context, rest) if rest else actions.AskForSeason()
    return _starting(context, text)


@router.answer(actions.SeasonName)
async def parse_name(context: Context, _: actions.SeasonName, texts: Sequence[str]) -> Action:
    return _starting(context, texts[0])


def _starting(context: Context, text: str) -> Action:
    """Start a season, unless its name could never be typed as one."""
    name, today = text.strip().strip('"“”«»'), day_of(context.table.now, context.zone)
    reserved = lexicon.words("arguments.season.end") | lexicon.words("arguments.season.the-season")
    if period_word(name, today) or fold(name) in reserved:
        raise Refused("season-name-reserved", name=name)
    return actions.StartSeason(name)


@router.on(actions.AskForSeason, touches="nothing")
async def ask_for_season(context: Context, _: actions.AskForSeason) -> Effects:
    say, question = context.say, actions.SeasonName()
    form = OpenForm(say("button-start-season"), [say("season-name")], question, lasts="always")
    return Ask(say("prompt-season"), question, form)


@router.on(actions.StartSeason, touches="group")
async def start_season(context: Context, action: actions.StartSeason) -> Effects:
    table, say = context.table, context.say
    change = await group_changes.starting_season(table.group, action.name, table.now)
    if change.ended and not action.confirmed:
        question = say("confirm-season", old=change.ended.name, new=change.season.name)
        return Confirm([question], say("button-next-season"), replace(action, confirmed=True))
    await table.change(change)
    started = Send([say("season-hint")])
    return [started, final_table(context, change.ended)] if change.ended else started


@router.on(actions.EndSeason, touches="group")
async def end_season(context: Context, action: actions.EndSeason) -> Effects:
    table, say = context.table, context.say
    change = await group_changes.ending_season(table.group, table.now)
    if change.season.id != action.season:  # The button was an earlier season's.
        raise Refused("out-of-date")
    await table.change(change)
    unfinished = await table.group.count_running(change.season.started_at)
    ended = Send([say("season-end-hint", running=unfinished)])
    return [ended, final_table(context, change.season)]


@router.on(actions.ShowSeasons, touches="nothing")
async def show_seasons(context: Context, action: actions.ShowSeasons) -> Effects:
    say, newest = context.say, (await context.table.group.seasons())[::-1]
    page, paging = paged(context, action.page, len(newest), _PAGE, actions.ShowSeasons)
    shown = newest[page]
    body: list[Block] = [Bold(say("button-seasons")), *(_line(context, s) for s in shown)]
    tables = [Button(s.name, actions.ShowLeaderboard(SeasonId(s.id)), "always") for s in shown]
    onward = [context.button("start-season", actions.AskForSeason(), "always")]
    if running := seasons.running(newest):
        onward.append(
            context.button("end-season", actions.EndSeason(SeasonId(running.id)), "always")
        )
    return Menu(body if newest else [say("no-seasons")], [*in_rows(tables, 3), *paging, onward])


def _line(context: Context, season: seasons.Season) -> str:
    say, first = context.say, day(context.say, season.started_at, context.zone)
    if season.ended_at is None:
        return say("season-running", season=season.name, first=first)
    last = day(say, season.ended_at, context.zone)
    return say("season-past", season=season.name, first=first, last=last)
