"""Parses an input into the one action that it asks for. Nothing here changes anything."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import Struct, structs

from bot.engine import codec, people, retries, signing
from bot.engine.actions import Action, Approve, CommandLine, Confirmed, PickChoice, Question
from bot.engine.builtin import Show, offer
from bot.engine.context import Context
from bot.engine.effects import Confirm
from bot.engine.messages import Incoming, RepliedTo
from bot.engine.router import Router
from bot.engine.state import Approval, Approvals, Choices, Prompt
from bot.i18n import Refused
from bot.parsing import Unclear
from bot.parsing.requests import match_requests
from bot.storage import message_links

MAX_INPUT = 2000


class ParsedInput(Struct, frozen=True):
    """A parsed input."""

    action: Action | None = None  # None for talk, which gets silence.
    ends_prompt: bool = False
    # If it takes one of a message's choices or approves a request, those that are then left open.
    still_open: Choices | Approvals | None = None
    approves: Approval | None = None
    line: CommandLine | None = None  # The command that was typed, to tell if it is sent again.
    confirmed: str = ""  # The `outcome` of a `Confirmed` action, as `first` is its `first`.
    first: Action | None = None


class Dispatcher:
    """Parses one input."""

    def __init__(self, router: Router, context: Context) -> None:
        self._router = router
        self._context = context
        self._prompt = context.state.get(Prompt)
        self._owns_prompt = bool(self._prompt and self._prompt.account == context.sender.account)

    async def parse(self, incoming: Incoming) -> ParsedInput:
        text = incoming.text.strip()
        if max(map(len, [text, *incoming.values])) > MAX_INPUT:
            if incoming.command or incoming.private or incoming.tap or self._owns_prompt:
                raise Refused("too-long", limit=MAX_INPUT)
            return ParsedInput()
        if incoming.media:
            raise Refused("only-text")
        if incoming.tap:
            return await self._tap(incoming.tap, incoming.values)
        command = self._router.find(incoming.command)
        name = command.name if command else incoming.command
        if incoming.edited:
            return ParsedInput(await self._edit(name, text))
        if name:
            return await self._typed(name, text)
        return await self._text(text, incoming.replied_to)

    async def resolve(self, action: Action | None) -> ParsedInput:
        """The request for an action that is already parsed, or is a command line."""
        return ParsedInput(await self._resolve(action), ends_prompt=self._owns_prompt)

    async def _typed(self, name: str, text: str) -> ParsedInput:
        line = self._context.command_line(name, text)
        if retries.is_retry(self._context, line):
            say = self._context.say
            again = Confirm([say("retried")], say("button-once-more"), line)
            return await self.resolve(Show(again))
        action = await self._resolve(line)
        watched = line if action and not action.notices_repeats else None
        return ParsedInput(action, ends_prompt=self._owns_prompt, line=watched)

    async def _tap(self, data: str, values: Sequence[str]) -> ParsedInput:
        signed = signing.verify(self._context, data)
        if signed is None:
            raise Refused("out-of-date")
        action = await self._stored(codec.from_text(signed), values)
        if self._context.platform.confined and not isinstance(action, PickChoice):
            raise Refused("out-of-date")
        if isinstance(action, Approve):
            return await self._approval(action)
        if isinstance(action, PickChoice):
            return await self._choice(action)
        return ParsedInput(action, self._owns_prompt)

    async def _approval(self, tap: Approve) -> ParsedInput:
        waiting = (self._context.state.get(Approvals) or Approvals({})).waiting
        if not (request := waiting.pop(tap.serial, None)):
            raise Refused("out-of-date")
        action = await self._stored(request.action)
        return ParsedInput(action, still_open=Approvals(waiting), approves=request)

    async def _choice(self, tap: PickChoice) -> ParsedInput:
        sets = (self._context.state.get(Choices) or Choices({})).sets
        if not (choices := sets.pop(tap.serial, None)):
            raise Refused("out-of-date")
        chosen = await self._stored(choices[tap.index])
        parsed = ParsedInput(chosen, self._owns_prompt, Choices(sets))
        if not isinstance(chosen, Confirmed):
            return parsed
        again, first = await self._stored(chosen.action), await self._resolve(chosen.first)
        return structs.replace(parsed, action=again, confirmed=chosen.outcome, first=first)

    async def _edit(self, name: str, text: str) -> Action | None:
        for parse in self._router.edit:
            if action := await parse(self._context, name, text):
                return await self._resolve(action)
        return None

    async def _text(self, text: str, replied_to: RepliedTo | None) -> ParsedInput:
        question = await self._question(replied_to)
        if self._prompt and question == self._prompt.question and not self._owns_prompt:
            # An anonymous admin taps under their own name, and types as the group.
            if self._context.sender.account != self._context.group_key:
                return ParsedInput()  # It was asked of someone else.
            self._owns_prompt = True
        if question and (action := await self._stored(question, [text])):
            return ParsedInput(action, ends_prompt=self._owns_prompt)
        return await self.resolve(await self._plain(self._context, text))

    async def _plain(self, context: Context, text: str) -> Action | None:
        for parse in (self._request, *self._router.text):
            if action := await parse(context, text):
                return action
        return None

    async def _question(self, replied_to: RepliedTo | None) -> codec.Encoded | None:
        """The question that plain text answers, if any."""
        open_prompt = self._prompt.question if self._prompt else None
        if replied_to and (
            linked := await message_links.question_of(self._context.table, replied_to.message)
        ):
            question = codec.from_text(linked)
            asked = self._decode(question)
            repeatable = isinstance(asked, Question) and asked.repeatable
            return question if repeatable or question == open_prompt else None
        if self._owns_prompt and (self._context.upload or not (replied_to and replied_to.button)):
            return open_prompt  # In a private chat, an answer need not be a reply.
        signed = replied_to and signing.verify(self._context, replied_to.button)
        if signed:  # If its button is obsolete, there is no telling what the message asked.
            self._decode(codec.from_text(signed))
        return None

    async def _stored(self, encoded: codec.Encoded, answer: Sequence[str] = ()) -> Action | None:
        return await self._resolve(self._decode(encoded), answer)

    def _decode(self, encoded: codec.Encoded) -> Action | Question:
        return codec.decode(encoded, self._router.kinds)

    async def _resolve(
        self, value: Action | Question | None, answer: Sequence[str] = ()
    ) -> Action | None:
        """Parse questions' answers and command lines, until an action with a handler is left."""
        if isinstance(value, Question):
            parse = self._router.answer_parsers[type(value)]
            return await self._resolve(await parse(self._context, value, answer), answer)
        if isinstance(value, CommandLine):
            return await self._resolve(await self._command(value))
        return value

    async def _command(self, line: CommandLine) -> Action | None:
        # Whoever taps a choice, "me" in its text is still the person who typed it.
        context = structs.replace(
            self._context, sender=line.sender, mentions=line.mentions, source=line.source
        )
        if not line.command:
            return await self._plain(context, line.text)
        command = self._router.find(line.command)
        if command is None:
            return await self._unknown_command(line.command, line.text)
        if command.hears_requests and (asked := await self._request(context, line.text)):
            return asked
        try:
            return await self._router.command_parsers[command.name](context, line.text)
        except Unclear as unclear:
            if not (command.clarifies and unclear.choices):
                raise
            readings = [(label, replace(line, text=text)) for label, text in unclear.choices]
            return offer(context.say.refusal(unclear), *readings)

    async def _request(self, context: Context, text: str) -> Action | None:
        """The action of the likeliest request that matches the text and fits the table now."""
        if context.upload or not text:
            return None
        for parse in self._router.before_requests:
            if action := await parse(context, text):
                return action
        players: Sequence[str] = context.table.latest.seats if context.table.latest else ()
        matches = match_requests(
            people.with_names(context, text),
            self._router.requests,
            players,
            people.nicknames(context, players),
            addressed=context.private,
        )
        for parse_slots, slots in matches:
            if action := await parse_slots(context, slots):
                return action
        return None

    async def _unknown_command(self, name: str, text: str) -> Action:
        """Offer the command that was probably meant. Failing that, take its name as plain words."""
        context = self._context
        offered = [
            (f"/{spelling} {text}".strip(), context.command_line(spelling, text))
            for spelling in self._router.near(name)
        ]
        if offered:
            return offer(context.say("near-command", command=name[:32]), *offered)
        if action := await self._request(context, f"{name} {text}"):
            return action
        raise Refused("unknown-command", command=name[:32])
