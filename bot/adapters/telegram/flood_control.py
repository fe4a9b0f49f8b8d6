"""Telegram's flood limits, kept for each chat on its own so that none waits for another."""

import asyncio
from collections import deque
from time import monotonic

# So many messages in so many seconds. Edits count too.
BOT = (30, 1.0)
CHAT = (5, 5.0)
GROUP = (20, 61.0)


class FloodControl:
    def __init__(self, *, on: bool) -> None:
        self._on = on
        self._sent: dict[int, deque[float]] = {}  # Least recently used first.
        self._all: deque[float] = deque(maxlen=BOT[0])
        self._paused_until: dict[int, float] = {}
        self._queue = asyncio.Lock()

    async def wait(self, chat: int) -> None:
        """Return when one more message may go to this chat, and count it."""
        if not self._on:
            return
        # Checked again after the wait, since an upload may have taken the turn.
        while seconds := self.delay(chat):  # noqa: ASYNC110
            await asyncio.sleep(seconds)
        async with self._queue:
            if seconds := _until_room(self._all, *BOT):
                await asyncio.sleep(seconds)
            self._all.append(monotonic())
        self._count(chat)

    async def pause(self, chat: int, seconds: float) -> None:
        """Wait before trying this chat again. Meanwhile `delay` tells of it."""
        self._paused_until[chat] = until = monotonic() + seconds
        try:
            await asyncio.sleep(seconds)
        finally:
            if self._paused_until.get(chat) == until:
                del self._paused_until[chat]

    def delay(self, chat: int) -> float:
        """Seconds until this chat may have its next message."""
        sent = self._sent.get(chat, deque())
        waits = [_until_room(sent, *limit) for limit in _limits(chat)]
        return max(*waits, self._paused_until.get(chat, 0) - monotonic())

    def take_spare(self, chat: int) -> bool:
        """Count one message that nobody waits for, if most of the chat's allowance is unused."""
        sent = self._sent.get(chat, deque())
        if any(_until_room(sent, count // 2, seconds) for count, seconds in _limits(chat)):
            return False
        if self._on:
            self._count(chat)
        return True

    def _count(self, chat: int) -> None:
        now, sent = monotonic(), self._sent.pop(chat, deque(maxlen=GROUP[0]))
        sent.append(now)
        self._sent[chat] = sent
        while now - self._sent[oldest := next(iter(self._sent))][-1] > GROUP[1]:
            del self._sent[oldest]


def _limits(chat: int) -> list[tuple[int, float]]:
    return [CHAT, GROUP] if chat < 0 else [CHAT]


def _until_room(sent: deque[float], count: int, seconds: float) -> float:
    return max(sent[-count] + seconds - monotonic(), 0) if len(sent) >= count else 0
