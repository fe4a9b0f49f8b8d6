"""A player's record, two rivals, and the group's records."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from bot.engine import (
    Action,
    Button,
    Choice,
    Context,
    Effects,
    Menu,
    Router,
    in_rows,
    people,
    periods,
    report,
)
from bot.engine.suggestions import recent_players
from bot.features.history.actions import ShowStats
from bot.features.players.actions import DropNickname
from bot.i18n import Refused, Translator, escape_name, lexicon
from bot.parsing.periods import read_period
from bot.render.blocks import Block, Bold
from bot.render.figures import decimal, percent
from bot.render.headlines import day
from bot.render.tournaments import title
from core import Refusal
from core.club.days import day_of
from core.club.periods import Period
from core.club.stats import Career, careers, head_to_head
from core.game.names import fold
from core.game.pairs import seats_by_player
from core.group import Group

_NICKNAME_BUTTONS = 9
_HOLDERS = 12
_PERIOD_WORDS = 10  # As in "dal 1 marzo 2025 fino al 15 giugno 2025".
_RECORDS = ("wins", "games", "closed", "in_hand", "best_streak", "comebacks", "unopened", "worst")

router = Router()


async def _suggest(context: Context, typed: str) -> Sequence[str]:
    return [*await recent_players(context, typed), *await periods.suggest(context, typed)]


@router.command("stats", suggest=_suggest, private=True)
async def parse_stats(context: Context, text: str) -> Action:
    """Players, with a period before or after them. A word that can be either is a player."""
    if not text:
        return ShowStats((context.id_of(context.me),) if context.me else (), or_records=True)
    names = await people.known_names(context)
    *readings, last = await _readings(context, text)
    for players, period in readings:
        with suppress(Refusal):
            return await _show(context, players, period, names)
    return await _show(context, *last, names)


async def _readings(context: Context, text: str) -> list[tuple[str, Period]]:
    """Each way to cut the text into players and a period, the shortest period first."""
    today, seasons = day_of(context.table.now, context.zone), await context.table.group.seasons()
    words, bad_date = text.split(), None
    found: list[tuple[str, Period]] = [(text, "all")]
    for size in range(1, min(len(words), _PERIOD_WORDS) + 1):
        for part, rest in ((words[-size:], words[:-size]), (words[:size], words[size:])):
            try:
                if (period := read_period(" ".join(part), today, seasons)) is not None:
                    found.append((" ".join(rest).strip(","), period))
                    bad_date = None
            except Refused as refused:
                bad_date = refused
    if bad_date and not context.roster.match(text):
        raise bad_date
    return found


async def _show(context: Context, text: str, period: Period, names: Sequence[str]) -> ShowStats:
    parts = people.split(context, text, names) if text else []
    parts = [part for part in parts if fold(part) not in lexicon.words("arguments.stats.versus")]
    if len(parts) > 2:
        raise Refused("stats-usage")
    players = [context.id_of(await people.known(context, part)) for part in parts]
    return ShowStats(tuple(players), period=period)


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
        everyone = careers(outcomes)
        absent = [name for name in names if name not in everyone]
        if when and (not outcomes or (absent and not action.or_records)):
            none = say("no-games-then", player=absent[0]) if absent else say("no-games-in-period")
            return Menu([*when, none], [others])
        if nicknames and absent:
            return Menu([Bold(names[0]), say("no-games-of", player=names[0]), *called], drop_rows)
        if not outcomes:
            raise Refused("no-finished-games")
        if not names or (absent and action.or_records):
            return Menu([*when, *_records(say, everyone, len(outcomes))], [others])
        if absent:
            raise Refused("no-games-of", player=absent[0])
        body = [Bold(names[0]), *when, *_career(say, everyone[names[0]])]
        body += [*await _titles(context, group, names[0], span), *called]
        if len(set(names)) == 2:
            body += ["", *_rivals(say, names, *head_to_head(outcomes, *names))]
        records = context.button("records", ShowStats(period=action.period), "always")
        return Menu(body, [others, [records], *drop_rows])

    return report(context, answer)


async def _titles(context: Context, group: Group, player: str, span: periods.Span) -> list[Block]:
    """The tournaments of this span that the player won, alone or in a pair."""
    say = context.say
    won = [
        f"{title(say, state.held.title)} ({day(say, state.started_at, context.zone)})"
        for state in await group.finished_tournaments()
        if player in seats_by_player(state.winners) and span.since <= state.started_at
        if span.until is None or state.started_at < span.until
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


def _rivals(
    say: Translator, names: Sequence[str], ahead: int, level: int, behind: int
) -> list[Block]:
    pair = {"player": names[0], "rival": names[1]}
    facts = {"ahead": ahead, "level": level, "behind": behind, "games": ahead + level + behind}
    return [Bold(say("rivals-title", **pair)), say("rivals", **pair, **facts)]


def _records(say: Translator, everyone: Mapping[str, Career], games: int) -> list[Block]:
    lines: list[Block] = [Bold(say("records-title", count=games))]
    for field in _RECORDS:
        best = max(getattr(career, field) for career in everyone.values())
        holders = sorted((p for p in everyone if getattr(everyone[p], field) == best), key=fold)
        if best > 0:
            lines.append(say("record", field=field, players=holders[:_HOLDERS], value=best))
    return [*lines, "", say("stats-usage")]
