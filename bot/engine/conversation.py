"""The engine's front door: an input in, its replies out. Transactions begin and end here."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Collection, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from datetime import UTC, datetime, tzinfo
from weakref import WeakValueDictionary

from msgspec.structs import replace

from bot.engine import builtin, erasing, signing, suggestions
from bot.engine.access import Access
from bot.engine.commands import Command
from bot.engine.context import Context
from bot.engine.effects import Followup, ShowBoard
from bot.engine.messages import Incoming, Person, Platform, Reply, Verdict
from bot.engine.policy import Denied
from bot.engine.rate_limit import PER_MINUTE, RateLimiter
from bot.engine.router import Router, Unconfirmed
from bot.engine.runner import DataParser, InputRunner
from bot.engine.session import Session, SessionConfig, SessionResult
from bot.i18n import DEFAULT_LANGUAGE, Refused, language_of, translator_for
from bot.storage import chat_state, inbox, message_links
from core import Refusal, Scorekeeper
from core.club.chat_tables import chat_of
from core.store.database import is_storage_fault
from core.store.sql import Sql

log = logging.getLogger(__name__)


class Conversation:
    def __init__(
        self,
        keeper: Scorekeeper,
        router: Router,
        *,
        language: str = DEFAULT_LANGUAGE,
        zone: tzinfo | None = None,
        allowed: Collection[str] = (),
        blocked: Collection[str] = (),
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
    ) -> None:
        self.keeper = keeper
        self.router = Router(builtin.router, router)
        self.clock = clock
        # Each is called with a group's id, once an input there has been saved.
        self.listeners: list[Callable[[int], None]] = []
        # By platform, what tells a chat of a step taken outside it. See `relay`.
        self.relays: dict[str, Callable[[Incoming, Reply], None]] = {}
        self._default_language = language
        self._zone = zone
        self.access = Access(keeper.database, allowed, blocked)
        self._rate_limiter = RateLimiter()
        # By group. One at a time, so that a group cannot fill the memory or others' turns.
        self._long_jobs: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._delivered: dict[int, tuple[int, float]] = {}  # Step and time, until they are saved.

    async def handle(
        self,
        incoming: Incoming,
        step_aside: Callable[[], object] = lambda: None,
        *,
        parse: DataParser | None = None,
    ) -> AsyncIterator[Reply]:
        """Yield the replies to an input, each once its effect is saved.

        `step_aside` is called before long work, for which the chat's next inputs need not wait.
        Only a storage fault is raised. Then nothing was saved, and the input may be tried again.
        """
        if key := await self._refusal_key(incoming):
            if incoming.command or incoming.tap:
                yield self.notice(incoming, key, group=incoming.group)
            await self.mark_handled(incoming.receipt)
            return
        if self._rate_limiter.is_exceeded(incoming) and not incoming.platform.local:
            if not self._rate_limiter.should_warn(incoming):
                await self.mark_handled(incoming.receipt)
            elif reply := await self._refuse(incoming, Refused("too-fast", limit=PER_MINUTE)):
                yield reply
            return
        runner = InputRunner(incoming, parse)
        try:
            async for reply in self._replies(runner, step_aside):
                yield reply
        except Exception as error:
            if is_storage_fault(error):
                raise
            if not isinstance(error, Refusal):
                log.exception("Could not handle an input at %s", incoming.table)
            refusal = error if isinstance(error, Refusal) else Refused("sorry")
            if reply := await self._refuse(runner.incoming, refusal):
                yield reply
        self._rate_limiter.count(incoming)

    @asynccontextmanager
    async def context_of(self, incoming: Incoming) -> AsyncIterator[Context]:
        """Open the input's table for one transaction, without handling the input."""
        async with self._session(incoming) as session:
            yield session.context

    async def chat_of_tap(self, incoming: Incoming) -> str:
        """The key of the group's chat that has the tapped button, if the platform does not say."""
        if not await self._refusal_key(incoming):
            async with self._session(incoming) as home:
                for table in await home.context.table.group.tables():
                    session = await home.at(replace(incoming, routed_to=table.key))
                    if signing.verify(session.context, incoming.tap):
                        return chat_of(table.key)
        return incoming.table

    async def suggest(self, incoming: Incoming, command: Command, text: str) -> list[str]:
        """The ways to complete a command's text."""
        suggest = self.router.suggesters.get(command.name)
        if suggest is None or await self._refusal_key(incoming):
            return []
        async with self.context_of(incoming) as context:
            return await suggestions.complete(suggest, text, context)

    async def catch_up(self, platform: Platform, group: str, table: str) -> Reply | None:
        """The board, with the news that a crash kept from its chat."""
        if await self.access.refusal_key(group):
            return None
        nobody, platform = Person("", "", anonymous=True), replace(platform, tells_missed_news=True)
        incoming = Incoming(
            platform=platform, group=group, table=table, person=nobody, sent_at=self.clock()
        )
        try:
            async with self._session(incoming) as session:
                return (await session.finish(ShowBoard())).reply
        except Exception as error:
            if is_storage_fault(error):
                raise
            log.exception("Could not tell the news of %s", table)
            return None

    def relay(self, incoming: Incoming, reply: Reply) -> None:
        """Pass the reply to an input from elsewhere to its table's chat.

        While that platform is down the news stays unannounced, and so is told later.
        """
        if post := self.relays.get(incoming.table.partition(":")[0]):
            post(incoming, reply)

    async def announced(self, steps: Mapping[int, int]) -> None:
        """Save, by table id, how far the news has reached each chat."""
        for table_id, step in steps.items():
            self.delivered(table_id, step)
        saving = {table: self._delivered[table] for table in steps.keys() & self._delivered}
        async with self.keeper.database.transaction() as sql:
            await chat_state.mark_announced(sql, saving)
        for table_id, saved in saving.items():
            if self._delivered.get(table_id) == saved:
                del self._delivered[table_id]

    def delivered(self, table_id: int, step: int) -> None:
        """Note that a step's news has reached its chat just now. `announced` must save it later."""
        if step > self._delivered.get(table_id, (0, 0))[0]:
            self._delivered[table_id] = step, self.clock().timestamp()

    async def link_question(self, message: str, reply: Reply) -> None:
        """Note that this message now shows this reply, so that answers to it find its question."""
        async with self.keeper.database.transaction() as sql:
            await message_links.link_question(sql, reply.table_id, message, reply.question)

    async def mark_handled(self, receipt: str) -> None:
        if receipt:
            async with self.keeper.database.transaction() as sql:
                await inbox.mark_handled(sql, receipt, self.clock())

    def notice(self, incoming: Incoming, key: str, **facts: object) -> Reply:
        """A private message that needs no database, and so is in the sender's own language."""
        say = translator_for(self._language(incoming))
        return Reply([say(key, **facts)], verdict=Verdict.REFUSED, private=True)

    async def _replies(
        self, runner: InputRunner, step_aside: Callable[[], object]
    ) -> AsyncIterator[Reply]:
        try:
            result = await self._attempt(runner, admin=runner.original.private)
        except Denied as denied:
            # Asking the platform is slow, so it is done only now, between two transactions.
            if not await self._is_admin(runner.original):
                # A tap on a request must not make another request.
                raise Refused("admins-only") if runner.approving else denied from None
            result = await self._attempt(runner, admin=True)
        incoming = runner.incoming
        if result.erased:
            await erasing.clean_up(self.keeper.database)
        if result.reply:
            yield result.reply
        if not result.background:
            return
        turn: AbstractAsyncContextManager[object] = nullcontext()
        if result.background.downloads or (
            result.background.reads_history and await self.keeper.is_large(incoming.group)
        ):
            step_aside()
            turn = self._long_jobs.setdefault(incoming.group, asyncio.Lock())
            # News that looks missed may now be another input's, and still on its way.
            incoming = replace(
                incoming, platform=replace(incoming.platform, tells_missed_news=False)
            )
        async with turn:
            async for followup in result.background.work(self.keeper):
                if reply := await self._follow_up(incoming, followup):
                    yield reply
        await self.mark_handled(incoming.receipt)

    @staticmethod
    async def _is_admin(incoming: Incoming) -> bool:
        try:
            return await incoming.is_admin()
        except OSError:
            raise Refused("admins-unknown") from None

    async def _attempt(self, runner: InputRunner, *, admin: bool) -> SessionResult:
        """Parse the input and run it. Raises `Denied` if only an admin may."""
        # The session ends with its call, so that no game stays in memory to wait for the commit.
        async with self.keeper.database.transaction() as sql:
            result, group_id = await self._run(sql, runner, admin=admin)
        if group_id is not None:
            self._notify(group_id)
        return result

    async def _run(
        self, sql: Sql, runner: InputRunner, *, admin: bool
    ) -> tuple[SessionResult, int | None]:
        """Also gives the id of the input's group, unless the input was handled before."""
        session = await self._open(sql, runner.original)
        if session.already_handled:
            return SessionResult(), None
        result = await runner.run(session, admin=admin)
        if not result.background:  # Otherwise it is handled only once that has finished.
            await self._mark_handled_in(session, runner.incoming)
        return result, session.context.table.group.id

    async def _follow_up(self, incoming: Incoming, followup: Followup) -> Reply | None:
        async with self._session(incoming) as session:
            effects = await followup(session.context) if callable(followup) else followup
            result = await session.finish(effects)
        self._notify(session.context.table.group.id)
        return result.reply

    def _notify(self, group_id: int) -> None:
        for listener in self.listeners:
            listener(group_id)

    async def _refuse(self, incoming: Incoming, refusal: Refusal) -> Reply | None:
        """Word a refusal, in a new transaction: the refused one was rolled back."""
        try:
            async with self._session(incoming) as session:
                if session.already_handled:
                    return None
                await self._mark_handled_in(session, incoming)
                reply = (await session.refuse(refusal, tapped=bool(incoming.tap))).reply
                verdict = Verdict.ASKED if isinstance(refusal, Unconfirmed) else Verdict.REFUSED
                return reply and replace(reply, verdict=verdict)
        except Exception as error:
            if is_storage_fault(error):
                raise
            log.exception("Could not open the table %s", incoming.table)
            await self.mark_handled(incoming.receipt)
            return self.notice(incoming, "sorry")

    @asynccontextmanager
    async def _session(self, incoming: Incoming) -> AsyncIterator[Session]:
        async with self.keeper.database.transaction() as sql:
            yield await self._open(sql, incoming)

    async def _open(self, sql: Sql, incoming: Incoming) -> Session:
        config = SessionConfig(self.router, self._language(incoming), self._zone, self._delivered)
        return await Session.open(sql, config, incoming)

    async def _mark_handled_in(self, session: Session, incoming: Incoming) -> None:
        table = session.context.table
        if incoming.receipt and (table.news or not incoming.platform.resends):
            await inbox.mark_handled(table.group.sql, incoming.receipt, self.clock())

    async def _refusal_key(self, incoming: Incoming) -> str | None:
        return None if incoming.platform.local else await self.access.refusal_key(incoming.group)

    def _language(self, incoming: Incoming) -> str:
        return language_of(incoming.locale) if incoming.locale else self._default_language
