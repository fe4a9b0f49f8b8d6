"""The features that make up the bot."""

from bot.engine import Router
from bot.features.admin import handlers as admin
from bot.features.format1 import handlers as format1
from bot.features.games import handlers as games
from bot.features.help import handlers as help_
from bot.features.history import handlers as history
from bot.features.players import handlers as players
from bot.features.pot import handlers as pot
from bot.features.privacy import handlers as privacy
from bot.features.referee import handlers as referee
from bot.features.rules import handlers as rules
from bot.features.scoring import handlers as scoring
from bot.features.screen import handlers as screen
from bot.features.tables import handlers as tables
from bot.features.tournaments import handlers as tournaments
from bot.features.transfer import handlers as transfer


def features(privacy_url: str = "", web_url: str = "") -> Router:
    """All of them. Their commands and their parts of the board appear in this order."""
    return Router(
        games.router,
        players.router,
        scoring.router,
        rules.router,
        tables.router,
        tournaments.router,
        referee.router,
        history.router,
        screen.router(web_url),
        pot.router,
        transfer.router,
        admin.router,
        privacy.router(privacy_url),
        help_.router,
        format1.router,
    )
