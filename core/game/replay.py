"""Adds a game up from its journal. Steps were checked when written, so this cannot fail."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import count

from core.game import journal
from core.game.hand import Hand
from core.game.journal import Entry, Step
from core.game.rules import Rules
from core.game.state import Deal, Game, Penalty, Restart, ScoredHand


def replay(steps: Sequence[Step]) -> Game | None:
    """The game after these steps, or None if its start is undone."""
    steps = journal.in_force(steps)
    entries = [entry for step in steps for entry in step.entries]
    if not entries or not isinstance(entries[0], journal.Started):
        return None
    # The latest rules and the corrected hands hold from the very first hand.
    rules = entries[0].rules
    corrections: dict[int, Hand | None] = {}
    for entry in entries:
        if isinstance(entry, journal.RulesChanged):
            rules = entry.rules
        elif isinstance(entry, journal.Corrected):
            corrections[entry.index] = entry.hand
        elif isinstance(entry, journal.ReenteredLate):
            corrections.update(entry.corrected)
    tally = _Tally(entries[0], steps[0].at, rules, corrections)
    for entry, at, index in _as_played(steps):
        tally.add(entry, at, index)
    return tally.game()


def _as_played(steps: Sequence[Step]) -> list[tuple[Entry, datetime, int]]:
    """Each entry with its time and, for a hand, its index, in the order of play.

    What was reported late stands just before the hand that followed it, and takes that hand's time.
    """
    order: list[tuple[Entry, datetime, int]] = []
    indexes = count()
    for step in steps:
        for entry in step.entries:
            index = next(indexes) if isinstance(entry, journal.Played | journal.Inserted) else -1
            if isinstance(entry, journal.Inserted):
                before = entry.before
            elif isinstance(entry, journal.ReenteredLate):
                before = next(iter(entry.corrected))
            else:
                order.append((entry, step.at, index))
                continue
            place = [each for _, _, each in order].index(before)
            order.insert(place, (entry, order[place][1], index))
    return order


class _Tally:
    """The running state of a replay."""

    def __init__(
        self,
        start: journal.Started,
        at: datetime,
        rules: Rules,
        corrections: dict[int, Hand | None],
    ) -> None:
        self.rules = rules
        # The rules in force when each entry was written. A re-entry that they allowed stands,
        # even if re-entries were limited later.
        self.rules_then = start.rules
        self.turn = start.turn
        self.corrections = corrections
        self.seats = list(start.players)
        self.totals = dict.fromkeys(start.players, 0)
        self.hands: list[ScoredHand] = []
        self.between_hands: list[Restart | Penalty] = []
        self.reentries: Counter[str] = Counter()
        self.left: set[str] = set()
        self.declined: set[str] = set()
        self.deal = Deal()
        self.ended = self.cancelled = self.totals_only = False
        self.time_up = at + timedelta(minutes=rules.minutes) if rules.minutes else None
        self.last_hand: int | None = None
        self.dated: datetime | None = None
        self.notes: list[str] = []

    def add(self, entry: Entry, at: datetime, index: int) -> None:
        match entry:
            case journal.Played(hand) | journal.Inserted(_, hand):
                if corrected := self.corrections.get(index, hand):
                    self.score(corrected, index)
                    if self.time_up and at >= self.time_up:
                        self.last_hand = len(self.hands)
            case journal.Penalised(player, points):
                self.totals[player] += points
                penalty = Penalty(player, points, self.totals[player], len(self.hands))
                self.between_hands.append(penalty)
            case journal.Reentered(player):
                if self.rules_then.allows_reentry(self.reentries[player]):
                    self.reenter(player)
            case journal.ReenteredLate(player):
                self.reenter(player)  # The rules that allowed it may have been set after its place.
            case journal.Declined(player):
                self.declined.add(player)
            case journal.Joined():
                self.join(entry)
            case journal.Left(player):
                self.left.add(player)
            case journal.Reseated(players):
                self.seats = list(players)
            case journal.DealerChosen(player):
                self.deal = Deal(player)
            case journal.RulesChanged(rules):
                self.rules_then = rules
            case journal.Ended():
                self.ended = True
            case journal.Totalled(totals):
                self.totals.update(totals)
                self.ended = self.totals_only = True
            case journal.LastRound(hands):
                self.last_hand = hands
            case journal.Dated(played_at):
                self.dated = played_at
            case journal.Noted(text):
                self.notes.append(text)
            case journal.Cancelled():
                self.cancelled = True
            case journal.Restored() | journal.Rewound():
                self.cancelled = False

    def playing(self) -> list[str]:
        over = self.rules.is_over_limit
        return [p for p in self.seats if p not in self.left and not over(self.totals[p])]

    def score(self, hand: Hand, index: int) -> None:
        playing = self.playing()
        self.deal = Deal(self.deal.dealer(self.seats, playing), passed=True)
        points = hand.points(self.rules)
        for player, paid in points.items():
            self.totals[player] += paid
        totals = {player: self.totals[player] for player in self.seats}
        missed = tuple(player for player in playing if player not in hand.scores)
        number = len(self.hands) + 1
        self.hands.append(ScoredHand(number, index, hand, points, totals, missed))
        self.declined.clear()

    def reenter(self, player: str) -> None:
        others = [self.totals[other] for other in self.playing()]
        over = self.rules.is_over_limit(self.totals[player])
        if over and others:
            self.reentries[player] += 1
            self.restart(player, max(others), reentry=True)

    def join(self, entry: journal.Joined) -> None:
        others = [self.totals[other] for other in self.playing()]
        total = max(others) if entry.automatic and others else entry.total
        if entry.player in self.totals:  # Leaving and coming back must not shed points.
            total = max(total, self.totals[entry.player])
        else:
            self.seats.append(entry.player)
        self.left.discard(entry.player)
        self.restart(entry.player, total, reentry=False)

    def restart(self, player: str, total: int, *, reentry: bool) -> None:
        self.totals[player] = total
        self.between_hands.append(Restart(player, total, len(self.hands), reentry))

    def game(self) -> Game:
        return Game(
            rules=self.rules,
            seats=tuple(self.seats),
            totals=self.totals,
            hands=tuple(self.hands),
            between_hands=tuple(self.between_hands),
            left=frozenset(self.left),
            declined=frozenset(self.declined),
            deal=self.deal,
            ended=self.ended,
            cancelled=self.cancelled,
            last_hand=self.last_hand,
            time_up=self.time_up,
            dated=self.dated,
            notes=tuple(self.notes),
            totals_only=self.totals_only,
            turn=self.turn,
        )
