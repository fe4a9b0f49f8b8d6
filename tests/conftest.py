import gc
import logging
import threading
from contextlib import AsyncExitStack, asynccontextmanager
from unittest.mock import patch

import pytest
from discord.gateway import KeepAliveHandler
from hypothesis import HealthCheck, settings

from bot.adapters.discord import reply_sender
from core.store import schema
from tests.chats import DiscordChat, TelegramChat, TerminalChat
from tests.fakes.discord import FakeDiscord
from tests.fakes.telegram import FakeTelegram
from tests.process import PATIENCE

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")

_UNSYNCED = schema._SETTINGS.replace("synchronous = FULL", "synchronous = OFF")
_PLATFORMS = {"telegram": (TelegramChat, FakeTelegram), "discord": (DiscordChat, FakeDiscord)}


@pytest.fixture(autouse=True)
def no_deferral(monkeypatch):
    """A deferred answer on Discord differs, so only a test may cause one, never a busy machine."""
    monkeypatch.setattr(reply_sender, "DEFER_SECONDS", PATIENCE)


@pytest.fixture(autouse=True)
def no_stray_heartbeat():
    """discord.py leaves this thread behind if a client is closed in the middle of a login.

    It would wake during a later test, and fail on the event loop that this one has closed.
    """
    yield
    for thread in threading.enumerate():
        if isinstance(thread, KeepAliveHandler):
            thread.stop()


@asynccontextmanager
async def open_chat(platform, path, caplog):
    """Whatever the test asserts, the bot must also break no platform rule and log no traceback."""
    async with AsyncExitStack() as stack:
        # A dialogue cuts no power, so it need not wait for the disk.
        stack.enter_context(patch.object(schema, "_SETTINGS", _UNSYNCED))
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


def _fixture(name, platform):
    @pytest.fixture(name=name)
    async def fixture(request, tmp_path, caplog):
        chosen = getattr(request, "param", platform)
        async with open_chat(chosen, tmp_path / f"{name}.db", caplog) as chat:
            yield chat

    return fixture


# These two run on their cheapest platform, unless the test is marked `every_platform`.
_CHOICES = {"chat": ("terminal", "telegram", "discord"), "group": ("telegram", "discord")}
chat = _fixture("chat", "terminal")
group = _fixture("group", "telegram")  # Where there are several people, or an admin.

terminal = _fixture("terminal", "terminal")
tg = _fixture("tg", "telegram")
dc = _fixture("dc", "discord")


def pytest_addoption(parser):
    parser.addoption(
        "--every-platform", action="store_true", help="run each dialogue on every adapter"
    )


def pytest_configure(config):
    config.addinivalue_line("markers", "every_platform: run `chat` or `group` on every adapter")


def pytest_collection_finish():
    gc.freeze()  # Walking the libraries and the collected tests took a tenth of the run.


def pytest_generate_tests(metafunc):
    marked = metafunc.definition.get_closest_marker("every_platform")
    if marked or metafunc.config.getoption("every_platform"):
        for name, platforms in _CHOICES.items():
            if name in metafunc.fixturenames:
                metafunc.parametrize(name, platforms, indirect=True)
