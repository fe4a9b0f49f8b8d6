"""Changes to a group rather than to one game. Each is a step at a table, and can be undone.

They are stored as JSON by their tag and field names, with players and games by id.
`core/group_changes.py` applies and reverts them.
"""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar
from zlib import crc32

from msgspec import structs

from core.club.debts import Settlement
from core.club.group_data import NO_DATA, GroupData, Settings, Trait
from core.club.seasons import Season
from core.club.tournament import Adjustment, Fees, Round, Tournament
from core.game.journal import Change, GroupChanged, Redone, Step, Undone, in_force
from core.game.news import News

T = TypeVar("T")


class Renamed(Change, frozen=True, tag="renamed"):
    """A player's name changed in every game."""

    player: int
    old: str
    new: str


class Merged(Change, frozen=True, tag="merged"):
    """A player became one with `heir`, who took these games and accounts."""

    player: int
    heir: int
    old: str
    new: str
    games: tuple[int, ...]
    accounts: tuple[str, ...]
    merged_before: tuple[int, ...]  # Those who had earlier been merged into the player.


class Swapped(Change, frozen=True, tag="swapped"):
    """In one game, a player's seat, total and result went to `heir`."""

    player: int
    heir: int
    old: str
    new: str
    games: tuple[int]


class HouseRulesSet(Change, frozen=True, tag="house-rules"):
    """These options were applied to the rules for new games."""

    preset: str | None
    values: dict[str, str]
    old: dict[str, Any]  # The rules before, as `encode_rules` writes them.


class Withdrawn(Change, frozen=True, tag="withdrawn"):
    """These games were taken out of the history, the statistics and exports."""

    games: tuple[int, ...]


class Imported(Change, frozen=True, tag="imported"):
    """These games came from one file, which also added `data` to the group."""

    games: tuple[int, ...]
    data: GroupData = NO_DATA
    tournaments: tuple[Tournament[int], ...] = ()  # Apart from `data`, as players go by id here.
    settlements: tuple[Settlement[int], ...] = ()  # Likewise.
    replaced: tuple[int, ...] = ()  # Games that it took out, because the file corrected them.
    exchanged: tuple[tuple[int, int], ...] = ()  # Each updated game, and the copy of its old self.
    traits: tuple[Trait[int], ...] = ()
    displaced: tuple[Trait[int], ...] = ()
    removed: tuple[str, ...] = ()  # The seasons, tournaments and settlements that it took out.
    former: Settings | None = None  # What `data.settings` were before.
    renamed: tuple[Renamed, ...] = ()

    def reversed(self) -> "Imported":
        """What undoing it does to the games, the settings and the players."""
        return Imported(
            games=self.replaced,
            data=GroupData(settings=self.former),
            replaced=self.games,
            exchanged=self.exchanged,
            traits=self.displaced,
            displaced=self.traits,
            renamed=tuple(Renamed(each.player, each.new, each.old) for each in self.renamed),
        )


class TournamentStarted(Change, frozen=True, tag="tournament"):
    """A tournament began, with its first round drawn."""

    tournament: Tournament[int]
    organiser: str = ""  # An account, if not that of the step's author.


class RoundDrawn(Change, frozen=True, tag="round"):
    """A tournament's next round was drawn, or its latest was drawn again."""

    tournament: str  # Its id, as in the changes below.
    number: int
    drawn: Round[int]
    replaced: tuple[int, ...] = ()  # The unplayed games of the old draw, which leave the history.


class EntrantsAdded(Change, frozen=True, tag="entered"):
    """These players or pairs are in a tournament's coming draws, for the first time or again."""

    tournament: str
    players: tuple[int, ...]


class EntrantSkips(Change, frozen=True, tag="skips"):
    """A player or a pair is left out of the round with this number."""

    tournament: str
    player: int
    number: int


class EntrantWithdrew(Change, frozen=True, tag="withdrew"):
    """A player or a pair takes no part in a tournament's coming rounds."""

    tournament: str
    player: int


class TournamentTitled(Change, frozen=True, tag="titled"):
    """A tournament was given a title."""

    tournament: str
    title: str


class Adjusted(Change, frozen=True, tag="adjusted"):
    """An entrant was given a penalty or a bonus."""

    tournament: str
    adjustment: Adjustment[int]


class FeesSet(Change, frozen=True, tag="fees"):
    """A tournament's fee or prizes changed."""

    tournament: str
    fees: Fees
    rules: dict[str, str]  # Those that change with them: the currency.


class FeeMarked(Change, frozen=True, tag="fee-marked"):
    """These entrants' fees were marked as paid, or as not paid."""

    tournament: str
    players: tuple[int, ...]
    paid: bool


class ClockExtended(Change, frozen=True, tag="extended"):
    """Tables of a round got more time. The same step changes their games' `minutes`."""

    tournament: str
    minutes: int


class TournamentEnded(Change, frozen=True, tag="tournament-ended"):
    """A tournament was stopped before its last round was over."""

    tournament: str


class SeasonStarted(Change, frozen=True, tag="season-started"):
    """A season began, which `ended` the one before if that was still running."""

    season: Season
    ended: Season | None = None


class SeasonEnded(Change, frozen=True, tag="season-ended"):
    """The running season ended."""

    season: Season


class SeasonEdited(Change, frozen=True, tag="season-edited"):
    """A season was given another name, other dates or other points."""

    season: Season
    old: Season


