"""Starting, editing, ending and listing seasons."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Literal, cast, get_args

from msgspec import structs

from bot.engine import (
    Action,
    Ask,
    Button,
    Confirm,
    Context,
    Effects,
    Menu,
    OpenForm,
    Question,
    Router,
    Send,
    Touch,
    in_rows,
    periods,
)
from bot.engine.paging import paged
from bot.features.history.leaderboard import (
    PostSeason,
    ShowLeaderboard,
    ShowSeason,
    ShowSeasons,
    describe_league,
    whole_table,
)
from bot.i18n import Refused, lexicon
from bot.parsing.periods import period_word, read_period
from bot.parsing.seasons import read_league, split_options
from bot.render.blocks import Block, Bold
from bot.render.headlines import day
from core import group_changes
from core.club import seasons
from core.club.changes import SeasonEdited
from core.club.days import day_of, start_of
from core.club.league import NO_LEAGUE, League
from core.club.periods import Days, SeasonId
from core.errors import NoSeason, NothingChanged
from core.game.names import fold

Detail = Literal["name", "dates", "points"]  # What can be changed about a season.
_PAGE = 9

router = Router()


class AskForSeason(Action, wire="ask-season"):
    season: SeasonId | None = None  # None asks for a new one's name.
    detail: Detail = "name"


class EditSeason(Action, wire="edit-season"):
    season: SeasonId
    detail: Detail
    text: str  # As it was typed.


class SeasonAnswer(Question, wire="season-name"):
    season: SeasonId | None = None
    detail: Detail = "name"


class StartSeason(Action, wire="start-season"):
    name: str
    confirmed: bool = False  # It may end the running one.
    league: League = NO_LEAGUE


class EndSeason(Action, wire="end-season"):
    season: SeasonId


@router.command("season")
async def parse_season(context: Context, text: str) -> Action:
    if not text or fold(text) in lexicon.words("arguments.season.list"):
        return ShowSeasons()
    verb, _, rest = " ".join(text.split()).partition(" ")
    known = await context.table.group.seasons()
    if action := _about_known_season(known, text):
        return action
    running, meant = seasons.running(known), seasons.called(known, rest)
    ends = lexicon.words("arguments.season.end")
    names_none = not rest or fold(rest) in lexicon.words("arguments.season.the-season")
    # "Fine anno" is a name, but "fine Inverno" ends the season Inverno.
    if fold(verb) in ends and (meant or names_none):
        if meant and meant != running:
            raise Refused("season-not-running", season=meant.name)
        if running is None:
            raise NoSeason
        return EndSeason(SeasonId(running.id))
    if verb in ends:
        raise Refused("season-end-usage", word=rest[:32])
    # "nuova Estate" starts Estate, but "New Year" and "new year cup" are names.
    says_new = verb in lexicon.words("arguments.season.new") and not rest[:1].islower()
    if says_new or fold(verb) in lexicon.words("arguments.season.start"):
        return _starting(context, rest) if rest else AskForSeason()
    return _starting(context, text)


def _about_known_season(known: Sequence[seasons.Season], text: str) -> Action | None:
    """Posting or editing a season: the one that is named, or else the running one or the last."""
    name, options = split_options(text)
    if options and (same := seasons.named(known, name)):
        return EditSeason(SeasonId(same.id), "points", options)
    verb, _, rest = " ".join(text.split()).partition(" ")
    detail = cast(Detail | None, lexicon.meanings("arguments.season.edit").get(fold(verb)))
    posts = fold(text) in lexicon.words("arguments.season.post")
    if name and not (detail or posts):
        return None
    if not known:
        raise NoSeason
    season = SeasonId((seasons.running(known) or known[-1]).id)
    if not detail:
        return PostSeason(season) if posts else EditSeason(season, "points", text)
    old, *new = re.split(f"(?i) {lexicon.pattern('arguments.swap.with')} ", rest, maxsplit=1)
    if new and (same := seasons.named(known, old)):  # As in "rename Winter to Spring".
        season, rest = SeasonId(same.id), new[-1]
    return EditSeason(season, detail, rest) if rest else AskForSeason(season, detail)


@router.answer(SeasonAnswer)
async def parse_answer(context: Context, asked: SeasonAnswer, texts: Sequence[str]) -> Action:
    if asked.season is None:
        return _starting(context, texts[0])
    return EditSeason(asked.season, asked.detail, texts[0])


def _starting(context: Context, text: str) -> Action:
    return StartSeason(_name(context, split_options(text)[0]), league=read_league(text))


def _name(context: Context, text: str) -> str:
    """The text as a season's name, unless it could never be typed as one."""
    name, today = text.strip().strip('"“”«»'), day_of(context.table.now, context.zone)
    reserved = lexicon.words("arguments.season.end") | lexicon.words("arguments.season.the-season")
    if period_word(name, today) or fold(name) in reserved:
        raise Refused("season-name-reserved", name=name)
    return name


