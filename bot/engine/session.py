"""One transaction at one table: load the chat state, run something, and save the state."""

from collections.abc import Mapping
from datetime import tzinfo

from msgspec import Struct
from msgspec.structs import replace

from bot.engine import approvals, codec, erasing, policy, retries
from bot.engine.context import Context
from bot.engine.dispatch import Dispatcher, ParsedInput
from bot.engine.effects import (
    Background,
    Drop,
    Effect,
    Effects,
    EraseGroup,
    ErasePerson,
    RunAt,
    Save,
    Send,
    ShowBoard,
    listed,
)
from bot.engine.messages import Incoming, Person, Reply
from bot.engine.policy import Denied
from bot.engine.reply_builder import ReplyBuilder
from bot.engine.router import Router, Unconfirmed
from bot.engine.state import ChatState, Choices, Language, Prompt
from bot.i18n import Refused, translator_for
from bot.storage import chat_state
from core import Refusal
from core.club.chat_tables import chat_of
from core.game.journal import Author
from core.game.names import printable
from core.store.sql import Sql
from core.table import Table


class SessionResult(Struct, frozen=True):
    """What a session produced. It holds no game, so that replies waiting to be sent stay small."""

    reply: Reply | None = None
    background: Background | None = None
    erased: bool = False
    onward: RunAt | None = None


class SessionConfig(Struct, frozen=True):
    """What every session of one input shares."""

    router: Router
    language: str  # For a group that has none yet.
    zone: tzinfo | None
    delivered: Mapping[int, tuple[int, float]]  # By table: announced step and time, not yet saved.


