"""Reads a tournament's system, options, fees and penalties, in any language."""

import re
from collections.abc import Collection
from typing import Any, NamedTuple, cast, get_args

from msgspec import structs

from bot.i18n import Refused, lexicon
from bot.parsing.options import read_amount
from core.club.tournament import ROUNDS, SEATS, Fees, Format, System
from core.game.names import fold
from core.game.rules import MAX_AMOUNT

SYSTEMS: tuple[System, ...] = get_args(System)
_NUMBERS = {"rounds": ROUNDS, "seats": SEATS, "advance": range(1, SEATS[-1])}
# Of a penalty or a bonus.
SIZE = re.compile(r"(?<!\S)[-+−]?([0-9]{1,6}(?:[.,][0-9]{1,2})?)[,:]?(?!\S)")


class Asked(NamedTuple):
    format: Format
    unused: tuple[str, ...] = ()  # Options that were given, but mean nothing in this system.


def read_adjustment(text: str) -> tuple[int, str]:
    """The size of a penalty or a bonus, in hundredths, and then its reason."""
    if not (size := SIZE.match(text)) or not (reason := text[size.end() :].strip()):
        raise Refused("adjustment-usage")
    return round(100 * float(size[1].replace(",", "."))), reason


def split_fees(text: str, fees: Fees) -> tuple[str, Fees, str | None]:
    """The text without `fee=` and `prizes=`, `fees` as they change it, and the fee's currency."""

    def option(key: str, value: str) -> re.Pattern[str]:
        keys = lexicon.pattern(f"tournaments.{key}")
        return re.compile(rf"(?i)(?<![^\s,;])({keys})(?: *= *| +(?=[0-9]))({value})")

    euros = rf" ?(?:€|{lexicon.pattern('options.euro')}\b)"
    fee = option("fee", rf"[^\s,;]*(?:,[0-9][^\s,;]*)?(?:{euros})?")
    prizes, currency = option("prizes", r"[^\s,;]*(?:, *[0-9][^\s,;]*)*"), None
    for word, value in fee.findall(text):
        try:
            hundredths, currency = read_amount(word, re.sub(f"(?i){euros}$", "€", value))
        except Refused:
            raise Refused("bad-fee", key=word, value=value[:20], limit=MAX_AMOUNT // 100) from None
        fees = Fees(hundredths, fees.prizes)
    for word, value in prizes.findall(text):
        try:
            shares = () if value == "0" else re.split("[,/]", value.replace("%", ""))
            fees = Fees(fees.fee, tuple(map(int, shares)))
        except ValueError:
            raise Refused("bad-prizes", key=word, value=value[:30]) from None
    return prizes.sub("", fee.sub("", text)).strip(",; \n"), fees, currency


def split_format(text: str, players: Collection[str], form: Format) -> tuple[str, Asked]:
    """The text without its system and options, and `form` as they change it.

    A word in one of `players`' names is no system.
    """
    keys, system = lexicon.pattern("tournaments.options"), lexicon.pattern("tournaments.systems")
    values: dict[str, Any] = {}
    option = re.compile(rf"(?<![^\s,;])((?ai:{keys}))(?: *= *| +(?=[0-9]))([^\s,;]*)")
    for word, value in option.findall(text):
        key = lexicon.meanings("tournaments.options")[fold(word)]
        values[key] = _value(key, word, value)
    in_names = {word for name in players for word in fold(name).split()}
    systems: set[System] = set()

    def take(found: re.Match[str]) -> str:
        word, before = found[1], found.string[: found.start()]
        # "Mario Danese," is a name.
        surname = word.istitle() and "," in found.string and re.search(r"\w $", before)
        if word.istitle() and (fold(word) in in_names or surname):
            return found[0]
        systems.add(cast(System, lexicon.meanings("tournaments.systems")[fold(word)]))
        return ""

    rest = re.sub(rf"(?<![^\s,;])((?ai:{system}))(?![^\s,;])", take, option.sub("", text))
    if len(systems) > 1:
        raise Refused("two-systems")
    form = structs.replace(form, system=next(iter(systems), form.system), **values)
    if form.system == "knockout" and values.get("advance", 0) >= form.seats:
        raise Refused("advance-too-many", advance=form.advance, seats=form.seats)
    unused = tuple(key for key in values if key in _NUMBERS and key not in form.numbers)
    return rest.strip(",; \n"), Asked(form, unused)


def _value(key: str, word: str, value: str) -> int | str:
    if key == "rank":
        ranks = lexicon.meanings("tournaments.ranks")
        if fold(value) not in ranks:
            raise Refused("bad-rank", key=word, value=value[:20])
        return ranks[fold(value)]
    numbers = _NUMBERS[key]
    if not (re.fullmatch("[0-9]{1,3}", value) and int(value) in numbers):
        raise Refused("bad-format", key=word, value=value[:20], low=numbers[0], high=numbers[-1])
    return int(value)
