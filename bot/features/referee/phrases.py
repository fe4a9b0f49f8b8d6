"""Asking in plain words what cards are worth."""

from bot.engine import Action, Context, Router, Slots

router = Router()


@router.request(
    en="""CARDS {worth|value} {points|}, how {much|many} {points|} CARDS {worth|count|cost|},
        {what|whats} CARDS {count|cost|score}, is CARDS or""",
    it="""{quanto|quanti} {punti|} {vale|valgono|conta|costa|fa|paga|} CARDS {mano|}, valore CARDS,
        CARDS {vale|valgono} ?""",
)
async def card_value(context: Context, slots: Slots) -> Action:
    return context.command_line("count", slots.cards)
