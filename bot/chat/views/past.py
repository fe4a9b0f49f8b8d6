"""A game in a line or two, for lists and previews."""

from datetime import datetime

from bot.chat.turn import Turn
from core import Game
from core.journal import UNDATED
from core.record import Record


def headline(turn: Turn, record: Record) -> str:
    game = record.game
    facts = {
        "date": day(turn, record.started_at),
        "players": game.seats,
        "result": result(turn, game),
    }
    return turn.say("headline", number=record.number, **facts)


def result(turn: Turn, game: Game) -> str:
    return turn.say(f"status-{game.status}", players=game.winners, count=len(game.winners))


def day(turn: Turn, moment: datetime) -> str:
    if moment == UNDATED:
        return turn.say("undated")
    local = moment.astimezone(turn.zone)
    month = turn.say("months").split()[local.month - 1]
    return f"{local.day} {month} {local.year}"
