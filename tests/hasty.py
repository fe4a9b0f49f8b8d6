"""The real program with shorter pauses before it tries again, for tests that wait them out."""

import sys

from bot.adapters import backoff
from bot.adapters.telegram import polling, sender
from bot.app import server
from bot.cli import main

_SPEED = 20


def shorten_pauses(replace=setattr):
    """A test that runs the adapters in its own process passes `monkeypatch.setattr`."""
    for module in (polling, sender, server):
        replace(module, "backoff", _short_backoff)
    replace(polling, "CHECKS_AT_LOGIN", [pause / _SPEED for pause in polling.CHECKS_AT_LOGIN])


def _short_backoff(*arguments, **named):
    return (pause / _SPEED for pause in backoff(*arguments, **named))


if __name__ == "__main__":
    shorten_pauses()
    sys.exit(main())
