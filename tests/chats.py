"""One way to talk to the bot on each platform, so that a dialogue is written once."""

import asyncio
import itertools
import json
import re
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from unittest.mock import patch

import pytest

from bot.adapters import LOCAL_TABLE, Status
from bot.adapters.deliveries import Deliveries
from bot.adapters.discord import service as discord
from bot.adapters.telegram import service as telegram
from bot.adapters.terminal import Terminal
from bot.app.wiring import features
from bot.engine.conversation import Conversation
from bot.i18n import translator_for
from bot.parsing.commands import split_command
from core import Scorekeeper
from core.club.days import day_of
from tests.fakes.discord import FakeDiscord, Member
from tests.fakes.telegram import FakeTelegram, User
from tests.files.samples import write
from tests.process import PATIENCE

WEB_URL = "https://example.org"  # For the links that /screen shows. Nothing connects to it.
PEOPLE = {"Anna": 1, "Bruno": 2, "Carla": 3, "Zeno": 4, "Admin": 9}


@dataclass(frozen=True)
class Key:
    """A button as it was shown, which can be pressed again however old it gets."""

    label: str
    data: str
    message: object


class Chat:
    """`heard` is all that the bot said in answer to the last thing done."""

    group: str

    def __init__(self, path):
        self.path = path
        self.heard = ""
        self.keys: list[Key] = []
        self.files: list[tuple[str, bytes]] = []
        self._records = []
        self._games: list[dict] | None = []
        self.ahead = timedelta()
        self.options = {"zone": UTC}
        self.locale = "en"
        self.status = Status()
        self._running = AsyncExitStack()
        self._group_numbers = itertools.count(1)

    def now(self):
        return datetime.now(UTC) + self.ahead

    @property
    def today(self):
        """The bot's day, which until six in the morning is the one before."""
        return day_of(self.now(), self.options["zone"])

    async def start(self):
        self.keeper = await self._running.enter_async_context(Scorekeeper.open(self.path))
        self.conversation = Conversation(
            self.keeper, features(web_url=WEB_URL), clock=self.now, **self.options
        )
        await self._running.enter_async_context(self._serving())

    async def stop(self):
        await self._running.aclose()

    async def restart(self):
        await self.stop()
        await self.start()

    async def say(self, *lines, by="Anna"):
        for line in lines:
            await self._say(line, by)
        return await self.refresh()

    async def press(self, *labels, by="Anna"):
        for label in labels:
            await self._press(label if isinstance(label, Key) else self.key(label), by)
        return await self.refresh()

    async def answer(self, *values, by="Anna"):
        """Fills in the form, or answers the prompt."""
        await self._answer(values, by)
        return await self.refresh()

    async def send_file(self, name, data, words="", by="Admin"):
        await self._send_file(name, data, words, by)
        return await self.refresh()

    async def refresh(self):
        """Reads the group's games anew, and gives what was heard."""
        self._records, self._games = await self.keeper.records(self.group), None
        return self.heard

    @property
    def games(self):
        """The group's games at the last `refresh`, as its JSON export has them."""
        if self._games is None:
            exported = write(self._records, "json", translator_for("en"), UTC)
            self._games = json.loads(exported)["games"]
        return self._games

    def key(self, label):
        found = [key for key in self.keys if key.label == label]
        assert found, f"No {label!r} among {self.labels} after: {self.heard}"
        return found[0]

    @property
    def labels(self):
        return [key.label for key in self.keys]

    @property
    def game(self):
        return self.games[-1]

    @property
    def totals(self):
        return {player["name"]: player["total"] for player in self.game["players"]}

    @property
    def hands(self):
        return [hand["points"] for hand in self.game["hands"]]

    def _show(self, message, rows):
        if rows:
            self.keys = [Key(label, data, message) for row in rows for label, data in row]


