"""House rules in plain words, and the few that are asked about where they first arise."""

from bot.chat.messages import Block, Button, Reply, rows
from bot.chat.turn import Turn
from bot.i18n import Translator
from bot.parsing.options import USUAL
from core import Rules, journal
from core.rules import OPTIONS


def rule(say: Translator, key: str, value: str) -> str:
    """A short phrase, which serves as a line and as a button."""
    kind = {"+": "plus", "-": "minus"}.get(value[0], {"0": "none", "1": "single"}.get(value, value))
    return say(f"rule-{key}", kind=kind, value=value.lstrip("+-"))


def all_rules(say: Translator, rules: Rules) -> list[Block]:
    idle = {"hands"} if not rules.hands else set()
    if not rules.limit:
        idle |= {"reentry", "lastchance"}
    return [f"• {rule(say, key, rules.option(key))}" for key in OPTIONS if key not in idle]


def changed_rules(say: Translator, old: Rules, new: Rules) -> list[Block]:
    keys = [key for key in OPTIONS if old.option(key) != new.option(key)]
    return [f"• {rule(say, key, new.option(key))}" for key in keys]


def summary(say: Translator, rules: Rules) -> str:
    """How the game ends, and whatever else is not the usual."""
    usual = Rules()
    shown = {"limit", "reentry"} if rules.limit else {"limit"}
    keys = [key for key in OPTIONS if key in shown or rules.option(key) != usual.option(key)]
    return " · ".join(rule(say, key, rules.option(key)) for key in keys)


def ask_where_it_arises(turn: Turn, board: Reply) -> None:
    """Adds a question to the board, once for each group. Nobody has to answer it."""
    say, asked = turn.say, turn.memory.asked
    if not turn.table.news or not turn.table.latest:
        return
    news, rules = turn.table.news[-1], turn.game.rules
    entry = news.step.entries[0]
    buttons: list[Button] = []
    if isinstance(entry, journal.Started) and "limit" not in asked:
        if (rules.limit, rules.hands) != (Rules().limit, None):
            return
        asked.add("limit")
        board.body += ["", say("ask-limit")]
        for value in ("101", "201", "off"):
            buttons.append(Button(rule(say, "limit", value), "apply", f"limit={value}"))
        buttons.append(turn.button("fixed-hands", "choose", "hands"))
    elif isinstance(entry, journal.Played):
        if news.went_out and "out" not in asked:
            asked.add("out")
            buttons.append(turn.button("play-on", "apply", "limit=off", "hand"))
        if "unopened" not in asked and any(s.unopened for s in entry.hand.scores.values()):
            asked.add("unopened")
            current = rules.option("unopened")
            board.body += ["", say("ask-unopened", rule=rule(say, "unopened", current))]
            for value in USUAL["unopened"]:
                if value != current:
                    buttons.append(
                        Button(rule(say, "unopened", value), "apply", f"unopened={value}")
                    )
    board.buttons += rows(buttons, 2 if isinstance(entry, journal.Started) else 1)
