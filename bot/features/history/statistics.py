"""Records, rivals and the leaderboard."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from datetime import datetime, timedelta, tzinfo

from bot.engine import (
    Action,
    Background,
    Choice,
    Context,
    Followup,
    Menu,
    Outcome,
    Router,
    in_rows,
    people,
)
from bot.engine.suggestions import recent_players
from bot.features.history.actions import Period, ShowLeaderboard, ShowStats
from bot.features.players.actions import DropNickname
from bot.i18n import Refused, Translator
from bot.render.blocks import Block, Bold
from bot.render.columns import table
from core import Scorekeeper, stats
from core.days import day_of, start_of
from core.journal import UNDATED
from core.names import fold
from core.stats import FEW_GAMES, Career, careers, head_to_head, ratings

PERIODS: Mapping[Period, tuple[str, ...]] = {
    "all": ("", "all", "all time", "ever", "sempre", "di sempre", "tutto"),
    "year": ("year", "this year", "anno", "quest'anno"),
    "month": ("month", "this month", "mese", "questo mese"),
    "today": ("today", "tonight", "day", "oggi", "stasera"),
}
_NICKNAME_BUTTONS = 9
_RECORDS = ("wins", "games", "closed", "in_hand", "best_streak", "comebacks", "unopened", "worst")

router = Router()


@router.command("stats", it="statistiche", suggest=recent_players, private=True)
async def parse_stats(context: Context, text: str) -> Action:
    if not text:
        return ShowStats((context.id_of(context.me),) if context.me else (), or_records=True)
    parts = people.split(context, text, await people.known_names(context))
    parts = [part for part in parts if fold(part) not in ("vs", "vs.", "contro")]
    if len(parts) > 2:
        raise Refused("stats-usage")
    return ShowStats(tuple([context.id_of(await people.known(context, part)) for part in parts]))


@router.on(ShowStats)
async def show_stats(context: Context, action: ShowStats) -> Outcome:
    say, names = context.say, [context.roster.name(player) for player in action.players]
    outcomes = await context.table.group.outcomes()
    everyone = careers(outcomes)
    nicknames = list(people.nicknames(context, names)) if len(names) == 1 else []
    called = [say("nicknames", names=nicknames)] if nicknames else []
    drops = [Choice(say("button-drop-nickname", nickname=n), DropNickname(n)) for n in nicknames]
    drop_rows = in_rows(drops[-_NICKNAME_BUTTONS:], 3)
    if nicknames and names[0] not in everyone:
        return Menu([Bold(names[0]), say("no-games-of", player=names[0]), *called], drop_rows)
    if not outcomes:
        raise Refused("no-finished-games")
    absent = [name for name in names if name not in everyone]
    if not names or (absent and action.or_records):
        return Menu(_records(say, everyone, len(outcomes)))
    if absent:
        raise Refused("no-games-of", player=absent[0])
    body = [*_career(say, names[0], everyone[names[0]]), *called]
    if len(set(names)) == 2:
        ahead, level, behind = head_to_head(outcomes, *names)
        facts = {"ahead": ahead, "level": level, "behind": behind, "games": ahead + level + behind}
        body += ["", Bold(say("rivals-title", player=names[0], rival=names[1]))]
        body.append(say("rivals", player=names[0], rival=names[1], **facts))
    return Menu(body, [[context.button("records", ShowStats(), "always")], *drop_rows])


def _career(say: Translator, player: str, career: Career) -> list[Block]:
    figures = {field: getattr(career, field) for field in Career.__slots__ if field != "by_size"}
    figures["average"] = f"{career.average:.1f}".replace(".", say("decimal-point"))
    sizes = [
        say("career-size", size=size, wins=wins, games=games, rate=_percent(wins, games))
        for size, (wins, games) in career.by_size.items()
    ]
    wins = say("career-wins", rate=_percent(career.wins, career.games), **figures)
    return [Bold(player), wins, *sizes, say("career", **figures)]


def _records(say: Translator, everyone: Mapping[str, Career], games: int) -> list[Block]:
    lines: list[Block] = [Bold(say("records-title", count=games))]
    for field in _RECORDS:
        best = max(getattr(career, field) for career in everyone.values())
        holders = [p for p, career in everyone.items() if getattr(career, field) == best]
        if best > 0:
            lines.append(say("record", field=field, players=holders[:12], value=best))
    return [*lines, "", say("stats-usage")]


async def _periods(context: Context, _: str) -> Sequence[str]:
    return context.say("periods").split()


@router.command("leaderboard", it="albo", suggest=_periods, private=True)
async def parse_leaderboard(_: Context, text: str) -> Action:
    period = next((name for name, words in PERIODS.items() if fold(text) in words), None)
    if period is None:
        raise Refused("period-unknown")
    return ShowLeaderboard(period)


@router.on(ShowLeaderboard)
async def show_leaderboard(context: Context, action: ShowLeaderboard) -> Outcome:
    say, period = context.say, action.period or "all"
    since = period_start(period, context.table.now, context.zone)
    # A game dated ahead by a wrong clock is not today's, nor this year's.
    tomorrow = day_of(context.table.now, context.zone) + timedelta(days=1)
    until = None if period == "all" else start_of(tomorrow, context.zone)
    outcomes = await context.table.group.outcomes(since, until)
    others = [context.button(p, ShowLeaderboard(p), "always") for p in PERIODS if p != period]

    async def rank(_: Scorekeeper) -> AsyncIterator[Followup]:
        yield Menu(await asyncio.to_thread(_ranking, say, period, outcomes), [others])

    return Background(rank)


def _ranking(say: Translator, period: Period, outcomes: list[stats.Outcome]) -> list[Block]:
    title = Bold(say("leaderboard-title", period=say(f"button-{period}"), count=len(outcomes)))
    if not outcomes:
        return [title, say("no-finished-games")]
    everyone, rating = careers(outcomes), ratings(outcomes)
    lines = [["", "", say("column-wins"), say("column-games"), say("column-rating"), ""]]
    order = sorted(everyone, key=lambda player: (-everyone[player].wins, -rating[player]))
    wins = [everyone[player].wins for player in order]
    for player in order:
        career = everyone[player]
        figures = map(str, (career.wins, career.games, rating[player]))
        mark = "?" if career.games < FEW_GAMES else ""
        lines.append([f"{wins.index(career.wins) + 1}.", player, *figures, mark])
    few = [say("few-games", count=FEW_GAMES)] if any(line[-1] for line in lines) else []
    return [title, table(lines, name_at=1), say("rating-hint"), *few]


def period_start(period: Period, now: datetime, zone: tzinfo | None) -> datetime:
    if period == "all":
        return UNDATED
    today = day_of(now, zone)
    month = 1 if period == "year" else today.month
    return start_of(today.replace(month=month, day=today.day if period == "today" else 1), zone)


def _percent(part: int, whole: int) -> int:
    return round(100 * part / whole)
