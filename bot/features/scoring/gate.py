"""Asks about an odd hand before it is stored.

The engine runs the gate after every handler, on the hands that its steps added or changed. So it
covers every way of entering or correcting one, and no handler has to call it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import zip_longest

from bot.engine import (
    Action,
    Choice,
    Context,
    Drop,
    Effect,
    Effects,
    Replace,
    Router,
    Save,
    ShowBoard,
    codec,
)
from bot.engine.actions import Confirmed
from bot.engine.builtin import Dismiss
from bot.engine.router import Unconfirmed
from bot.engine.state import RefusedMessage
from bot.features.scoring import actions, draft
from bot.parsing import Typed
from bot.render.hands import doubt_lines
from core import Doubt, Game, doubts
from core.game import journal
from core.game.news import News
from core.game.state import ScoredHand

_NO_NEW_HAND = journal.Undone | journal.Redone | journal.GroupChanged

router = Router()


@dataclass(frozen=True, slots=True)
class _OddHand:
    scored: ScoredHand
    doubts: list[Doubt]
    game: Game  # As it would be with this hand.
    is_next: bool  # Not a correction.
    is_running: bool  # It is of this table's running game.

    @property
    def outcome(self) -> str:
        return str([*self.scored.points.values(), *self.game.totals.values()])

    @property
    def is_copy(self) -> bool:
        """Whether it is probably no new hand at all, rather than one with a slip in it."""
        return self.is_next and self.doubts[0].kind in ("repeat", "totals", "left")


@router.guard
def check_hands(
    context: Context, action: Action, effects: Sequence[Effect], confirmed: str
) -> None:
    typed: Typed | None = getattr(action, "typed", None)
    if (typed and typed.anyway) or isinstance(action, actions.MakeRepair):
        return  # A repair's preview has shown its doubts.
    for news in context.table.news:
        before, after, entry = news.before, news.after, news.step.entries[0]
        if not (before and after) or isinstance(entry, _NO_NEW_HAND):
            continue
        is_next = isinstance(entry, journal.Played)
        for old, new in _changed_hands(before, after):
            nobody_closed = bool(typed and typed.nobody_closed) or (
                is_next and not new.hand.zeros and _nobody_was_chosen(context, action)
            )
            if fresh := _new_doubts(before, old, new, nobody_closed=nobody_closed):
                is_running = not before.over and news.steps[0] in context.table.steps[:1]
                odd = _OddHand(new, fresh, after, is_next, is_running)
                if odd.outcome != confirmed:
                    raise Unconfirmed(partial(_ask, odd, action, typed, effects))
                return


@router.on(actions.DropHand, touches="table")
async def drop_hand(context: Context, action: actions.DropHand) -> Effects:
    board = ShowBoard(above=[context.say("dismissed")])
    return [*draft.DISCARD, board] if action.is_draft else board


def doubts_of(news: News) -> list[tuple[int, Doubt]]:
    """The doubts that a step would raise, each after the number of its hand."""
    before, after = news.before, news.after
    if not (before and after):
        return []
    changed = _changed_hands(before, after)
    return [(new.number, d) for old, new in changed for d in _new_doubts(before, old, new)]


def _new_doubts(
    game: Game, old: ScoredHand | None, new: ScoredHand, *, nobody_closed: bool = False
) -> list[Doubt]:
    known = doubts(game, old.hand, old.number) if old else []
    found = doubts(game, new.hand, new.number, nobody_closed=nobody_closed)
    return [doubt for doubt in found if doubt not in known]


def _changed_hands(before: Game, after: Game) -> list[tuple[ScoredHand | None, ScoredHand]]:
    """Each hand that was added or corrected, after the one that it replaces, if any."""
    if len(after.hands) < len(before.hands):
        return []
    pairs = zip_longest(before.hands, after.hands)
    changed = [(old, new) for old, new in pairs if old is None or old.hand != new.hand]
    # The hands after an inserted one have only moved.
    return [(None, changed[0][1])] if len(after.hands) > len(before.hands) else changed


def _nobody_was_chosen(context: Context, action: Action) -> bool:
    match action:
        case actions.ChooseCloser() | actions.SubmitCounts(actions.CountsForm(sets_closer=True)):
            return True
    return draft.nobody_closed(context)


def _ask(
    odd: _OddHand, action: Action, typed: Typed | None, effects: Sequence[Effect], context: Context
) -> Effects:
    say = context.say
    kept: list[Effect] = []
    is_draft = odd.is_next and not (typed and not draft.missing(context.game, typed.hand))
    if is_draft:  # Its last part is kept with the others, so that no count is given twice.
        said = draft.messages(context)
        if typed:
            said = said | draft.said(context, context.source, typed.hand)
        nobody_closed = bool(typed and typed.nobody_closed) or _nobody_was_chosen(context, action)
        saved = draft.save(
            context, odd.scored.hand, said, nobody_closed and not odd.scored.hand.zeros
        )
        kept = [*(e for e in effects if isinstance(e, Save)), saved, Drop(draft.KeypadState)]
        action = actions.RecordDraft()
    elif source := context.source:  # Editing the message answers the question too.
        kept = [Save(RefusedMessage(source.message, source.digest))]

    confirm = Confirmed(codec.encode(action), odd.outcome)
    if is_draft and not odd.is_copy:
        no = Choice(say("button-change-hand"), actions.OpenKeypad())
    else:
        no = Choice(
            say("button-drop-hand"), actions.DropHand(is_draft) if odd.is_copy else Dismiss()
        )
    yes = Choice(say("button-again"), confirm)
    # A 1 is more often a lone ace than a slip.
    ones = [doubt for doubt in odd.doubts if doubt.kind == "too-low"]
    first, second = (yes, no) if ones == odd.doubts else (no, yes)
    buttons = [[replace(first, style="primary"), second]]
    if ones and odd.is_running:
        rule = context.command_line("rules", "loneace=1")
        buttons.append([Choice(say("button-lone-ace"), replace(confirm, first=rule))])
    return [
        *kept,
        Replace(doubt_lines(say, odd.game, odd.scored, odd.doubts), buttons, role="question"),
    ]
