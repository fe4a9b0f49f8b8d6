import pytest

from core import Scorekeeper


@pytest.fixture
async def keeper(tmp_path):
    async with Scorekeeper.open(tmp_path / "scores.db") as keeper:
        yield keeper
