"""The half-entered hand, which typing and the pad fill in together."""

import json
from collections.abc import Mapping
from dataclasses import replace

from bot.chat.memory import Draft, Said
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


def with_owed_counts(turn: Turn, half: Hand, part: Hand) -> Hand:
    """A number for someone who is down as unopened is the count that was asked for."""
    owed = {
        player: replace(score, unopened=True)
        for player, score in part.scores.items()
        if score.count and half.scores.get(player, score).needs_count(turn.game.rules)
    }
    return replace(part, scores={**part.scores, **owed})


def said(turn: Turn, part: Hand) -> dict[str, Said]:
    """What the message being read has said, if it is one that can be edited."""
    message, digest = turn.source
    return {message: Said(digest=digest, hand=encode_hand(part, turn.roster.id))} if message else {}


def messages(turn: Turn) -> dict[str, Said]:
    return turn.pending["draft"]["messages"] if load(turn).scores else {}


def keep(turn: Turn, hand: Hand, typed_in: Mapping[str, Said]) -> None:
    turn.pending.pop("refused", None)
    turn.pending["draft"] = Draft(
        game=turn.table.game_id, hand=encode_hand(hand, turn.roster.id), messages=dict(typed_in)
    )


def discard(turn: Turn) -> None:
    turn.pending.pop("draft", None)
    turn.pending.pop("pad", None)


async def record(turn: Turn, hand: Hand, typed_in: Mapping[str, Said]) -> None:
    await turn.table.play(moves.record(turn.game, hand))
    discard(turn)
    await link(turn, turn.table.last_step, typed_in)


async def link(turn: Turn, step: int, typed_in: Mapping[str, Said]) -> None:
    await turn.table.group.sql.run_many(
        "REPLACE INTO hand_messages VALUES (?, ?, ?, ?)",
        [(message, turn.table.game_id, step, json.dumps(s)) for message, s in typed_in.items()],
    )
