from bot.engine import Router
from bot.features.transfer import exporting, importing

router = Router(exporting.router, importing.router)
