"""Correcting a past hand."""

import re

from bot.chat.entering import Entering
from bot.chat.handlers import hands
from bot.chat.messages import Button, Reply, rows
from bot.chat.turn import Turn
from bot.chat.views.hands import points_line
from bot.i18n import Refused
from bot.parsing import Typed, Unclear, WrongCount
from core import moves
from core.errors import NoSuchHand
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
        return Entering.open(turn, scored).shown()
    if fold(change) in _DELETE:
        await turn.table.play(moves.delete(game, number))
        return None
    try:
        typed = read(turn, change, scored)
    except Unclear as unclear:
        unclear.choices = tuple((label, f"{number} {text}") for label, text in unclear.choices)
        raise
    await turn.table.play(moves.correct(game, number, typed.hand, typed.in_hand))
    return None


def read(turn: Turn, text: str, scored: ScoredHand) -> Typed:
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
