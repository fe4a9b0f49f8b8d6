"""One input in, its replies out. This is where transactions begin and end."""

import logging
from collections.abc import AsyncIterator, Callable, Collection, Mapping
from dataclasses import replace
from datetime import UTC, datetime, tzinfo
from functools import partial

from bot.chat import announcing, inbox, seals
from bot.chat.dispatch import dispatch
from bot.chat.memory import Memory
from bot.chat.messages import Incoming, Person, Platform, Reply
from bot.chat.pace import PER_MINUTE, Pace
from bot.chat.turn import Act, AdminUnknown, Later, Turn
from bot.i18n import Refused, Translator, language_of, translator_for
from core import Refusal, Scorekeeper
from core.journal import Author
from core.names import printable
from core.store import directory
from core.store.database import is_storage_fault
from core.store.sql import Sql
from core.table import Table

log = logging.getLogger(__name__)
_Taken = tuple[Reply | None, Later | None]


class Conversation:
    def __init__(
        self,
        keeper: Scorekeeper,
        *,
        language: str = "en",
        zone: tzinfo | None = None,
        allowed: Collection[str] = (),
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
    ) -> None:
        self.keeper = keeper
        self.clock = clock
        self._language = language
        self._zone = zone
        self._allowed = frozenset(allowed)
        self._pace = Pace()

    async def handle(self, incoming: Incoming) -> AsyncIterator[Reply]:
        """The replies, each given once its effect is saved.

        Only a storage fault is raised. Then nothing was saved, and the input may be tried again.
        """
        if not await self.admits(incoming):
            if incoming.command or incoming.tap:
                yield self.notice(incoming, "not-allowed", group=incoming.group)
            await self.set_aside(incoming.receipt)
            return
        if self._pace.is_exceeded(incoming) and not incoming.platform.local:
            if not self._pace.should_warn(incoming):
                await self.set_aside(incoming.receipt)
            elif reply := await self._refuse(incoming, Refused("too-fast", limit=PER_MINUTE)):
                yield reply
            return
        try:
            reply, later = await self._take(incoming, dispatch)
            self._pace.count(incoming)
            if reply:
                yield reply
            if later:
                async for reply in later():
                    if reply:
                        yield reply
                await self.set_aside(incoming.receipt)
        except Exception as error:
            if is_storage_fault(error):
                raise
            if not isinstance(error, Refusal):
                log.exception("Could not handle an input at %s", incoming.table)
            self._pace.count(incoming)
            refusal = error if isinstance(error, Refusal) else Refused("sorry")
            if reply := await self._refuse(incoming, refusal):
                yield reply

    async def look(self, incoming: Incoming, act: Act) -> Reply | None:
        """Runs `act` at the input's table, as no input of its own."""
        return (await self._take(replace(incoming, receipt=""), act))[0]

    async def catch_up(self, platform: Platform, group: str, table: str) -> Reply | None:
        """The board with the news that a crash kept from a chat."""
        nobody = Person("", "", anonymous=True)
        incoming = Incoming(
            platform=platform, group=group, table=table, person=nobody, sent_at=self.clock()
        )
        try:
            return await self.look(incoming, announcing.catch_up)
        except Exception as error:
            if is_storage_fault(error):
                raise
            log.exception("Could not tell the news of %s", table)
            return None

    async def announced(self, steps: Mapping[str, int]) -> None:
        """Notes how far the news of these tables has reached their chats."""
        async with self.keeper.database.transaction() as sql:
            await announcing.advance(sql, steps)

    async def set_aside(self, receipt: str) -> None:
        if receipt:
            async with self.keeper.database.transaction() as sql:
                await inbox.tick_off(sql, receipt, self.clock())

    async def is_allowed(self, sql: Sql, group: str) -> bool:
        """An upgraded group keeps its place on the list under any key that it has had."""
        if not self._allowed or group in self._allowed:
            return True
        return not self._allowed.isdisjoint(await directory.aliases(sql, group))

    def notice(self, incoming: Incoming, key: str, **facts: object) -> Reply:
        """A private word that needs no database, so it goes by the sender's language."""
        return Reply([self._words(incoming)(key, **facts)], private=True)

    def _words(self, incoming: Incoming) -> Translator:
        return translator_for(language_of(incoming.locale) if incoming.locale else self._language)

    async def admits(self, incoming: Incoming) -> bool:
        if not self._allowed or incoming.platform.local:
            return True
        async with self.keeper.database.transaction() as sql:
            return await self.is_allowed(sql, incoming.group)

    async def _refuse(self, incoming: Incoming, refusal: Refusal) -> Reply | None:
        """The refused transaction was rolled back, so this takes one of its own."""
        try:
            return (await self._take(incoming, partial(announcing.refuse, refusal)))[0]
        except Exception as error:
            if is_storage_fault(error):
                raise
            log.exception("Could not open the table %s", incoming.table)
            await self.set_aside(incoming.receipt)
            return self.notice(incoming, "sorry")

    async def _take(self, incoming: Incoming, act: Act) -> _Taken:
        try:
            async with self.keeper.database.transaction() as sql:
                return await self._turn(sql, incoming, act, admin=incoming.private or None)
        except AdminUnknown:
            admin = await incoming.is_admin()
            async with self.keeper.database.transaction() as sql:
                return await self._turn(sql, incoming, act, admin)

    async def _turn(self, sql: Sql, incoming: Incoming, act: Act, admin: bool | None) -> _Taken:
        """The game is let go here: in a rush, hundreds wait for the disk and the network."""
        person = incoming.person
        author = Author(printable(person.name)[:64], person.account)
        remembered = await Memory.ask(sql, incoming)
        table = await Table.open(
            sql, incoming.table, incoming.group, author, incoming.sent_at, incoming.title
        )
        memory = Memory.of(remembered, table, self._words(incoming).language)
        if memory.handled:
            return None, None
        turn = Turn(
            incoming=incoming,
            table=table,
            memory=memory,
            zone=self._zone,
            admin=admin,
            keeper=self.keeper,
            again=partial(self.look, incoming),
            person=person,
            mentions=incoming.mentions,
            source=(incoming.message, incoming.digest),
        )
        told = table.last_step
        reply = await announcing.announce(turn, await act(turn), told)
        if reply:
            seals.seal(reply, table, memory.secret)
        if not turn.forgotten:
            await memory.save(table)
        # Slow work is safe to repeat, and is ticked off only when it has finished.
        if incoming.receipt and not turn.later:
            await inbox.tick_off(sql, incoming.receipt, self.clock())
        return reply, turn.later
