import pytest

from tests.process import hosting


@pytest.fixture
async def host(tmp_path):
    """Whatever the test asserts, no token may be printed and no platform rule broken."""
    async with hosting(tmp_path) as host:
        yield host
    printed = "".join(process.output + process.log for process in host.processes)
    assert host.telegram.token.partition(":")[2] not in printed
    assert host.discord.token not in printed
    assert not host.telegram.violations + host.discord.violations
