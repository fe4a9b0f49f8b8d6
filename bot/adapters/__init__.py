"""Adapters convert, escape and deliver. They hold no rule and no wording."""

from collections.abc import Callable, Iterator

Connected = Callable[[bool], None]


class Rejected(Exception):
    """The platform refuses the token. Trying again would not help."""


def backoff(longest: float, first: float = 0.5) -> Iterator[float]:
    """Seconds to wait before each new attempt."""
    while True:
        yield first
        first = min(first * 2, longest)
