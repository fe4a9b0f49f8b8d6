"""Puts the feature's parts together, and keeps its state and the board in step with the game."""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine import Context, Drop, Router, Save
from bot.features.scoring import (
    corrections,
    draft,
    entering,
    gate,
    repairs,
    replied,
    requests,
    typed,
    undo,
)
from bot.features.scoring.keypad import handlers as keys
from bot.features.scoring.keypad import replies
from bot.features.scoring.keypad.state import Keypad
from core.club import changes
from core.game import journal
from core.records.codec import encode_hand

_ENDS_DRAFT = journal.Played | journal.Started | journal.Ended | journal.Cancelled

router = Router(
    keys.router,
    replies.router,
    typed.router,
    entering.router,
    gate.router,
    replied.router,
    undo.router,
    corrections.router,
    requests.router,
    repairs.router,
)


@router.after_step
def follow_seats(context: Context) -> Sequence[Save]:
    """A swap, or the undoing of a swap or a merge, gives a seat to another player id."""
    change = context.table.news[-1].change
    if isinstance(change, changes.Swapped | changes.Merged):
        return draft.follow_swap(context, change.player, change.heir)
    return ()


@router.after_step
def follow_game(context: Context) -> Sequence[Save | Drop]:
    """Bring the draft and the keypad up to date with whatever has just happened."""
    table = context.table
    of_latest_game = [news for news in table.news if news.steps[0] in table.steps[:1]]
    entries = [news.step.entries[0] for news in of_latest_game]
    if any(isinstance(e, _ENDS_DRAFT) for e in entries):
        return draft.DISCARD
    effects: list[Save | Drop] = []
    stored = context.state.get(draft.Draft)
    if stored and any(isinstance(entry, journal.Left) for entry in entries):
        without_leaver = encode_hand(draft.load(context), context.roster.id)
        effects.append(Save(replace(stored, hand=without_leaver)))
    keypad = Keypad.current(context)
    if keypad and keypad.state.fixing is None and table.running:
        return [*effects, Save(keypad.asking_next().state)]
    return [*effects, Drop(draft.KeypadState)]
