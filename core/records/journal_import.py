"""Reads a journal from outside, trusting none of it. What passes can always be replayed."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from core import moves
from core.errors import BadJournal, Refusal
from core.game import journal
from core.game.hand import Hand
from core.game.journal import MAX_STEPS, Author, Entry, Step
from core.game.names import fold, printable, valid_name, valid_names
from core.game.notes import valid_note
from core.game.pairs import Pair
from core.game.rules import MAX_COUNT, MAX_HANDS, is_whole
from core.game.state import MAX_PLAYERS
from core.records.codec import Json, decode_entry

_MALFORMED = (Refusal, LookupError, TypeError, ValueError, AttributeError, OverflowError)


def decode_journal(data: Any) -> tuple[Step, ...]:
    """The steps that `encode_journal` wrote, or a `BadJournal` that names the faulty one."""
    # Ending and cancelling always work, so a game may hold two steps past the limit.
    if not isinstance(data, list) or not 0 < len(data) <= MAX_STEPS + 2:
        raise BadJournal(1)
    reader = _Reader()
    for number, item in enumerate(data, 1):
        try:
            reader.add(number, item)
        except _MALFORMED:
            raise BadJournal(number) from None
    if not (reader.done or journal.ever_scored(reader.steps)):
        raise BadJournal(len(data))
    return tuple(reader.steps)


@dataclass(frozen=True, slots=True)
class _Known:
    """The players and hands so far, which are all that the next step may refer to."""

    seats: frozenset[str] = frozenset()
    hands: tuple[frozenset[str], ...] = ()  # Who was seated at each hand.
    deleted: frozenset[int] = frozenset()
    totalled: bool = False  # Only a date or a note can follow final totals.

    def seats_at(self, index: int) -> frozenset[str]:
        _require(is_whole(index) and index >= 0 and index not in self.deleted)
        return self.hands[index]

    def with_hand(self, hand: Hand, seats: frozenset[str]) -> "_Known":
        _check_hand(hand, seats)
        _require(len(self.hands) - len(self.deleted) < MAX_HANDS)
        return _Known(self.seats, (*self.hands, seats), self.deleted)


class _Reader:
    """Decodes steps in order, and checks each against those before it."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.names: dict[str, str] = {}
        self.spellings: dict[str, str] = {}
        self.done: list[tuple[int, _Known]] = []
        self.undone: list[tuple[int, _Known]] = []
        # Any table may cancel or restore a game, so these steps are undone in any order.
        self.cancellations: set[int] = set()
        self.known_after: dict[int, _Known] = {}  # By step, for a rewind to go back to.
        self.rewinds = 0

    def seat(self, data: str | list[str]) -> str:
        if isinstance(data, list):
            first, second = map(self.name, data)
            return Pair.of(first, second)
        return self.name(data)

    def name(self, text: str) -> str:
        if text not in self.spellings:
            name = valid_name(text)
            self.spellings[text] = self.names.setdefault(fold(name), name)
        return self.spellings[text]

    def add(self, number: int, data: Json) -> None:
        at = datetime.fromisoformat(data["at"])
        _require(data["step"] == number and at >= journal.UNDATED and at.year < 9999)
        _require(0 < len(data["entries"]) <= 3)
        author = Author(printable(data["by"][:64]), printable(data.get("account", "")[:64]))
        entries = tuple(decode_entry(entry, self.seat) for entry in data["entries"])
        match entries:
            case (journal.Undone(int(step)) | journal.Redone(int(step)),) if (
                step in self.cancellations
            ):
                pass
            case (journal.Undone(int(step)),):
                _require(self.done[-1][0] == step)
                self.undone.append(self.done.pop())
            case (journal.Redone(int(step)),):
                _require(self.undone[-1][0] == step)
                self.done.append(self.undone.pop())
            case (journal.Rewound(int(step)),) | (journal.Rewound(int(step)), journal.Ended()):
                self.rewinds += 1
                _require(self.rewinds <= journal.MAX_REWINDS)
                self.done.append((number, self.known_after[step]))
                self.undone.clear()
            case (journal.Cancelled() | journal.Restored(),) if self.done:
                self.cancellations.add(number)
            case _:
                _require(bool(self.done) or number == 1)
                known = self.done[-1][1] if self.done else _Known()
                for entry in entries:
                    known = _after(known, entry)
                self.done.append((number, known))
                self.undone.clear()
        if self.done:
            self.known_after[number] = self.done[-1][1]
        self.steps.append(Step(number, at, author, entries))


def _after(known: _Known, entry: Entry) -> _Known:
    _require(isinstance(entry, journal.Started) != bool(known.seats))
    _require(not known.totalled or isinstance(entry, journal.Dated | journal.Noted))
    match entry:
        case journal.Started(players, rules):
            return _Known(frozenset(moves.start(players, rules).players))
        case journal.Played(Hand() as hand):
            return known.with_hand(hand, known.seats)
        case journal.Inserted(before, Hand() as hand):
            return known.with_hand(hand, known.seats_at(before))
        case journal.Corrected(index, hand):
            seats = known.seats_at(index)
            if hand is None:
                return replace(known, deleted=known.deleted | {index})
            _check_hand(hand, seats)
        case journal.ReenteredLate(player, corrected) if corrected:
            for index, hand in corrected.items():
                _check_hand(hand, known.seats_at(index))
                _require(player in hand.scores)
        case journal.Penalised(player, points):
            _require(player in known.seats and is_whole(points) and abs(points) <= MAX_COUNT)
        case journal.Joined(player, int(total), bool()):
            known = replace(known, seats=frozenset(valid_names(known.seats | {player})))
            _require(len(known.seats) <= MAX_PLAYERS and abs(total) < 10**8)
        case journal.Totalled(totals):
            _require(not known.hands and totals.keys() == known.seats)
            _require(all(is_whole(t) and abs(t) <= journal.MAX_TOTAL for t in totals.values()))
            return replace(known, totalled=True)
        case journal.Reseated(players):
            _require(sorted(players) == sorted(known.seats))
        case journal.Reentered() | journal.Declined() | journal.Left() | journal.DealerChosen():
            _require(entry.player in known.seats)
        case journal.LastRound(int(hands)):
            _require(0 < hands <= MAX_HANDS + MAX_PLAYERS)
        case journal.Dated(at):
            _require(at > journal.UNDATED and at.year < 9999)
        case journal.Noted(str(text)):
            _require(valid_note(text) == text)
        case _:
            _require(isinstance(entry, journal.RulesChanged | journal.Ended | journal.Restored))
    return known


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
