from dataclasses import dataclass
from typing import Literal

from bot.engine import Action, Context, State
from bot.engine.permissions import can_edit, group_unlocked
from bot.parsing.options import Options
from core import Rules, group_changes
from core.club import changes
from core.game import journal
from core.records.codec import Json, decode_rules


@dataclass(frozen=True)
class ShowRules(Action, wire="show-rules", needs=[]):
    page: Literal["main", "melds", "other"] = "main"


@dataclass(frozen=True)
class ShowValues(Action, wire="values", needs=[]):
    rule: str


@dataclass(frozen=True)
class ChangeRules(Action, wire="rules", needs=[can_edit, group_unlocked]):
    """Change the rules of the next games, and of the running one."""

    options: Options
    confirmed: bool = False  # It may end the game.


@dataclass(frozen=True)
class ApplyRules(Action, wire="apply", needs=[can_edit, group_unlocked]):
    """Change the rules of the next games, and of the latest even if it has just finished."""

    options: Options


@dataclass(frozen=True)
class RematchRules(State, key="rematch"):
    """A finished game's rules with the changes made since, as format 1 kept them."""

    game: int | None
    rules: Json


async def rematch_rules(context: Context) -> Rules:
    """The latest game's rules, with the changes made at this table since it ended."""
    table, kept = context.table, context.state.get(RematchRules)
    rules = table.game.rules
    if table.running:
        return rules
    if kept and kept.game == table.game_id:
        rules = decode_rules(kept.rules)
    started = journal.in_force(table.steps)[0].id
    for step, change in await table.group.changes(table.id):
        # Applying those that the game already took changes nothing.
        if step.id > started and isinstance(change, changes.HouseRulesSet):
            rules = group_changes.applied(change, rules)
    return rules
