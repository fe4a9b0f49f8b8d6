"""Currencies, and fair shares. Amounts are whole hundredths, in every currency."""

from collections.abc import Sequence
from functools import cache

from babel import Locale
from babel.numbers import get_currency_precision, get_currency_symbol


def iso_code(currency: str) -> str | None:
    """The ISO 4217 code that a code in any case, or a sign, stands for: eur and € give EUR."""
    return _codes().get(currency.upper())


def currency_key(currency: str) -> str:
    """What all the spellings of one currency have in common."""
    return iso_code(currency) or currency.casefold()


def smallest_unit(currency: str, *amounts: int) -> int:
    """The least that can be paid: 100 in a currency with no cents, unless an amount has some."""
    code = iso_code(currency)
    no_cents = code is not None and get_currency_precision(code) == 0
    return 100 if no_cents and not any(amount % 100 for amount in amounts) else 1


def split(amount: int, weights: Sequence[int], unit: int = 1, turn: int = 0) -> list[int]:
    """Shares in proportion to the weights, in whole units, that add up to the amount exactly.

    The odd units go to the shares that were rounded down the most. Among equals they go round from
    the share whose `turn` it is.
    """
    parts = [divmod(amount // unit * weight, sum(weights)) for weight in weights]
    odd = amount // unit - sum(units for units, _ in parts)
    lucky = sorted(range(len(parts)), key=lambda n: (-parts[n][1], (n - turn) % len(parts)))[:odd]
    return [(units + (n in lucky)) * unit for n, (units, _) in enumerate(parts)]


@cache
def _codes() -> dict[str, str]:
    # CLDR's English data gives each sign to one currency: $ is USD, and ¥ is JPY.
    locale = Locale("en")
    codes = [str(code) for code in locale.currencies]
    signs = {sign: code for code in codes if len(sign := get_currency_symbol(code, locale)) == 1}
    return {code: code for code in codes} | signs