class Session:
    def __init__(self, config: SessionConfig, context: Context, stored: chat_state.Stored) -> None:
        self.context = context
        self.already_handled = stored.handled
        self._config = config
        self.router = config.router
        self.dispatcher = Dispatcher(config.router, context)
        self._stored = stored
        self._last_step = context.table.last_step  # Before any that this input takes.

    @classmethod
    async def open(cls, sql: Sql, config: SessionConfig, incoming: Incoming) -> "Session":
        """Open the table that the input has been routed to, or else the one where it arrived."""
        key = incoming.routed_to or incoming.table
        author = Author(printable(incoming.person.name)[:64], incoming.person.account)
        table = await Table.open(sql, key, incoming.group, author, incoming.sent_at, incoming.title)
        language = config.language
        stored = await chat_state.load(table, incoming.receipt)
        if newer := config.delivered.get(table.id):
            stored = replace(stored, announced=newer[0], announced_at=newer[1])
        state = ChatState(stored.group, stored.table)
        if spoken := state.get(Language):
            language = spoken.code
        elif incoming.platform.local or (incoming.locale and not incoming.is_greeting):
            state = state.saving(Language(language))
        seats = table.latest.seats if table.latest else ()
        context = Context(
            table=table,
            state=state,
            secret=stored.secret,
            say=translator_for(language).among(table.game.playing if table.running else seats),
            zone=config.zone,
            platform=incoming.platform,
            group_key=incoming.group,
            chat_key=chat_of(incoming.table if incoming.routed_to else table.key),
            tables=await table.group.tables(chat_of(table.key)) if stored.several else (),
            locked=stored.locked,
            private=incoming.private,
            commands=config.router.commands,
            announced=stored.announced,
            announced_at=stored.announced_at,
            serial=state.table.get("serial", 0) + 1,
            sender=incoming.person,
            mentions=incoming.mentions,
            source=incoming.source,
            upload=incoming.upload,
            replied_to=incoming.replied_to.message if incoming.replied_to else "",
            names_table=incoming.names_table,
        )
        return cls(config, context, stored)

    async def at(self, incoming: Incoming) -> "Session":
        """A session in the same transaction, at the table that this input has been routed to."""
        return await self.open(self.context.table.group.sql, self._config, incoming)

    async def run(self, request: ParsedInput, judged: Person | None) -> SessionResult:
        """Run a request with the rights of the `judged` person, or with an admin's if None."""
        context = self.context
        as_judged = judged and replace(context, sender=judged)
        effects: list[Effect] = [Drop(Prompt)] if request.ends_prompt else []
        for action in filter(None, (request.first, request.action)):
            for touch in await self.router.touched(context, action):
                if as_judged and (reason := await policy.check(as_judged, touch)):
                    raise Denied(reason, action)
            if request.approves:
                await approvals.require_unchanged(self.router, context, action, request.approves)
            effects += listed(await self.router.handlers[type(action)](context, action))
        if request.action:
            # An approval needs no guard's question: the request showed the whole change.
            for guard in self.router.guard if request.approves is None else ():
                guard(context, request.action, effects, request.confirmed)
            if as_judged and (reason := await policy.check_steps(as_judged)):
                raise Denied(reason, request.action)
        if request.line and context.table.news:
            effects.append(retries.remember(context, request.line))
        if request.still_open is None:
            return await self.finish(effects)
        # After a crash, background work is begun again by the same tap, which must still be valid.
        is_unfinished = any(isinstance(effect, Background) for effect in effects)
        have_lapsed = context.table.news and isinstance(request.still_open, Choices)
        if not (is_unfinished or have_lapsed):
            effects.insert(0, Save(request.still_open))
        result = await self.finish(effects)
        if (reply := result.reply) and not (reply.private or reply.prompt):
            return replace(result, reply=replace(reply, replaces=True))
        return result

    async def refuse(self, refusal: Refusal, *, tapped: bool) -> SessionResult:
        """Say why, with the buttons that most likely help. A tap's toast can hold none."""
        context = self.context
        if isinstance(refusal, Denied) and context.platform.confined:  # It has no admin to ask.
            refusal = Refused("screen-denied", reason=refusal.key)
        if isinstance(refusal, Denied):
            try:
                if request := await approvals.request(self.router, context, refusal):
                    return await self.finish(request)
            except Refusal as mistake:  # Not even an admin could do it.
                refusal = mistake
        if isinstance(refusal, Unconfirmed):
            return await self.finish(refusal.ask(context))
        if isinstance(refusal, codec.Obsolete):
            return await self.finish([Drop(Prompt), ShowBoard([context.say.refusal(refusal)])])
        stale = tapped and isinstance(refusal, Refused) and refusal.key == "out-of-date"
        if stale and self._tells_missed_news:
            return await self.finish(ShowBoard())  # The tapped message missed its last edit.
        buttons = () if tapped else self.router.remedies(context, refusal)
        return await self.finish(Send([context.say.refusal(refusal)], buttons, private=True))

    @property
    def _tells_missed_news(self) -> bool:
        return self.context.platform.tells_missed_news and self.context.announced < self._last_step

    async def finish(self, returned: Effects) -> SessionResult:
        """Apply the effects, and word the reply."""
        effects, table, missed = listed(returned), self.context.table, []
        if self._tells_missed_news:
            missed = await table.group.news_between(
                table.id, self.context.announced, self._last_step
            )
        builder = ReplyBuilder(self.router, self.context)
        reply = await builder.respond(effects, missed)
        erasure = next((e for e in effects if isinstance(e, EraseGroup | ErasePerson)), None)
        if isinstance(erasure, EraseGroup):
            await erasing.erase_group(table.group)
        else:
            await self._save(builder.context.state)
        if isinstance(erasure, ErasePerson):
            await erasing.erase_traces(table.group, erasure.traces)
        background = next((effect for effect in effects if isinstance(effect, Background)), None)
        onward = next((effect for effect in effects if isinstance(effect, RunAt)), None)
        for other in table.others:
            await self._follow_at(other)
        return SessionResult(reply, background, erasure is not None, onward)

    async def _follow_at(self, table: Table) -> None:
        """Update the state of another table that this input changed. Its news is not repeated."""
        stored = await chat_state.load(table, "")
        state = ChatState(stored.group, stored.table)
        context = replace(self.context, table=table, state=state)
        builder = ReplyBuilder(self.router, context)
        builder.follow(())
        await chat_state.save(table, stored, stored.group, builder.context.state.table)
        await chat_state.skip_news(table)

    async def _save(self, state: ChatState) -> None:
        is_same = state.table and state.table == self._stored.table
        of_table = state.table if is_same else state.table | {"serial": self.context.serial}
        await chat_state.save(self.context.table, self._stored, state.group, of_table)
