"""What a group has besides its games, as it is exported and imported."""

from collections.abc import Callable
from typing import Annotated, Any, Generic, Literal

from msgspec import Meta, Struct, structs

from core.club.debts import Settlement, Upgraded
from core.club.seasons import Season
from core.club.tournament import P, Q
from core.club.tournament_record import TournamentRecord
from core.game.names import valid_name


class Settings(Struct, frozen=True, omit_defaults=True):
    """A group's settings, or some of them. The core stores only the rules."""

    rules: dict[str, Any] | None = None  # As `encode_rules` writes them.
    language: str | None = None
    lock: Literal["off", "chat", "all"] | None = None


class Trait(Struct, Generic[P], frozen=True, omit_defaults=True):
    """One thing that a group knows of a player. An `owner` is a `link` with more rights."""

    kind: Literal["nickname", "retired", "erased", "link", "owner", "taught"]
    player: P
    word: str = ""  # The nickname, or the word that was taught.
    account: Annotated[str, Meta(max_length=64)] = ""

    def __post_init__(self) -> None:
        names = [self.player, *([self.word] if self.kind in ("nickname", "taught") else [])]
        if any(isinstance(name, str) and valid_name(name) != name for name in names):
            raise ValueError("not a name")

    @property
    def is_private(self) -> bool:
        """Whether it names an account."""
        return self.kind in ("link", "owner", "taught")

    def relabelled(self, label: Callable[[P], Q]) -> "Trait[Q]":
        return Trait(self.kind, label(self.player), self.word, self.account)


class GroupData(Struct, frozen=True, omit_defaults=True):
    """Each field is a key at the top of the JSON export, unless it is empty."""

    seasons: tuple[Season, ...] = ()
    tournaments: tuple[TournamentRecord, ...] = ()
    settlements: tuple[Settlement[str], ...] = ()
    upgraded: tuple[Upgraded, ...] = ()  # Only the games whose debts may be open.
    edits: tuple[tuple[str, tuple[int, ...]], ...] = ()  # As `changes.edits_of` gives them.
    traits: tuple[Trait[str], ...] = ()
    settings: Settings | None = None

    def __bool__(self) -> bool:
        return any(structs.astuple(self))

    def __add__(self, other: "GroupData") -> "GroupData":
        pairs = zip(structs.astuple(self)[:-1], structs.astuple(other), strict=False)
        joined = GroupData(*(ours + theirs for ours, theirs in pairs))
        return structs.replace(joined, settings=self.settings or other.settings)

    @property
    def by_id(self) -> dict[str, Season | TournamentRecord | Settlement[str]]:
        """The seasons, tournaments and settlements."""
        items = {str(season.id): season for season in self.seasons}
        return (
            items | {t.record.id: t for t in self.tournaments} | {s.id: s for s in self.settlements}
        )

    def renamed(self, rename: Callable[[str], str]) -> "GroupData":
        """The same, with each player's name passed through `rename`."""
        return structs.replace(
            self,
            tournaments=tuple(each.renamed(rename) for each in self.tournaments),
            settlements=tuple(each.relabelled(rename) for each in self.settlements),
            traits=tuple(each.relabelled(rename) for each in self.traits),
        )


NO_DATA = GroupData()
