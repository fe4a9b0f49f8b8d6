"""What a handler returns: at most one thing to show, and any changes of state.

A step in the game is not an effect. A handler takes them on `context.table`, and the engine puts
their news above whatever is shown, or above the board if nothing is.
"""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence

from msgspec import Struct

from bot.engine.actions import Action, Question
from bot.engine.buttons import Keyboard, Lasts
from bot.engine.context import Context
from bot.engine.messages import Chart, File, Role, Style
from bot.engine.state import State
from bot.render.blocks import Block
from core import Scorekeeper
from core.group import Group


class Send(Struct, frozen=True):
    """Post a message."""

    body: Sequence[Block]
    buttons: Keyboard = ()
    private: bool = False  # For the sender alone, where the platform can do that.
    confidential: bool = False  # With `private`: for the sender alone, or else not at all.
    toast: str = ""
    files: Sequence[File] = ()
    charts: Sequence[Chart] = ()
    expects: Question | None = None  # What a reply to it would answer.
    # It retires the table's earlier message in that role. Questions all stay until the next step.
    role: Role | None = None


class Replace(Send, frozen=True):
    """Put a message in the place of the one that was tapped, or post it if none was."""


class Menu(Replace, frozen=True):
    """A menu, a list or a page of help: for its asker alone, where the platform can do that."""


class ShowBoard(Struct, frozen=True):
    """Show the board: in the tapped message if there is one, or else at the bottom."""

    above: Sequence[Block] = ()
    below: Sequence[Block] = ()
    buttons: Keyboard = ()  # After the board's own.
    sums: Mapping[str, str] = {}  # How counts were added up: K+Q+5.


class Confirm(Struct, frozen=True):
    """Ask for a yes or a no."""

    body: Sequence[Block]
    yes: str  # The button's label.
    then: Action
    otherwise: Action | None = None
    style: Style = "primary"  # "danger" if a yes ends or erases something.


class OpenForm(Struct, frozen=True):
    title: str
    fields: Sequence[str]
    expects: Question
    hint: str = ""
    lasts: Lasts = "game"
    multiline: bool = False


class Ask(Struct, frozen=True):
    """Ask for something typed or sent. The reply is matched by message id, never by its quote."""

    text: str
    expects: Question
    form: OpenForm | None = None  # Opened instead, on a platform that has forms.
    buttons: Keyboard = ()


class Toast(Struct, frozen=True):
    """Answer a tap without touching any message."""

    text: str


class Save(Struct, frozen=True):
    state: State


class Drop(Struct, frozen=True):
    kind: type[State]


class EraseGroup(Struct, frozen=True):
    """Delete all that is stored about the group, once the reply has been worded."""


class ErasePerson(Struct, frozen=True):
    """Delete whatever chat state holds these names or accounts, at every table of the group."""

    traces: frozenset[str]


class Background(Struct, frozen=True):
    """Slow work, run after the transaction. It must be safe to repeat, as it is after a crash."""

    work: Callable[[Scorekeeper], AsyncIterator["Followup"]]
    # It only reads, but all of the group's games. If they are many, the chat does not wait for it.
    reads_history: bool = False
    downloads: bool = False  # It fetches a file, which may hang, so the chat never waits for it.


class RunAt(Struct, frozen=True):
    """Go on to an action at the table with this key, in the same transaction, and show that."""

    table: str
    action: Action
    replaces: bool = False  # What it shows takes the place of the tapped message.


View = Send | ShowBoard | Confirm | OpenForm | Ask | Toast
Effect = View | Save | Drop | EraseGroup | ErasePerson | Background | RunAt
Effects = Effect | Sequence[Effect]

# What background work yields: an outcome, or a function that works one out in a new transaction.
Followup = Effects | Callable[[Context], Awaitable[Effects]]


def listed(effects: Effects) -> list[Effect]:
    return list(effects) if isinstance(effects, Sequence) else [effects]


def report(context: Context, answer: Callable[[Group], Awaitable[Effects]]) -> Background:
    """Work out an answer from the whole history in another thread, on a read-only connection.

    By then the context's own table is closed, and only its plain values are of use.
    """

    async def work(keeper: Scorekeeper) -> AsyncIterator[Followup]:
        yield await keeper.read(context.group_key, answer)

    return Background(work, reads_history=True)
