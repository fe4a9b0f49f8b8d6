"""Amounts of money, and who pays whom."""

from decimal import Decimal

from babel import Locale
from babel.numbers import format_currency, format_decimal

from bot.i18n import Translator
from bot.render.blocks import Block
from core import pot
from core.game.money import smallest_unit
from core.game.rules import Rules
from core.game.state import Game


def amount(say: Translator, hundredths: int, currency: str) -> str:
    """An amount as the language writes it: €1.50, or 1,50 €. A currency in letters goes last."""
    value = Decimal(hundredths).scaleb(-2)
    decimals = ".00" if smallest_unit(currency, hundredths) == 1 else ""
    if currency.isalpha():
        return f"{format_decimal(value, f'#,##0{decimals}', say.language)} {currency}"
    pattern = Locale(say.language).currency_formats["standard"].pattern.replace(".00", decimals)
    return format_currency(value, currency, pattern, say.language, currency_digits=False)


def payout(say: Translator, game: Game) -> list[Block]:
    """What became of the pot, if the game has one and is over."""
    if not (game.rules.has_pot and game.over):
        return []
    if not game.winners:
        return [say("pot-refunded")]
    return [
        say("payment", payer=payer, payee=payee, amount=amount(say, owed, game.rules.currency))
        for payer, payee, owed in pot.settle(pot.player_balances(game))
    ]


def reentry_label(say: Translator, rules: Rules, player: str) -> str:
    """The label of the button by which a player re-enters, with its price if it has one."""
    label, price = say("button-reenter", player=player), rules.reentry_price
    return f"{label} · {amount(say, price, rules.currency)}" if price else label
