from bot.engine import Router
from bot.features.players import identity, requests, seating

router = Router(seating.router, identity.router, requests.router)
