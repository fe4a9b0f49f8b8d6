"""A chat's tournament is run from its first table, whichever board a button is on."""

from dataclasses import dataclass
from typing import Literal

from bot.engine import Action, PlayerId, Question
from bot.engine.people import Claim, Newcomer
from bot.parsing.options import Options
from bot.parsing.tournaments import Asked
from core.club.tournament import NO_FEES, Fees, Format

Typed = Literal["add", "title", "fees", "penalty", "bonus"]  # These ask for a text.
Verb = Typed | Literal["skip", "withdraw", "rejoin", "move", "paid"]


@dataclass(frozen=True)
class Setup:
    """All that is chosen for a tournament besides its players."""

    asked: Asked = Asked(Format())  # noqa: RUF009  It is immutable.
    options: Options = Options(None, {})  # noqa: RUF009
    title: str = ""
    fees: Fees = NO_FEES


class StartTournament(Action, wire="tournament", of_chat=True):
    players: tuple[Newcomer, ...]
    setup: Setup
    claim: Claim | None = None


class ShowTournament(Action, wire="tourney", of_chat=True):
    """Show the sign-up list if one is open, or else the latest tournament's standings."""


class ShowArchive(Action, wire="tourneys", of_chat=True):
    page: int = 0


class ShowArchived(Action, wire="archived", of_chat=True):
    tournament: str  # The start of its id: the whole would not fit in a button.
    round: int | None = None  # None for the standings.


class ShowMyTable(Action, wire="my-table", of_chat=True): ...


class DrawRound(Action, wire="draw", of_chat=True):
    number: int | None = None  # A button's, so that an old one draws nothing.
    kind: Literal["next", "again", "playoff"] = "next"


class EndTournament(Action, wire="end-tourney", of_chat=True):
    confirmed: bool = False


# Organising.


class ShowDesk(Action, wire="desk", of_chat=True): ...


class Organise(Action, wire="organise", of_chat=True):
    """Do what the verb says, or first ask for the players or the text that it lacks."""

    verb: Verb
    players: tuple[PlayerId, ...] = ()
    text: str = ""
    page: int = 0  # Of the names to pick from.


class OrganiserAnswer(Question, wire="organiser-answer"):
    purpose: Typed
    player: PlayerId | None = None  # Who gets the penalty or the bonus.


class AddEntrants(Action, wire="add-entrants", of_chat=True):
    """Enter newcomers, or bring back those who withdrew or were to skip a round."""

    players: tuple[Newcomer, ...]


class Extend(Action, wire="extend", of_chat=True):
    minutes: int | None = None  # None asks how many.
    table: int | None = None  # Its number. None for all.


class MarkPaid(Action, wire="fee-paid", of_chat=True):
    players: tuple[PlayerId, ...]  # Empty for everyone.
    paid: bool = True
    page: int = 0  # Of the names that are shown afterwards.
    serial: int | None = None  # The sign-up list's, before the first draw.


# Signing up. A serial tells the list from earlier ones.


class OpenSignUp(Action, wire="sign-up", of_chat=True):
    setup: Setup | None = None  # None keeps a list that is open.
    players: tuple[PlayerId, ...] = ()


class Enter(Action, wire="enter", of_chat=True):
    serial: int
    players: tuple[Newcomer, ...] = ()  # Empty asks for their names.
    claim: Claim | None = None


class StrikeOff(Action, wire="strike", of_chat=True):
    serial: int
    player: PlayerId


class TurnNames(Action, wire="names", of_chat=True):
    serial: int


class EntrantNames(Question, wire="entrants", repeatable=True):
    serial: int


class ChangeFormat(Action, wire="format", of_chat=True):
    """Move one setting on to its next usual value."""

    serial: int
    setting: Literal["system", "rounds", "seats", "advance"]


class CancelSignUp(Action, wire="cancel-list", of_chat=True):
    serial: int
    confirmed: bool = False


class CloseSignUp(Action, wire="close-sign-up", of_chat=True):
    serial: int
