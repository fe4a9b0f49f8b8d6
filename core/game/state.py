"""A game as it stands: who is in, who may re-enter, who deals and who won."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import chain
from typing import Literal

from msgspec import Struct

from core.game.hand import Hand
from core.game.rules import Rules

MAX_PLAYERS = 12
Status = Literal["playing", "finished", "abandoned"]


class ScoredHand(Struct, frozen=True):
    """A hand in its game, with the points that it gave and the totals after it."""

    number: int  # As players count it, from 1; deleting an earlier hand lowers it.
    index: int  # From 0, counting deleted hands too, so it never changes. Corrections use it.
    hand: Hand
    points: Mapping[str, int]  # Leaves out whoever did not play.
    totals: Mapping[str, int]  # After the hand, for everyone seated then, in that seat order.
    missed: tuple[str, ...]  # Were out for this hand, until a later correction put them back in.


class Restart(Struct, frozen=True):
    """A total set between hands, by a re-entry or by joining."""

    player: str
    total: int
    after_hand: int
    reentry: bool


class Penalty(Struct, frozen=True):
    """Points given outside a hand, and the total after them."""

    player: str
    points: int
    total: int
    after_hand: int


class Deal(Struct, frozen=True):
    """Who deals: `player`, or the next seat if the deal has `passed` from them.

    The dealer is worked out only when asked for, so a player who re-enters keeps their turn.
    """

    player: str | None = None
    passed: bool = False

    def dealer(self, seats: Sequence[str], among: Sequence[str]) -> str | None:
        """The first of `among` to be reached, going round the seats from where the deal is."""
        start = seats.index(self.player) + self.passed if self.player else 0
        return next((seat for seat in (*seats[start:], *seats[:start]) if seat in among), None)


@dataclass(frozen=True)
class Game:
    """A game at one moment. It never changes: after each step, the table holds a new one."""

    rules: Rules
    seats: tuple[str, ...]
    totals: Mapping[str, int]  # In order of arrival, which a change of seats leaves alone.
    hands: tuple[ScoredHand, ...]
    between_hands: tuple[Restart | Penalty, ...]  # In the order of play.
    left: frozenset[str]
    declined: frozenset[str]
    deal: Deal
    ended: bool
    cancelled: bool
    totals_only: bool = False  # Imported with its final totals, and no hands.
    last_hand: int | None = None  # The number of the hand at which the round or the time is up.
    time_up: datetime | None = None  # Under `minutes`, the first hand recorded from then is last.
    dated: datetime | None = None  # When it was played, if not when it was entered.
    notes: tuple[str, ...] = ()
    # How many games the table had before, so that players take turns at getting a split's odd cent.
    # None if release 1 or 2 started it.
    turn: int | None = 0

    @cached_property
    def restarts(self) -> tuple[Restart, ...]:
        """The re-entries and late joins."""
        return tuple(each for each in self.between_hands if isinstance(each, Restart))

    @cached_property
    def penalties(self) -> tuple[Penalty, ...]:
        """The points given, or taken back, outside the hands."""
        return tuple(each for each in self.between_hands if isinstance(each, Penalty))

    @cached_property
    def playing(self) -> tuple[str, ...]:
        """Those who are in, in seat order."""
        over = self.rules.is_over_limit
        return tuple(p for p in self.seats if p not in self.left and not over(self.totals[p]))

    @property
    def out(self) -> tuple[str, ...]:
        """Those who have reached the limit or left, in seat order."""
        return tuple(player for player in self.seats if player not in self.playing)

    @property
    def dealer(self) -> str | None:
        """Who deals the next hand."""
        return self.deal.dealer(self.seats, self.playing)

    @property
    def highest_in(self) -> int:
        """The total at which a player re-enters or joins."""
        return max((self.totals[player] for player in self.playing), default=0)

    @property
    def leaders(self) -> list[str]:
        """Those in a running game who have the lowest total, unless that is everyone."""
        lowest = min((self.totals[player] for player in self.playing), default=0)
        if self.over or lowest == self.highest_in:
            return []
        return [player for player in self.playing if self.totals[player] == lowest]

    @property
    def hands_to_go(self) -> int | None:
        """How many more hands there will be at most, if the number is fixed."""
        ends = [end for end in (self.rules.hands, self.last_hand) if end is not None]
        return max(0, min(ends) - len(self.hands)) if ends else None

    def reentries(self, player: str) -> int:
        """How many times the player has re-entered."""
        return sum(restart.reentry and restart.player == player for restart in self.restarts)

    def last_hand_of(self, player: str) -> int:
        """The number of the last hand that the player played, or 0."""
        return next((hand.number for hand in reversed(self.hands) if player in hand.points), 0)

    def penalty_points(self, player: str) -> int:
        """What the player has been given outside the hands."""
        return sum(penalty.points for penalty in self.penalties if penalty.player == player)

    def hands_since_scoring(self, player: str) -> tuple[ScoredHand, ...]:
        """The hands since the player's last hand or penalty: for one who is out, those missed."""
        penalised = [p.after_hand for p in self.penalties if p.player == player and p.points > 0]
        since = self.hands[max([self.last_hand_of(player), *penalised]) :]
        return tuple(hand for hand in since if player in hand.totals)

    def bar_to_reentry(self, player: str) -> str | None:
        """Why the player may not re-enter now, or None if they may.

        "in": still playing. "left": left the game. "none": the rules allow no re-entry. "used":
        no re-entry is left. "lapsed": a hand was played since they went out. "declined": they
        said no. "over": the game is over. "alone": one player is left, and `lastchance` is off.
        """
        if player in self.playing:
            return "in"
        if player in self.left:
            return "left"
        if not self.rules.allows_reentry(self.reentries(player)):
            return "used" if self.rules.reentry else "none"
        if self.hands_since_scoring(player):
            return "lapsed"
        if player in self.declined:
            return "declined"
        if self._stopped or not self.playing:
            return "over"
        return "alone" if len(self.playing) == 1 and not self.rules.lastchance else None

    @cached_property
    def offers(self) -> tuple[str, ...]:
        """Those who may re-enter now."""
        return tuple(player for player in self.out if not self.bar_to_reentry(player))

    @property
    def over(self) -> bool:
        """Whether the game has stopped, or fewer than two are in and nobody may re-enter."""
        return self._stopped or (len(self.playing) < 2 and not self.offers)

    @cached_property
    def winners(self) -> tuple[str, ...]:
        """Who won: nobody until the game is over, and several players after a tie."""
        if not self.over or self.cancelled or not (self.hands or self.totals_only):
            return ()
        if self.totals_only:
            return tuple(p for p in self.seats if self.totals[p] == min(self.totals.values()))
        if len(self.playing) == 1:
            return self.playing
        if self.playing:
            contenders = [player for player in self.playing if self.last_hand_of(player)]
        else:
            last = self.hands[-1].points
            contenders = [p for p in self.seats if p in last and p not in self.left]
        lowest = min((self.totals[player] for player in contenders), default=None)
        return tuple(player for player in contenders if self.totals[player] == lowest)

    @property
    def status(self) -> Status:
        """ "playing", "finished" with a winner, or "abandoned" without one."""
        if not self.over:
            return "playing"
        return "finished" if self.winners else "abandoned"

    @property
    def places(self) -> dict[str, int]:
        """Each player's place, best first. Ties share one."""
        ranks = {player: self._rank(player) for player in self.seats}
        ordered = sorted(ranks.values())
        return {p: ordered.index(ranks[p]) + 1 for p in sorted(ranks, key=ranks.__getitem__)}

    def _rank(self, player: str) -> tuple[int, ...]:
        if player in self.winners:
            return (0,)
        if player in self.playing:
            return (1, self.totals[player])
        if player not in self.left:
            return (2, -self.last_hand_of(player), self.totals[player])
        return (3,)

    @cached_property
    def _stopped(self) -> bool:
        peaks = chain(
            (max(hand.totals.values()) for hand in self.hands),
            (penalty.total for penalty in self.penalties),
        )
        first_is_out = self.rules.until == "first" and any(map(self.rules.is_over_limit, peaks))
        return self.ended or self.cancelled or self.hands_to_go == 0 or first_is_out
