"""What an adapter gives the engine, and what it gets back. The same for every platform."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from datetime import datetime
from enum import Enum, IntEnum, auto
from hashlib import blake2s
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bot.i18n import DEFAULT_LANGUAGE, Translator, translator_for
from bot.render.blocks import Block

ADDED = "added"  # What follows the /start that stands for the bot being added to a chat.

# A table has one message at most in each role. The board's is also the keypad's and the menu's.
Role = Literal["board", "draft", "lobby", "sign-up", "prompt", "question"]
Style = Literal["primary", "danger"]


class Platform(Struct, frozen=True):
    forms: bool = False  # It has native forms, but few buttons and no toasts.
    # It cannot post by itself after a restart, so unannounced news joins the next public reply.
    tells_missed_news: bool = False
    local: bool = False  # The host's own keyboard: no allow-list and no rate limit.
    resends: bool = False  # It repeats an input until answered. A refused one may be tried again.
    confined: bool = False  # Its inputs reach only their own table, and its taps only choices.
    edits: bool = False  # Its messages can be edited and removed.
    edits_are_scarce: bool = False  # Just now, a flood limit is near: a toast is better.
    ephemeral: bool = False  # It can show a message with buttons to one person alone.
    hears_replies: bool = False  # In a group, plain text reaches the bot only as a reply.


class Person(Struct, frozen=True):
    name: str
    account: str
    handle: str = ""  # The @name by which others may mention them.
    anonymous: bool = False  # May keep score, but is nobody's seat.

    @property
    def accounts(self) -> list[str]:
        return [] if self.anonymous else [key for key in (self.account, self.handle) if key]


class Source(Struct, frozen=True):
    """A message that its sender can edit."""

    message: str
    digest: str  # Of its text, to tell an edit that changed nothing.


class RepliedTo(Struct, frozen=True):
    """The bot's message that an input replies to."""

    message: str
    button: str = ""  # The data of its first button, if it has any.


class Upload(Struct, frozen=True):
    name: str
    size: int
    fetch: Callable[[], Awaitable[bytes]]  # Raises OSError if the file cannot be had.


async def _no() -> bool:
    return False


class Incoming(Struct, frozen=True, kw_only=True):
    """A command, a tap, a form, a file, or plain text meant for the bot."""

    platform: Platform
    group: str
    table: str
    person: Person
    sent_at: datetime
    # Raises OSError if the platform does not answer. Not asked in a private chat: everyone is.
    is_admin: Callable[[], Awaitable[bool]] = _no
    private: bool = False
    title: str = ""
    locale: str = ""
    receipt: str = ""  # The platform's id for this input, so that it takes effect once.
    command: str = ""
    text: str = ""
    mentions: Mapping[str, Person] = {}  # By their token in `text`.
    tap: str = ""  # The data of a button, or of a form whose fields are in `values`.
    values: Sequence[str] = ()
    upload: Upload | None = None
    media: bool = False  # A voice note or a picture, which the bot cannot read.
    message: str = ""  # The id of a message that can be edited.
    edited: bool = False
    replied_to: RepliedTo | None = None
    routed_to: str = ""  # The key of the table that it is meant for, once the engine has found it.
    names_table: bool = False  # Its text gave that table's number.

    def as_greeting(self) -> "Incoming":
        return replace(self, command="start", text=ADDED)

    @property
    def is_greeting(self) -> bool:
        """Whether the bot has just been added, and nobody has used it yet."""
        return (self.command, self.text) == ("start", ADDED)

    @property
    def source(self) -> Source | None:
        if not self.message:
            return None
        text = " ".join(self.text.split())
        return Source(self.message, blake2s(text.encode(), digest_size=8).hexdigest())


class SignedButton(Struct, frozen=True):
    label: str
    data: str
    style: Style | None = None
    is_choice: bool = False  # It answers the question in its message.
    is_link: bool = False  # Its data is an address, which the message's text has too.
    picks: int = 0  # If set, it is a list in which up to so many of the chat's people are picked.


class Form(Struct, frozen=True):
    title: str
    data: str  # It comes back as the input's `tap`.
    fields: Sequence[str]
    hint: str
    multiline: bool = False


