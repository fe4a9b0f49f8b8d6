"""What a group has besides its games, as it is exported and imported."""

from msgspec import Struct, structs

from core.club.debts import Settlement, Upgraded
from core.club.seasons import Season
from core.club.tournament_record import TournamentRecord


class GroupData(Struct, frozen=True, omit_defaults=True):
    """Each field is a tuple, and a key at the top of the JSON export unless it is empty.

    `Group.data` fills it for an export. An import keeps what `Group.unknown_data` leaves of it in
    its `changes.Imported`, so that one undo takes it back with the games.
    """

    seasons: tuple[Season, ...] = ()
    tournaments: tuple[TournamentRecord, ...] = ()
    settlements: tuple[Settlement[str], ...] = ()
    upgraded: tuple[Upgraded, ...] = ()  # Only the games whose debts may be open.

    def __bool__(self) -> bool:
        return any(structs.astuple(self))

    def __add__(self, other: "GroupData") -> "GroupData":
        pairs = zip(structs.astuple(self), structs.astuple(other), strict=True)
        return GroupData(*(ours + theirs for ours, theirs in pairs))


NO_DATA = GroupData()
