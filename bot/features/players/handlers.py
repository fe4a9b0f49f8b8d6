from bot.engine import Router
from bot.features.players import identity, phrases, seating

router = Router(seating.router, identity.router, phrases.router)
