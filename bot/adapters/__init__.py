"""Adapters convert, escape and deliver. They hold no rule and no wording."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

LOCAL_TABLE = "terminal:local"  # The host's own table and group, at the keyboard or on the web.


@dataclass(slots=True)
class Status:
    """How an adapter is doing, for whoever runs it to watch."""

    name: str = ""
    connected: bool = False
    busy: int = 0  # Chats and interactions that it is working on.
    inputs: int = 0  # Received since the start.
    waiting: int = 0  # Those of them that are not handled yet.
    outages: int = 0
    time_reply: Callable[[float], None] = lambda seconds: None  # Told how long each one took.


class Rejected(Exception):
    """The platform refuses the token. Trying again would not help."""


def backoff(longest: float, first: float = 0.5) -> Iterator[float]:
    """Seconds to wait before each new attempt."""
    while True:
        yield first
        first = min(first * 2, longest)
