"""The half-entered hand, which typing and the pad fill in together."""

from collections.abc import Mapping
from hashlib import blake2s

from bot.chat.memory import Draft
from bot.chat.turn import Turn
from core import Hand, moves
from core.codec import decode_hand, encode_hand


def load(turn: Turn) -> Hand:
    """The draft as it counts now: someone who has left or is out has no entry in it."""
    stored = turn.pending.get("draft")
    if not stored or stored["game"] != turn.table.game_id or not turn.table.running:
        return Hand()
    hand = decode_hand(stored["hand"], turn.roster.name)
    scores = {p: hand.scores[p] for p in turn.game.playing if p in hand.scores}
    return Hand(scores, hand.named_closer if hand.named_closer in scores else None, hand.in_hand)


def missing(turn: Turn, hand: Hand) -> list[str]:
    scores, rules = hand.scores, turn.game.rules
    return [p for p in turn.game.playing if p not in scores or scores[p].needs_count(rules)]


def messages(turn: Turn) -> dict[str, str]:
    return turn.pending["draft"]["messages"] if load(turn).scores else {}


def keep(turn: Turn, hand: Hand, typed_in: Mapping[str, str]) -> None:
    turn.pending["draft"] = Draft(
        game=turn.table.game_id, hand=encode_hand(hand, turn.roster.id), messages=dict(typed_in)
    )


def discard(turn: Turn) -> None:
    turn.pending.pop("draft", None)
    turn.pending.pop("pad", None)


async def record(turn: Turn, hand: Hand, typed_in: Mapping[str, str]) -> None:
    await turn.table.play(moves.record(turn.game, hand))
    discard(turn)
    for message, text_digest in typed_in.items():
        await turn.table.group.sql.run(
            "REPLACE INTO hand_messages VALUES (?, ?, ?, ?)",
            *(message, turn.table.game_id, turn.table.last_step, text_digest),
        )


def digest(text: str) -> str:
    return blake2s(" ".join(text.split()).encode(), digest_size=8).hexdigest()