@router.on(AskForSeason, touches="nothing")
async def ask_for_season(context: Context, action: AskForSeason) -> Effects:
    say, question = context.say, SeasonAnswer(action.season, action.detail)
    title, field, prompt = say("button-start-season"), say("season-name"), say("prompt-season")
    if action.season is not None:
        title = field = say(f"button-season-{action.detail}")
        prompt = say(f"prompt-season-{action.detail}")
    return Ask(prompt, question, OpenForm(title, [field], question, prompt, "always"))


@router.on(StartSeason, touches="group")
async def start_season(context: Context, action: StartSeason) -> Effects:
    table, say = context.table, context.say
    change = await group_changes.starting_season(table.group, action.name, action.league, table.now)
    if change.ended and not action.confirmed:
        question = say("confirm-season", old=change.ended.name, new=change.season.name)
        return Confirm([question], say("button-next-season"), replace(action, confirmed=True))
    await table.change(change)
    rules = [describe_league(say, action.league)] if action.league.points else []
    about = context.button("about-season", ShowSeason(SeasonId(change.season.id)), "always")
    started = Send([*rules, say("season-hint")], [[about]])
    return [started, whole_table(context, change.ended)] if change.ended else started


@router.on(EndSeason, touches="group")
async def end_season(context: Context, action: EndSeason) -> Effects:
    table, say = context.table, context.say
    change = await group_changes.ending_season(table.group, table.now)
    if change.season.id != action.season:  # The button was an earlier season's.
        raise Refused("out-of-date")
    await table.change(change)
    unfinished = await table.group.count_running(change.season.started_at)
    ended = Send([say("season-end-hint", running=unfinished)])
    return [ended, whole_table(context, change.season)]


@router.on(ShowSeason, touches="nothing")
async def show_season(context: Context, action: ShowSeason) -> Effects:
    return Menu(*_page(context, await periods.season(context, action.season)))


async def _editing(context: Context, action: EditSeason) -> Touch:
    season, say = await periods.season(context, action.season), context.say
    facts = {"season": season.name, "detail": action.detail, "text": action.text[:100]}
    return Touch("group", change=say("request-season", **facts))


@router.on(EditSeason, touches=_editing)
async def edit_season(context: Context, action: EditSeason) -> Effects:
    old = await periods.season(context, action.season)
    if (new := _edited(context, old, action.detail, action.text)) == old:
        raise NothingChanged
    await context.table.change(SeasonEdited(new, old))
    body, buttons = _page(context, new)
    return Send([context.say("season-edited"), *body], buttons)


def _edited(context: Context, old: seasons.Season, detail: str, text: str) -> seasons.Season:
    if detail == "name":
        return structs.replace(old, name=group_changes.free_season_name([], _name(context, text)))
    if detail == "points":
        if text[:1].isdigit() or "=" not in text:  # The prompt's answer may leave out "points=".
            text = f"{lexicon.spelling('options.season.points', context.say.language)}={text}"
        if stray := split_options(text)[0]:
            raise Refused("unknown-season-option", key=stray[:40])
        return structs.replace(old, league=read_league(text, old.league))
    now, zone = context.table.now, context.zone
    if not isinstance(days := read_period(text, today := day_of(now, zone)), Days):
        raise Refused("prompt-season-dates")
    since, until = start_of(days.first, zone), old.until
    if days.last not in (days.first, today):  # "1 March" and "since 1 March" give only a start.
        until = start_of(days.last + timedelta(days=1), zone)
    if until and until <= since:
        raise Refused("season-ends-first", season=old.name)
    return old.dated(since, until, now)


def _page(context: Context, season: seasons.Season) -> tuple[list[Block], list[list[Button]]]:
    """A season's dates and rules, with the buttons that change them."""
    say, key = context.say, SeasonId(season.id)
    rules = describe_league(say, season.league) if season.league.points else say("season-by-wins")
    edits = [
        context.button(f"season-{detail}", AskForSeason(key, detail), "always")
        for detail in get_args(Detail)
    ]
    ranking = context.button("leaderboard", ShowLeaderboard(key), "always")
    return [Bold(_line(context, season)), rules], [edits, [ranking]]


@router.on(ShowSeasons, touches="nothing")
async def show_seasons(context: Context, action: ShowSeasons) -> Effects:
    say, newest = context.say, (await context.table.group.seasons())[::-1]
    page, paging = paged(context, action, len(newest), _PAGE)
    shown = newest[page]
    body: list[Block] = [Bold(say("button-seasons")), *(_line(context, s) for s in shown)]
    tables = [Button(s.name, ShowLeaderboard(SeasonId(s.id)), "always") for s in shown]
    onward = [context.button("start-season", AskForSeason(), "always")]
    if running := seasons.running(newest):
        onward.append(context.button("end-season", EndSeason(SeasonId(running.id)), "always"))
    return Menu(body if newest else [say("no-seasons")], [*in_rows(tables, 3), *paging, onward])


def _line(context: Context, season: seasons.Season) -> str:
    say, first = context.say, day(context.say, season.started_at, context.zone)
    if season.until is None:
        return say("season-running", season=season.name, first=first)
    last = day(say, max(season.until - timedelta(seconds=1), season.started_at), context.zone)
    return say("season-past", season=season.name, first=first, last=last)
