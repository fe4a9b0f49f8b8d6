"""In format 1's chats, half-entered hands carry on, and buttons are out of date.

The released commit d7afb70 made `frozen/v1-chats.sqlite`, talking to the fakes in one chat for
each scene; only the receipts of handled inputs were then removed. `frozen/v1-chats.json` holds
the last messages of each chat. Never regenerate these files: migrate what they hold.
"""

import json
import logging
import shutil
from datetime import UTC, datetime
from pathlib import Path
from tempfile import mkdtemp

import pytest
import pytest_asyncio

from core import Scorekeeper
from tests.chats import DiscordChat, Key, TelegramChat
from tests.fakes.discord import Exchange, FakeDiscord, Modal, Posted
from tests.fakes.telegram import FakeTelegram, Sent

pytestmark = pytest.mark.asyncio(loop_scope="module")

DATABASE = Path(__file__).with_name("frozen") / "v1-chats.sqlite"
STORED = json.loads(DATABASE.with_suffix(".json").read_text("utf-8"))
PLATFORMS = ("telegram", "discord")


class FrozenBot:
    """One running bot, which restarts on a fresh copy only when a scene is wanted a second time."""

    def __init__(self, chat, scenes):
        self.chat, self.scenes = chat, scenes
        self.folder = chat.path.parent
        self.used = set()

    async def start(self):
        self.chat.path = Path(shutil.copyfile(DATABASE, Path(mkdtemp(dir=self.folder), "old.db")))
        self.chat.ahead = datetime.fromisoformat(STORED["made_at"]) - datetime.now(UTC)
        self.used.clear()
        await self.chat.start()

    async def enter(self, name):
        """Returns the chat as the release left it, with its latest buttons as `keys`."""
        chat = self.chat
        if name in self.used:
            await chat.stop()
            await self.start()
        self.used.add(name)
        chat.locale = "en"
        self.scene = self.scenes[name]
        messages = self._on_telegram() if isinstance(chat, TelegramChat) else self._on_discord()
        self.keyboards = [
            [Key(label, data, message) for row in message.buttons for label, data in row]
            for message in messages
            if message.buttons
        ]
        chat.keys = self.keyboards[-1] if self.keyboards else []
        await chat.refresh()
        return chat

    def _on_telegram(self):
        chat, fake = self.chat, self.chat.fake
        chat.id = self.scene["chat"]
        fake.admins[chat.id] = [chat.user("Admin")]
        fake._last_message[chat.id] = self.scene["last_id"]
        fake.messages[chat.id] = []
        for stored in self.scene["messages"]:
            text, buttons = stored["text"], [list(map(tuple, row)) for row in stored["buttons"]]
            sent = Sent(stored["id"], chat.id, None, text, text, buttons, "force_reply" in stored)
            fake.messages[chat.id].append(sent)
            fake._sent[chat.id, sent.id] = sent
        return fake.messages[chat.id]

    def _on_discord(self):
        chat, fake = self.chat, self.chat.fake
        place = chat.guild, chat.channel = self.scene["guild"], self.scene["channel"]
        fake.messages[chat.channel] = []
        for stored in self.scene["messages"]:
            rows = [
                [{"type": 2, "style": 2, "label": label, "custom_id": data} for label, data in row]
                for row in stored["buttons"]
            ]
            components = [{"type": 1, "components": row} for row in rows]
            posted = Posted(stored["id"], *place, "ephemeral" in stored, stored["text"], components)
            fake.messages[chat.channel].append(posted)
            fake._posted[str(posted.id)] = posted
        form = Modal(**self.scene["form"]) if "form" in self.scene else None
        chat.exchange = Exchange(0, *place, {}, posted, modal=form)
        return fake.messages[chat.channel]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def bots(tmp_path_factory):
    path = tmp_path_factory.mktemp("format1") / "old.db"
    async with FakeTelegram() as telegram, FakeDiscord() as discord:
        chats = {"telegram": TelegramChat(path, telegram), "discord": DiscordChat(path, discord)}
        bots = {platform: FrozenBot(chat, STORED[platform]) for platform, chat in chats.items()}
        # Discord keeps the commands that a bot once synced, and a new fake has none yet.
        await chats["discord"].start()
        await chats["discord"].stop()
        for bot in bots.values():
            await bot.start()
        yield bots
        for chat in chats.values():
            await chat.stop()


@pytest.fixture
def bot(bots, platform, caplog):
    """Whatever the test asserts, the bot must also break no platform rule and log no traceback."""
    violations = bots[platform].chat.fake.violations
    violations.clear()
    yield bots[platform]
    assert not violations
    faults = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR and r.exc_info]
    assert not faults, faults[0].exc_text


@pytest.mark.parametrize("platform", PLATFORMS)
@pytest.mark.parametrize(
    ("scene", "rest", "totals"),
    [
        ("draft", "/hand Anna 0 Carla 40", [0, 25, 40]),
        ("pad numbers", "/hand Bruno 25 Carla 40", [0, 25, 40]),
        ("pad nobody", "/hand Bruno 7 anyway", [100, 7]),
    ],
)
async def test_a_half_entered_hand_carries_on(bot, scene, rest, totals):
    chat = await bot.enter(scene)
    await chat.say(rest, by=bot.scene["by"])
    assert list(chat.totals.values()) == totals


@pytest.mark.parametrize("platform", PLATFORMS)
@pytest.mark.parametrize("scene", ["board", "offer", "pad tally", "confirm end", "confirm forget"])
async def test_an_old_button_changes_nothing_and_brings_a_board(bot, scene):
    chat = await bot.enter(scene)
    before = chat.games
    assert "out of date" in await chat.press(chat.keys[0], by=bot.scene["by"])
    assert "Next hand" in chat.labels
    assert chat.games == before


@pytest.mark.parametrize("platform", ["telegram"])
async def test_a_reply_to_an_old_keypad_is_nobodys_count(bot):
    chat = await bot.enter("pad high")
    assert "out of date" in await chat.answer("57", by=bot.scene["by"])
    assert "57" not in await chat.say("/standings")


@pytest.mark.parametrize("platform", ["telegram"])
async def test_a_lock_and_a_link_still_hold(bot):
    chat = await bot.enter("locked")
    await chat.say("/hand 5 0 6", by="Zeno")
    assert len(chat.hands) == 1
    await chat.say("/hand 5 0 6", by="Bruno")
    assert len(chat.hands) == 2


async def test_no_old_prompt_or_question_is_left(tmp_path):
    path = shutil.copyfile(DATABASE, tmp_path / "old.db")
    async with Scorekeeper.open(path) as keeper, keeper.database.transaction() as sql:
        states = [row["state"] for row in await sql.rows("SELECT state FROM table_state")]
    assert states
    assert not [state for state in states if "format1" in state]
