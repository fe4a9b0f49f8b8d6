"""The few actions that belong to no feature."""

from bot.engine.actions import Action, CommandLine
from bot.engine.buttons import Choice, in_rows
from bot.engine.context import Context
from bot.engine.effects import Effects, Send, ShowBoard, View
from bot.engine.router import Router

router = Router()


class Dismiss(Action, wire="dismiss"):
    """Say no to a question."""


class BackToBoard(Action, wire="board"): ...


class Show(Action, wire="show"):
    """A parser's own answer, which changes nothing. It cannot be stored, or put in a button."""

    view: View


def offer(text: str, *commands: tuple[str, CommandLine]) -> Show:
    """Offer as labelled buttons the commands that unclear words may stand for."""
    choices = [Choice(label, line) for label, line in commands]
    return Show(Send([text], in_rows(choices, 2), private=True, role="question"))


def offer_command(context: Context, label: str, command: str, text: str = "") -> Show:
    return offer(context.say("offer"), (label, context.command_line(command, text)))


@router.on(Show, touches="nothing")
async def show(_: Context, action: Show) -> Effects:
    return action.view


@router.on(Dismiss, touches="start")
async def dismiss(context: Context, _: Dismiss) -> Effects:
    return Send([context.say("dismissed")])


@router.on(BackToBoard, touches="nothing")
async def back_to_board(_context: Context, _: BackToBoard) -> Effects:
    return ShowBoard()
