"""The limit on how fast one person may send inputs at one table."""

from bot.engine.messages import Incoming

PER_MINUTE = 120


class RateLimiter:
    """Counts by the time of sending, so that a backlog after a restart is not taken for a flood."""

    def __init__(self) -> None:
        self._sent: dict[int, list[float]] = {}
        self._warned: set[int] = set()
        self._swept = 0.0

    def is_exceeded(self, incoming: Incoming) -> bool:
        now = incoming.sent_at.timestamp()
        recent = self._sent.get(_key(incoming), [])
        return len(recent) >= PER_MINUTE and now - recent[0] < 60

    def should_warn(self, incoming: Incoming) -> bool:
        """True only the first time that a sender is over the limit; after that they get silence."""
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
        key = _key(incoming)
        recent = [sent for sent in self._sent.get(key, []) if now - sent < 60]
        if not recent:
            self._warned.discard(key)
        self._sent[key] = [*recent, now][-PER_MINUTE:]


def _key(incoming: Incoming) -> int:
    return hash((incoming.table, incoming.person.account))  # Smaller than the pair itself.
