from dataclasses import dataclass

from bot.engine import Action, Context, PlayerId, Question
from bot.engine.permissions import NeedsApproval
from core import Refusal
from core.club.periods import Period, SeasonId
from core.club.ranking import Order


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
    period: Period = "all"


@dataclass(frozen=True)
class ShowLeaderboard(Action, wire="rank", needs=[]):
    period: Period | None = None  # By default the running season, or else all time.
    order: Order = "wins"
    page: int = 0


@dataclass(frozen=True)
class ChoosePeriod(Action, wire="periods", needs=[]):
    page: int = 0


@dataclass(frozen=True)
class ShowSeasons(Action, wire="seasons", needs=[]):
    page: int = 0


async def _by_an_admin(_: Context, action: Action) -> Refusal:
    return NeedsApproval("season-needs-admin", action)


@dataclass(frozen=True)
class AskForSeason(Action, wire="ask-season", needs=[]): ...


@dataclass(frozen=True)
class SeasonName(Question, wire="season-name"): ...


@dataclass(frozen=True)
class StartSeason(Action, wire="start-season", needs=[_by_an_admin]):
    name: str
    confirmed: bool = False  # It may end the running one.


@dataclass(frozen=True)
class EndSeason(Action, wire="end-season", needs=[_by_an_admin]):
    season: SeasonId
