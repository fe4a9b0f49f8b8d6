"""One transaction at one table: load the chat state, run something, and save the state."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import tzinfo

from bot.engine.context import Context
from bot.engine.dispatch import Dispatcher, Request
from bot.engine.effects import Background, Drop, Effect, EraseGroup, Outcome, Save, Send
from bot.engine.messages import Incoming, Reply
from bot.engine.responding import Responder
from bot.engine.router import Router
from bot.engine.state import ChatState, Choices, Language, Prompt
from bot.engine.store import Store
from bot.i18n import translator_for
from bot.storage import chat_state
from core import Refusal
from core.journal import Author
from core.names import printable
from core.store import directory
from core.store.sql import Sql
from core.table import Table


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
        cls, sql: Sql, router: Router, incoming: Incoming, language: str, zone: tzinfo | None
    ) -> "Session":
        """`language` is for a group that has none yet."""
        author = Author(printable(incoming.person.name)[:64], incoming.person.account)
        table = await Table.open(
            sql, incoming.table, incoming.group, author, incoming.sent_at, incoming.title
        )
        stored = await chat_state.load(table, incoming.receipt)
        state = ChatState(stored.group, stored.table or {})
        if spoken := state.get(Language):
            language = spoken.code
        else:
            state = state.saving(Language(language))
        context = Context(
            table=table,
            state=state,
            store=Store(table),
            say=translator_for(language),
            zone=zone,
            platform=incoming.platform,
            group_key=incoming.group,
            table_key=incoming.table,
            private=incoming.private,
            commands=router.commands,
            announced=stored.announced,
            serial=state.table.get("serial", 0) + 1,
            sender=incoming.person,
            mentions=incoming.mentions,
            source=incoming.source,
            upload=incoming.upload,
        )
        return cls(router, context, stored)

    async def parse(self, incoming: Incoming) -> Request:
        return await Dispatcher(self._router, self.context, self._stored.secret).parse(incoming)

    async def run(self, request: Request) -> Result:
        """Run the handler of a request that is known to be permitted."""
        effects: list[Effect] = [Drop(Prompt)] if request.ends_prompt else []
        if request.action:
            handler = self._router.handlers[type(request.action)]
            effects += _listed(await handler(self.context, request.action))
        if request.answers_choices is None:
            return await self.finish(effects)
        # After a crash, background work is begun again by the same tap, which must still be valid.
        if not self.context.table.news and not any(isinstance(e, Background) for e in effects):
            sets = (self.context.state.get(Choices) or Choices({})).sets
            del sets[request.answers_choices]
            effects.insert(0, Save(Choices(sets)))
        result = await self.finish(effects)
        if (reply := result.reply) and not (reply.private or reply.prompt):
            return replace(result, reply=replace(reply, replaces=True))
        return result

    async def refuse(self, refusal: Refusal, *, tapped: bool) -> Result:
        """Say why, with the buttons that most likely help. A tap's toast can hold none."""
        context = self.context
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
        reply = responder.respond(effects, missed)
        erased = any(isinstance(effect, EraseGroup) for effect in effects)
        if erased:
            await self._erase()
        else:
            await self._save(responder.context.state)
        background = next((effect for effect in effects if isinstance(effect, Background)), None)
        return Result(reply, background, erased)

    async def _save(self, state: ChatState) -> None:
        of_table = state.table
        if of_table != self._stored.table:
            of_table = of_table | {"serial": self.context.serial}
        await chat_state.save(self.context.table, self._stored, state.group, of_table)

    async def _erase(self) -> None:
        group, key = self.context.table.group, self.context.group_key
        former_keys = await directory.aliases(group.sql, key) - {key}
        await group.forget()
        for former in former_keys:  # They stay, or the chat would drop off an allow-list.
            await directory.move(group.sql, former, key)


def _listed(outcome: Outcome) -> list[Effect]:
    return list(outcome) if isinstance(outcome, Sequence) else [outcome]
