"""Asking in plain words to take something back, or to correct it."""

from bot.engine import Action, Context, Router, Slots, offer, offer_command
from bot.features.scoring import actions, draft
from core import moves
from core.game import journal

_LARGEST_SLIP = 10  # Up to this, a number that no hand has is still taken for a hand's.

router = Router()


@router.request(
    en="""{undo|revert|rollback} {last|} {one|entry|move|step|},
        {go|take|roll|step} back {one|last|}, take {it|that|last one} off,
        {cancel|delete|remove|scratch|scrap|erase|ignore|strike} {that|this|last} {one|entry|}""",
    it="""{annulla|cancella|annullala|cancellala} {ultima|} {mossa|cosa|inserimento|},
        {torna|vai|passo|} indietro, {togli|elimina|leva} ultima, come non detto""",
    change=True,
)
async def undo(context: Context, _: Slots) -> Action:
    return offer_command(context, context.say("button-undo"), "undo")


@router.request(
    en="""{undo|cancel|delete|remove|scratch|scrap|erase|take back|get rid} {last|previous|that}
        {hand|round|scores}, {last|that} {hand|round} {doesnt|didnt} count""",
    it="""{annulla|cancella|togli|elimina|rimuovi|leva}
        {ultima|ultimi|questa|precedente|prima di|appena|} {mano|giro|punti} {segnata|},
        ultima mano non {vale|conta}""",
    change=True,
)
async def undo_hand(context: Context, slots: Slots) -> Action | None:
    """Undo would take back whatever came after the hand, such as a re-entry."""
    hands = journal.hand_steps(context.table.steps)
    is_latest = not context.game.hands or hands[-1].id == context.table.last_step
    if is_latest or draft.load(context).scores:
        return await undo(context, slots)
    return await delete_hand(context, Slots(number=len(context.game.hands)))


@router.request(
    en="{undo|cancel|delete|remove|scrap|erase} {hand|round} NUMBER",
    it="{annulla|cancella|togli|elimina|rimuovi} mano NUMBER",
    change=True,
)
async def delete_hand(context: Context, slots: Slots) -> Action:
    number = moves.hand_at(context.game, slots.number or 0).number
    label = context.say("offer-delete", number=number)
    return offer_command(context, label, "fix", f"{number} delete")


router.bare_request(
    actions.OpenKeypad(), en="next {hand|round}, keypad", it="{prossima|nuova} mano"
)


@router.request(en="redo, put it back", it="ripristina, rimettila", change=True)
async def redo(context: Context, _: Slots) -> Action:
    return offer_command(context, context.say("command-redo"), "redo")


@router.request(
    en="""{made|my|by|} mistake, {that|last|i|scores} wrong {hand|round|scores|}, i messed up,
        {fix|correct|change|edit} {last|previous|NUMBER|} {hand|round|scores}""",
    it="""{sbagliato|errore} {ultima|} {mano|punti|scrivere|segnare|},
        {correggi|modifica|cambia} {ultima|NUMBER|} {mano|punti}, correggi""",
    change=True,
)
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
