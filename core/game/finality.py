"""When a result becomes final. Who may still change it is for the caller to decide."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from core.game.journal import Step
from core.game.replay import replay

GRACE = timedelta(hours=1)


def ended_at(steps: Sequence[Step]) -> datetime | None:
    """When the game ended, if it is over. Later changes that leave it over do not count."""
    ended = None
    for count in range(len(steps), 0, -1):
        game = replay(steps[:count])
        if game is None or not game.over:
            break
        ended = steps[count - 1].at
    return ended


def is_final(steps: Sequence[Step], now: datetime) -> bool:
    """Whether the game ended over an hour ago, or under a clock that was that far ahead."""
    ended = ended_at(steps)
    return ended is not None and abs(now - ended) > GRACE
