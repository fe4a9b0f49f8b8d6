"""Adapters convert, escape and deliver. They hold no rule and no wording."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from textwrap import shorten
from time import monotonic
from urllib.parse import urlsplit

from bot.engine.messages import Reply, SignedButton

log = logging.getLogger(__name__)

LOCAL_TABLE = "terminal:local"  # The host's own table and group, at the keyboard or on the web.


@dataclass(slots=True)
class Status:
    """How an adapter is doing, for whoever runs it to watch."""

    name: str = ""
    connected: bool = False
    busy: int = 0  # Tasks that are handling an input or delivering a reply.
    inputs: int = 0  # Received since the start.
    waiting: int = 0  # Those of them that are not handled yet.
    outages: int = 0
    time_reply: Callable[[float], None] = lambda seconds: None  # Told how long each one took.
    _down_since: float | None = field(default=None, init=False)
    _invited: bool = field(default=False, init=False)

    def down(self, reason: BaseException | str) -> None:
        """Note a failure to reach the platform. Only an outage's first is logged."""
        self.connected = False
        if self._down_since is None:
            self._down_since = monotonic()
            self.outages += 1
            log.warning("%s is down (%s); retrying", self.name, cause(reason))

    def up(self) -> None:
        self.connected = True
        if self._down_since is not None:
            log.info("%s is back after %.0f s", self.name, monotonic() - self._down_since)
            self._down_since = None

    @contextmanager
    def handling(self) -> Iterator[None]:
        """Count one input, which is waiting until the block ends."""
        self.inputs += 1
        self.waiting += 1
        try:
            yield
        finally:
            self.waiting -= 1

    def invite(self, links: str) -> None:
        """Print how to add the bot to a group, at the first login only."""
        if not self._invited:
            self._invited = True
            print(links, flush=True)


class Rejected(Exception):
    """The platform refuses the token. Trying again would not help."""


class Unavailable(Exception):
    """The adapter must be started afresh, after at least `wait` seconds."""

    def __init__(self, reason: str, wait: float = 0) -> None:
        super().__init__(reason)
        self.wait = wait


def cause(error: BaseException | str) -> str:
    """An error in one short line. Some have no text, and some hold a whole error page."""
    # Whole words only: the log could not recognise half a token.
    return shorten(str(error), 300, break_on_hyphens=False) or type(error).__name__


def keyboard(reply: Reply) -> list[list[SignedButton]]:
    """The buttons that a platform will take. It refuses a link to a host such as localhost."""
    refused = [link for link in reply.links if "." not in (urlsplit(link.data).hostname or "")]
    return [kept for row in reply.buttons if (kept := [b for b in row if b not in refused])]


def backoff(longest: float, first: float = 0.5) -> Iterator[float]:
    """Seconds to wait before each new attempt."""
    while True:
        yield first
        first = min(first * 2, longest)
