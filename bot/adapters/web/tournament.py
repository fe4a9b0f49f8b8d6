"""What a tournament's screen shows, as data: the standings, and each table of the latest round."""

from typing import Any

from bot.engine import Context
from bot.features.tournaments import current
from bot.i18n import Translator
from bot.render import tournaments as render
from bot.render.board import standings
from core import Game


async def view(context: Context) -> dict[str, Any] | None:
    """The chat's latest tournament, over or not."""
    if not (state := await current.find(context)):
        return None
    say, drawn = context.say, state.held.rounds[-1]
    tables = [table for table in drawn.tables if table.game in state.games]
    gone = dict.fromkeys(state.knocked_out, say("screen-knocked-out"))
    gone |= dict.fromkeys(state.held.withdrawn, say("screen-withdrawn"))
    return {
        "title": render.heading(say, state),
        "won": bool(state.winners),
        "format": render.format_line(say, state.held.format),
        "scored": not state.by_points,
        "resting": render.resting_lines(say, state, drawn),
        "standings": [
            {
                "place": row.place if state.has_results else None,
                "name": row.name,
                "score": render.decimal(say, row.score),
                "points": render.figure(say, row.points),
                "status": gone.get(row.name),
                "wins": row.name in state.winners,
            }
            for row in state.standings
        ],
        "tables": [_table(say, state.number_of(t), state.games[t.game]) for t in tables],
    }


def _table(say: Translator, number: int, game: Game) -> dict[str, Any]:
    hand = len(game.hands) + 1
    return {
        "title": say("table-heading", number=number),
        "progress": say("page-game-over") if game.over else say("hand-title", number=hand),
        "timeUp": None if game.over else game.time_up,
        "limit": game.rules.limit,
        "winners": game.winners,
        "players": standings(say, game).rows,
    }
