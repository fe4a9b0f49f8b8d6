"""Reads a journal from outside, trusting none of it. What passes can always be replayed."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from core import journal, moves
from core.codec import Json, decode_entry
from core.errors import BadJournal, Refusal
from core.game import MAX_PLAYERS
from core.hand import Hand
from core.journal import MAX_STEPS, Author, Entry, Step
from core.names import fold, printable, valid_name
from core.rules import MAX_COUNT, MAX_HANDS

_FAULTS = (Refusal, LookupError, TypeError, ValueError, AttributeError, OverflowError)


def decode_journal(data: Any) -> tuple[Step, ...]:
    """The steps that `encode_journal` wrote, or a `BadJournal` that names the faulty one."""
    # Ending and voiding always work, so a game may hold two steps past the limit.
    if not isinstance(data, list) or not 0 < len(data) <= MAX_STEPS + 2:
        raise BadJournal(1)
    audit = _Audit()
    for number, item in enumerate(data, 1):
        try:
            audit.add(number, item)
        except _FAULTS:
            raise BadJournal(number) from None
    if not audit.done:
        raise BadJournal(len(data))
    return tuple(audit.steps)


@dataclass(frozen=True, slots=True)
class _Shape:
    """What the next step may refer to."""

    seats: frozenset[str] = frozenset()
    hands: tuple[frozenset[str], ...] = ()  # Who was seated at each hand.
    deleted: frozenset[int] = frozenset()


class _Audit:
    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.names: dict[str, str] = {}
        self.spellings: dict[str, str] = {}
        self.done: list[tuple[int, _Shape]] = []
        self.undone: list[tuple[int, _Shape]] = []
        self.voids: set[int] = set()  # Any table may void a game, so these are undone in any order.

    def name(self, text: str) -> str:
        if text not in self.spellings:
            name = valid_name(text)
            self.spellings[text] = self.names.setdefault(fold(name), name)
        return self.spellings[text]

    def add(self, number: int, data: Json) -> None:
        at = datetime.fromisoformat(data["at"])
        _require(data["step"] == number and at >= journal.UNDATED and at.year < 9999)
        _require(0 < len(data["entries"]) <= 2)
        author = Author(printable(data["by"][:64]), printable(data.get("account", "")[:64]))
        entries = tuple(decode_entry(entry, self.name) for entry in data["entries"])
        match entries:
            case (journal.Undone(int(step)) | journal.Redone(int(step)),) if step in self.voids:
                pass
            case (journal.Undone(int(step)),):
                _require(self.done[-1][0] == step)
                self.undone.append(self.done.pop())
            case (journal.Redone(int(step)),):
                _require(self.undone[-1][0] == step)
                self.done.append(self.undone.pop())
            case (journal.Cancelled(),) if self.done:
                self.voids.add(number)
            case _:
                _require(bool(self.done) or number == 1)
                shape = self.done[-1][1] if self.done else _Shape()
                for entry in entries:
                    shape = _after(shape, entry)
                self.done.append((number, shape))
                self.undone.clear()
        self.steps.append(Step(number, at, author, entries))


def _after(shape: _Shape, entry: Entry) -> _Shape:
    _require(isinstance(entry, journal.Started) != bool(shape.seats))
    match entry:
        case journal.Started(players, rules):
            return _Shape(frozenset(moves.start(players, rules).players))
        case journal.Played(Hand() as hand):
            _check_hand(hand, shape.seats)
            _require(len(shape.hands) - len(shape.deleted) < MAX_HANDS)
            return _Shape(shape.seats, (*shape.hands, shape.seats), shape.deleted)
        case journal.Corrected(int(index), hand):
            _require(0 <= index < len(shape.hands) and index not in shape.deleted)
            if hand is None:
                return replace(shape, deleted=shape.deleted | {index})
            _check_hand(hand, shape.hands[index])
        case journal.Joined(player, int(total), bool()):
            shape = replace(shape, seats=shape.seats | {player})
            _require(len(shape.seats) <= MAX_PLAYERS and abs(total) < 10**8)
        case journal.Reseated(players):
            _require(sorted(players) == sorted(shape.seats))
        case journal.Reentered() | journal.Declined() | journal.Left() | journal.DealerChosen():
            _require(entry.player in shape.seats)
        case _:
            _require(isinstance(entry, journal.RulesChanged | journal.Ended))
    return shape


def _check_hand(hand: Hand, seats: frozenset[str]) -> None:
    _require(hand.scores.keys() <= seats)
    _require(sum(score.played for score in hand.scores.values()) >= 2)
    for score in hand.scores.values():
        for number in (score.count, score.flat):
            _require(number is None or (type(number) is int and 0 <= number <= MAX_COUNT))
        _require(not score.unopened or bool(score.count) or score.flat is not None)
    _require(hand.named_closer is None or hand.named_closer in hand.zeros)


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError
