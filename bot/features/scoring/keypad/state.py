"""An open keypad: the hand so far, and what it asks next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from bot.engine import Context
from bot.features.scoring import draft
from bot.features.scoring.actions import Page
from bot.features.scoring.draft import KeypadState, Tap
from core import Hand, Rules
from core.game.cards import ACE, JOKER, KING, Card, values_in_hand
from core.game.hand import CLOSED, SAT_OUT
from core.game.state import ScoredHand

CARDS = (*map(Card, range(ACE, KING + 1)), JOKER)  # A stored tally names a card by its place here.


@dataclass(frozen=True, slots=True)
class Keypad:
    context: Context
    state: KeypadState
    past: ScoredHand | None  # The hand being corrected.
    hand: Hand
    tap: Tap | None = None  # The tap being handled, while edits are scarce.

    @classmethod
    def current(cls, context: Context) -> Self | None:
        state = context.state.get(KeypadState)
        if not state or state.game != context.table.game_id:
            return None
        past = next((hand for hand in context.game.hands if hand.index == state.fixing), None)
        return cls(context, state, past, past.hand if past else draft.load(context))

    @classmethod
    def open(cls, context: Context, past: ScoredHand | None) -> Self:
        """Open the keypad, or resume one that is open for this hand without the sender's sum."""
        current = cls.current(context)
        if current and current.past == past:
            return current.with_terms([])
        fixing, serial = past.index if past else None, context.serial
        state = KeypadState(context.table.game_id, fixing, opened=serial, serial=serial)
        state = replace(state, nobody_closed=draft.nobody_closed(context))
        if past:
            return cls(context, state, past, past.hand).asking_next()
        half = draft.load(context)
        return cls(context, state, None, half).taking(half).asking_next()

    @property
    def number(self) -> int:
        """The number of the hand."""
        return self.past.number if self.past else len(self.context.game.hands) + 1

    @property
    def player(self) -> str:
        """Whose count is being asked for, if anyone's."""
        return self.context.roster.name(self.state.player) if self.state.player else ""

    @property
    def missing(self) -> list[str]:
        return draft.missing(self.context.game, self.hand)

    @property
    def has_usual_keys(self) -> bool:
        """Whether it is on the first page of counts, whose keys are the same for every player."""
        return self.state.page is Page.LOW and not self.state.unopened

    @property
    def terms(self) -> list[str]:
        """The sender's own tally, so that two people who count one hand do not double it."""
        return self.state.tallies.get(self.context.sender.account, [])

    def with_state(self, **changes: Any) -> Self:
        return replace(self, state=replace(self.state, **changes))

    def with_terms(self, terms: list[str]) -> Self:
        return self.with_state(tallies=self.state.tallies | {self.context.sender.account: terms})

    def with_closer(self, closer: str | None) -> Self:
        """With this closer, or none, in place of any chosen before."""
        hand = self.hand
        scores = {p: score for p, score in hand.scores.items() if p not in hand.zeros}
        closed = {closer: CLOSED} if closer else {}
        hand = Hand(scores | closed, closer, hand.in_hand and bool(closer))
        return replace(self, hand=hand).with_state(nobody_closed=not closer)

    def with_scores(self, part: Hand) -> Self:
        answered = (*self.state.answered, *map(self.context.id_of, part.scores))
        return replace(self, hand=self.hand.updated(part)).with_state(answered=answered)

    def taking(self, typed: Hand) -> Self:
        """With these typed counts among its answers, so that they can be taken back."""
        counted = (self.context.id_of(p) for p in typed.scores if p not in typed.zeros)
        return self.with_state(answered=(*self.state.answered, *counted))

    def without_last_answer(self) -> Self | None:
        """With its latest answer taken back and asked for again, or None if it has no answer."""
        hand, names = self.hand, map(self.context.roster.name, self.state.answered)
        if given := [player for player in names if player in hand.scores]:
            *earlier, last = given
            scores = {player: score for player, score in hand.scores.items() if player != last}
            closer = hand.named_closer if hand.named_closer in scores else None
            keypad = replace(self, hand=Hand(scores, closer, hand.in_hand))
            answered = tuple(map(self.context.id_of, earlier))
            return keypad.with_state(answered=answered).asking(Page.LOW, last)
        if self.state.page in (Page.OFFERS, Page.CLOSER):
            return None
        return self.with_closer(None).with_state(nobody_closed=False).asking(Page.CLOSER)

    def asking(self, page: Page, player: str = "") -> Self:
        """Moved on to a new question, which makes the keys of the previous one out of date."""
        counts_cards = isinstance(self.context.game.rules.unopened, str)
        return self.with_state(
            serial=self.context.serial,
            page=page,
            player=self.context.id_of(player) if player else None,
            unopened=counts_cards and self.hand.scores.get(player, SAT_OUT).unopened,
            tallies={},
            told=None,
        )

    def asking_next(self) -> Self:
        if self.past:
            return self.asking(Page.PLAYERS)
        if self.context.game.offers:
            return self.asking(Page.OFFERS)
        if not self.hand.zeros and not self.state.nobody_closed:
            return self.asking(Page.CLOSER)
        return self.asking(Page.LOW, self.missing[0]) if self.missing else self.asking(Page.PLAYERS)


def tally(terms: Sequence[str], rules: Rules) -> tuple[int, str]:
    """The sum so far, and how it was made. A term is a step `+5`, a digit `d4` or a card `c12`."""
    parts: list[tuple[str, int]] = []
    typing = False
    for term in terms:
        if term[0] == "d":
            digits = (parts.pop()[0] if typing else "") + term[1]
            parts.append((digits, int(digits)))
        elif term[0] == "c":
            card = CARDS[int(term[1:])]
            parts.append((str(card), card.value(rules)))
        else:
            parts.append((term.lstrip("+"), int(term)))
        typing = term[0] == "d"
    text = "+".join(shown for shown, _ in parts).replace("+-", "-")
    total = sum(value for _, value in parts)
    if len(terms) == 1 and terms[0][0] == "c":
        [total] = values_in_hand([card], rules)
    return total, "" if text == str(total) else text
