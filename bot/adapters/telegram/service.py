"""Polls for updates, stores them, and only then confirms them: a crash loses none."""

import asyncio
import json
import logging
import warnings
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

import aiohttp
from telegram import Bot, BotCommand, Update
from telegram.error import Conflict, EndPointNotFound, InvalidToken, RetryAfter, TelegramError

from bot.adapters import Connected, Rejected, backoff
from bot.adapters.telegram import markup, updates
from bot.adapters.telegram.courier import Courier, Parcel, seconds_of
from bot.adapters.telegram.lanes import Lanes
from bot.adapters.telegram.pacing import Pacing
from bot.adapters.telegram.transport import Transport
from bot.adapters.telegram.updates import Address, Arrival
from bot.chat import announcing, inbox
from bot.chat.commands import COMMANDS
from bot.chat.conversation import Conversation
from bot.words import LANGUAGES, words_in
from core.store import directory
from core.store.database import Sql, is_storage_fault

log = logging.getLogger(__name__)
_POLL_SECONDS = 25
_BUSY_CHATS = 200  # Past this, polling eases off, so that a rush takes little memory.


async def serve(
    conversation: Conversation, connected: Connected, *, token: str, url: str, pacing: bool
) -> None:
    """Runs until it is cancelled."""
    # Its own get_updates gives up on a whole batch for one update that it cannot parse.
    warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'")
    warnings.filterwarnings("ignore", ".*attribute `retry_after` will be")
    connector = aiohttp.TCPConnector(limit=0)  # Each chat sends one request at a time.
    async with aiohttp.ClientSession(connector=connector, trust_env=True) as session:
        transport = Transport(session)
        try:
            async with Bot(token, f"{url}/bot", f"{url}/file/bot", transport, transport) as bot:
                await bot.delete_webhook()
                print(f"Telegram: add the bot at {bot.link}?startgroup=true", flush=True)
                await _Service(bot, conversation, Pacing(on=pacing)).run(connected)
        except (InvalidToken, EndPointNotFound):
            raise Rejected(
                "Telegram rejected TELEGRAM_TOKEN: ask @BotFather for a new one."
            ) from None


