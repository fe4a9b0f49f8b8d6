"""One transaction at one table: load the chat state, run something, and save the state."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import tzinfo

from bot.engine import codec, erasing, retries
from bot.engine.actions import Action, Approve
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
)
from bot.engine.messages import Incoming, Reply
from bot.engine.permissions import NeedsApproval
from bot.engine.reply_builder import ReplyBuilder
from bot.engine.router import Route, Router, Unconfirmed
from bot.engine.state import Approvals, ChatState, Choices, Language, Prompt
from bot.engine.store import Store
from bot.i18n import Refused, translator_for
from bot.storage import chat_state
from core import Refusal
from core.club.chat_tables import chat_of
from core.game.finality import is_final
from core.game.journal import Author
from core.game.names import printable
from core.game.news import News
from core.store.sql import Sql
from core.table import Table

_OPEN_APPROVALS = 6


@dataclass(frozen=True, slots=True)
class SessionResult:
    """What a session produced. It holds no game, so that replies waiting to be sent stay small."""

    reply: Reply | None = None
    background: Background | None = None
    erased: bool = False
    onward: RunAt | None = None


@dataclass(frozen=True, slots=True)
class SessionConfig:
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
        self._router = config.router
        self._stored = stored
        self._last_step = context.table.last_step  # Before this session's own steps.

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
        state = ChatState(stored.group, stored.table or {})
        if spoken := state.get(Language):
            language = spoken.code
        elif incoming.platform.local or (incoming.locale and not incoming.is_greeting):
            state = state.saving(Language(language))
        seats = table.latest.seats if table.latest else ()
        context = Context(
            table=table,
            state=state,
            store=Store(table),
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
            is_reply=incoming.replied_to is not None,
        )
        return cls(config, context, stored)

    async def at(self, incoming: Incoming) -> "Session":
        """A session in the same transaction, at the table that this input has been routed to."""
        return await self.open(self.context.table.group.sql, self._config, incoming)

    async def locate(self, incoming: Incoming) -> Route | None:
        for locate in self._router.locators:
            if route := await locate(self.context, incoming):
                return route
        return None

    async def resolve(self, action: Action) -> ParsedInput:
        return await Dispatcher(self._router, self.context, self._stored.secret).resolve(action)

    async def parse(self, incoming: Incoming) -> ParsedInput:
        return await Dispatcher(self._router, self.context, self._stored.secret).parse(incoming)

    async def denial(self, action: Action) -> Refusal | None:
        """Why the sender may not take this action unless they are an admin, if anything."""
        for permission in self._router.needs[type(action)]:
            if refusal := await permission(self.context, action):
                return refusal
        return None

    async def run(self, request: ParsedInput, *, admin: bool) -> SessionResult:
        """Run the handler of a request that is known to be permitted."""
        context = self.context
        effects: list[Effect] = [Drop(Prompt)] if request.ends_prompt else []
        for action in filter(None, (request.first, request.action)):
            effects += _listed(await self._router.handlers[type(action)](context, action))
        if not admin and any(map(self._alters_final_result, context.table.news)):
            raise Refused("final")  # A last guard: the action should have declared this.
        if request.action:
            for guard in self._router.guards:
                guard(context, request.action, effects, request.confirmed)
        if request.line and context.table.news:
            effects.append(retries.remember(context, request.line))
        if request.answers_choices is None and request.approves is None:
            return await self.finish(effects)
        # After a crash, background work is begun again by the same tap, which must still be valid.
        if not any(isinstance(effect, Background) for effect in effects):
            effects = [*self._used_up(request), *effects]
        result = await self.finish(effects)
        if (reply := result.reply) and not (reply.private or reply.prompt):
            return replace(result, reply=replace(reply, replaces=True))
        return result

    async def _ask_for_approval(self, refusal: NeedsApproval) -> SessionResult:
        """Say that only an admin may, in public, with a button for one to tap."""
        context = self.context
        waiting = (context.state.get(Approvals) or Approvals({})).actions
        latest = [*waiting.items(), (context.serial, codec.encode(refusal.action))]
        button = context.button("approve", Approve(context.serial), refusal.lasts)
        message = Send([context.say.refusal(refusal)], [[button, *refusal.instead]])
        return await self.finish([Save(Approvals(dict(latest[-_OPEN_APPROVALS:]))), message])

    async def refuse(self, refusal: Refusal, *, tapped: bool) -> SessionResult:
        """Say why, with the buttons that most likely help. A tap's toast can hold none."""
        context = self.context
        if isinstance(refusal, NeedsApproval):
            return await self._ask_for_approval(refusal)
        if isinstance(refusal, Unconfirmed):
            return await self.finish(refusal.ask(context))
        if isinstance(refusal, codec.Obsolete):
            return await self.finish([Drop(Prompt), ShowBoard([context.say.refusal(refusal)])])
        stale = tapped and isinstance(refusal, Refused) and refusal.key == "out-of-date"
        if stale and context.platform.tells_missed_news and context.announced < self._last_step:
            return await self.finish(ShowBoard())  # The tapped message missed its last edit.
        remedies = () if tapped else self._router.remedies
        buttons = [row for remedy in remedies for row in remedy(context, refusal)]
        return await self.finish(Send([context.say.refusal(refusal)], buttons, private=True))

    async def finish(self, returned: Effects, *, catch_up: bool = False) -> SessionResult:
        """Apply the effects. With `catch_up`, any news that the chat missed is told too."""
        effects, table = _listed(returned), self.context.table
        missed = []
        if (
            catch_up or self.context.platform.tells_missed_news
        ) and self._stored.announced < self._last_step:
            missed = await table.news_between(self._stored.announced, self._last_step)
        builder = ReplyBuilder(self._router, self.context, self._stored.secret)
        reply = await builder.respond(effects, missed)
        erasure = next((e for e in effects if isinstance(e, EraseGroup | ErasePerson)), None)
        if isinstance(erasure, EraseGroup):
            await erasing.erase_group(table, self.context.group_key)
        else:
            await self._save(builder.context.state)
        if isinstance(erasure, ErasePerson):
            await erasing.erase_traces(table, erasure.traces)
        background = next((effect for effect in effects if isinstance(effect, Background)), None)
        onward = next((effect for effect in effects if isinstance(effect, RunAt)), None)
        for other in table.others:
            await self._follow_at(other)
        return SessionResult(reply, background, erasure is not None, onward)

    async def _follow_at(self, table: Table) -> None:
        """Update the state of another table that this input changed. Its news is not repeated."""
        stored = await chat_state.load(table, "")
        state = ChatState(stored.group, stored.table or {})
        context = replace(self.context, table=table, state=state, store=Store(table))
        builder = ReplyBuilder(self._router, context, stored.secret)
        builder.follow(())
        await chat_state.save(table, stored, stored.group, builder.context.state.table)
        await context.store.skip_news()

    def _alters_final_result(self, news: News) -> bool:
        ended = news.before is not None and news.before.over
        return ended and is_final(news.steps[:-1], self.context.table.now)

    def _used_up(self, request: ParsedInput) -> list[Effect]:
        """Withdraw the question that the request has answered."""
        state = self.context.state
        if request.approves is not None:
            waiting = (state.get(Approvals) or Approvals({})).actions
            return [Save(Approvals({n: a for n, a in waiting.items() if n != request.approves}))]
        if self.context.table.news:  # A step withdraws all choices anyway.
            return []
        sets = (state.get(Choices) or Choices({})).sets
        return [Save(Choices({n: s for n, s in sets.items() if n != request.answers_choices}))]

    async def _save(self, state: ChatState) -> None:
        of_table = state.table
        if of_table != self._stored.table:
            of_table = of_table | {"serial": self.context.serial}
        await chat_state.save(self.context.table, self._stored, state.group, of_table)


def _listed(effects: Effects) -> list[Effect]:
    return list(effects) if isinstance(effects, Sequence) else [effects]
