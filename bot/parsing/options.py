"""House rules as people type them, in either language."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from bot.i18n import Refused
from core.errors import BadRuleValue
from core.game.names import fold
from core.game.rules import OPTIONS, PRESETS, Amount, Rules

# The values offered as buttons and as examples.
USUAL = {
    "limit": ("101", "102", "151", "201", "301", "501", "off"),
    "hands": ("3", "5", "7", "10", "15", "20", "off"),
    "reentry": ("0", "1", "2", "3", "unlimited"),
    "lastchance": ("off", "on"),
    "unopened": ("100", "50", "double", "count"),
    "closer": ("0", "-10", "-20", "collects"),
    "inhand": ("double", "double-cards", "+25", "-20", "off"),
    "joker": ("25", "20", "30", "50"),
    "ace": ("11", "1", "10"),
    "opening": ("40", "30", "51"),
    "minrun": ("3", "4", "5"),
    "setace": ("11", "1"),
    "meldjokers": ("0", "1", "2", "4"),
    "twins": ("off", "on"),
    "until": ("last", "first"),
    "minutes": ("30", "45", "60", "90", "120", "off"),
    "loneace": ("1", "off"),
    "stake": ("1", "2", "5", "10", "0.50", "0"),
    "rebuy": ("stake", "0", "0.50", "1", "2", "5"),
    "currency": ("€", "$", "£", "CHF"),
}
ITALIAN_KEYS = {
    "limit": "limite",
    "hands": "mani",
    "reentry": "rientri",
    "lastchance": "ultima",
    "unopened": "nonaperto",
    "closer": "chiusura",
    "inhand": "inmano",
    "joker": "jolly",
    "ace": "asso",
    "opening": "apertura",
    "minrun": "scala",
    "setace": "assotris",
    "meldjokers": "jollymax",
    "twins": "doppie",
    "until": "fino",
    "minutes": "minuti",
    "loneace": "assosolo",
    "stake": "posta",
    "rebuy": "prezzo_rientro",
    "currency": "valuta",
}
ITALIAN_VALUES = {
    "off": "no",
    "on": "sì",
    "unlimited": "illimitati",
    "double": "doppio",
    "double-cards": "doppio-carte",
    "count": "carte",
    "collects": "incassa",
    "first": "primo",
    "last": "ultimo",
    "stake": "posta",
}
_ITALIAN_PRESETS = {"classico": "classic", "libero": "free", "incasso": "collect"}
_KEYS = {word.replace("_", ""): key for key, word in ITALIAN_KEYS.items()} | {"rientro": "reentry"}
_VALUES = {fold(word): value for value, word in ITALIAN_VALUES.items()} | {
    "yes": "on",
    "none": "off",
    "nessuno": "off",
    "illimitato": "unlimited",
    "infiniti": "unlimited",
    "doppia": "double",
    "conta": "count",
    "raccoglie": "collects",
}
_DASHES = str.maketrans("−–—", "---")
# A comma ends a value, unless it is the decimal one of 1,50.
_OPTION = re.compile(
    r"(?<![^\s,;])([A-Za-z][A-Za-z_-]+) *= *([^\s,;]*(?:(?<=\d),\d+[€$£]?(?![^\s,;.]))?)"
)
_PRICE = re.compile(r"([€$£]?)([\d.,]+)([€$£]?)")
_SPOKEN = {
    r"\b(no limit|senza limit[ei])\b": "limit=off",
    r"\b(no re-?entry|senza rientr[io])\b": "reentry=0",
    r"\bprezzo (del )?rientro\b": "prezzo_rientro",
    r"(?<=\d) ?(€|euros?\b)": "€",
    rf"\b({'|'.join([*OPTIONS, *_KEYS, *ITALIAN_KEYS.values()])}) +(?=[+-]?[0-9]+\b)": r"\1=",
}


class Options(NamedTuple):
    """Changes to the house rules. A tuple, because that is short enough for a button."""

    preset: str | None
    values: Mapping[str, str]

    def __bool__(self) -> bool:
        return bool(self.preset or self.values)

    def __str__(self) -> str:
        return " ".join([self.preset or "", *(f"{k}={v}" for k, v in self.values.items())]).strip()

    @property
    def date(self) -> str | None:
        """The day of a game that was played earlier, as it was typed. It is no house rule."""
        return self.values.get("date")

    def applied_to(self, rules: Rules) -> Rules:
        """A preset starts from the defaults, and options beside it win."""
        values = {key: value for key, value in self.values.items() if key != "date"}
        return (PRESETS[self.preset] if self.preset else rules).with_options(values)


def split_options(text: str, *, dated: bool = False) -> tuple[str, Options]:
    """What is left of the text without its `key=value` options and its trailing preset.

    `date=` is allowed only if `dated`.
    """
    for phrase, option in _SPOKEN.items():
        text = re.sub(phrase, option, text, flags=re.IGNORECASE)
    values = {}
    for word, value in _OPTION.findall(text):
        key = fold(word).replace("-", "").replace("_", "")
        key = _KEYS.get(key, key)
        if dated and key in ("date", "data"):
            values["date"] = value.rstrip(".")
            continue
        if key not in OPTIONS:
            raise Refused("unknown-rule", key=word[:40])
        value = value.rstrip(".")
        if isinstance(OPTIONS[key], Amount) and (price := _PRICE.fullmatch(value)):
            value = price[2]
            if sign := price[1] or price[3]:
                values["currency"] = sign
        values[key] = _checked(key, value, word)
    rest = _OPTION.sub("", text).rstrip(",; \n")
    presets = []
    while last := re.search(r"(?<![^\s,;])\w+$", rest):
        preset = _ITALIAN_PRESETS.get(last[0].lower(), last[0].lower())
        if preset not in PRESETS or last[0] == "Libero":  # With a capital, it is a name.
            break
        presets.append(preset)
        rest = rest[: last.start()].rstrip(",; \n")
    if len(set(presets)) > 1:
        raise Refused("two-presets")
    return rest.strip(), Options(presets[0] if presets else None, values)


def _checked(key: str, value: str, typed_key: str) -> str:
    """The value as the core spells it."""
    if key != "currency":
        value = fold(value).translate(_DASHES)
        value = _VALUES.get(value, value)
    if value == "off" and key in ("reentry", "closer", "meldjokers", "stake", "rebuy"):
        value = "0"
    try:
        Rules().with_options({key: value})
    except BadRuleValue:
        language = "en" if fold(typed_key) == key else "it"
        option = OPTIONS[key]
        ends = [*option.numbers[:1], *option.numbers[-1:]]
        spell = option.spell if isinstance(option, Amount) else str
        raise Refused(
            "bad-rule-value",
            key=typed_key,
            value=value[:20],
            span="…".join(map(spell, ends)) if isinstance(option.numbers, range) else "none",
            examples=", ".join(spelled(key, usual, language) for usual in USUAL[key]),
        ) from None
    return value


def only_options(text: str, *, dated: bool = False) -> Options:
    rest, options = split_options(text, dated=dated)
    if not rest:
        return options
    if fold(rest) in _ITALIAN_PRESETS and not options.preset:
        return Options(_ITALIAN_PRESETS[fold(rest)], options.values)
    raise Refused("unknown-rule", key=rest[:40])


def spelled(key: str, value: str, language: str) -> str:
    if language == "it":
        return f"{ITALIAN_KEYS[key]}={ITALIAN_VALUES.get(value, value).replace('.', ',')}"
    return f"{key}={value}"
