"""What comes in from a chat and what goes back, the same for every platform."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from hashlib import blake2s
from typing import Literal


@dataclass(frozen=True, slots=True)
class Platform:
    forms: bool = False  # It has native forms, but few buttons and no toasts.
    retells: bool = False  # It cannot resend, so unannounced news joins the next public reply.
    local: bool = False  # The host's own keyboard: no allow-list and no limit on pace.


@dataclass(frozen=True, slots=True)
class Person:
    name: str
    account: str
    handle: str = ""  # The @name by which others may mention them.
    anonymous: bool = False  # May keep score, but is nobody's seat.

    @property
    def accounts(self) -> list[str]:
        return [] if self.anonymous else [key for key in (self.account, self.handle) if key]


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    size: int
    fetch: Callable[[], Awaitable[bytes]]  # Raises OSError if the file cannot be had.


async def _no() -> bool:
    return False


@dataclass(frozen=True, slots=True, kw_only=True)
class Incoming:
    """A command, a tap, a file, or plain text meant for the bot."""

    platform: Platform
    group: str
    table: str
    person: Person
    sent_at: datetime
    is_admin: Callable[[], Awaitable[bool]] = _no  # In a private chat everyone is.
    private: bool = False
    title: str = ""
    locale: str = ""
    receipt: str = ""  # The platform's id for this input, so that it takes effect once.
    command: str = ""
    text: str = ""
    mentions: Mapping[str, Person] = field(default_factory=dict)  # By their token in `text`.
    tap: str = ""  # The data of a button, or of a form whose fields are in `values`.
    values: Sequence[str] = ()
    upload: Upload | None = None
    message: str = ""  # Names a message that can be edited.
    edited: bool = False
    quoted: str = ""  # The bot's own words, when this replies to them.

    @property
    def digest(self) -> str:
        return blake2s(" ".join(self.text.split()).encode(), digest_size=8).hexdigest()


@dataclass(frozen=True, slots=True)
class Bold:
    text: str


@dataclass(frozen=True, slots=True)
class Columns:
    """Lines that need a fixed-width font."""

    lines: Sequence[str]


Block = str | Bold | Columns  # Always literal text: each adapter escapes it.
Lasts = Literal["step", "hand", "game", "always"]


@dataclass(slots=True)
class Button:
    label: str
    action: str
    argument: str = ""
    lasts: Lasts = "game"  # It is out of date after the next step, hand or game.
    data: str = ""  # Set when the reply is sealed.


@dataclass(frozen=True, slots=True)
class Form:
    submit: Button  # Its label is the form's title.
    fields: Sequence[str]
    hint: str


@dataclass(frozen=True, slots=True)
class File:
    name: str
    data: bytes


@dataclass(slots=True)
class Reply:
    body: list[Block] = field(default_factory=list)
    buttons: list[list[Button]] = field(default_factory=list)
    private: bool = False  # For the sender alone: ephemeral, or a toast.
    replaces: bool = False  # It takes the place of the message that was tapped.
    toast: str = ""
    prompt: bool = False  # It asks for a typed answer.
    form: Form | None = None  # Where it can be opened, it is the whole answer.
    files: list[File] = field(default_factory=list)
    charts: list[Callable[[], File]] = field(default_factory=list)  # Drawn when it is sent.
    # The rest is filled in by the conversation.
    news: list[Block] = field(default_factory=list)
    recap: list[Block] = field(default_factory=list)  # The news as it reads without the body.
    board: bool = False
    announces: int = 0  # The last step that `news` covers.

    @property
    def blocks(self) -> list[Block]:
        return self.news + self.body

    def merged(self, later: "Reply") -> "Reply":
        """One message in place of two: all the news, and the later one's body."""
        earlier = [*self.recap, ""] if self.recap else []
        return replace(
            later,
            news=earlier + later.news,
            recap=earlier + later.recap if later.recap else self.recap,
            charts=self.charts + later.charts,
            announces=max(self.announces, later.announces),
        )


def rows(buttons: Sequence[Button], width: int) -> list[list[Button]]:
    return [list(buttons[start : start + width]) for start in range(0, len(buttons), width)]
