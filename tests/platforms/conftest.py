import sqlite3
from contextlib import closing, contextmanager

import pytest

from core.store import database
from tests.hasty import shorten_pauses


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    shorten_pauses(monkeypatch.setattr)


@pytest.fixture
def locked():
    """Holds a chat's database, as another program might."""

    @contextmanager
    def holding(chat):
        with closing(sqlite3.connect(chat.path, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield

    return holding
