"""Records, rivals and the leaderboard."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from datetime import datetime, timedelta, tzinfo

from bot.chat import people
from bot.chat.messages import Block, Bold, Reply, rows
from bot.chat.turn import Turn
from bot.chat.views.columns import table
from bot.i18n import Refused, Translator
from core.journal import UNDATED
from core.names import fold
from core.stats import FEW_GAMES, Career, Outcome, careers, head_to_head, ratings

DAY_STARTS = 6  # O'clock, so that an evening which runs past midnight is one day.
PERIODS = {
    "all": ("", "all", "all time", "ever", "sempre", "di sempre", "tutto"),
    "year": ("year", "this year", "anno", "quest'anno"),
    "month": ("month", "this month", "mese", "questo mese"),
    "today": ("today", "tonight", "day", "oggi", "stasera"),
}
_RECORDS = ("wins", "games", "closed", "in_hand", "best_streak", "comebacks", "unopened", "worst")


async def stats(turn: Turn, text: str) -> Reply:
    say = turn.say
    parts = people.split_known(text, turn.roster.names) if not turn.sealed else []
    parts = [part for part in parts if fold(part) not in ("vs", "vs.", "contro")]
    if len(parts) > 2:
        raise Refused("stats-usage")
    names = [people.known(turn, part) for part in parts]
    outcomes = await turn.table.group.outcomes()
    if not outcomes:
        raise Refused("no-finished-games")
    everyone = careers(outcomes)
    if not text and (me := people.me(turn)) in everyone:
        names = [me] if me else []
    if not names:
        return Reply(_records(say, everyone, len(outcomes)))
    if absent := [name for name in names if name not in everyone]:
        raise Refused("no-games-of", player=absent[0])
    body = _career(say, names[0], everyone[names[0]])
    if len(set(names)) == 2:
        ahead, level, behind = head_to_head(outcomes, *names)
        facts = {"ahead": ahead, "level": level, "behind": behind, "games": ahead + level + behind}
        body += ["", Bold(say("rivals-title", player=names[0], rival=names[1]))]
        body.append(say("rivals", player=names[0], rival=names[1], **facts))
    return Reply(body, [[turn.button("records", "stats", "group", "always")]])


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


async def leaderboard(turn: Turn, text: str) -> None:
    period = next((name for name, words in PERIODS.items() if fold(text) in words), None)
    if period is None:
        raise Refused("period-unknown")
    outcomes = await turn.table.group.outcomes(period_start(period, turn.table.now, turn.zone))
    tapped = bool(turn.sealed)

    async def rank() -> AsyncIterator[Reply | None]:
        body = await asyncio.to_thread(_ranking, turn.say, period, outcomes)

        async def show(turn: Turn) -> Reply:
            others = [name for name in PERIODS if name != period]
            buttons = [turn.button(name, "leaderboard", name, "always") for name in others]
            return Reply(body, rows(buttons, 3), replaces=tapped)

        yield await turn.again(show)

    turn.later = rank


def _ranking(say: Translator, period: str, outcomes: list[Outcome]) -> list[Block]:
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


def period_start(period: str, now: datetime, zone: tzinfo | None) -> datetime:
    if period == "all":
        return UNDATED
    today = now.astimezone(zone).replace(tzinfo=None) - timedelta(hours=DAY_STARTS)
    first = {"year": {"month": 1, "day": 1}, "month": {"day": 1}}.get(period, {})
    month, day = first.get("month", today.month), first.get("day", today.day)
    return datetime(today.year, month, day, DAY_STARTS, tzinfo=zone).astimezone(zone)


def _percent(part: int, whole: int) -> int:
    return round(100 * part / whole)
