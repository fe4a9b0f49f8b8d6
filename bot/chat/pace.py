"""The limit on how fast one person may send inputs at one table."""

from collections import defaultdict

from bot.chat.messages import Incoming

PER_MINUTE = 120


class Pace:
    """Goes by when inputs were sent, so that a backlog after a restart is not taken for a flood."""

    def __init__(self) -> None:
        self._sent: dict[int, list[float]] = defaultdict(list)
        self._warned: set[int] = set()
        self._swept = 0.0

    def is_exceeded(self, incoming: Incoming) -> bool:
        now = incoming.sent_at.timestamp()
        recent = self._sent.get(_key(incoming), [])
        return len(recent) >= PER_MINUTE and now - recent[0] < 60

    def should_warn(self, incoming: Incoming) -> bool:
        """One notice, then silence."""
        first = _key(incoming) not in self._warned
        self._warned.add(_key(incoming))
        return first

    def count(self, incoming: Incoming) -> None:
        now = incoming.sent_at.timestamp()
        if abs(now - self._swept) > 30:
            self._swept = now
            for quiet in [key for key, sent in self._sent.items() if now - sent[-1] >= 60]:
                del self._sent[quiet]
                self._warned.discard(quiet)
        recent = self._sent[_key(incoming)]
        if recent and now - recent[-1] >= 60:
            self._warned.discard(_key(incoming))
        recent.append(now)
        del recent[:-PER_MINUTE]


def _key(incoming: Incoming) -> int:
    return hash((incoming.table, incoming.person.account))  # Smaller than the pair itself.
