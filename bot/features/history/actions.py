from dataclasses import dataclass
from typing import Literal

from bot.engine import Action, PlayerId, Question
from core.club.periods import Period, SeasonId
from core.club.ranking import Order
from core.club.seasons import NO_LEAGUE, League

Tab = Literal["sheet", "text", "chart", "log"]
Detail = Literal["name", "dates", "points"]  # What can be changed about a season.


@dataclass(frozen=True)
class ShowStandings(Action, wire="standings"): ...


@dataclass(frozen=True)
class ShowTotal(Action, wire="total"):
    player: PlayerId


@dataclass(frozen=True)
class ShowSheet(Action, wire="sheet"):
    number: int | None = None  # By default the table's own game, or else the group's newest.
    tab: Tab = "sheet"


@dataclass(frozen=True)
class ShowGame(Action, wire="game"):
    game: int  # Its id, which unlike its number never shifts.
    tab: Tab = "sheet"
    editable: bool = True  # It has the buttons that change the game.
    last: int | None = None  # How many of the hands, or of the log's steps, the page goes up to.


@dataclass(frozen=True)
class ShowHistory(Action, wire="history"):
    newest: int | None = None  # The number of the game at the top of the page.
    players: tuple[PlayerId, ...] = ()
    period: Period = "all"


@dataclass(frozen=True)
class ShowStats(Action, wire="stats"):
    """One player's record, with a head to head for two, or the group's records for none."""

    players: tuple[PlayerId, ...] = ()
    or_records: bool = False  # Show the group's records if the player has finished no game.
    period: Period = "all"


@dataclass(frozen=True)
class ShowLeaderboard(Action, wire="rank"):
    period: Period | None = None  # By default the running season, or else all time.
    order: Order | None = None  # By default a league's points, or else wins.
    page: int = 0


@dataclass(frozen=True)
class ShowReview(Action, wire="review"):
    period: Period = "year"


@dataclass(frozen=True)
class PostSeason(Action, wire="post-season"):
    """A season's whole table, for everyone in the chat."""

    season: SeasonId


@dataclass(frozen=True)
class ChoosePeriod(Action, wire="periods"):
    page: int = 0


@dataclass(frozen=True)
class ShowSeasons(Action, wire="seasons"):
    page: int = 0


@dataclass(frozen=True)
class AskForSeason(Action, wire="ask-season"):
    season: SeasonId | None = None  # None asks for a new one's name.
    detail: Detail = "name"


@dataclass(frozen=True)
class SeasonAnswer(Question, wire="season-name"):
    season: SeasonId | None = None
    detail: Detail = "name"


@dataclass(frozen=True)
class StartSeason(Action, wire="start-season"):
    name: str
    confirmed: bool = False  # It may end the running one.
    league: League = NO_LEAGUE


@dataclass(frozen=True)
class ShowSeason(Action, wire="season"):
    season: SeasonId


@dataclass(frozen=True)
class EditSeason(Action, wire="edit-season"):
    season: SeasonId
    detail: Detail
    text: str  # As it was typed.


@dataclass(frozen=True)
class EndSeason(Action, wire="end-season"):
    season: SeasonId


@dataclass(frozen=True)
class ListImports(Action, wire="imports"):
    page: int = 0


@dataclass(frozen=True)
class RemoveImport(Action, wire="remove-import"):
    step: int
    confirmed: bool = False
