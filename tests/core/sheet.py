"""A game played straight through `moves` and `replay`, with no database and no chat."""

from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import pytest

from core import Hand, Rules, Score, moves
from core.game import journal
from core.game.replay import replay
from tests.core.steps import NAMES

START = datetime(2026, 3, 1, 20, tzinfo=UTC)
FOUR = [*NAMES, "Dino"]


class Sheet:
    """A journal that starts with these hands. A step is stamped with `minute` after `START`."""

    def __init__(self, *hands, players=NAMES, **rules):
        self.steps, self.minute = [], 0
        self.write(moves.start(players, Rules(**rules)))
        for counts in hands:
            self.score(*counts)

    @property
    def totals(self):
        return [self.game.totals[player] for player in self.game.seats]

    def write(self, entry):
        at = START + timedelta(minutes=self.minute)
        self.steps.append(journal.Step(len(self.steps) + 1, at, journal.Author(), (entry,)))
        self.game = replay(self.steps)
        return self

    def play(self, move, *args, **kwargs):
        """Make the move, which must come out the same when a table checks it again."""
        entry = move(self.game, *args, **kwargs)
        assert moves.recheck(self.game, entry) == entry
        return self.write(entry)

    def score(self, *counts, **details):
        scores = dict(zip(self.game.playing, counts, strict=True))
        return self.play(moves.record, part(**scores, **details))

    def fix(self, number, **counts):
        return self.play(moves.correct, number, part(**counts))


def part(closer=None, in_hand=False, **counts):
    """A hand, or some of one, from counts or `Score`s by name."""
    scores = {p: count if isinstance(count, Score) else Score(count) for p, count in counts.items()}
    return Hand(scores, closer, in_hand)


@contextmanager
def refused(error):
    """Expect this very refusal, with the facts that its message will name."""
    with pytest.raises(type(error)) as raised:
        yield
    assert (raised.type, vars(raised.value)) == (type(error), vars(error))
