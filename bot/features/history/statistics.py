"""A player's record, two rivals, and the group's records."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.engine import (
    Action,
    Button,
    Choice,
    Context,
    Effects,
    Menu,
    PlayerId,
    Router,
    in_rows,
    people,
    periods,
    report,
)
from bot.features.history.lookup import players_and_period, suggest
from bot.features.players.actions import DropNickname
from bot.i18n import Refused, Translator, escape_name
from bot.render.blocks import Block, Bold
from bot.render.figures import decimal, percent
from bot.render.headlines import day
from bot.render.tournaments import title
from core.club import stats
from core.club.periods import Period, Span
from core.club.stats import Career, Outcome
from core.game.pairs import seats_by_player
from core.group import Group

_NICKNAME_BUTTONS = 9
_HOLDERS = 12

router = Router()


class ShowStats(Action, wire="stats"):
    """One player's record, with a head to head for two, or the group's records for none."""

    players: tuple[PlayerId, ...] = ()
    or_records: bool = False  # Show the group's records if the player has finished no game.
    period: Period = "all"

    of_group = True


@router.command("stats", suggest=suggest, private=True)
async def parse_stats(context: Context, text: str) -> Action:
    if not text:
        return ShowStats((context.id_of(context.me),) if context.me else (), or_records=True)
    players, period = await players_and_period(context, text)
    return ShowStats(players, period=period)


@router.on(ShowStats, touches="nothing")
async def show_stats(context: Context, action: ShowStats) -> Effects:
    say, names = context.say, [context.roster.name(player) for player in action.players]
    span = await periods.span(context, action.period)
    when: list[Block] = [] if action.period == "all" else [escape_name(span.title)]
    nicknames = list(people.nicknames(context, names)) if len(names) == 1 else []
    called = [say("nicknames", names=nicknames)] if nicknames else []
    drops = [Choice(say("button-drop-nickname", nickname=n), DropNickname(n)) for n in nicknames]
    drop_rows = in_rows(drops[-_NICKNAME_BUTTONS:], 3)
    others = [
        Button(title, replace(action, period=period), "always")
        for period, title in (await periods.usual(context, ("all", "year"))).items()
        if period != action.period
    ]

    async def answer(group: Group) -> Effects:
        outcomes = await group.outcomes(span.since, span.until)
        careers = stats.careers(outcomes)
        absent = [name for name in names if name not in careers]
        if when and (not outcomes or (absent and not action.or_records)):
            none = say("no-games-then", player=absent[0]) if absent else say("no-games-in-period")
            return Menu([*when, none], [others])
        if nicknames and absent:
            return Menu([Bold(names[0]), say("no-games-of", player=names[0]), *called], drop_rows)
        if not outcomes:
            raise Refused("no-finished-games")
        if not names or (absent and action.or_records):
            return Menu([*when, *_records(say, careers, len(outcomes))], [others])
        if absent:
            raise Refused("no-games-of", player=absent[0])
        body = [Bold(names[0]), *when, *_career(say, careers[names[0]])]
        body += [*await _titles(context, group, names[0], span), *called]
        if len(set(names)) == 2:
            body += ["", *_rivals(say, names, outcomes)]
        records = context.button("records", ShowStats(period=action.period), "always")
        return Menu(body, [others, [records], *drop_rows])

    return report(context, answer)


async def _titles(context: Context, group: Group, player: str, span: Span) -> list[Block]:
    """The tournaments of this span that the player won, alone or in a pair."""
    say = context.say
    won = [
        f"{title(say, state.held.title)} ({day(say, state.started_at, context.zone)})"
        for state in await group.finished_tournaments(span.since, span.until, player)
        if player in seats_by_player(state.winners)
    ]
    return [say("career-titles", count=len(won), titles=won[::-1][:_HOLDERS])] if won else []


def _career(say: Translator, career: Career) -> list[Block]:
    figures = {field: getattr(career, field) for field in Career.__slots__ if field != "by_size"}
    figures["average"] = decimal(say, career.average) if career.hands else "–"
    sizes = [
        say("career-size", size=size, wins=wins, games=games, rate=percent(wins, games))
        for size, (wins, games) in career.by_size.items()
    ]
    wins = say("career-wins", rate=percent(career.wins, career.games), **figures)
    return [wins, *sizes, say("career", **figures)]


def _rivals(say: Translator, names: Sequence[str], outcomes: Sequence[Outcome]) -> list[Block]:
    ahead, level, behind = stats.head_to_head(outcomes, *names)
    pair = {"player": names[0], "rival": names[1]}
    facts = {"ahead": ahead, "level": level, "behind": behind, "games": ahead + level + behind}
    return [Bold(say("rivals-title", **pair)), say("rivals", **pair, **facts)]


def _records(say: Translator, careers: Mapping[str, Career], games: int) -> list[Block]:
    lines = [
        say("record", field=field, players=holders[:_HOLDERS], value=best)
        for field, (best, holders) in stats.records(careers).items()
    ]
    return [Bold(say("records-title", count=games)), *lines, "", say("stats-usage")]
