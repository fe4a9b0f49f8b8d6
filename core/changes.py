"""Changes to a group rather than to one game. Each is a step at a table, and can be undone.

They are stored as JSON by their tag and field names, with players and games by id.
`core/group_changes.py` applies and reverts them.
"""

from typing import Any

from msgspec import Struct


class Renamed(Struct, frozen=True, tag="renamed"):
    """A player's name changed in every game."""

    player: int
    old: str
    new: str


class Merged(Struct, frozen=True, tag="merged"):
    """A player became one with `heir`, who took these games and accounts."""

    player: int
    heir: int
    old: str
    new: str
    games: tuple[int, ...]
    accounts: tuple[str, ...]
    merged_before: tuple[int, ...]  # Those who had earlier been merged into the player.


class Swapped(Struct, frozen=True, tag="swapped"):
    """In one game, a player's seat, total and result went to `heir`."""

    player: int
    heir: int
    old: str
    new: str
    games: tuple[int]


class HouseRulesSet(Struct, frozen=True, tag="house-rules"):
    """These options were applied to the rules for new games."""

    preset: str | None
    values: dict[str, str]
    old: dict[str, Any]  # The rules before, as `encode_rules` writes them.


class Withdrawn(Struct, frozen=True, tag="withdrawn"):
    """These games were taken out of the history, the statistics and exports."""

    games: tuple[int, ...]


class Imported(Struct, frozen=True, tag="imported"):
    """These games came from one file."""

    games: tuple[int, ...]


class Erased(Struct, frozen=True, tag="erased"):
    """Stands in for a change that named someone who has since been erased. Undo skips it."""


Change = Renamed | Merged | Swapped | HouseRulesSet | Withdrawn | Imported | Erased


def games_of(change: Change) -> tuple[int, ...]:
    """The ids of the games whose results the change alters."""
    return change.games if isinstance(change, Merged | Swapped | Withdrawn | Imported) else ()


def players_of(change: Change) -> tuple[int, ...]:
    """The ids of the players whose names the change holds."""
    if isinstance(change, Merged | Swapped):
        return change.player, change.heir
    return (change.player,) if isinstance(change, Renamed) else ()
