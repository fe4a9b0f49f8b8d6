"""A half-entered hand that was left for hours is shown before anything is added to it."""

from dataclasses import replace
from datetime import timedelta

from bot.engine import Choice, Context, Effects, Router, Save, Send, ShowBoard
from bot.features.scoring import actions, draft
from bot.features.scoring.keypad.state import Keypad
from bot.features.scoring.keypad.view import view
from bot.render.hands import draft_lines

_STALE_AFTER = timedelta(hours=3)

router = Router()


def ask_if_stale(context: Context, scores: actions.EnterScores | None = None) -> Send | None:
    """The question, if the draft is that old. Either answer goes on to enter `scores`, if given."""
    stored, half, say = context.state.get(draft.Draft), draft.load(context), context.say
    if not stored or not half.scores:
        return None
    age = timedelta(seconds=context.table.now.timestamp() - stored.at)
    if age <= _STALE_AFTER:
        return None
    choices = [
        Choice(say(key), replace(scores, keeps_draft=keep) if scores else actions.ResumeDraft(keep))
        for key, keep in (("button-keep-draft", True), ("button-drop-draft", False))
    ]
    lines = draft_lines(say, context.game, half, draft.missing(context.game, half))
    return Send([*lines, "", say("stale-draft", hours=age // timedelta(hours=1))], [choices])


@router.on(actions.ResumeDraft, touches="table")
async def resume_draft(context: Context, action: actions.ResumeDraft) -> Effects:
    if not action.keep:
        return [*draft.DISCARD, ShowBoard(above=[context.say("draft-discarded")])]
    renewed = draft.save(
        context, draft.load(context), draft.messages(context), draft.nobody_closed(context)
    )
    keypad = Keypad.open(context, None)
    return [renewed, Save(keypad.state), view(keypad)] if keypad.missing else [renewed, ShowBoard()]
