"""Keeps open screens up to date.

Each link in use has one channel, which builds a snapshot once for all its viewers. A viewer is
only ever sent the newest one, so a slow viewer skips some, queues none and holds up nobody.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress

from bot.adapters.tasks import Tasks
from bot.adapters.web import links, snapshot
from bot.engine.conversation import Conversation
from bot.storage.screen_links import Link

log = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 15  # The page takes a much longer silence for a lost connection.
HEARTBEAT = b": \n\n"
# The second header stops nginx from holding events back.
HEADERS = {"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"}
_REVOKED = b"event: revoked\ndata: {}\n\n"


def event(name: str, data: object) -> bytes:
    """One server-sent event."""
    return b"event: %b\ndata: %b\n\n" % (name.encode(), snapshot.encode(data))


class Channel:
    def __init__(self, conversation: Conversation, link: Link, tasks: Tasks) -> None:
        self.link = link
        self.stale = asyncio.Event()
        self._conversation = conversation
        self._tasks = tasks
        self._event = b""
        self.closed = False
        self._beat = asyncio.Event()  # Set, and replaced, each time that viewers have work to do.
        self._task = tasks.start(self._follow(), daemon=True)

    async def events(self) -> AsyncIterator[bytes]:
        """One viewer's server-sent events, until the channel closes."""
        sent = b""
        while True:
            beat, latest, closed = self._beat, self._event, self.closed
            yield HEARTBEAT if latest == sent else latest
            if closed:
                return
            sent = latest
            await beat.wait()

    def close(self) -> None:
        self.closed = True
        self._task.cancel()
        self._beat.set()

    async def _follow(self) -> None:
        """Take a new snapshot after each change, and at each heartbeat: some of it ages."""
        try:
            while not self.closed:
                self.stale.clear()
                # Shielded, because the last viewer may leave while a transaction is open.
                self._event = await self._tasks.shielded(self._read())
                beat, self._beat = self._beat, asyncio.Event()
                self.closed = self._event == _REVOKED
                beat.set()
                with suppress(TimeoutError):
                    async with asyncio.timeout(HEARTBEAT_SECONDS):
                        await self.stale.wait()
        except Exception:
            log.exception("Could not update the screens of %s", self.link.table)
            self.close()  # Its pages say that they are offline, and connect again.

    async def _read(self) -> bytes:
        try:
            return event("state", await snapshot.take(self._conversation, self.link))
        except links.BadLink:
            return _REVOKED


class Streams:
    def __init__(self, conversation: Conversation, tasks: Tasks) -> None:
        self.viewers: list[Channel] = []  # For each open screen, its channel.
        self._tasks = tasks
        self._conversation = conversation

    def viewers_of(self, link: Link) -> int:
        """The open screens of this link, and of all others with the same table and role."""
        kinds = [(channel.link.table_id, channel.link.role) for channel in self.viewers]
        return kinds.count((link.table_id, link.role))

    @contextmanager
    def join(self, link: Link) -> Iterator[Channel]:
        shared = (c for c in self.viewers if c.link.digest == link.digest and not c.closed)
        channel = next(shared, None) or Channel(self._conversation, link, self._tasks)
        self.viewers.append(channel)
        try:
            yield channel
        finally:
            self.viewers.remove(channel)
            if channel not in self.viewers:
                channel.close()

    def refresh(self, group_id: int) -> None:
        """Update every screen of a group: its tables share names, language and tournaments."""
        for channel in self.viewers:
            if channel.link.group_id == group_id:
                channel.stale.set()

    def close(self) -> None:
        for channel in self.viewers:
            channel.close()
