from dataclasses import dataclass

from bot.engine import Action, PlayerId, Question
from bot.engine.people import Newcomer
from bot.engine.permissions import admin_only, can_edit
from bot.parsing.options import Options

NO_OPTIONS = Options(None, {})


@dataclass(frozen=True)
class StartGame(Action, wire="new", needs=[can_edit]):
    players: tuple[Newcomer, ...]
    options: Options
    confirmed: bool = False  # It may end the running game.


@dataclass(frozen=True)
class Rematch(Action, wire="rematch", needs=[can_edit]):
    options: Options = NO_OPTIONS
    confirmed: bool = False


@dataclass(frozen=True)
class AskToEnd(Action, wire="stop", needs=[can_edit]): ...


@dataclass(frozen=True)
class EndGame(Action, wire="end", needs=[can_edit]): ...


@dataclass(frozen=True)
class CancelGame(Action, wire="cancel", needs=[can_edit]):
    """Void the table's latest game."""


@dataclass(frozen=True)
class VoidGame(Action, wire="void", needs=[admin_only]):
    """Void any finished game of the group."""

    game: int  # Its id: an import could shift its number before the question is answered.
    confirmed: bool = False


@dataclass(frozen=True)
class ShowMenu(Action, wire="more", needs=[]): ...


# The lobby, where players are gathered by taps. A serial tells it from earlier lobbies.


@dataclass(frozen=True)
class OpenLobby(Action, wire="lobby", needs=[can_edit]):
    options: Options | None = None  # None keeps a lobby that is open, for a second tap.


@dataclass(frozen=True)
class TakeSeats(Action, wire="seat", needs=[can_edit]):
    serial: int | None  # None for whichever lobby is open.
    players: tuple[Newcomer, ...]


@dataclass(frozen=True)
class LeaveSeat(Action, wire="unseat", needs=[can_edit]):
    serial: int
    player: PlayerId


@dataclass(frozen=True)
class SamePlayers(Action, wire="same", needs=[can_edit]):
    serial: int


@dataclass(frozen=True)
class AskForGuests(Action, wire="ask-guests", needs=[can_edit]):
    serial: int


@dataclass(frozen=True)
class GuestNames(Question, wire="guests", repeatable=True): ...


@dataclass(frozen=True)
class StartFromLobby(Action, wire="begin", needs=[can_edit]):
    serial: int
    confirmed: bool = False
