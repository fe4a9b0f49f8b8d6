"""What a tournament's screen shows, as data: the standings, and each table of the latest round."""

from typing import Any

from bot.engine import Context
from bot.features.tournaments import current
from bot.i18n import Translator
from bot.render import tournaments as render
from bot.render.board import standings
from core import Game
from core.club import tournament


async def view(context: Context) -> dict[str, Any] | None:
    """The chat's latest tournament, over or not."""
    if not (found := await current.find(context)) or not found.held.rounds:
        return None
    say, held, games = context.say, found.held, found.games
    drawn, winners = held.rounds[-1], tournament.winners(held, games)
    rows = tournament.standings(held, games)
    begun = any(row.games for row in rows)
    return {
        "title": render.title(say, held, games).text,
        "won": bool(winners),
        "format": render.format_line(say, held.format),
        "scored": held.format.rank == "score",
        "resting": render.resting_lines(say, drawn),
        "standings": [
            {
                "place": row.place if begun else None,
                "name": row.name,
                "score": render.decimal(say, row.score),
                "points": row.points,
                "withdrawn": row.name in held.withdrawn,
                "wins": row.name in winners,
            }
            for row in rows
        ],
        "tables": [
            _table(say, found.numbers[table.game], games[table.game])
            for table in drawn.tables
            if table.game in games
        ],
    }


def _table(say: Translator, number: int, game: Game) -> dict[str, Any]:
    limit, hand = game.rules.limit, len(game.hands) + 1
    return {
        "title": say("table-heading", number=number),
        "progress": say("page-game-over") if game.over else say("hand-title", number=hand),
        "players": [
            {
                "name": row.name,
                "total": row.total,
                "status": row.status,
                "wins": row.name in game.winners,
                "share": min(1, max(0, row.total / limit)) if limit else 0,
            }
            for row in standings(say, game).rows
        ],
    }
