from dataclasses import dataclass

from bot.engine import Action
from bot.engine.permissions import can_edit


@dataclass(frozen=True)
class ShowLinks(Action, wire="screen", needs=[]):
    """Anyone may ask, because the scoring link can do no more than any member of the chat."""


@dataclass(frozen=True)
class ShowWatchCode(Action, wire="screen-watch", needs=[]): ...


@dataclass(frozen=True)
class ShowTournamentLink(Action, wire="screen-tourney", needs=[], of_chat=True): ...


@dataclass(frozen=True)
class ResetLinks(Action, wire="screen-reset", needs=[can_edit]): ...
