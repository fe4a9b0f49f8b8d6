"""What an adapter gives the engine, and what it gets back. The same for every platform."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from hashlib import blake2s

from bot.render.blocks import Block


@dataclass(frozen=True, slots=True)
class Platform:
    forms: bool = False  # It has native forms, but few buttons and no toasts.
    retells: bool = False  # It cannot resend, so unannounced news joins the next public reply.
    local: bool = False  # The host's own keyboard: no allow-list and no rate limit.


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
class Source:
    """A message that its sender can edit."""

    message: str
    digest: str  # Of its text, to tell an edit that changed nothing.


@dataclass(frozen=True, slots=True)
class RepliedTo:
    """The bot's message that an input replies to."""

    message: str
    button: str = ""  # The data of its first button, if it has any.


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    size: int
    fetch: Callable[[], Awaitable[bytes]]  # Raises OSError if the file cannot be had.


async def _no() -> bool:
    return False


@dataclass(frozen=True, slots=True, kw_only=True)
class Incoming:
    """A command, a tap, a form, a file, or plain text meant for the bot."""

    platform: Platform
    group: str
    table: str
    person: Person
    sent_at: datetime
    is_admin: Callable[[], Awaitable[bool]] = _no  # Not asked in a private chat: everyone is.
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
    media: bool = False  # A voice note or a picture, which the bot cannot read.
    message: str = ""  # The id of a message that can be edited.
    edited: bool = False
    replied_to: RepliedTo | None = None

    @property
    def source(self) -> Source | None:
        if not self.message:
            return None
        text = " ".join(self.text.split())
        return Source(self.message, blake2s(text.encode(), digest_size=8).hexdigest())


@dataclass(frozen=True, slots=True)
class SignedButton:
    label: str
    data: str


@dataclass(frozen=True, slots=True)
class Form:
    title: str
    data: str  # It comes back as the input's `tap`.
    fields: Sequence[str]
    hint: str


@dataclass(frozen=True, slots=True)
class File:
    name: str
    data: bytes


Chart = Callable[[], File]  # Drawn when its reply is sent, outside any transaction.


@dataclass(frozen=True, slots=True)
class Reply:
    body: Sequence[Block] = ()
    buttons: Sequence[Sequence[SignedButton]] = ()
    private: bool = False  # For the sender alone: ephemeral, or a toast.
    replaces: bool = False  # It takes the place of the message that was tapped, if one was.
    board: bool = False
    toast: str = ""
    prompt: bool = False  # It wants a typed reply, and has no buttons.
    question: str = ""  # What a reply to it answers: pass it to `Conversation.link_question`.
    form: Form | None = None  # Where it can be opened, it is the whole answer.
    files: Sequence[File] = ()
    charts: Sequence[Chart] = ()
    news: Sequence[Block] = ()
    recap: Sequence[Block] = ()  # The news as it reads without this reply's board.
    table_id: int = 0
    announces: int = 0  # The last step that `news` covers: pass it to `Conversation.announced`.

    @property
    def blocks(self) -> list[Block]:
        return [*self.news, *self.body]

    def merged(self, later: "Reply") -> "Reply":
        """One message in place of two: all the news, and the later one's body."""
        earlier = [*self.recap, ""] if self.recap else []
        return replace(
            later,
            news=[*earlier, *later.news],
            recap=[*earlier, *later.recap] if later.recap else self.recap,
            charts=[*self.charts, *later.charts],
            announces=max(self.announces, later.announces),
        )