class File(Struct, frozen=True):
    name: str
    data: bytes


Chart = Callable[[], File]  # Drawn when its reply is sent, outside any transaction.


class Verdict(Enum):
    """What became of an input, for a front end that lays out its own answer."""

    SHOWN = auto()  # Nothing changed.
    SAVED = auto()
    ASKED = auto()  # It waits for one of the reply's `choices`.
    REFUSED = auto()


class Milestone(IntEnum):
    """News that is posted as a message of its own, which stays."""

    NONE = 0
    NOTICE = 1  # Someone is out, or a win no longer stands.
    WIN = 2  # The only message that makes a sound.


class Reply(Struct, frozen=True):
    body: Sequence[Block] = ()
    buttons: Sequence[Sequence[SignedButton]] = ()
    verdict: Verdict = Verdict.SHOWN
    private: bool = False  # For the sender alone: ephemeral, or a toast.
    confidential: bool = False  # Where it cannot be private in the chat, it is sent outside it.
    replaces: bool = False  # It takes the place of the message that was tapped, if one was.
    updates: bool = False  # If none was, it takes the place of the table's message in its role.
    role: Role | None = None
    retires: frozenset[Role] = frozenset()  # The table's earlier messages in these roles can go.
    back: SignedButton | None = None  # To add if it takes the board's place.
    saved: str = ""  # What the input saved, for a toast if the message itself has to wait.
    language: str = DEFAULT_LANGUAGE
    toast: str = ""
    prompt: bool = False  # It wants a typed reply, and has no buttons.
    question: str = ""  # What a reply to it answers: pass it to `Conversation.link_question`.
    about: str = ""  # The same for its announcement, if it has one.
    form: Form | None = None  # Where it can be opened, it is the whole answer.
    files: Sequence[File] = ()
    charts: Sequence[Chart] = ()
    heading: Sequence[Block] = ()  # The table's number, where there are several.
    news: Sequence[Block] = ()
    recap: Sequence[Block] = ()  # The news as it reads without this reply's board.
    milestone: Milestone = Milestone.NONE
    table_id: int = 0
    announces: int = 0  # The last step that `news` covers: pass it to `Conversation.announced`.

    @property
    def blocks(self) -> list[Block]:
        return [*self.heading, *self.news, *self.body]

    @property
    def choices(self) -> list[SignedButton]:
        return [button for row in self.buttons for button in row if button.is_choice]

    @property
    def is_caption(self) -> bool:
        """Whether its text is the caption of its picture, which then joins the same message."""
        return len(self.charts) == 1 and not (self.news or self.files)

    @property
    def links(self) -> list[SignedButton]:
        return [button for row in self.buttons for button in row if button.is_link]

    @property
    def say(self) -> Translator:
        return translator_for(self.language)

    def split(self) -> tuple["Reply | None", "Reply"]:
        """The announcement, if the news is a milestone, and the rest.

        An announcement has no buttons, so no tap can overwrite it and no tidying removes it.
        """
        if not self.milestone:
            return None, self
        rest = replace(self, news=(), milestone=Milestone.NONE)
        if self.milestone is Milestone.WIN:  # The next game starts below it.
            rest = replace(rest, replaces=False, updates=False)
        return Reply(
            heading=self.heading,
            news=self.news,
            milestone=self.milestone,
            question=self.about,
            table_id=self.table_id,
        ), rest

    def file_missing(self, *, banned: bool) -> "Reply":
        """What to say when one of its files or charts could not be sent."""
        return Reply([self.say("file-banned" if banned else "file-not-sent")], private=self.private)

    def merged(self, later: "Reply") -> "Reply":
        """One message in place of two: all the news, and the later one's body."""
        earlier = [*self.recap, ""] if self.recap else []
        return replace(
            later,
            news=[*earlier, *later.news],
            recap=[*earlier, *later.recap] if later.recap else self.recap,
            charts=later.charts if self.is_caption else [*self.charts, *later.charts],
            role=later.role or self.role,
            retires=self.retires | later.retires,
            about=later.about or self.about,
            saved=later.saved or self.saved,
            milestone=max(self.milestone, later.milestone),
            announces=max(self.announces, later.announces),
        )
