"""Amounts of money, and who pays whom."""

from collections.abc import Mapping
from decimal import Decimal

from babel.numbers import format_currency, format_decimal

from bot.i18n import Translator
from bot.render.blocks import Block
from core import pot


def amount(say: Translator, hundredths: int, currency: str) -> str:
    """An amount as the language writes it: €1.50, or 1,50 €. A code or a word always follows it."""
    value = Decimal(hundredths).scaleb(-2)
    if currency.isalpha():
        return f"{format_decimal(value, '#,##0.00', say.language)} {currency}"
    return format_currency(value, currency, locale=say.language)


def payments(say: Translator, balances: Mapping[str, int], currency: str) -> list[Block]:
    """A line for each payment that settles these balances."""
    return [
        say("payment", payer=payer, payee=payee, amount=amount(say, owed, currency))
        for payer, payee, owed in pot.settle(balances)
    ]
