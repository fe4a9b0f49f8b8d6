"""Where a feature declares its commands, parsers and handlers."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeVar

from msgspec import Struct

from bot.engine.actions import (
    Action,
    Approve,
    CommandLine,
    Confirmed,
    Kind,
    PickChoice,
    Question,
    Touch,
)
from bot.engine.buttons import Keyboard
from bot.engine.commands import Command
from bot.engine.context import Context
from bot.engine.effects import Drop, Effect, Effects, Save
from bot.engine.messages import Incoming
from bot.i18n import Refused
from bot.parsing.requests import Request, Slots
from bot.parsing.similarity import near_misses
from bot.render.blocks import Block
from core import Refusal
from core.game.news import News

T = TypeVar("T")
A = TypeVar("A", bound=Action)
Q = TypeVar("Q", bound=Question)

# Parsers change nothing. None means that the text is not for this parser.
Parser = Callable[[Context, str], Awaitable[Action | None]]
RequestParser = Callable[[Context, Slots], Awaitable[Action | None]]
# An answer is the text of a reply, or a form's fields. It may be passed on to another question.
AnswerParser = Callable[[Context, Q, Sequence[str]], Awaitable[Action | Question | None]]
Handler = Callable[[Context, A], Awaitable[Effects]]
# What an action touches, or a function that works it out from the action.
Touches = Kind | Callable[[Context, Any], Awaitable[Touch]]
# Given an action that has run, its effects and any `Confirmed.outcome`, it may raise `Unconfirmed`.
Guard = Callable[[Context, Action, Sequence[Effect], str], None]
# Given the word being typed, the words that might complete it.
Suggester = Callable[[Context, str], Awaitable[Sequence[str]]]


class Unconfirmed(Refusal):
    """The input is rolled back, and `ask` then gives the question to show in its place."""

    def __init__(self, ask: Callable[[Context], Effects]) -> None:
        super().__init__()
        self.ask = ask


class BoardPart(Struct, frozen=True):
    """What one feature adds under the board."""

    lines: Sequence[Block] = ()
    buttons: Keyboard = ()
    effects: Sequence[Save] = ()


class Route(Struct, frozen=True):
    """The table that an input is meant for, and its text without what said so."""

    tables: Sequence[str]  # Keys. There are several only if it might be meant for any of them.
    text: str
    doubt: Action | None = None  # The action that then asks which.
    named: bool = False  # The text gave the table's number.


class Hook(list[T]):
    """The functions that the engine calls at one point, in order. As a decorator, it adds one."""

    def __call__(self, function: T) -> T:
        self.append(function)
        return function


class Router:
    """A feature's declarations, or those of several put together in order."""

    def __init__(self, *parts: "Router") -> None:
        self.commands: list[Command] = []
        self._by_name: dict[str, Command] = {}
        self.kinds: dict[str, type[Action] | type[Question]] = {
            kind.wire: kind for kind in (CommandLine, PickChoice, Confirmed, Approve)
        }
        self.command_parsers: dict[str, Parser] = {}  # By the command's name, as is the next.
        self.suggesters: dict[str, Suggester] = {}
        self._touches: dict[type[Action], tuple[Touches, ...]] = {}
        self.handlers: dict[type[Action], Handler[Any]] = {}
        self.answer_parsers: dict[type[Question], AnswerParser[Any]] = {}
        self.requests: list[tuple[Request, RequestParser]] = []
        # Finds the table of typed input. None leaves it at the one where it arrived.
        self.locator = Hook[Callable[[Context, Incoming], Awaitable[Route | None]]]()
        # Parses plain words, before the phrases of requests are tried.
        self.before_requests = Hook[Parser]()
        # Parses plain text and files, after those. The first that gives an action wins.
        self.text = Hook[Parser]()
        # Parses an edited message, from its command's name, if any, and its text.
        self.edit = Hook[Callable[[Context, str, str], Awaitable[Action | None]]]()
        # Checks the steps in `context.table.news`, whichever handler took them.
        self.guard = Hook[Guard]()
        # Brings the feature's state up to date with those steps.
        self.after_step = Hook[Callable[[Context], Sequence[Save | Drop]]]()
        # Adds to the news of any steps. Its lines stay in the chat.
        self.on_news = Hook[Callable[[Context, Sequence[News]], Awaitable[BoardPart]]]()
        # Adds lines to the announcement of a win.
        self.on_win = Hook[Callable[[Context, News], Awaitable[Sequence[Block]]]]()
        # Adds something under every board.
        self.board = Hook[Callable[[Context], BoardPart]]()
        # Offers buttons under a refusal.
        self.remedy = Hook[Callable[[Context, Refusal], Keyboard]]()
        for part in parts:
            self._include(part)

    def find(self, name: str) -> Command | None:
        return self._by_name.get(name.lower())

    def near(self, name: str) -> list[str]:
        """Up to two commands that an unknown name may be a typo for, each by its nearest name."""
        known = {spelling: command.name for spelling, command in self._by_name.items()}
        nearest: dict[str, str] = {}
        for spelling in near_misses(name.lower(), known):
            nearest.setdefault(known[spelling], spelling)
        return list(nearest.values())[:2]

    async def touched(self, context: Context, action: Action) -> list[Touch]:
        """What the action declares that it touches."""
        declared = self._touches[type(action)]
        return [Touch(d) if isinstance(d, str) else await d(context, action) for d in declared]

    def remedies(self, context: Context, refusal: Refusal) -> Keyboard:
        return [row for remedy in self.remedy for row in remedy(context, refusal)]

    def command(
        self, name: str, *, suggest: Suggester | None = None, **traits: bool
    ) -> Callable[[Parser], Parser]:
        """Declare a command, on the function that parses what follows it. See `Command`."""

        def declare(parse: Parser) -> Parser:
            command = Command(name, suggests=suggest is not None, **traits)
            self.commands.append(command)
            self._by_name |= dict.fromkeys(sorted(command.names), command)
            self.command_parsers[name] = parse
            if suggest:
                self.suggesters[name] = suggest
            return parse

        return declare

    def bare_command(self, name: str, action: Action) -> None:
        """Declare a command that takes nothing after it."""

        async def parse(context: Context, text: str) -> Action:
            if text:
                typed = Command(name).name_in(context.say.language)
                raise Refused("takes-nothing", command=typed, word=text[:32])
            return action

        self.command(name)(parse)

    def request(
        self, name: str, *, change: bool = False
    ) -> Callable[[RequestParser], RequestParser]:
        """Declare a request in plain words, on the function that parses its slots.

        Its phrases are under `name` in `requests.toml`. A `change` should be offered, not made.
        """

        def declare(parse: RequestParser) -> RequestParser:
            self.requests.append((Request(name, change), parse))
            return parse

        return declare

    def bare_request(self, name: str, action: Action) -> None:
        """Declare a question in plain words that has no slots, and is answered at once."""

        async def parse(_context: Context, _slots: Slots) -> Action:
            return action

        self.requests.append((Request(name), parse))

    def on(
        self, kind: type[A], *, touches: Touches | tuple[Touches, ...]
    ) -> Callable[[Handler[A]], Handler[A]]:
        """Declare the handler of an action, and what it touches. The policy does the rest."""
        if not touches:
            raise ValueError(f"{kind.__name__} must declare what it touches")

        def declare(handler: Handler[A]) -> Handler[A]:
            self._register(kind)
            self.handlers[kind] = handler
            self._touches[kind] = touches if isinstance(touches, tuple) else (touches,)
            return handler

        return declare

    def answer(self, kind: type[Q]) -> Callable[[AnswerParser[Q]], AnswerParser[Q]]:
        """Declare the parser of the answers to a question."""

        def declare(parse: AnswerParser[Q]) -> AnswerParser[Q]:
            self._register(kind)
            self.answer_parsers[kind] = parse
            return parse

        return declare

    def _register(self, kind: type[Action] | type[Question]) -> None:
        if self.kinds.setdefault(kind.wire, kind) is not kind:
            raise ValueError(f"the wire name {kind.wire!r} is used twice")

    def _include(self, other: "Router") -> None:
        for kind in other.kinds.values():
            self._register(kind)
        for name, declared in vars(self).items():
            add = declared.update if isinstance(declared, dict) else declared.extend
            add(getattr(other, name))
