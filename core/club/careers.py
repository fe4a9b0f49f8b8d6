"""How much and how lately a player has played."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True, slots=True)
class Career:
    name: str
    games: int  # Those that are running or had a hand.
    last_played: datetime | None
    retired: bool  # Until they play again.
