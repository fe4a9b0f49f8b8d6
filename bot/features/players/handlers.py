from bot.engine import Router
from bot.features.players import directory, identity, linking, requests, seating

router = Router(seating.router, linking.router, identity.router, directory.router, requests.router)
