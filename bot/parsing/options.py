"""House rules as people type them, in any language."""

import re
import unicodedata
from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from bot.i18n import DEFAULT_LANGUAGE, LANGUAGES, Refused, lexicon, translator_for
from core.errors import BadRuleValue
from core.game.money import iso_code, smallest_unit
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
_DASHES = str.maketrans("−–—", "---")
# A comma ends a value, unless it is the decimal one of 1,50.
_OPTION = re.compile(
    r"(?<![^\s,;])([^\W\d_](?:[^\W\d]|-)+) *= *([^\s,;]*(?:(?<=\d),\d[^\s,;=]*(?![^\s,;]))?)"
)
_PRICE = re.compile(r"(\D{0,3})(\d[\d.,'’]*)(\D{0,3})")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([.,'’]\d{3})+([.,]\d\d?)?")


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
        rules = (PRESETS[self.preset] if self.preset else rules).with_options(values)
        if values.keys() & {"stake", "rebuy", "currency"}:
            check_payable(rules.currency, rules.stake, rules.reentry_price)
        return rules


def read_amount(typed_key: str, text: str) -> tuple[int, str | None]:
    """An option's amount in hundredths, and the currency written with it, if any."""
    number, currency = _split_price(text)
    return Rules().with_options({"stake": _checked("stake", number, typed_key)}).stake, currency


def check_payable(currency: str, *amounts: int) -> None:
    """Refuse cents in a currency that has none."""
    if any(amount % smallest_unit(currency) for amount in amounts):
        raise Refused("no-cents", currency=currency)


def _split_price(text: str) -> tuple[str, str | None]:
    """The number, and the sign or code before or after it, as in ¥100 or 2chf."""
    if price := _PRICE.fullmatch(text):
        mark = price[1] + price[3]
        if iso_code(mark) or (len(mark) == 1 and unicodedata.category(mark) == "Sc"):
            return price[2], mark.upper()
    return text, None


def split_options(text: str, *, dated: bool = False) -> tuple[str, Options]:
    """Split the `key=value` options and a trailing preset from the rest of the text.

    `date=` is allowed only if `dated`.
    """
    text = _spoken_as_options(text)
    values = {}
    for word, typed in _OPTION.findall(text):
        value = typed.rstrip(".")
        if dated and fold(word) in lexicon.words("options.date"):
            values["date"] = value
            continue
        key, language = _rule_called(word)
        if isinstance(OPTIONS[key], Amount):
            value, currency = _split_price(value)
            values |= {"currency": currency} if currency else {}
        values[key] = _checked(key, value, word, language)
    rest = _OPTION.sub("", text).rstrip(",; \n")
    presets = []
    while last := re.search(r"(?<![^\s,;])\w+$", rest):
        preset = lexicon.meanings("options.presets").get(fold(last[0]))
        is_name = last[0].istitle() and fold(last[0]) in lexicon.words("options.first-names")
        if preset is None or is_name:
            break
        presets.append(preset)
        rest = rest[: last.start()].rstrip(",; \n")
    if len(set(presets)) > 1:
        raise Refused("two-presets")
    return rest.strip(), Options(presets[0] if presets else None, values)


def _spoken_as_options(text: str) -> str:
    """Rewrite "no limit" as limit=off, "limit 151" as limit=151, and "2 euros" as 2€."""
    for option in lexicon.entry("options.spoken", DEFAULT_LANGUAGE):
        text = re.sub(rf"(?i)\b{lexicon.pattern(f'options.spoken.{option}')}\b", option, text)
    text = re.sub(rf"(?i)(?<=\d) ?(€|{lexicon.pattern('options.euro')}\b)", "€", text)
    text = re.sub(r"(?<=\d) (?=[$£¥](?!\S))", "", text)
    return re.sub(
        rf"(?i)\b({lexicon.pattern('options.rules')})(?: *=| +(?=[+-]?[0-9]+\b))",
        lambda found: found[1].replace(" ", "_") + "=",
        text,
    )


def _rule_called(word: str) -> tuple[str, str]:
    """The key of the house rule with this name, whatever its dashes, and the name's language."""
    for language, key in product((DEFAULT_LANGUAGE, *LANGUAGES), OPTIONS):
        if _letters(word) in map(_letters, lexicon.written(f"options.rules.{key}", language)):
            return key, language
    raise Refused("unknown-rule", key=word[:40])


def _letters(name: str) -> str:
    return re.sub("[-_ ]", "", fold(name))


def _checked(key: str, value: str, typed_key: str, language: str = DEFAULT_LANGUAGE) -> str:
    """The value as the core spells it. A refusal gives its examples in this language."""
    if key != "currency":
        value = fold(value).translate(_DASHES)
        value = lexicon.meanings("options.values").get(value, value)
    elif fold(value) in lexicon.words("options.euro"):
        value = "€"
    elif iso_code(value):
        value = value.upper()
    if isinstance(OPTIONS[key], Amount) and _THOUSANDS.fullmatch(value):
        raise Refused("thousands-separator", key=typed_key, value=value[:20])
    if value == "off" and key in ("reentry", "closer", "meldjokers", "stake", "rebuy"):
        value = "0"
    try:
        Rules().with_options({key: value})
    except BadRuleValue:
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
    if (preset := lexicon.meanings("options.presets").get(fold(rest))) and not options.preset:
        return Options(preset, options.values)
    raise Refused("unknown-rule", key=rest[:40])


def spelled(key: str, value: str, language: str) -> str:
    """The option as it is typed in this language."""
    if value in lexicon.entry("options.values", language):
        value = lexicon.spelling(f"options.values.{value}", language)
    value = value.replace(".", translator_for(language)("decimal-point"))
    return f"{lexicon.spelling(f'options.rules.{key}', language)}={value}"
