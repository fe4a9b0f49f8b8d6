"""A chat's tournament is run from its first table, whichever board a button is on."""

from dataclasses import dataclass
from typing import Literal

from bot.engine import Action, Context, PlayerId, Question, State
from bot.engine.people import Claim, Newcomer, may_claim
from bot.engine.permissions import can_edit
from bot.i18n import Refused
from bot.parsing.options import Options
from bot.parsing.tournaments import Asked
from core import Refusal
from core.club.tournament import Format
from core.game.pairs import members


@dataclass(frozen=True)
class Setup:
    """All that is chosen for a tournament besides its players."""

    asked: Asked = Asked(Format())  # noqa: RUF009  It is immutable.
    options: Options = Options(None, {})  # noqa: RUF009


@dataclass(frozen=True)
class TournamentGames(State, key="tournament_games", scope="group"):
    """The ids of the latest tournament games, by the id of each chat's first table.

    It lets a table know that its game is one of them with no query.
    """

    games: dict[int, list[int]]


def is_tournament_game(context: Context) -> bool:
    known = context.state.get(TournamentGames) or TournamentGames({})
    return any(context.table.game_id in ids for ids in known.games.values())


async def _organiser_only(context: Context, _: Action) -> Refusal | None:
    table = context.table
    if await table.group.organiser(table.id) == context.sender.account != "":
        return None
    return Refused("organiser-only") if await table.group.tournaments(table.id) else None


async def _own_or_organiser(context: Context, action: "Withdraw") -> Refusal | None:
    if context.me in members(context.roster.name(action.player)):
        return None
    return await _organiser_only(context, action) and Refused("withdraw-own")


@dataclass(frozen=True)
class StartTournament(Action, wire="tournament", needs=[can_edit, may_claim], of_chat=True):
    players: tuple[Newcomer, ...]
    setup: Setup
    claim: Claim | None = None


@dataclass(frozen=True)
class ShowTournament(Action, wire="tourney", needs=[], of_chat=True): ...


@dataclass(frozen=True)
class ShowMyTable(Action, wire="my-table", needs=[], of_chat=True): ...


@dataclass(frozen=True)
class DrawRound(Action, wire="draw", needs=[_organiser_only], of_chat=True):
    number: int | None = None  # A button's, so that an old one draws nothing.


@dataclass(frozen=True)
class AskWhoWithdraws(Action, wire="who-withdraws", needs=[], of_chat=True):
    page: int | None = None  # None for the first, as a new message.


@dataclass(frozen=True)
class Withdraw(Action, wire="withdraw", needs=[_own_or_organiser], of_chat=True):
    player: PlayerId


@dataclass(frozen=True)
class EndTournament(Action, wire="end-tourney", needs=[_organiser_only], of_chat=True):
    confirmed: bool = False


# Signing up. A serial tells the list from earlier ones.


@dataclass(frozen=True)
class OpenSignUp(Action, wire="sign-up", needs=[can_edit], of_chat=True):
    setup: Setup | None = None  # None keeps a list that is open.
    players: tuple[PlayerId, ...] = ()


async def _may_enter(context: Context, action: "Enter") -> Refusal | None:
    """A lock stops nobody from signing up for themselves."""
    return (
        None if action.players in ((None,), (context.sender,)) else await can_edit(context, action)
    )


@dataclass(frozen=True)
class Enter(Action, wire="enter", needs=[_may_enter, may_claim], of_chat=True):
    serial: int
    players: tuple[Newcomer, ...]
    claim: Claim | None = None


@dataclass(frozen=True)
class StrikeOff(Action, wire="strike", needs=[can_edit], of_chat=True):
    serial: int
    player: PlayerId


@dataclass(frozen=True)
class TurnNames(Action, wire="names", needs=[], of_chat=True):
    serial: int


@dataclass(frozen=True)
class AskForEntrants(Action, wire="ask-entrants", needs=[can_edit], of_chat=True):
    serial: int


@dataclass(frozen=True)
class EntrantNames(Question, wire="entrants", repeatable=True):
    serial: int


@dataclass(frozen=True)
class PickedEntrants(Question, wire="picked-entrants"):
    serial: int


@dataclass(frozen=True)
class ChangeFormat(Action, wire="format", needs=[can_edit], of_chat=True):
    """Move one setting on to its next usual value."""

    serial: int
    setting: Literal["system", "rounds", "seats", "advance"]


@dataclass(frozen=True)
class CloseSignUp(Action, wire="close-sign-up", needs=[can_edit], of_chat=True):
    serial: int
