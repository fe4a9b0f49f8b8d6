"""Reads a tournament's system and options, in either language."""

import re
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from bot.i18n import Refused
from core.club.tournament import ROUNDS, SEATS, Format, System
from core.game.names import fold

SYSTEMS: Mapping[System, tuple[str, ...]] = {
    "swiss": ("swiss", "danese", "svizzero"),
    "knockout": ("knockout", "eliminazione"),
    "league": ("league", "girone"),
}
_KEYS = {
    **{key: key for key in ("rounds", "seats", "advance", "rank")},
    "turni": "rounds",
    "posti": "seats",
    "passano": "advance",
    "classifica": "rank",
}
_NUMBERS = {"rounds": ROUNDS, "seats": SEATS, "advance": range(1, SEATS[-1])}
_RANKS = {"points": "points", "punti": "points", "score": "score", "punteggio": "score"}
_OPTION = re.compile(rf"(?<![^\s,;])({'|'.join(_KEYS)})(?: *= *| +(?=[0-9]))([^\s,;]*)", re.I)
_WORDS = {word: system for system, words in SYSTEMS.items() for word in words}
_SYSTEM = re.compile(rf"(?<![^\s,;])({'|'.join(_WORDS)})(?: diretta)?(?![^\s,;])", re.I)


class Asked(NamedTuple):
    format: Format
    unused: tuple[str, ...] = ()  # Options that were given, but mean nothing in this system.


def split_format(text: str, players: Collection[str]) -> tuple[str, Asked]:
    """The text without its system and options. A word in one of `players`' names is neither."""
    values: dict[str, Any] = {}
    for word, value in _OPTION.findall(text):
        key = _KEYS[word.lower()]
        values[key] = _value(key, word, value)
    in_names = {word for name in players for word in fold(name).split()}
    systems = set()

    def take(found: re.Match[str]) -> str:
        word, before = found[1], found.string[: found.start()]
        # "Mario Danese," is a name.
        surname = word.istitle() and "," in found.string and re.search(r"\w $", before)
        if word.istitle() and (fold(word) in in_names or surname):
            return found[0]
        systems.add(_WORDS[word.lower()])
        return ""

    rest = _SYSTEM.sub(take, _OPTION.sub("", text))
    if len(systems) > 1:
        raise Refused("two-systems")
    form = Format(next(iter(systems), "swiss"), **values)
    if form.system == "knockout" and values.get("advance", 0) >= form.seats:
        raise Refused("advance-too-many", advance=form.advance, seats=form.seats)
    unused = {
        "rounds": form.system == "knockout" or form.is_round_robin,
        "advance": form.system != "knockout",
    }
    return rest.strip(",; \n"), Asked(form, tuple(key for key in values if unused.get(key)))


def _value(key: str, word: str, value: str) -> int | str:
    if key == "rank":
        if fold(value) not in _RANKS:
            raise Refused("bad-rank", key=word, value=value[:20])
        return _RANKS[fold(value)]
    numbers = _NUMBERS[key]
    if not (re.fullmatch("[0-9]{1,3}", value) and int(value) in numbers):
        raise Refused("bad-format", key=word, value=value[:20], low=numbers[0], high=numbers[-1])
    return int(value)
