"""Takes an input to the table that it is meant for, and runs it there."""

from collections.abc import Awaitable, Callable

from msgspec.structs import replace

from bot.engine import signing
from bot.engine.actions import Action
from bot.engine.context import Context
from bot.engine.dispatch import ParsedInput
from bot.engine.effects import RunAt
from bot.engine.messages import Incoming, Person
from bot.engine.router import Route
from bot.engine.session import Session, SessionResult
from bot.i18n import Refused
from core import Refusal

# Gives the action for an input that is data rather than text, such as the web page's.
DataParser = Callable[[Context], Awaitable[Action | None]]


class InputRunner:
    """Runs one input.

    `incoming` names the table that it has reached so far. That outlasts a rollback, so a refusal is
    worded at the right table.
    """

    def __init__(self, incoming: Incoming, parse: DataParser | None) -> None:
        self.original = self.incoming = incoming
        self.approving = False  # The input is a tap on a request's button.
        self._parse_data = parse

    async def run(self, home: Session, *, admin: bool) -> SessionResult:
        """Parse and run the input. `home` is open at the table where it arrived."""
        self.incoming = replace(self.original, table=home.context.table.key)  # Its newest key.
        session, request = await self._parse(home)
        judged = None if admin else self.original.person
        if not request.approves:
            return await self._run(session, request, judged)
        # A requested action is taken in its asker's name, with the rights of whoever tapped.
        self.approving = True
        self.incoming = replace(self.incoming, person=request.approves.asker)
        asked = await session.at(self.incoming)
        result = await self._run(asked, request, judged)
        if not result.reply:
            return result
        asker, approver = (each.context.table.author.name for each in (asked, session))
        credit = session.context.say("request-approved", asker=asker, approver=approver)
        return replace(result, reply=replace(result.reply, body=[*result.reply.body, credit]))

    async def _run(
        self, session: Session, request: ParsedInput, judged: Person | None
    ) -> SessionResult:
        """Run the request, and any action that it goes on to at another table."""
        result = await self._run_at(session, request, judged)
        while onward := result.onward:
            session = await self._go(session, onward.table)
            request = await session.dispatcher.resolve(onward.action)
            result = await self._run_at(session, request, judged)
            if result.reply:  # The tapped message belongs to the table that was left.
                replaces = onward.replaces and not (result.reply.private or result.reply.prompt)
                result = replace(result, reply=replace(result.reply, replaces=replaces))
        return result

    @staticmethod
    async def _run_at(
        session: Session, parsed: ParsedInput, judged: Person | None
    ) -> SessionResult:
        context, action = session.context, parsed.action
        if action and action.of_chat and context.table.key != context.chat_key:
            return SessionResult(onward=RunAt(context.chat_key, action))
        return await session.run(parsed, judged)

    async def _parse(self, home: Session) -> tuple[Session, ParsedInput]:
        if self._parse_data:
            return home, ParsedInput(await self._parse_data(home.context))
        route = await self._route(home)
        if route is None:
            return home, await home.dispatcher.parse(self.incoming)
        self.incoming = replace(self.incoming, text=route.text, names_table=route.named)
        if route.doubt and await self._needs_table(home, route):
            return home, ParsedInput(route.doubt)
        session = await self._go(home, route.tables[0])
        return session, await session.dispatcher.parse(self.incoming)

    async def _route(self, home: Session) -> Route | None:
        if not self.incoming.tap:
            for locate in home.router.locator:
                if route := await locate(home.context, self.incoming):
                    return route
            return None
        table_id = signing.table_of(self.incoming.tap)
        key = table_id and await home.context.table.group.table_key(table_id)
        return Route([key], self.incoming.text) if key and key != home.context.table.key else None

    async def _needs_table(self, home: Session, route: Route) -> bool:
        """Whether it matters which table was meant: only for an action about one table."""
        for table in route.tables:
            session = await home.at(replace(self.incoming, routed_to=table))
            try:
                if action := (await session.dispatcher.parse(self.incoming)).action:
                    return not (action.of_chat or action.of_group)
            except Refusal:
                return True  # What is wrong with it depends on the table.
        return False

    async def _go(self, session: Session, table: str) -> Session:
        if self.incoming.platform.confined:
            raise Refused("own-table-only")
        self.incoming = replace(self.incoming, routed_to=table)
        return await session.at(self.incoming)
