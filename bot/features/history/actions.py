from dataclasses import dataclass
from typing import Literal

from bot.engine import Action, PlayerId

Period = Literal["all", "year", "month", "today"]


@dataclass(frozen=True)
class ShowStandings(Action, wire="standings", needs=[]): ...


@dataclass(frozen=True)
class ShowTotal(Action, wire="total", needs=[]):
    player: PlayerId


@dataclass(frozen=True)
class ShowSheet(Action, wire="sheet", needs=[]):
    number: int | None = None  # By default the table's own game, or else the group's newest.


@dataclass(frozen=True)
class ShowChart(Action, wire="chart", needs=[]):
    number: int | None = None


@dataclass(frozen=True)
class ShowGame(Action, wire="game", needs=[]):
    game: int  # Its id, which unlike its number never shifts.


@dataclass(frozen=True)
class ShowLog(Action, wire="log", needs=[]):
    game: int
    last: int | None = None  # How many of the game's steps the page goes up to.


@dataclass(frozen=True)
class ShowHistory(Action, wire="history", needs=[]):
    newest: int | None = None  # The number of the game at the top of the page.


@dataclass(frozen=True)
class ShowStats(Action, wire="stats", needs=[]):
    """One player's record, with a head to head for two, or the group's records for none."""

    players: tuple[PlayerId, ...] = ()
    or_records: bool = False  # Show the group's records if the player has finished no game.


@dataclass(frozen=True)
class ShowLeaderboard(Action, wire="leaderboard", needs=[]):
    period: Period | None = None
