from dataclasses import dataclass

from bot.engine import Action, Context, State
from bot.engine.permissions import can_edit
from bot.parsing.options import Options
from core import Rules
from core.codec import Json, decode_rules


@dataclass(frozen=True)
class ShowRules(Action, wire="show-rules", needs=[]): ...


@dataclass(frozen=True)
class ShowValues(Action, wire="values", needs=[]):
    rule: str


@dataclass(frozen=True)
class ChangeRules(Action, wire="rules", needs=[can_edit]):
    """Change the rules of the next games, and of the running one."""

    options: Options
    confirmed: bool = False  # It may end the game.


@dataclass(frozen=True)
class ApplyRules(Action, wire="apply", needs=[can_edit]):
    """Change the rules of the next games, and of the latest even if it has just finished."""

    options: Options


@dataclass(frozen=True)
class RematchRules(State, key="rematch"):
    """A finished game's rules, with the changes made since."""

    game: int | None
    rules: Json


def rematch_rules(context: Context) -> Rules:
    changed = context.state.get(RematchRules)
    if changed and changed.game == context.table.game_id and context.game.over:
        return decode_rules(changed.rules)
    return context.game.rules
