from collections.abc import Mapping

from bot.engine import (
    Action,
    BoardPart,
    Button,
    Context,
    Outcome,
    Router,
    Send,
    Slots,
    in_rows,
    periods,
)
from bot.features.pot.actions import Settle
from bot.i18n import Translator
from bot.render.blocks import Block, Bold
from bot.render.columns import table
from bot.render.money import amount, payments
from core.days import day_of
from core.periods import Days

router = Router()


@router.command("settle", it="conti", suggest=periods.suggest)
async def parse_settle(context: Context, text: str) -> Action:
    return Settle(await periods.parse(context, text)) if text else Settle()


@router.on(Settle)
async def settle(context: Context, action: Settle) -> Outcome:
    say, span = context.say, await periods.span(context, action.period)
    by_currency = await context.table.group.balances(span.since, span.until)
    body: list[Block] = [Bold(say("settle-title", period=span.title))]
    for currency, balances in by_currency.items():
        body += _accounts(say, balances, currency)
    body.append(say("settle-hint" if by_currency else "settle-nothing"))
    if context.table.running and context.game.rules.has_pot:
        body.append(say("settle-running"))
    offered = await periods.usual(context, ("today", "month", "all"))
    others = [
        Button(title, Settle(p), "always") for p, title in offered.items() if p != action.period
    ]
    return Send(body, in_rows(others, 3))


def _accounts(say: Translator, balances: Mapping[str, int], currency: str) -> list[Block]:
    rows = [
        [player, ("+" if balance > 0 else "") + amount(say, balance, currency)]
        for player, balance in sorted(balances.items(), key=lambda item: -item[1])
    ]
    return [table(rows), *(payments(say, balances, currency) or [say("all-square")]), ""]


@router.board
def offer_to_settle(context: Context) -> BoardPart:
    """After a game with a pot, a button for the accounts of that game's evening."""
    game = context.table.latest
    if not (game and game.winners and game.rules.has_pot):
        return BoardPart()
    day = day_of(game.dated or context.table.steps[0].at, context.zone)
    return BoardPart(buttons=[[context.button("settle", Settle(Days(day, day)), "always")]])


@router.request(
    en="settle up, who {owes|pays} {what|who|whom}, {what|how much} i owe",
    it="{facciamo|fai|fare} conti, chi {deve|paga} {cosa|quanto|chi}, quanto {devo|pago}",
)
async def ask_who_pays(context: Context, _: Slots) -> Action | None:
    game = context.table.latest
    return Settle() if game and game.rules.has_pot else None
