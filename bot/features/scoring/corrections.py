"""Correcting a past hand, by a command or by editing the message that gave it."""

import re
from contextlib import suppress
from dataclasses import replace

from bot.engine import (
    Action,
    Button,
    Context,
    Outcome,
    Replace,
    Router,
    Send,
    ShowBoard,
    codec,
    in_rows,
)
from bot.engine.messages import Source
from bot.engine.state import RefusedMessage
from bot.engine.suggestions import seated_players
from bot.features.scoring import actions, draft, typed
from bot.i18n import Refused
from bot.parsing import Typed, Unclear, WrongCount
from bot.render.hands import points_line
from core import Hand, journal, moves
from core.codec import decode_hand
from core.errors import NoSuchHand, NothingChanged
from core.game import ScoredHand
from core.names import fold

_DELETE = ("delete", "remove", "elimina", "cancella", "togli")
_HAND = re.compile(r"(?:hand |mano |#)?([0-9]{1,9}|last|ultima)(?:[:.,]?\s+|:|$)(.*)", re.I | re.S)
_PAGE = 8

router = Router()


@router.command("fix", it="correggi", suggest=seated_players, clarifies=True)
async def parse_fix(context: Context, text: str) -> Action:
    game = context.game
    if not text or not game.hands:
        return actions.ListHands()
    if not (found := _HAND.fullmatch(text)):
        raise Refused("fix-usage")
    number = int(found[1]) if found[1].isdigit() else len(game.hands)
    scored, change = moves.hand_at(game, number), found[2].strip()
    if not change:
        return actions.OpenKeypad(number)
    if fold(change) in _DELETE:
        return actions.DeleteHand(number)
    try:
        return actions.CorrectHand(number, _read(context, change, scored))
    except Unclear as unclear:
        unclear.choices = tuple((label, f"{number} {text}") for label, text in unclear.choices)
        raise


@router.on(actions.ListHands)
async def list_hands(context: Context, action: actions.ListHands) -> Outcome:
    if not context.game.hands:
        raise NoSuchHand(0)
    last = action.last or len(context.game.hands)
    page = context.game.hands[max(0, last - _PAGE) : last]
    buttons = in_rows(
        [Button(str(h.number), actions.OpenKeypad(h.number), "step") for h in page], 4
    )
    if last > _PAGE:
        buttons.append([context.button("earlier", actions.ListHands(last - _PAGE), "step")])
    lines = [f"{hand.number}) {points_line(hand)}" for hand in page]
    show = Replace if action.last else Send
    return show([*lines, context.say("fix-which")], buttons)


@router.on(actions.CorrectHand)
async def correct_hand(context: Context, action: actions.CorrectHand) -> Outcome:
    change = action.typed
    await context.table.play(
        moves.correct(context.game, action.number, change.hand, change.in_hand)
    )
    return ShowBoard(sums=change.sums)


@router.on(actions.DeleteHand)
async def delete_hand(context: Context, action: actions.DeleteHand) -> Outcome:
    await context.table.play(moves.delete(context.game, action.number))
    return ShowBoard()


@router.edit
async def parse_edit(context: Context, command: str, text: str) -> Action | None:
    """Editing a message changes what that message said, and nothing else."""
    source = context.source
    if source is None or command not in ("", "hand"):
        return None
    step, stored = await context.store.hand_of(source.message) or (None, None)
    in_draft = draft.messages(context).get(source.message)
    said = codec.from_json(stored, draft.Said) if stored else in_draft
    if said is None:
        return (
            context.command_line("hand", text) if text and _was_refused(context, source) else None
        )
    if said.digest == source.digest:
        return None
    before = decode_hand(said.hand, context.roster.name)
    try:
        if step is None:
            return actions.EditDraft(
                typed.read(context, text, context.game.playing), before, source
            )
        scored = _recorded_by(context, step)
        return actions.EditHand(_read(context, text, scored), before, source, scored.number)
    except Unclear as unclear:
        raise Refused("edit-refused", reason=context.say.refusal(unclear)) from None


@router.on(actions.EditDraft)
async def edit_draft(context: Context, action: actions.EditDraft) -> Outcome:
    before, half = action.before, draft.load(context)
    rest = Hand(
        {p: score for p, score in half.scores.items() if p not in before.scores},
        None if half.named_closer in before.scores else half.named_closer,
        half.in_hand and not before.in_hand,
    )
    part = replace(action.typed, hand=_still_unopened(action.typed.hand, before, half))
    said = draft.said(context, action.source, action.typed.hand)
    return await typed.add_part(context, rest, part, said)


@router.on(actions.EditHand)
async def edit_hand(context: Context, action: actions.EditHand) -> Outcome:
    now, before = action.typed, action.before
    scored = moves.hand_at(context.game, action.number)
    if dropped := [player for player in before.scores if player not in now.hand.scores]:
        raise Refused("edit-drops", player=dropped[0], number=scored.number)
    step = journal.hand_steps(context.table.steps)[scored.index]
    await draft.link(context, step.id, draft.said(context, action.source, now.hand))
    in_hand = bool(now.in_hand) if before.in_hand else now.in_hand
    part = _still_unopened(now.hand, before, scored.hand)
    with suppress(NothingChanged):
        await context.table.play(moves.correct(context.game, scored.number, part, in_hand))
        return ShowBoard(sums=now.sums)
    return ()


def _read(context: Context, text: str, scored: ScoredHand) -> Typed:
    """Numbers go by that hand's own seats, and may also fill in those who missed it."""
    try:
        return typed.read(context, text, list(scored.hand.scores))
    except WrongCount as wrong:
        seats = [p for p in scored.totals if p in scored.hand.scores or p in scored.missed]
        if wrong.given != len(seats):
            raise
        return typed.read(context, text, seats)


def _was_refused(context: Context, source: Source) -> bool:
    """A refused hand can be corrected in place, until the game moves on."""
    refused = context.state.get(RefusedMessage)
    return bool(refused and refused.message == source.message and refused.digest != source.digest)


def _recorded_by(context: Context, step: int) -> ScoredHand:
    steps = journal.hand_steps(context.table.steps)
    scored = next((hand for hand in context.game.hands if steps[hand.index].id == step), None)
    if scored is None:
        raise Refused("edit-too-late")
    return scored


def _still_unopened(part: Hand, before: Hand, whole: Hand) -> Hand:
    """A message that gave only the count of an unopened player still does after an edit."""
    counted = {
        player: replace(score, unopened=True)
        for player, score in part.scores.items()
        if score.count
        and player in before.scores
        and before.scores[player].count == whole.scores.get(player, score).count
        and whole.scores.get(player, score).unopened > before.scores[player].unopened
    }
    return replace(part, scores={**part.scores, **counted})
