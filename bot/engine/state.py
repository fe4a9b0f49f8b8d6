"""Chat state: what is remembered between inputs. It is saved with each, never only in memory."""

from dataclasses import dataclass
from typing import ClassVar, Literal, TypeVar, dataclass_transform

from msgspec import Struct

from bot.engine import codec
from bot.engine.messages import Person
from core.club.group_data import Settings
from core.records.codec import Json

Scope = Literal["table", "group"]


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class State:
    """A subclass is one kind of state. Its fields are stored by name: a new one needs a default."""

    key: ClassVar[str]
    scope: ClassVar[Scope]

    def __init_subclass__(cls, *, key: str, scope: Scope = "table") -> None:
        cls.key, cls.scope = key, scope
        dataclass(frozen=True)(cls)


S = TypeVar("S", bound=State)


class ChatState(Struct, frozen=True):
    """All the state of a table and its group, as stored. It is never changed in place."""

    group: Json
    table: Json

    def get(self, kind: type[S]) -> S | None:
        data = (self.group if kind.scope == "group" else self.table).get(kind.key)
        return None if data is None else codec.from_json(data, kind)

    def saving(self, value: State) -> "ChatState":
        entry = {value.key: codec.to_json(value)}
        if value.scope == "group":
            return ChatState(self.group | entry, self.table)
        return ChatState(self.group, self.table | entry)

    def dropping(self, *kinds: type[State]) -> "ChatState":
        keys = {kind.key for kind in kinds}
        if keys.isdisjoint(self.group) and keys.isdisjoint(self.table):
            return self
        return ChatState(
            {key: data for key, data in self.group.items() if key not in keys},
            {key: data for key, data in self.table.items() if key not in keys},
        )


class Language(State, key="language", scope="group"):
    code: str


class Lock(State, key="lock"):
    """Present while only the game's starter, linked players and admins may change the table."""


class GroupLock(State, key="lock_all", scope="group"):
    """Present while every table is locked, and the rules, language and names are the admins'."""


class TournamentGames(State, key="tournament_games", scope="group"):
    """The ids of the latest tournament games, by the id of each chat's first table.

    It lets a table know that its game is one of them with no query.
    """

    games: dict[int, list[int]]


class Aside(State, key="aside", scope="group"):
    """The ids of games that typed input passes over, until they are picked up again."""

    games: frozenset[int] = frozenset()


class Approval(Struct, frozen=True):
    action: codec.Encoded
    asker: Person
    digest: str  # Of the change as it was shown. Any other change is not the one approved.


class Approvals(State, key="requests"):
    """The latest requests that wait for an admin's tap, by serial."""

    waiting: dict[int, Approval]


class Choices(State, key="choices"):
    """The actions behind the `Choice` buttons of each recent message, until the next step."""

    sets: dict[int, list[codec.Encoded]]


class Prompt(State, key="prompt"):
    """The open `Ask`. It lasts until it is answered, its asker's next input, or the next step."""

    account: str
    question: codec.Encoded


class RefusedMessage(State, key="refused"):
    """The last message that was refused, which its sender may correct by editing it."""

    message: str
    digest: str


def of_settings(settings: Settings | None) -> dict[type[State], State | None]:
    """Each kind of state that these settings speak of, with its value or None to drop it."""
    kinds: dict[type[State], State | None] = {}
    if settings and settings.language:
        kinds[Language] = Language(settings.language)
    if settings and settings.lock:
        kinds[GroupLock] = GroupLock() if settings.lock == "all" else None
    if settings and settings.lock in ("chat", "off"):
        kinds[Lock] = Lock() if settings.lock == "chat" else None
    return kinds
