"""A game in one line, for lists and titles."""

from datetime import datetime, tzinfo

from bot.i18n import Translator
from bot.render.periods import calendar_day
from core.club.days import day_of
from core.game.journal import UNDATED
from core.game.state import Game
from core.records.record import Record


def headline(say: Translator, record: Record, zone: tzinfo | None) -> str:
    return say(
        "headline",
        number=record.number,
        date=day(say, record.started_at, zone),
        players=record.game.seats,
        result=result(say, record.game),
    )


def result(say: Translator, game: Game) -> str:
    return say(f"status-{game.status}", players=game.winners)


def day(say: Translator, moment: datetime, zone: tzinfo | None) -> str:
    return say("undated") if moment == UNDATED else calendar_day(say, day_of(moment, zone))