class TerminalChat(Chat):
    group = LOCAL_TABLE

    @contextmanager
    def in_a_new_group(self):
        """Plays the block in an empty group, which is far quicker than an empty database."""
        key = f"terminal:{next(self._group_numbers)}"
        with patch("bot.adapters.terminal.LOCAL_TABLE", key), patch.object(self, "group", key):
            yield

    @asynccontextmanager
    async def _serving(self):
        self.terminal = Terminal(self.conversation, self.path.parent)
        yield

    async def _say(self, line, by):
        self.heard = await self.terminal.answer(line)
        labels = re.findall(r"\[#\d+ (.*?)\](?= \[#|$)", self.heard, re.MULTILINE)
        self._show(None, [list(zip(labels, self.terminal.choices, strict=True))] if labels else [])
        saved = [self.path.parent / name for name in re.findall(r"/(scala40[\w.-]*)\]", self.heard)]
        self.files = [(file.name, file.read_bytes()) for file in saved]

    async def _press(self, key, by):
        if key.data not in self.terminal.choices:  # As if it were still the latest on the screen.
            self.terminal.choices = [key.data]
        await self._say(f"#{self.terminal.choices.index(key.data) + 1}", by)

    async def _answer(self, values, by):
        await self._say(values[0], by)

    async def _send_file(self, name, data, words, by):
        (self.path.parent / name).write_bytes(data)
        await self._say(f"/import '{self.path.parent / name}' {words}", by)


class TelegramChat(Chat):
    def __init__(self, path, fake: FakeTelegram):
        super().__init__(path)
        self.fake = fake
        self.id, self.topic, self.pacing = -1_000_000_000_123, None, False
        fake.floods = False  # Most dialogues play an evening in a second.
        fake.admins[self.id] = [self.user("Admin")]

    @property
    def group(self):
        return f"telegram:{self.id}"

    @contextmanager
    def in_a_new_group(self):
        with patch.object(self, "id", self.id - next(self._group_numbers)):
            self.fake.admins[self.id] = [self.user("Admin")]
            yield

    def user(self, name):
        return User(PEOPLE[name], name, name.lower() + "_tg", self.locale)

    @asynccontextmanager
    async def _serving(self):
        reach = {"token": self.fake.token, "url": self.fake.url, "pacing": self.pacing}
        self._deliveries = Deliveries(self.conversation)
        async with AsyncExitStack() as stack:
            # With the adapter's own, `tidied` need not wait for its next periodic save.
            with patch("bot.adapters.telegram.service.Deliveries", lambda _: self._deliveries):
                serving = telegram.serve(self.conversation, self.status, **reach)
                await stack.enter_async_context(_task(self, serving))
            await self.settle()
            yield

    async def settle(self):
        await _until(lambda: not self.fake.unconfirmed and not self.status.busy)

    async def tidied(self):
        """The chat's messages, once the bot has removed all that it means to."""
        await self.settle()
        await self._deliveries.save()
        while await self._deliveries.retired("telegram:", 1):
            await asyncio.sleep(0.002)
        return self.fake.messages[self.id]

    async def after(self, act, *arguments, **named):
        """Has someone act on the fake, and takes in all that the bot does about it."""
        await self._act(act, *arguments, **named)
        return await self.refresh()

    async def _act(self, act, *arguments, **named):
        events, toasts = len(self.fake.events), len(self.fake.toasts)
        self.update = act(*arguments, **named)
        await self.settle()
        self.events = self.fake.events[events:]
        self.toast = "".join(list(self.fake.toasts.values())[toasts:])
        # A caption is shown twice: alone, and then with its picture.
        shown = {(e.sent.id, e.text): e for e in self.events}.values()
        self.heard = "\n".join(filter(None, [self.toast, *(e.text for e in shown)]))
        self.files = [event.sent.file for event in shown if event.sent.file]
        for event in self.events:
            self._show(event.sent, event.sent.buttons)

    @property
    def latest(self):
        """The message that the bot last posted or edited here."""
        shown = self.fake.messages[self.id]
        written = (event.sent for event in reversed(self.fake.events) if event.sent in shown)
        return next(written, shown[-1] if shown else None)

    async def _say(self, line, by):
        """Plain text goes as a reply, which is all that a bot in privacy mode hears."""
        where = {"topic": self.topic, "reply_to": None if line.startswith("/") else self.latest}
        date = int(self.now().timestamp())
        await self._act(self.fake.say, self.id, self.user(by), line, date=date, **where)

    async def _press(self, key, by):
        await self._act(self.fake.tap, key.message, self.user(by), key.data)

    async def _answer(self, values, by):
        await self._say(values[0], by)

    async def _send_file(self, name, data, words, by):
        await self._say(f"/import {words}", by)
        prompt = self.fake.messages[self.id][-1]
        await self._act(self.fake.send_file, self.id, self.user(by), name, data, reply_to=prompt)


