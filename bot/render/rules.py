"""House rules in plain words."""

from collections.abc import Sequence

from bot.i18n import Translator
from bot.render.blocks import Block
from bot.render.money import amount
from core.game.rules import OPTIONS, PRESETS, Amount, Rules

# The rules that groups change most often come first.
MAIN_RULES = ("limit", "hands", "reentry", "unopened", "closer", "inhand", "joker", "ace")
MELD_RULES = ("opening", "minrun", "setace", "meldjokers", "twins")
OTHER_RULES = tuple(key for key in OPTIONS if key not in MAIN_RULES + MELD_RULES)


def rule(say: Translator, key: str, value: str, currency: str = "€") -> str:
    """One rule as a short phrase, which serves both as a line and as a button."""
    kind = {"+": "plus", "-": "minus"}.get(value[0], {"0": "none", "1": "single"}.get(value, value))
    option = OPTIONS[key]
    if isinstance(option, Amount) and isinstance(hundredths := option.read(value), int):
        value = amount(say, hundredths, currency)
    return say(f"rule-{key}", kind=kind, value=value.lstrip("+-"))


def in_force(say: Translator, rules: Rules, key: str) -> str:
    """The phrase for one of these rules."""
    return rule(say, key, rules.option(key), rules.currency)


def all_rules(say: Translator, rules: Rules, keys: Sequence[str] | None = None) -> list[Block]:
    """These rules, less those that do not apply. By default, rare ones only where they are set."""
    keys = keys or [*MAIN_RULES, *unusual(rules, OTHER_RULES), *MELD_RULES]
    irrelevant = {"hands"} if not rules.hands else set()
    if not rules.limit or rules.until == "first":
        irrelevant |= {"reentry", "lastchance"}
    return [f"• {in_force(say, rules, key)}" for key in keys if key not in irrelevant]


def unusual(rules: Rules, keys: Sequence[str]) -> list[str]:
    """Those of these rules that a house has changed."""
    return [key for key in keys if getattr(rules, key) != getattr(PRESETS["classic"], key)]


def changed_rules(say: Translator, old: Rules, new: Rules) -> list[Block]:
    keys = [key for key in OPTIONS if old.option(key) != new.option(key)]
    return [f"• {in_force(say, new, key)}" for key in keys]


def summary(say: Translator, rules: Rules) -> str:
    """How the game ends, and whatever else is not the usual."""
    shown = {"limit", "reentry"} if rules.limit and rules.until == "last" else {"limit"}
    shown.update(unusual(rules, list(OPTIONS)))
    return " · ".join(in_force(say, rules, key) for key in OPTIONS if key in shown)