class _Service:
    def __init__(self, bot: Bot, conversation: Conversation, pacing: Pacing) -> None:
        self.bot = bot
        self.conversation = conversation
        self.database = conversation.keeper.database
        self.workers = Lanes(self.handle_next)
        self.toasts = Lanes(self.answer_next)
        self.courier = Courier(bot, pacing, self.delivered, self.moved)
        self.announced: dict[str, int] = {}
        self.former_ids: dict[int, int] = {}  # An upgraded group stays in its lane, and in order.

    async def run(self, connected: Connected) -> None:
        chores = [asyncio.create_task(job) for job in (self.set_menus(), self.keep_cursors())]
        try:
            await self.recover()
            await self.poll(connected)
        finally:
            connected(False)
            await self.workers.close(1)
            await asyncio.gather(self.courier.lanes.close(1), self.toasts.close(1))
            for chore in chores:
                chore.cancel()
            with suppress(Exception):  # At worst some boards are posted again.
                await self.conversation.announced(self.announced)

    async def set_menus(self) -> None:
        for language in LANGUAGES:
            say = words_in(language)
            menu = [BotCommand(c.name_in(language), say(f"command-{c.name}")) for c in COMMANDS]
            try:
                await self.bot.set_my_commands(
                    menu, language_code=language.replace("en", "") or None
                )
            except TelegramError as error:
                log.warning("Could not set Telegram's command menu: %s", error)

    async def recover(self) -> None:
        """First the news that never got out, then the updates that were never handled."""
        async with self.database.transaction() as sql:
            tables = await announcing.behind(sql, "telegram:")
            waiting = await inbox.waiting(sql, f"telegram:{self.bot.id}:")
        for table in tables:
            address = Address.of_table(table)
            if reply := await self.conversation.catch_up(updates.PLATFORM, address.group, table):
                self.courier.post(Parcel(address, reply))
        for receipt, payload in waiting:
            if arrival := self.parse(json.loads(payload), []):
                self.enqueue(arrival)
            else:
                await self.conversation.set_aside(receipt)

    async def poll(self, connected: Connected) -> None:
        # Ids turn random after a quiet week, so an offset is kept only until it is confirmed.
        offset, seconds, pauses = None, 0, backoff(30)
        while True:
            try:
                batch = await self.bot.do_api_request(
                    "getUpdates",
                    {"offset": offset, "timeout": seconds, "allowed_updates": updates.KINDS},
                    read_timeout=seconds + 10.0,
                )
            except (InvalidToken, EndPointNotFound):
                raise
            except TelegramError as error:
                connected(False)
                hint = " Is this token in use elsewhere?" if isinstance(error, Conflict) else ""
                log.warning("Telegram does not answer polls (%s).%s", error, hint)
                seconds = 0  # A quick poll, to know at once when it is back.
                await asyncio.sleep(
                    seconds_of(error) if isinstance(error, RetryAfter) else next(pauses)
                )
                continue
            connected(True)
            if seconds:
                pauses = backoff(30)
            if batch:
                await _until_stored(partial(self.take_in, batch))
                await self.workers.thin_out(_BUSY_CHATS, 1)
            offset, seconds = batch[-1]["update_id"] + 1 if batch else None, _POLL_SECONDS

    def parse(self, raw: dict[str, Any], moves: list[tuple[int, int]]) -> Arrival | None:
        try:
            update = Update.de_json(raw, self.bot)
            moves += filter(None, [updates.migration(update)])
            return updates.arrival(self.bot, update, self.conversation.clock())
        except Exception as error:
            log.warning("Skipped an update that cannot be read (%s)", type(error).__name__)
            return None

    async def take_in(self, batch: list[dict[str, Any]]) -> None:
        moves: list[tuple[int, int]] = []
        parsed = [(raw, arrival) for raw in batch if (arrival := self.parse(raw, moves))]
        if not parsed and not moves:
            return
        payloads = {arrival.incoming.receipt: json.dumps(raw) for raw, arrival in parsed}
        async with self.database.transaction() as sql:
            for old, new in moves:  # First, because a command from the new id can overtake them.
                await self.move(sql, old, new)
            fresh = await inbox.receive(sql, payloads, self.conversation.clock())
        for _, arrival in parsed:
            if arrival.incoming.receipt in fresh:
                fresh.remove(arrival.incoming.receipt)
                self.enqueue(arrival)

    def enqueue(self, arrival: Arrival) -> None:
        chat = Address.of_table(arrival.incoming.table).chat
        self.workers.queue(self.former_ids.get(chat, chat)).append(arrival)

    async def handle_next(self, _: int, queue: deque[Arrival]) -> None:
        await _until_stored(partial(self.handle, queue.popleft()))

    async def handle(self, arrival: Arrival) -> None:
        address, query = Address.of_table(arrival.incoming.table), arrival.query
        async for reply in self.conversation.handle(arrival.incoming):
            whispered = bool(query) and reply.private and not reply.buttons
            if query:
                toast = "\n".join(map(str, reply.body)) if whispered else reply.toast
                self.toasts.queue(address.chat).append((query, toast))
                query = ""
            if not whispered and (reply.blocks or reply.files):
                self.courier.post(
                    Parcel(address, reply, arrival.tapped if reply.replaces else None)
                )
        if query:
            self.toasts.queue(address.chat).append((query, ""))

    async def answer_next(self, _: int, queue: deque[tuple[str, str]]) -> None:
        query, toast = queue.popleft()
        with suppress(TelegramError):  # Too late to answer, but the work stands.
            await self.bot.answer_callback_query(query, markup.toast(toast) or None)

    def delivered(self, table: str, step: int) -> None:
        self.announced[table] = step

    async def keep_cursors(self) -> None:
        """Saves how far news has been told, for many chats in one commit."""
        while True:
            await asyncio.sleep(0.2)
            if told := dict(self.announced):
                await _until_stored(partial(self.conversation.announced, told))
                self.announced = {t: s for t, s in self.announced.items() if told.get(t) != s}

    async def moved(self, old: int, new: int) -> None:
        async def store() -> None:
            async with self.database.transaction() as sql:
                await self.move(sql, old, new)

        await _until_stored(store)

    async def move(self, sql: Sql, old: int, new: int) -> None:
        keys = Address(old).group, Address(new).group
        if any([await self.conversation.is_allowed(sql, key) for key in keys]):
            await directory.move(sql, *keys)
            self.former_ids[new] = old


async def _until_stored(work: Callable[[], Awaitable[None]]) -> None:
    for pause in backoff(5, first=0.25):
        try:
            return await work()
        except Exception as error:
            if not is_storage_fault(error):
                raise
            log.error("Cannot save (%s); trying again in %g s", error, pause)
        await asyncio.sleep(pause)
