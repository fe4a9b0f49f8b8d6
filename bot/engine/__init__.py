"""One input in, its effects out. The engine names no feature; this is what features build on."""

from bot.engine.actions import Action, CommandLine, PlayerId, Question, Touch
from bot.engine.builtin import Show, offer, offer_command
from bot.engine.buttons import Button, Choice, Link, PeoplePicker, in_rows
from bot.engine.context import Context
from bot.engine.effects import (
    Ask,
    Background,
    Confirm,
    Drop,
    Effect,
    Effects,
    EraseGroup,
    ErasePerson,
    Followup,
    Menu,
    OpenForm,
    Replace,
    RunAt,
    Save,
    Send,
    ShowBoard,
    Toast,
    report,
)
from bot.engine.router import BoardPart, Router
from bot.engine.state import State
from bot.parsing.requests import Slots

__all__ = [
    "Action",
    "Ask",
    "Background",
    "BoardPart",
    "Button",
    "Choice",
    "CommandLine",
    "Confirm",
    "Context",
    "Drop",
    "Effect",
    "Effects",
    "EraseGroup",
    "ErasePerson",
    "Followup",
    "Link",
    "Menu",
    "OpenForm",
    "PeoplePicker",
    "PlayerId",
    "Question",
    "Replace",
    "Router",
    "RunAt",
    "Save",
    "Send",
    "Show",
    "ShowBoard",
    "Slots",
    "State",
    "Toast",
    "Touch",
    "in_rows",
    "offer",
    "offer_command",
    "report",
]
