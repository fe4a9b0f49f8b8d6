"""What an action says that it touches. `policy.py` decides from that who may take it."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal[
    "nothing",  # It shows something, or changes only what is the sender's own.
    "start",  # The lobby, or a new game.
    "table",  # The table's game, its draft or its open questions.
    "lock",  # The chat's lock.
    "settings",  # The house rules or the language.
    "link",  # Which account a player is.
    "identity",  # A player's name, or whether they exist.
    "entry",  # A player's place in a tournament.
    "tournament",  # Its field, its draws or its end.
    "final",  # A result that no longer changes.
    "group",  # Anything else of the group's: seasons, imports, its very existence.
]


@dataclass(frozen=True, slots=True)
class Touch:
    kind: Kind
    player: str = ""  # Whose link, identity or entry.
    organiser: str | None = None  # An account, if not that of the chat's latest tournament.
    change: str = ""  # In words, for the request to an admin, if the action takes no step.
