from bot.engine import Router
from bot.features.players import identity, seating

router = Router(seating.router, identity.router)
