from bot.engine import Action
from bot.engine.people import Claim, Newcomer
from bot.parsing.options import Options

NO_OPTIONS = Options(None, {})


class StartGame(Action, wire="new"):
    players: tuple[Newcomer, ...]
    options: Options
    confirmed: bool = False  # It may end the running game.
    discards: bool = False  # That game is cancelled instead, so that nobody wins it.
    claim: Claim | None = None


class StartElsewhere(Action, wire="new-table"):
    """Start a game at a free table of the chat, and leave this table's as it is."""

    start: StartGame
    replaces: bool = True  # The tapped message was a question, and not this table's board.


class Rematch(Action, wire="rematch"):
    options: Options = NO_OPTIONS
    confirmed: bool = False
    discards: bool = False


class AskToEnd(Action, wire="stop"): ...


class EndGame(Action, wire="end"): ...


class EndWithRound(Action, wire="last-round"): ...


class PutAside(Action, wire="aside"):
    then: StartGame | None = None


class PickUp(Action, wire="pick-up"):
    table: int


class CancelGame(Action, wire="cancel"):
    """Void the table's latest game."""


class RestoreGame(Action, wire="restore"):
    game: int


class VoidGame(Action, wire="void"):
    """Void any game of the group."""

    game: int  # Its id: an import could shift its number before the question is answered.
    confirmed: bool = False


# The lobby, where players are gathered by taps. A serial tells it from earlier lobbies.


class OpenLobby(Action, wire="lobby"):
    options: Options | None = None  # None keeps a lobby that is open, for a second tap.


class ToTournament(Action, wire="to-tournament"):
    """Sign those in the lobby up for a tournament instead."""

    serial: int


class StartFromLobby(Action, wire="begin"):
    serial: int
    confirmed: bool = False
    discards: bool = False
