"""Asks about an odd hand before it is stored.

The engine runs the gate after every handler, on the hands that its steps added or changed. So it
covers every way of entering or correcting one, and no handler has to call it.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import zip_longest

from msgspec import structs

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
from bot.render.previews import doubt_lines, preview_lines
from core import Doubt, Game, doubts
from core.game import journal
from core.game.news import News
from core.game.state import ScoredHand

_NO_NEW_HAND = journal.Undone | journal.Redone | journal.GroupChanged

router = Router()


@router.guard
def check_hands(
    context: Context, action: Action, effects: Sequence[Effect], confirmed: str
) -> None:
    typed: Typed | None = getattr(action, "typed", None)
    if (typed and typed.anyway) or isinstance(action, actions.MakeRepair):
        return  # A repair's preview has shown its doubts.
    for news in context.table.news:
        entry = news.step.entries[0]
        nobody_closed = bool(typed and typed.nobody_closed)
        if isinstance(entry, journal.Played) and not entry.hand.zeros:
            nobody_closed |= _nobody_was_chosen(context, action)
        found = [] if isinstance(entry, _NO_NEW_HAND) else doubts_of(news, nobody_closed)
        if found and _outcome(news) != confirmed:
            raise Unconfirmed(partial(_ask, news, found, action, effects, nobody_closed))


@router.on(actions.DropHand, touches="table")
async def drop_hand(context: Context, action: actions.DropHand) -> Effects:
    board = ShowBoard(above=[context.say("dismissed")])
    return [*draft.DISCARD, board] if action.is_draft else board


def doubts_of(news: News, nobody_closed: bool = False) -> list[tuple[int, Doubt]]:
    """The new doubts that a step raises, each after the number of its hand."""
    before, after = news.before, news.after
    if not (before and after):
        return []
    return [
        (new.number, doubt)
        for old, new in _changed_hands(before, after)
        for doubt in doubts(before, new.hand, new.number, nobody_closed=nobody_closed)
        if not (old and doubt in doubts(before, old.hand, old.number))
    ]


def _outcome(news: News) -> str:
    """What a Yes agrees to. If the game has changed by then, the question is asked again."""
    return str([*news.after.totals.values(), len(news.after.hands)]) if news.after else ""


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
    news: News,
    found: list[tuple[int, Doubt]],
    action: Action,
    effects: Sequence[Effect],
    nobody_closed: bool,
    context: Context,
) -> Effects:
    say, entry, kinds = context.say, news.step.entries[0], [doubt.kind for _, doubt in found]
    typed: Typed | None = getattr(action, "typed", None)
    hand = entry.hand if isinstance(entry, journal.Played) else None
    is_copy = hand and kinds[0] in ("repeat", "totals", "left")  # Rather than a hand with a slip.
    kept: list[Effect] = []
    no = Choice(say("button-drop-hand"), actions.DropHand(False) if is_copy else Dismiss())
    if hand and (not typed or draft.missing(context.game, typed.hand)):
        # The draft's last part is kept with the others, so that no count is given twice.
        last = draft.said(context, context.source, typed.hand) if typed else {}
        said = draft.messages(context) | last
        saved = draft.save(context, hand, said, nobody_closed and not hand.zeros)
        kept = [*(e for e in effects if isinstance(e, Save)), saved, Drop(draft.KeypadState)]
        action = actions.RecordDraft()
        change = Choice(say("button-change-hand"), actions.OpenKeypad())
        no = structs.replace(no, action=actions.DropHand(True)) if is_copy else change
    elif source := context.source:  # Editing the message answers the question too.
        kept = [Save(RefusedMessage(source.message, source.digest))]

    confirm = Confirmed(codec.encode(action), _outcome(news))
    yes = Choice(say("button-again"), confirm)
    # A 1 is more often a lone ace than a slip.
    first, second = (yes, no) if set(kinds) == {"too-low"} else (no, yes)
    buttons = [[structs.replace(first, style="primary"), second]]
    if "too-low" in kinds and context.table.running and news.steps[0] in context.table.steps[:1]:
        rule = context.command_line("rules", "loneace=1")
        buttons.append([Choice(say("button-lone-ace"), replace(confirm, first=rule))])
    question = say("ask-repeat" if kinds[0] == "repeat" else "ask-doubt")
    lines = [*doubt_lines(say, found), *preview_lines(say, news), question]
    return [*kept, Replace(lines, buttons, role="question")]
