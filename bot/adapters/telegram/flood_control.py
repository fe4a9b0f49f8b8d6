"""Telegram's flood limits, kept for each chat on its own so that none waits for another."""

import asyncio
from collections import deque
from time import monotonic
from typing import NamedTuple

# Each limit is (messages, seconds): in all, in a private chat and in a group. Edits count too.
BOT = (30, 1.0)
CHAT = (5, 5.0)
GROUP = (20, 61.0)
_EDITS_A_HAND = 3  # The least that the keypad needs: who closed, the counts, the result.


class _Sent(NamedTuple):
    at: float
    table_id: int


class FloodControl:
    def __init__(self, *, on: bool) -> None:
        self._on = on
        self._sent: dict[int, deque[_Sent]] = {}  # Least recently used first.
        self._all: deque[_Sent] = deque(maxlen=BOT[0])
        self._paused_until: dict[int, float] = {}
        self._queue = asyncio.Lock()

    async def wait(self, chat: int, table_id: int = 0) -> None:
        """Return when one more message may go to this chat, and count it."""
        if not self._on:
            return
        # Checked again after the wait, since an upload may have taken the turn.
        while seconds := self.delay(chat):  # noqa: ASYNC110
            await asyncio.sleep(seconds)
        async with self._queue:
            if seconds := _until_room(self._all, *BOT):
                await asyncio.sleep(seconds)
            self._all.append(message := _Sent(monotonic(), table_id))
        self._sent[chat] = sent = self._sent.pop(chat, deque(maxlen=GROUP[0]))
        sent.append(message)
        while message.at - self._sent[oldest := next(iter(self._sent))][-1].at > GROUP[1]:
            del self._sent[oldest]

    async def pause(self, chat: int, seconds: float) -> None:
        """Wait before trying this chat again. Meanwhile `delay` includes this wait."""
        self._paused_until[chat] = until = monotonic() + seconds
        try:
            await asyncio.sleep(seconds)
        finally:
            if self._paused_until.get(chat) == until:
                del self._paused_until[chat]

    def delay(self, chat: int) -> float:
        """Seconds until this chat may have its next message."""
        wait = _until_room(self._sent.get(chat, deque()), *(GROUP if chat < 0 else CHAT))
        return max(wait, self._paused_until.get(chat, 0) - monotonic())

    def is_scarce(self, chat: int) -> bool:
        """Whether the chat has to wait, or is a group with half of its allowance used or reserved.

        A hand's edits are reserved for each table beyond the first that had a recent message.
        """
        recent = [sent for sent in self._sent.get(chat, ()) if monotonic() - sent.at < GROUP[1]]
        reserved = _EDITS_A_HAND * (len({sent.table_id for sent in recent} - {0}) - 1)
        return bool(self.delay(chat)) or (chat < 0 and len(recent) + reserved >= GROUP[0] // 2)


def _until_room(sent: deque[_Sent], count: int, seconds: float) -> float:
    return max(sent[-count].at + seconds - monotonic(), 0) if len(sent) >= count else 0
