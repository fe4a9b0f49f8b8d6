"""The features that make up the bot."""

from bot.engine import Router
from bot.features import admin, menu, pot, privacy, questions, referee, rules, screen
from bot.features import help as help_
from bot.features.games import handlers as games
from bot.features.history import handlers as history
from bot.features.players import handlers as players
from bot.features.scoring import handlers as scoring
from bot.features.tables import handlers as tables
from bot.features.tournaments import handlers as tournaments
from bot.features.transfer import handlers as transfer


def features(privacy_url: str = "", web_url: str = "") -> Router:
    """All of them. Their commands and their parts of the board appear in this order."""
    return Router(
        games.router,
        players.router,
        scoring.router,
        menu.router,
        rules.router,
        tables.router,
        tournaments.router,
        referee.router,
        history.router,
        screen.router(web_url),
        pot.router,
        questions.router,
        transfer.router,
        admin.router,
        privacy.router(privacy_url),
        help_.router,
    )
