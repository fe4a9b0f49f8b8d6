"""Correcting a past hand: by /fix, or by editing the message that recorded it."""

import re
from contextlib import suppress

from bot.chat import draft
from bot.chat.handlers import hands, pad
from bot.chat.messages import Button, Reply, rows
from bot.chat.reading import Typed, Unclear, WrongCount
from bot.chat.turn import Turn
from bot.chat.views.hands import points_line
from bot.words import Refused
from core import journal, moves
from core.errors import NoSuchHand, NothingChanged
from core.game import ScoredHand
from core.names import fold

_DELETE = ("delete", "remove", "elimina", "cancella", "togli")
_HAND = re.compile(r"(?:hand |mano |#)?([0-9]{1,9}|last|ultima)(?:[:.,]?\s+|:|$)(.*)", re.I | re.S)
_PAGE = 8


async def fix(turn: Turn, text: str) -> Reply | None:
    game = turn.game
    if not game.hands:
        raise NoSuchHand(0)
    if not text or turn.sealed[:1] == ["from"]:
        return _choose_hand(turn, int(turn.sealed[1]) if text else len(game.hands))
    if turn.sealed:
        turn.replaces = True
    if not (found := _HAND.fullmatch(text)):
        raise Refused("fix-usage")
    number = int(found[1]) if found[1].isdigit() else len(game.hands)
    scored, change = moves.hand_at(game, number), found[2].strip()
    if not change:
        return pad.show(turn, scored)
    if fold(change) in _DELETE:
        await turn.table.play(moves.delete(game, number))
        return None
    try:
        typed = _read(turn, change, scored)
    except Unclear as unclear:
        unclear.choices = tuple((label, f"{number} {text}") for label, text in unclear.choices)
        raise
    await turn.table.play(moves.correct(game, number, typed.hand, typed.in_hand))
    return None


async def is_edited_hand(turn: Turn, text: str) -> bool:
    message = turn.incoming.message
    known = draft.messages(turn).get(message) or await turn.table.group.sql.value(
        "SELECT digest FROM hand_messages WHERE message = ?", message
    )
    return known is not None and known != draft.digest(text)


async def edit(turn: Turn, text: str) -> Reply | None:
    message, sql = turn.incoming.message, turn.table.group.sql
    if message in draft.messages(turn):
        typed = hands.read(turn, text, turn.game.playing)
        return await hands.add_part(turn, typed, {message: draft.digest(text)})
    step = await sql.value("SELECT step FROM hand_messages WHERE message = ?", message)
    steps = journal.in_force(turn.table.steps)
    played = [s.id for s in steps if isinstance(s.entries[0], journal.Played)]
    scored = next((hand for hand in turn.game.hands if played[hand.index] == step), None)
    if scored is None:
        raise Refused("edit-too-late")
    try:
        typed = _read(turn, text, scored)
    except Unclear as unclear:
        raise Refused("edit-refused", reason=turn.say.refusal(unclear)) from None
    await sql.run(
        "UPDATE hand_messages SET digest = ? WHERE message = ?", draft.digest(text), message
    )
    # A whole message says all there is to say: without its "x2" there is no doubling.
    whole = typed.hand.scores.keys() >= scored.hand.scores.keys()
    in_hand = bool(typed.in_hand) if whole else typed.in_hand
    with suppress(NothingChanged):
        await turn.table.play(moves.correct(turn.game, scored.number, typed.hand, in_hand))
    return None


def _read(turn: Turn, text: str, scored: ScoredHand) -> Typed:
    """Numbers go by that hand's own seats, and may also fill in those who missed it."""
    try:
        typed = hands.read(turn, text, list(scored.hand.scores))
    except WrongCount as wrong:
        seats = [p for p in scored.totals if p in scored.hand.scores or p in scored.missed]
        if wrong.given != len(seats):
            raise
        typed = hands.read(turn, text, seats)
    turn.sums = typed.sums
    return typed


def _choose_hand(turn: Turn, last: int) -> Reply:
    turn.replaces = bool(turn.sealed)
    page = turn.game.hands[max(0, last - _PAGE) : last]
    numbers = [Button(str(hand.number), "fix", str(hand.number), "step") for hand in page]
    earlier = [turn.button("earlier", "fix", f"from {last - _PAGE}", "step")] * (last > _PAGE)
    lines = [f"{hand.number}) {points_line(hand)}" for hand in page]
    return Reply([*lines, turn.say("fix-which")], rows(numbers, 4) + rows(earlier, 1))