class DiscordChat(Chat):
    def __init__(self, path, fake: FakeDiscord):
        super().__init__(path)
        self.fake = fake
        self.guild, self.channel = 700, 701
        fake.deadline = PATIENCE  # A busy machine must not make an answer late.

    @property
    def group(self):
        return f"discord:{self.guild or self.channel}"

    def user(self, name):
        locale = {"en": "en-US"}.get(self.locale, self.locale)
        return Member(PEOPLE[name], name, locale, admin=name == "Admin")

    @asynccontextmanager
    async def _serving(self):
        fake = self.fake
        reach = {"token": fake.token, "url": fake.api_url, "gateway": fake.gateway_url}
        async with _task(self, discord.serve(self.conversation, self.status, **reach)):
            yield

    async def after(self, sending):
        """Waits for an interaction to be sent, and takes in all that the bot does about it."""
        await self._act(sending)
        return await self.refresh()

    async def _act(self, sending):
        writes = len(self.fake.writes)
        self.exchange = exchange = await sending
        refused = len(self.fake.refusals)
        await _until(lambda: exchange.answered_at or len(self.fake.refusals) > refused)
        await _until(lambda: not self.status.busy)
        edited = [m for m in self.fake.writes[writes:] if m.channel_id == exchange.channel_id]
        written = list(dict.fromkeys([*exchange.messages, *edited]))
        self.private = bool(written) and all(message.ephemeral for message in written)
        self.markdown = "\n".join(message.markdown for message in written)
        text = re.sub(r"(?<!\\)</(\w+):\d+>", self._command_name, self.markdown)
        # An escaped address is no link, so it must not pass for one.
        text = re.sub(r"<(https?://\S+)>", r"\1", text.replace("\\://", " ://"))
        self.heard = re.sub(r"\\(.)|\*\*|```\n|\n```", r"\1", text)
        self.files = [file for message in exchange.messages for file in message.files]
        for message in written:
            self._show(message, message.buttons)

    async def tidied(self):
        """The messages that everyone in the channel sees."""
        return [message for message in self.fake.messages[self.channel] if not message.ephemeral]

    def _command_name(self, mention):
        return "/" + self.conversation.router.find(mention[1]).name_in(self.locale[:2])

    async def _say(self, line, by, **more):
        """The person picks the command from the list, whatever it is called in their app."""
        name, _, text = split_command(line)
        command = self.conversation.router.find(name or "hand")
        if text.strip() and not command.example(translator_for("en")):
            pytest.skip(f"Discord lets nothing be typed after /{command.name}")
        where = self.guild, self.channel, self.user(by)
        await self._act(self.fake.slash(*where, command.name, text.strip() or None, **more))

    async def _press(self, key, by):
        await self._act(self.fake.click(key.message, self.user(by), key.data))

    async def _answer(self, values, by):
        await self._act(self.fake.submit(self.exchange, self.user(by), list(values)))

    async def _send_file(self, name, data, words, by):
        await self._say(f"/import {words}", by, attachment=(name, data))


@asynccontextmanager
async def _task(chat, serving):
    chat.task = task = asyncio.create_task(serving)
    await _until(lambda: chat.status.connected or task.done())
    try:
        yield
    finally:
        task.cancel()
        [outcome] = await asyncio.gather(task, return_exceptions=True)
        assert isinstance(outcome, asyncio.CancelledError), repr(outcome)


async def _until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.001)
