from bot.engine import Router
from bot.features.transfer import exporting, importing, removing

router = Router(exporting.router, importing.router, removing.router)