class DebtsPaid(Change, frozen=True, tag="paid"):
    """These debts were marked as paid."""

    settlements: tuple[Settlement[int], ...]


class Erased(Change, frozen=True, tag="erased"):
    """Stands in for a change that named someone who has since been erased. Undo skips it."""


TournamentUpdate = (
    RoundDrawn
    | EntrantsAdded
    | EntrantSkips
    | EntrantWithdrew
    | TournamentTitled
    | Adjusted
    | FeesSet
    | FeeMarked
    | ClockExtended
    | TournamentEnded
)
TournamentChange = TournamentStarted | TournamentUpdate
SeasonChange = SeasonStarted | SeasonEnded | SeasonEdited
AnyChange = (
    Renamed
    | Merged
    | Swapped
    | HouseRulesSet
    | Withdrawn
    | Imported
    | TournamentChange
    | SeasonChange
    | DebtsPaid
    | Erased
)


def games_of(change: Change) -> tuple[int, ...]:
    """The ids of the games whose results the change alters. An import alters none: it adds them."""
    return change.games if isinstance(change, Merged | Swapped | Withdrawn) else ()


def players_of(change: Change) -> tuple[int, ...]:
    """The ids of the players whose names the change holds."""
    if isinstance(change, Merged | Swapped):
        return change.player, change.heir
    return (change.player,) if isinstance(change, Renamed) else ()


def is_of_tournament(news: News) -> bool:
    """Whether it is the news of a change to a tournament, or of its undo or redo."""
    return isinstance(news.change, TournamentChange)


def tournaments_begun(change: Change) -> tuple[Tournament[int], ...]:
    """The tournaments that the change starts, or brings from a file."""
    if isinstance(change, Imported):
        return change.tournaments
    return (change.tournament,) if isinstance(change, TournamentStarted) else ()


def tournaments_of(changes: Iterable[Change]) -> dict[str, Tournament[int]]:
    """The tournaments that these changes add up to, by id, oldest first."""
    held: dict[str, Tournament[int]] = {}
    for change in changes:
        held = kept(held, change) | {each.id: each for each in tournaments_begun(change)}
        if isinstance(change, TournamentUpdate) and change.tournament in held:
            held[change.tournament] = _updated(held[change.tournament], change)
    return held


def _updated(held: Tournament[int], change: TournamentUpdate) -> Tournament[int]:
    match change:
        case RoundDrawn(_, number, drawn):
            return held.with_round(drawn, number)
        case EntrantsAdded(_, players):
            withdrawn = tuple(player for player in held.withdrawn if player not in players)
            skips = tuple(skip for skip in held.skips if skip[0] not in players)
            return structs.replace(held.with_players(*players), withdrawn=withdrawn, skips=skips)
        case EntrantSkips(_, player, number):
            return structs.replace(held.with_players(player), skips=(*held.skips, (player, number)))
        case EntrantWithdrew(_, player):
            return structs.replace(held.with_players(player), withdrawn=(*held.withdrawn, player))
        case TournamentTitled(_, title):
            return structs.replace(held, title=title)
        case Adjusted(_, adjustment):
            adjustments = (*held.adjustments, adjustment)
            return structs.replace(held.with_players(adjustment.player), adjustments=adjustments)
        case FeesSet(_, fees, rules):
            return structs.replace(held, fees=fees, rules=held.rules | rules)
        case FeeMarked(_, players, paid):
            others = tuple(player for player in held.paid if player not in players)
            marked = others + players if paid else others
            return structs.replace(held.with_players(*players), paid=marked)
        case TournamentEnded():
            return structs.replace(held, ended=True)
        case ClockExtended():
            return held


def seasons_of(change: Change) -> tuple[Season, ...]:
    """The seasons that the change starts, ends or edits, as it leaves them."""
    if isinstance(change, Imported):
        return change.data.seasons
    if isinstance(change, SeasonStarted) and change.ended:
        return change.ended, change.season
    return (change.season,) if isinstance(change, SeasonChange) else ()


def kept(items: dict[str, T], change: Change) -> dict[str, T]:
    """Those of these seasons, tournaments or settlements, by id, that the change leaves in."""
    removed = change.removed if isinstance(change, Imported) else ()
    return {key: item for key, item in items.items() if key not in removed} if removed else items


def edits_of(steps: Sequence[Step]) -> dict[str, tuple[int, ...]]:
    """By the id of a season, tournament or settlement, a mark for each step that altered it.

    An undo or a redo is an edit too. An import brings the marks that its copy had.
    """
    standing, made = {step.id for step in in_force(steps)}, dict[int, Change]()
    edits: dict[str, tuple[int, ...]] = {}
    for step in steps:
        match step.entries[0]:
            case GroupChanged(change):
                made[step.id] = change
            case Undone(target) | Redone(target):
                change = made[target]
        if isinstance(change, Imported):
            edits.update(change.data.edits if step.id in standing else ())
            continue
        keys = [str(season.id) for season in seasons_of(change)]
        keys += [held.id for held in tournaments_begun(change)]
        keys += [change.tournament] if isinstance(change, TournamentUpdate) else []
        keys += [paid.id for paid in change.settlements] if isinstance(change, DebtsPaid) else []
        for key in keys:
            edits[key] = (*edits.get(key, ()), crc32(f"{step.at} {step.id}".encode()))
    return edits
