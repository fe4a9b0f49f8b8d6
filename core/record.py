"""A game's whole journal, as it is stored, exported and imported."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property

from core import journal, moves
from core.codec import Json, encode_entry
from core.errors import BadJournal
from core.game import Game
from core.hand import Hand
from core.hand_validation import check_types
from core.journal import Entry, Step
from core.replay import replay
from core.rules import check_rules, is_whole


@dataclass(frozen=True)
class Record:
    """One game with its whole journal. `Scorekeeper.records` returns these."""

    id: str  # A UUID, the same in every database that the game visits.
    steps: tuple[Step, ...]
    # The keys of its group and table, and its number in the group. Blank until it is stored.
    group: str = ""
    table: str = ""
    number: int = 0

    @cached_property
    def game(self) -> Game:
        """The game that the journal adds up to."""
        game = replay(self.steps)
        if game is None:
            raise BadJournal(1)
        return game

    @property
    def started_at(self) -> datetime:
        """When the game began."""
        return self.steps[0].at


def check_record(record: Record) -> None:
    """Refuse a record that could be stored, but not read back. A program may have built it."""
    players: dict[str, str] = {}
    earlier: dict[int, int] = {}
    for number, step in enumerate(record.steps, 1):
        try:
            for entry in renumbered(step, earlier.__getitem__):
                _check_values(entry)
                if isinstance(entry, journal.Started):
                    players.update((player, player) for player in entry.players)
                elif isinstance(entry, journal.Joined):
                    players[entry.player] = entry.player
                encode_entry(entry, players.__getitem__)  # Fails on a player who has no seat.
        except (LookupError, TypeError):
            raise BadJournal(number) from None
        if earlier.setdefault(step.id, number) != number:
            raise BadJournal(number)
    try:
        _ = record.game
    except (LookupError, ValueError):
        raise BadJournal(len(record.steps)) from None


def _check_values(entry: Entry) -> None:
    match entry:
        case journal.Started(players, rules):
            moves.start(players, rules)
        case journal.RulesChanged(rules):
            check_rules(rules)
        case journal.Played(Hand() as hand) | journal.Corrected(_, Hand() as hand):
            check_types(hand)
        case journal.Played() | journal.GroupChanged():
            raise TypeError(entry)
        case journal.Totalled(totals) if not all(map(is_whole, totals.values())):
            raise TypeError(entry)
        case journal.Joined(_, total) if not is_whole(total):
            raise TypeError(entry)


def timestamp(at: datetime) -> str:
    """The time in UTC, as exports write it."""
    return at.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def encode_journal(steps: Sequence[Step], *, accounts: bool) -> list[Json]:
    """A journal as an export holds it: steps numbered from 1, and players by name."""
    numbers = {step.id: number for number, step in enumerate(steps, 1)}
    encoded = []
    for number, step in enumerate(steps, 1):
        data: Json = {"step": number, "at": timestamp(step.at), "by": step.author.name}
        if accounts and step.author.account:
            data["account"] = step.author.account
        data["entries"] = [encode_entry(e, str) for e in renumbered(step, numbers.__getitem__)]
        encoded.append(data)
    return encoded


def renumbered(step: Step, new_id: Callable[[int], int]) -> tuple[Entry, ...]:
    """The step's entries, with the id that an undo or a redo refers to mapped by `new_id`."""
    first = step.entries[0]
    if isinstance(first, journal.Undone | journal.Redone):
        return (type(first)(new_id(first.step)),)
    return step.entries
