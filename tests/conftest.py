import logging
from contextlib import AsyncExitStack, asynccontextmanager

import pytest
from hypothesis import HealthCheck, settings

from tests.chats import DiscordChat, TelegramChat, TerminalChat
from tests.fakes.discord import FakeDiscord
from tests.fakes.telegram import FakeTelegram

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")

_PLATFORMS = {"telegram": (TelegramChat, FakeTelegram), "discord": (DiscordChat, FakeDiscord)}


@asynccontextmanager
async def open_chat(platform, path, caplog):
    """Whatever the test asserts, the bot must also break no platform rule and log no traceback."""
    async with AsyncExitStack() as stack:
        if platform == "terminal":
            chat, fake = TerminalChat(path), None
        else:
            kind, make_fake = _PLATFORMS[platform]
            fake = await stack.enter_async_context(make_fake())
            chat = kind(path, fake)
        await chat.start()
        stack.push_async_callback(chat.stop)
        yield chat
    assert not (fake and fake.violations)
    faults = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR and r.exc_info]
    assert not faults or getattr(chat, "expects_fault", False), faults[0].exc_text


def _fixture(name, *platforms):
    @pytest.fixture(name=name, params=platforms)
    async def fixture(request, tmp_path, caplog):
        async with open_chat(request.param, tmp_path / f"{name}.db", caplog) as chat:
            yield chat

    return fixture


chat = _fixture("chat", "terminal", "telegram", "discord")
group = _fixture("group", "telegram", "discord")  # Where there are several people.
terminal = _fixture("terminal", "terminal")
tg = _fixture("tg", "telegram")
dc = _fixture("dc", "discord")
