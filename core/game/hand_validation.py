"""Checks the scores of a hand, and puts a whole one in the form that is stored."""

from collections.abc import Sequence
from dataclasses import replace

from core import errors
from core.game.hand import CLOSED, Hand, Score
from core.game.rules import MAX_COUNT, Rules, is_whole


def settled(hand: Hand, seats: Sequence[str], rules: Rules) -> Hand:
    """Check a whole hand, and return it as it is stored: in seat order, with no negative count."""
    check_counts(hand, rules)
    scores = {player: hand.scores[player] for player in seats if player in hand.scores}
    if sum(score.played for score in scores.values()) < 2:
        raise errors.TooFewInHand
    for player, score in scores.items():
        if score.needs_count(rules):
            raise errors.UnopenedNeedsCount(player)
        if score.unopened and score.flat is None and isinstance(rules.unopened, int):
            scores[player] = replace(score, flat=rules.unopened)
    hand = replace(hand, scores=scores)
    for player, score in scores.items():
        if score.count is not None and score.count < 0:
            hand = _closed_with(hand, player, score.count, rules)
    # Named, so that a later correction to a second zero cannot lose the doubling.
    return replace(hand, named_closer=hand.closer) if hand.in_hand else hand


def _closed_with(hand: Hand, closer: str, typed: int, rules: Rules) -> Hand:
    """Turn a negative score into a close, if it is what the rules give the closer."""
    closed = hand.updated(Hand({closer: CLOSED}, closer))
    readings = [closed]
    if isinstance(rules.inhand, int) and rules.inhand < 0:
        readings.append(replace(closed, in_hand=True))  # The others pay the same either way.
    for reading in readings:
        if reading.points(rules)[closer] == typed:
            return reading
    raise errors.WrongCloserScore(closer, typed, closed.points(rules)[closer])


def check_types(hand: Hand) -> None:
    """Refuse a hand with anything but whole numbers in its scores."""
    for player, score in hand.scores.items():
        if not isinstance(score, Score):
            raise errors.BadCount(player, repr(score))
        if not (score.count is None or is_whole(score.count)):
            raise errors.BadCount(player, repr(score.count))
        if not (score.flat is None or (is_whole(score.flat) and 0 <= score.flat <= MAX_COUNT)):
            raise errors.BadCount(player, repr(score.flat))


def check_counts(hand: Hand, rules: Rules) -> None:
    """Refuse counts that the rules do not allow, and a hand with two closers."""
    closers = [hand.named_closer] if hand.named_closer else []
    if closers and closers[0] not in hand.zeros:
        raise errors.MissingScore(closers[0])
    for player, score in hand.scores.items():
        if score.count is None:
            continue
        if score.count > MAX_COUNT:
            raise errors.CountTooHigh(MAX_COUNT)
        if score.count <= 0 and score.unopened:
            raise errors.UnopenedCannotClose(player)
        if score.count < 0 and not rules.pays_closer:
            raise errors.NegativeScore(player, score.count)
        if score.count < 0 and player not in closers:
            closers.append(player)
    if len(closers) > 1:
        raise errors.TwoClosers(*closers[:2])
