"""A chat's tournament is run from its first table, whichever board a button is on."""

from dataclasses import dataclass
from typing import Literal

from bot.engine import Action, PlayerId, Question
from bot.engine.people import Claim, Newcomer
from bot.parsing.options import Options
from bot.parsing.tournaments import Asked
from core.club.tournament import Format


@dataclass(frozen=True)
class Setup:
    """All that is chosen for a tournament besides its players."""

    asked: Asked = Asked(Format())  # noqa: RUF009  It is immutable.
    options: Options = Options(None, {})  # noqa: RUF009


@dataclass(frozen=True)
class StartTournament(Action, wire="tournament", of_chat=True):
    players: tuple[Newcomer, ...]
    setup: Setup
    claim: Claim | None = None


@dataclass(frozen=True)
class ShowTournament(Action, wire="tourney", of_chat=True): ...


@dataclass(frozen=True)
class ShowMyTable(Action, wire="my-table", of_chat=True): ...


@dataclass(frozen=True)
class DrawRound(Action, wire="draw", of_chat=True):
    number: int | None = None  # A button's, so that an old one draws nothing.


@dataclass(frozen=True)
class AskWhoWithdraws(Action, wire="who-withdraws", of_chat=True):
    page: int | None = None  # None for the first, as a new message.


@dataclass(frozen=True)
class Withdraw(Action, wire="withdraw", of_chat=True):
    player: PlayerId


@dataclass(frozen=True)
class EndTournament(Action, wire="end-tourney", of_chat=True):
    confirmed: bool = False


# Signing up. A serial tells the list from earlier ones.


@dataclass(frozen=True)
class OpenSignUp(Action, wire="sign-up", of_chat=True):
    setup: Setup | None = None  # None keeps a list that is open.
    players: tuple[PlayerId, ...] = ()


@dataclass(frozen=True)
class Enter(Action, wire="enter", of_chat=True):
    serial: int
    players: tuple[Newcomer, ...]
    claim: Claim | None = None


@dataclass(frozen=True)
class StrikeOff(Action, wire="strike", of_chat=True):
    serial: int
    player: PlayerId


@dataclass(frozen=True)
class TurnNames(Action, wire="names", of_chat=True):
    serial: int


@dataclass(frozen=True)
class AskForEntrants(Action, wire="ask-entrants", of_chat=True):
    serial: int


@dataclass(frozen=True)
class EntrantNames(Question, wire="entrants", repeatable=True):
    serial: int


@dataclass(frozen=True)
class PickedEntrants(Question, wire="picked-entrants"):
    serial: int


@dataclass(frozen=True)
class ChangeFormat(Action, wire="format", of_chat=True):
    """Move one setting on to its next usual value."""

    serial: int
    setting: Literal["system", "rounds", "seats", "advance"]


@dataclass(frozen=True)
class CloseSignUp(Action, wire="close-sign-up", of_chat=True):
    serial: int
