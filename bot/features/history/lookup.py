"""Finds the players and the period that a command is about."""

from collections.abc import Sequence
from contextlib import suppress

from bot.engine import Context, PlayerId, people, periods
from bot.engine.suggestions import recent_players
from bot.i18n import Refused, lexicon
from bot.parsing.periods import read_period
from core import Refusal
from core.club.days import day_of
from core.club.periods import Period
from core.game.names import fold

_PERIOD_WORDS = 10  # As in "dal 1 marzo 2025 fino al 15 giugno 2025".


async def suggest(context: Context, typed: str) -> Sequence[str]:
    return [*await recent_players(context, typed), *await periods.suggest(context, typed)]


async def players_and_period(context: Context, text: str) -> tuple[tuple[PlayerId, ...], Period]:
    """Up to two players, with a period before or after. A word that can be either is a player."""
    names = await people.known_names(context)
    *readings, last = await _readings(context, text)
    for players, period in readings:
        with suppress(Refusal):
            return await _players(context, players, names), period
    return await _players(context, last[0], names), last[1]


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


async def _players(context: Context, text: str, names: Sequence[str]) -> tuple[PlayerId, ...]:
    parts = people.split(context, text, names) if text else []
    parts = [part for part in parts if fold(part) not in lexicon.words("arguments.stats.versus")]
    if len(parts) > 2:
        raise Refused("two-names-at-most")
    return tuple([context.id_of(await people.known(context, part)) for part in parts])
