"""Editing a message changes what that message said, and nothing else."""

import json
from contextlib import suppress
from dataclasses import replace

from bot.chat import draft
from bot.chat.handlers import fixing, hands
from bot.chat.memory import Said
from bot.chat.messages import Reply
from bot.chat.turn import Turn
from bot.i18n import Refused
from bot.parsing import Unclear
from core import Hand, journal, moves
from core.codec import decode_hand
from core.errors import NothingChanged


async def edit(turn: Turn, text: str) -> Reply | None:
    message, digest = turn.source
    refused = turn.pending.get("refused")
    stored = await turn.table.group.sql.row(
        "SELECT step, said FROM hand_messages WHERE message = ?", message
    )
    said: Said | None = json.loads(stored[1]) if stored else draft.messages(turn).get(message)
    if said is None:  # A hand that was refused can be mended in place, until the game moves on.
        mended = refused and refused["message"] == message and refused["digest"] != digest
        if not (mended and text):
            return None
        turn.require_key()
        return await hands.hand(turn, text)
    if said["digest"] == digest:
        return None
    turn.require_key()
    before = decode_hand(said["hand"], turn.roster.name)
    try:
        if not stored:
            return await _edit_draft(turn, text, before)
        await _edit_hand(turn, text, before, stored[0])
    except Unclear as unclear:
        raise Refused("edit-refused", reason=turn.say.refusal(unclear)) from None
    return None


async def _edit_draft(turn: Turn, text: str, before: Hand) -> Reply | None:
    typed, half = hands.read(turn, text, turn.game.playing), draft.load(turn)
    rest = Hand(
        {p: score for p, score in half.scores.items() if p not in before.scores},
        None if half.named_closer in before.scores else half.named_closer,
        half.in_hand and not before.in_hand,
    )
    part = replace(typed, hand=_still_unopened(typed.hand, before, half))
    return await hands.add_part(turn, rest, part, draft.said(turn, typed.hand))


async def _edit_hand(turn: Turn, text: str, before: Hand, step: int) -> None:
    steps = journal.hand_steps(turn.table.steps)
    scored = next((hand for hand in turn.game.hands if steps[hand.index].id == step), None)
    if scored is None:
        raise Refused("edit-too-late")
    typed = fixing.read(turn, text, scored)
    if dropped := [player for player in before.scores if player not in typed.hand.scores]:
        raise Refused("edit-drops", player=dropped[0], number=scored.number)
    await draft.link(turn, step, draft.said(turn, typed.hand))
    in_hand = bool(typed.in_hand) if before.in_hand else typed.in_hand
    part = _still_unopened(typed.hand, before, scored.hand)
    with suppress(NothingChanged):
        await turn.table.play(moves.correct(turn.game, scored.number, part, in_hand))


def _still_unopened(part: Hand, before: Hand, whole: Hand) -> Hand:
    """A message that gave only the count of an unopened player still does."""
    counted = {
        player: replace(score, unopened=True)
        for player, score in part.scores.items()
        if score.count
        and player in before.scores
        and before.scores[player].count == whole.scores.get(player, score).count
        and whole.scores.get(player, score).unopened > before.scores[player].unopened
    }
    return replace(part, scores={**part.scores, **counted})
