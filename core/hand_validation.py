"""Checks the scores of a hand, and puts a whole one in the form that is stored."""

from collections.abc import Sequence
from dataclasses import replace

from core import errors
from core.hand import CLOSED, Hand
from core.rules import MAX_COUNT, Rules


def settled(hand: Hand, seats: Sequence[str], rules: Rules) -> Hand:
    """A whole hand as it is stored: facts alone, in seat order."""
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
    """Turns a negative number into a close, if that is what the closer gets."""
    closed = hand.updated(Hand({closer: CLOSED}, closer))
    readings = [closed]
    if isinstance(rules.inhand, int) and rules.inhand < 0:
        readings.append(replace(closed, in_hand=True))  # The others pay the same either way.
    for reading in readings:
        if reading.points(rules)[closer] == typed:
            return reading
    raise errors.WrongCloserScore(closer, typed, closed.points(rules)[closer])


def check_counts(hand: Hand, rules: Rules) -> None:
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
