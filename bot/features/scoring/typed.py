"""Reads typed text as a hand, whole or in part. `entering` takes it from there."""

from contextlib import suppress

from bot.engine import Action, Context, Router
from bot.engine.builtin import Clarify
from bot.engine.suggestions import seated_players
from bot.features.scoring import actions, draft, entering, proposals, reading
from bot.i18n import Refused
from bot.parsing import Unclear, WrongCount
from bot.parsing.guess import Proposal
from bot.render.hands import points_line
from core import Refusal, moves

router = Router()


class OfferOpen(Refused):
    """The scores cannot be taken until a re-entry offer is answered."""


@router.command("hand", suggest=seated_players, clarifies=True, hears_requests=True)
async def parse_hand(context: Context, text: str) -> Action:
    if not text:
        moves.require_running(context.game)
        return actions.OpenKeypad()
    return _parse_scores(context, text)


@router.text
async def parse_plain_text(context: Context, text: str) -> Action | None:
    """Take the text for a hand if it reads as one, or looks like an attempt at one."""
    if not text or context.upload:
        return None
    if context.table.latest and (correction := reading.offer_final_count(context, text)):
        return correction
    try:
        action = _parse_scores(context, text)
    except Refusal as refusal:
        if not reading.is_attempt(context, text):
            return None
        if not (isinstance(refusal, Unclear) and refusal.choices):
            raise
        lines = ((label, context.command_line("hand", meant)) for label, meant in refusal.choices)
        return Clarify(context.say.refusal(refusal), tuple(lines))
    if not isinstance(action, actions.EnterScores):
        return action
    typed = action.typed
    is_whole = not draft.missing(context.game, typed.hand)
    if not (is_whole or context.private or reading.is_attempt(context, text)):
        return None
    return reading.offer_late_count(context, typed) or action


def _parse_scores(context: Context, text: str) -> Action:
    game = context.game
    moves.require_running(game)
    if len(game.playing) < 2:
        raise OfferOpen("answer-offer", players=game.offers)
    try:
        return actions.EnterScores(reading.read_next(context, text), context.source)
    except WrongCount as wrong:
        raise _explained(context, text, wrong) from None
    except Proposal as proposal:
        return proposals.question(context, proposal)


def _explained(context: Context, text: str, wrong: WrongCount) -> Refusal:
    """Too many numbers often mean that someone has only just gone out."""
    game = context.game
    if last := entering.just_recorded(context):
        with suppress(Refusal):
            if (
                reading.read_past(context, text, list(last.hand.scores)).hand.scores
                == last.hand.scores
            ):
                return Refused("already-recorded", number=last.number, points=points_line(last))
    if len(game.playing) < wrong.given <= len(game.playing) + len(game.offers):
        return OfferOpen("reenter-first", reason=context.say.refusal(wrong), players=game.offers)
    return wrong
