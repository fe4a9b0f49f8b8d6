"""House rules, and their `key=value` spelling."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self, TypeGuard

from core.errors import BadRuleValue, UnknownRule

MAX_COUNT = 999
MAX_HANDS = 500
MAX_AMOUNT = 1_000_000  # In hundredths, as all amounts are.


@dataclass(frozen=True, slots=True)
class Rules:
    """A game's house rules. `OPTIONS` lists the values of each, and docs/rules.md explains them."""

    limit: int | None = 101
    hands: int | None = None
    reentry: int | None = 1  # None is unlimited.
    lastchance: bool = False
    unopened: int | Literal["double", "count"] = 100
    closer: int | Literal["collects"] = 0
    inhand: int | Literal["double", "double-cards", "off"] = "double"
    joker: int = 25
    ace: int = 11
    opening: int = 40
    minrun: int = 3
    setace: int = 11
    meldjokers: int = 1
    twins: bool = False
    # Choosing a fixed number of hands turns the limit off. This is what hands=off restores.
    usual_limit: int | None = field(default=101, compare=False)
    until: Literal["last", "first"] = "last"
    minutes: int | None = None
    loneace: int | None = None  # None is the same as `ace`.
    stake: int = 0
    rebuy: int | None = None  # None is the same as `stake`.
    currency: str = "€"

    def options(self) -> dict[str, str]:
        """The options that turn the default rules into these. `EXTRAS` appear only if changed."""
        usual = PRESETS["classic"]
        keys = [k for k in OPTIONS if k not in EXTRAS or getattr(self, k) != getattr(usual, k)]
        return {key: self.option(key) for key in keys}

    def with_options(self, options: Mapping[str, str]) -> Self:
        """These rules with some changed, as in `{"limit": "201", "reentry": "unlimited"}`."""
        values = {key: _value(key, text) for key, text in options.items()}
        if "limit" in values:
            values["usual_limit"] = values["limit"]
        elif values.get("hands") and not self.hands:
            values |= {"limit": None, "usual_limit": self.limit}
        elif "hands" in values and not values["hands"] and self.hands:
            values["limit"] = self.usual_limit
        return replace(self, **values)

    def option(self, key: str) -> str:
        """One rule as it would be typed."""
        value = getattr(self, key)
        for word, meaning in OPTIONS[key].words.items():
            if meaning == value:
                return word
        return OPTIONS[key].spell(value)

    @property
    def reentry_price(self) -> int:
        """What a re-entry adds to the pot."""
        return self.stake if self.rebuy is None else self.rebuy

    @property
    def has_pot(self) -> bool:
        """Whether the game is played for anything."""
        return bool(self.stake or self.rebuy)

    @property
    def pays_closer(self) -> bool:
        """Whether a score can be negative."""
        return self.closer != 0 or (isinstance(self.inhand, int) and self.inhand < 0)

    def is_over_limit(self, total: int) -> bool:
        """Whether a player with this total is out."""
        return self.limit is not None and total >= self.limit

    def allows_reentry(self, used: int) -> bool:
        """Whether a player who has re-entered `used` times may do so again."""
        return self.reentry is None or used < self.reentry


@dataclass(frozen=True)
class Option:
    """The values that one rule takes: numbers, and words with what each stands for."""

    numbers: range | tuple[int, ...] = ()
    words: Mapping[str, object] = field(default_factory=dict)

    def allows(self, value: object) -> bool:
        """Whether the rule can have this value. The type counts: 1 is not True, nor is 2.0 2."""
        if is_whole(value):
            return value in self.numbers
        return any(isinstance(value, type(word)) and value == word for word in self.words.values())

    def read(self, text: str) -> object:
        """The value that a text other than one of the words spells, or None."""
        return int(text) if re.fullmatch("[+-]?[0-9]{1,5}", text) else None

    def spell(self, value: Any) -> str:
        """A value other than one of the words, as it is typed."""
        return str(value)


class _Signed(Option):
    """A number that needs its sign: +20 is a penalty for the others, and -20 the closer's bonus."""

    def read(self, text: str) -> object:
        return super().read(text) if text.startswith(("+", "-")) else None

    def spell(self, value: Any) -> str:
        return f"{value:+}"


class Amount(Option):
    """Money: typed with up to two decimals, after a point or a comma, and kept in hundredths."""

    def read(self, text: str) -> object:
        found = re.fullmatch("([0-9]{1,5})(?:[.,]([0-9]{1,2}))?", text)
        return int(found[1] + (found[2] or "").ljust(2, "0")) if found else None

    def spell(self, value: Any) -> str:
        return f"{value // 100}.{value % 100:02}".removesuffix(".00")


class _Currency(Option):
    """A sign, a code or a short word: €, CHF, beans."""

    def allows(self, value: object) -> bool:
        if not isinstance(value, str) or not 0 < len(value) <= 10:
            return False
        return all(c.isalpha() or unicodedata.category(c) in ("Sc", "So") for c in value)

    def read(self, text: str) -> object:
        return text


_SWITCH = Option(words={"on": True, "off": False})
OPTIONS: Mapping[str, Option] = {
    "limit": Option(range(2, 10_001), {"off": None}),
    "hands": Option(range(1, MAX_HANDS + 1), {"off": None}),
    "reentry": Option(range(100), {"unlimited": None}),
    "lastchance": _SWITCH,
    "unopened": Option(range(MAX_COUNT + 1), {"double": "double", "count": "count"}),
    "closer": Option(range(-MAX_COUNT, 1), {"collects": "collects"}),
    "inhand": _Signed(
        range(-MAX_COUNT, MAX_COUNT + 1), {word: word for word in ("double", "double-cards", "off")}
    ),
    "joker": Option(range(100)),
    "ace": Option(range(100)),
    "opening": Option(range(201)),
    "minrun": Option(range(3, 6)),
    "setace": Option((1, 11)),
    "meldjokers": Option(range(5)),
    "twins": _SWITCH,
    "until": Option(words={"last": "last", "first": "first"}),
    "minutes": Option(range(1, 24 * 60 + 1), {"off": None}),
    "loneace": Option(range(100), {"off": None}),
    "stake": Amount(range(MAX_AMOUNT + 1)),
    "rebuy": Amount(range(MAX_AMOUNT + 1), {"stake": None}),
    "currency": _Currency(),
}

# The rules that the first release lacks. They are stored only where a group uses them.
EXTRAS = ("until", "minutes", "loneace", "stake", "rebuy", "currency")

PRESETS: Mapping[str, Rules] = {
    "classic": Rules(),
    "free": Rules(limit=None, usual_limit=None),
    "collect": Rules(closer="collects", reentry=0, minrun=5, setace=1, meldjokers=2),
}


def check_rules(rules: Rules) -> None:
    """Refuse rules with a value that `OPTIONS` does not list. They could not be read back."""
    if not isinstance(rules, Rules):
        raise BadRuleValue("rules", repr(rules))
    for key, option in {**OPTIONS, "usual_limit": OPTIONS["limit"]}.items():
        if not option.allows(value := getattr(rules, key)):
            raise BadRuleValue(key, repr(value))


def is_whole(value: object) -> TypeGuard[int]:
    """Whether this is an int. Python counts True and False as ints, but they are not scores."""
    return isinstance(value, int) and not isinstance(value, bool)


def _value(key: str, text: str) -> Any:
    if key not in OPTIONS:
        raise UnknownRule(key)
    option = OPTIONS[key]
    if text in option.words:
        return option.words[text]
    if (value := option.read(text)) is not None and option.allows(value):
        return value
    raise BadRuleValue(key, text)
