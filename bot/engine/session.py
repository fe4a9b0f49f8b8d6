"""One transaction at one table: load the chat state, run something, and save the state."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import tzinfo

from bot.engine import codec, erasing, retries
from bot.engine.actions import Approve
from bot.engine.context import Context
from bot.engine.dispatch import Dispatcher, Request
from bot.engine.effects import (
    Background,
    Drop,
    Effect,
    EraseGroup,
    ErasePerson,
    Outcome,
    Save,
    Send,
    ShowBoard,
)
from bot.engine.messages import Incoming, Reply
from bot.engine.permissions import NeedsApproval
from bot.engine.responding import Responder
from bot.engine.router import Router
from bot.engine.state import Approvals, ChatState, Choices, Language, Prompt
from bot.engine.store import Store
from bot.i18n import Refused, translator_for
from bot.storage import chat_state
from core import Refusal
from core.finality import is_final
from core.journal import Author
from core.names import printable
from core.news import News
from core.store.sql import Sql
from core.table import Table

_OPEN_APPROVALS = 6


@dataclass(frozen=True, slots=True)
class Result:
    """What is left of a session. It holds no game, so replies waiting to be sent stay small."""

    reply: Reply | None = None
    background: Background | None = None
    erased: bool = False


class Session:
    def __init__(self, router: Router, context: Context, stored: chat_state.Stored) -> None:
        self.context = context
        self.already_handled = stored.handled
        self._router = router
        self._stored = stored
        self._last_step = context.table.last_step  # Before this session's own steps.

    @classmethod
    async def open(
        cls,
        sql: Sql,
        router: Router,
        incoming: Incoming,
        language: str,
        zone: tzinfo | None,
        delivered: Mapping[int, tuple[int, float]],
    ) -> "Session":
        """`language` is for a group that has none yet. `delivered` is newer than what is stored."""
        author = Author(printable(incoming.person.name)[:64], incoming.person.account)
        table = await Table.open(
            sql, incoming.table, incoming.group, author, incoming.sent_at, incoming.title
        )
        stored = await chat_state.load(table, incoming.receipt)
        if newer := delivered.get(table.id):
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
            zone=zone,
            platform=incoming.platform,
            group_key=incoming.group,
            table_key=incoming.table,
            private=incoming.private,
            commands=router.commands,
            announced=stored.announced,
            announced_at=stored.announced_at,
            serial=state.table.get("serial", 0) + 1,
            sender=incoming.person,
            mentions=incoming.mentions,
            source=incoming.source,
            upload=incoming.upload,
            is_reply=incoming.replied_to is not None,
        )
        return cls(router, context, stored)

    async def parse(self, incoming: Incoming) -> Request:
        return await Dispatcher(self._router, self.context, self._stored.secret).parse(incoming)

    async def run(self, request: Request, *, admin: bool) -> Result:
        """Run the handler of a request that is known to be permitted."""
        context = self.context
        effects: list[Effect] = [Drop(Prompt)] if request.ends_prompt else []
        if request.action:
            handler = self._router.handlers[type(request.action)]
            effects += _listed(await handler(context, request.action))
        if not admin and any(map(self._alters_final_result, context.table.news)):
            raise Refused("final")  # A last guard: the action should have declared this.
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

    async def ask_for_approval(self, refusal: NeedsApproval) -> Result:
        """Say that only an admin may, in public, with a button for one to tap."""
        context = self.context
        waiting = (context.state.get(Approvals) or Approvals({})).actions
        latest = [*waiting.items(), (context.serial, codec.encode(refusal.action))]
        button = context.button("approve", Approve(context.serial), refusal.lasts)
        message = Send([context.say.refusal(refusal)], [[button, *refusal.instead]])
        return await self.finish([Save(Approvals(dict(latest[-_OPEN_APPROVALS:]))), message])

    async def refuse(self, refusal: Refusal, *, tapped: bool) -> Result:
        """Say why, with the buttons that most likely help. A tap's toast can hold none."""
        context = self.context
        stale = tapped and isinstance(refusal, Refused) and refusal.key == "out-of-date"
        if stale and context.platform.retells and context.announced < self._last_step:
            return await self.finish(ShowBoard())  # The tapped message missed its last edit.
        remedies = () if tapped else self._router.remedies
        buttons = [row for remedy in remedies for row in remedy(context, refusal)]
        return await self.finish(Send([context.say.refusal(refusal)], buttons, private=True))

    async def finish(self, outcome: Outcome, *, catch_up: bool = False) -> Result:
        """Apply the effects. With `catch_up`, any news that the chat missed is told too."""
        effects, table = _listed(outcome), self.context.table
        missed = []
        if (catch_up or self.context.platform.retells) and self._stored.announced < self._last_step:
            missed = await table.news_between(self._stored.announced, self._last_step)
        responder = Responder(self._router, self.context, self._stored.secret)
        reply = await responder.respond(effects, missed)
        erasure = next((e for e in effects if isinstance(e, EraseGroup | ErasePerson)), None)
        if isinstance(erasure, EraseGroup):
            await erasing.erase_group(table, self.context.group_key)
        else:
            await self._save(responder.context.state)
        if isinstance(erasure, ErasePerson):
            await erasing.erase_traces(table, erasure.traces)
        background = next((effect for effect in effects if isinstance(effect, Background)), None)
        return Result(reply, background, erasure is not None)

    def _alters_final_result(self, news: News) -> bool:
        ended = news.before is not None and news.before.over
        return ended and is_final(news.steps[:-1], self.context.table.now)

    def _used_up(self, request: Request) -> list[Effect]:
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


def _listed(outcome: Outcome) -> list[Effect]:
    return list(outcome) if isinstance(outcome, Sequence) else [outcome]
