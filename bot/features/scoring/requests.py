"""Asking in plain words to take something back, or to correct it."""

from bot.engine import Action, Context, Router, Slots, offer, offer_command
from bot.features.scoring import actions, draft
from bot.i18n import lexicon
from core import moves
from core.game import journal

_LARGEST_SLIP = 10  # Up to this, a number that no hand has is still taken for a hand's.

router = Router()


@router.request("undo", change=True)
async def undo(context: Context, _: Slots) -> Action:
    return offer_command(context, context.say("button-undo"), "undo")


@router.request("undo-hand", change=True)
async def undo_hand(context: Context, slots: Slots) -> Action | None:
    """Undo would take back whatever came after the hand, such as a re-entry."""
    hands = journal.hand_steps(context.table.steps)
    is_latest = not context.game.hands or hands[-1].id == context.table.last_step
    if is_latest or draft.load(context).scores:
        return await undo(context, slots)
    return await delete_hand(context, Slots(number=len(context.game.hands)))


@router.request("delete-hand", change=True)
async def delete_hand(context: Context, slots: Slots) -> Action:
    number = moves.hand_at(context.game, slots.number or 0).number
    label = context.say("offer-delete", number=number)
    delete = lexicon.spelling("arguments.fix.delete", context.say.language)
    return offer_command(context, label, "fix", f"{number} {delete}")


router.bare_request("keypad", actions.OpenKeypad())


@router.request("redo", change=True)
async def redo(context: Context, _: Slots) -> Action:
    return offer_command(context, context.say("command-redo"), "redo")


@router.request("mistake", change=True)
async def mistake(context: Context, slots: Slots) -> Action | None:
    say, game = context.say, context.game
    if not game.hands:
        return await undo(context, slots)
    if (slots.number or 0) > max(_LARGEST_SLIP, len(game.hands)):
        return None  # It is a count, in a correction.
    number = moves.hand_at(game, slots.number or len(game.hands)).number
    fix = say("offer-correct", number=number), context.command_line("fix", str(number))
    if slots.number:
        return offer(say("offer"), fix)
    return offer(say("offer"), (say("button-undo"), context.command_line("undo", "")), fix)
