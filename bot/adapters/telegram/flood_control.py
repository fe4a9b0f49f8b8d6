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
        self._queue = asyncio.Lock()

    async def wait(self, chat: int) -> None:
        """Returns when one more message may go to this chat, and counts it."""
        if not self._on:
            return
        sent = self._sent.get(chat, deque(maxlen=GROUP[0]))
        for limit in (CHAT, GROUP) if chat < 0 else (CHAT,):
            await _room_in(sent, *limit)
        async with self._queue:
            await _room_in(self._all, *BOT)
            now = monotonic()
            self._all.append(now)
        sent.append(now)
        self._sent.pop(chat, None)
        self._sent[chat] = sent
        while now - self._sent[oldest := next(iter(self._sent))][-1] > GROUP[1]:
            del self._sent[oldest]


async def _room_in(sent: deque[float], count: int, seconds: float) -> None:
    if len(sent) >= count and (wait := sent[-count] + seconds - monotonic()) > 0:
        await asyncio.sleep(wait)
