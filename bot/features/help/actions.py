from dataclasses import dataclass
from typing import Literal

from bot.engine import Action

Topic = Literal["game", "typing", "commands", "mistakes"]


@dataclass(frozen=True)
class Greet(Action, wire="start", needs=[]):
    added: bool = False  # Nobody asked: the bot has been added to the chat.


@dataclass(frozen=True)
class ShowHelp(Action, wire="help", needs=[]):
    topic: Topic | None = None


@dataclass(frozen=True)
class OfferBasics(Action, wire="basics", needs=[]):
    """Answer words that meant nothing to the bot."""


@dataclass(frozen=True)
class ExplainCommand(Action, wire="explain", needs=[]):
    name: str
