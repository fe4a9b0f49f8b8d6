"""Adapters convert, escape and deliver. They hold no rule and no wording."""

from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(slots=True)
class Status:
    """How an adapter is doing, for whoever runs it to watch."""

    connected: bool = False
    busy: int = 0  # Chats and interactions that it is working on.


class Rejected(Exception):
    """The platform refuses the token. Trying again would not help."""


def backoff(longest: float, first: float = 0.5) -> Iterator[float]:
    """Seconds to wait before each new attempt."""
    while True:
        yield first
        first = min(first * 2, longest)
