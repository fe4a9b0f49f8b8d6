"""Notices a command that is sent again because its answer never came."""

from msgspec import Struct

from bot.engine.actions import CommandLine
from bot.engine.context import Context
from bot.engine.effects import Save
from bot.engine.state import State
from core.game.names import fold

_KEPT = 12  # People whose last command is remembered at one table.


class Sent(Struct, frozen=True):
    text: str
    step: int
    at: float


class LastCommands(State, key="last_commands"):
    """By account, the last command with which each person took a step."""

    sent: dict[str, Sent]


def is_retry(context: Context, line: CommandLine) -> bool:
    account, table = context.sender.account, context.table
    last = (context.state.get(LastCommands) or LastCommands({})).sent.get(account)
    if last is None or last.text != _text(line):
        return False
    moved_on = any(s.id > last.step and s.author.account == account for s in table.steps)
    return not moved_on and context.may_be_retry(last.step, last.at)


def remember(context: Context, line: CommandLine) -> Save:
    """Note the command that has just taken a step."""
    account, table = context.sender.account, context.table
    earlier = (context.state.get(LastCommands) or LastCommands({})).sent
    others = [(key, sent) for key, sent in earlier.items() if key != account]
    latest = Sent(_text(line), table.last_step, table.now.timestamp())
    return Save(LastCommands(dict([*others, (account, latest)][-_KEPT:])))


def _text(line: CommandLine) -> str:
    return " ".join([line.command, *fold(line.text).split()])
