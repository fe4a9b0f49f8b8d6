"""Seasons: named stretches of a group's history. A game belongs to the one in which it started."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import count
from typing import Annotated

from msgspec import Meta, Struct, structs

from core.club.league import NO_LEAGUE, League
from core.game.names import MAX_NAME, fold, printable

_Moment = Annotated[datetime, Meta(tz=True)]


class Season(Struct, frozen=True):
    name: str
    started_at: _Moment
    ended_at: _Moment | None = None  # The first moment that is no longer in it.
    ends_at: _Moment | None = None  # The same, where it was set in advance.
    league: League = NO_LEAGUE
    key: int | None = None  # Its `id`, once its start has been moved.

    def __post_init__(self) -> None:
        if not 0 < len(self.name) <= MAX_NAME or self.name != printable(self.name):
            raise ValueError("not a season's name")
        end = self.until or self.started_at
        if not 0 <= self.id < 2**40 or end < self.started_at or end.year >= 9999:
            raise ValueError("not a season's dates")

    @property
    def id(self) -> int:
        """The same in every database. No two seasons of a group start in the same second."""
        return int(self.started_at.timestamp()) if self.key is None else self.key

    @property
    def until(self) -> datetime | None:
        """The first moment that is no longer in it, if that is known."""
        return self.ended_at or self.ends_at

    def dated(self, since: datetime, until: datetime | None, now: datetime) -> "Season":
        """The season with these dates. It has ended if they are past."""
        ended, ends = (until, None) if until and until <= now else (None, until)
        return structs.replace(self, started_at=since, ended_at=ended, ends_at=ends, key=self.id)

    def has(self, moment: datetime) -> bool:
        """Whether a game that started at this moment belongs to it."""
        return self.started_at <= moment and not (self.until and self.until <= moment)


def named(seasons: Iterable[Season], name: str) -> Season | None:
    """The season with this name, whatever its case or accents."""
    return next((season for season in seasons if fold(season.name) == fold(name)), None)


def called(seasons: Sequence[Season], words: str) -> Season | None:
    """The season with this name, or else the latest whose name starts with these words."""
    starting = (s for s in reversed(seasons) if fold(s.name).startswith(f"{fold(words)} "))
    return named(seasons, words) or next(starting, None)


def running(seasons: Iterable[Season]) -> Season | None:
    """The season that has not ended. If an import brought a second one, the later."""
    return max((s for s in seasons if s.ended_at is None), key=lambda s: s.started_at, default=None)


def freely_named(ours: Sequence[Season], theirs: Sequence[Season]) -> tuple[Season, ...]:
    """Their seasons, each with a number after its name if a different season has that name."""
    others = [season for season in ours if all(season.id != each.id for each in theirs)]
    renamed: list[Season] = []
    for season in theirs:
        base = season.name[: MAX_NAME - 5].strip()
        names = (season.name if n == 1 else f"{base} ({n})" for n in count(1))
        free = next(name for name in names if not named([*others, *renamed], name))
        renamed.append(structs.replace(season, name=free))
    return tuple(renamed)
