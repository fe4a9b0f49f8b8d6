"""The few actions that belong to no feature."""

from dataclasses import dataclass

from bot.engine.actions import Action, CommandLine
from bot.engine.buttons import Choice, in_rows
from bot.engine.context import Context
from bot.engine.effects import Confirm, Effects, Send, ShowBoard
from bot.engine.router import Router

router = Router()


@dataclass(frozen=True)
class Dismiss(Action, wire="dismiss"):
    """Say no to a question."""


@dataclass(frozen=True)
class BackToBoard(Action, wire="board"): ...


@dataclass(frozen=True)
class Clarify(Action, wire="clarify"):
    """Ask which of these readings of an unclear command was meant."""

    question: str
    readings: tuple[tuple[str, CommandLine], ...]  # Each with its label.


@dataclass(frozen=True)
class AskIfRetry(Action, wire="retry"):
    """Ask whether a command that came twice is meant twice."""

    line: CommandLine


@dataclass(frozen=True)
class Offer(Action, wire="suggest"):
    """Offer as buttons the commands that plain words may stand for. Only a tap runs one."""

    text: str
    commands: tuple[tuple[str, CommandLine], ...]  # Each with its label, the likeliest first.


def offer(text: str, *commands: tuple[str, CommandLine]) -> Offer:
    return Offer(text, commands)


def offer_command(context: Context, label: str, command: str, text: str = "") -> Offer:
    return offer(context.say("offer"), (label, context.command_line(command, text)))


@router.on(Offer, touches="nothing")
async def show_offer(_: Context, action: Offer) -> Effects:
    choices = [Choice(label, line) for label, line in action.commands]
    return Send([action.text], in_rows(choices, 2), private=True, role="question")


@router.on(AskIfRetry, touches="start")
async def ask_if_retry(context: Context, action: AskIfRetry) -> Effects:
    return Confirm([context.say("retried")], context.say("button-once-more"), action.line)


@router.on(Dismiss, touches="start")
async def dismiss(context: Context, _: Dismiss) -> Effects:
    return Send([context.say("dismissed")])


@router.on(BackToBoard, touches="nothing")
async def back_to_board(_context: Context, _: BackToBoard) -> Effects:
    return ShowBoard()


@router.on(Clarify, touches="table")
async def clarify(_: Context, action: Clarify) -> Effects:
    choices = [Choice(label, line) for label, line in action.readings]
    return Send([action.question], in_rows(choices, 2), private=True, role="question")
