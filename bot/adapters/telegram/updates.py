"""From a Telegram update to an input, or to nothing if it is not meant for the bot."""

import logging
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial

from telegram import Bot, Chat, ChatMember, Document, Message, MessageEntity, Update, User
from telegram.error import TelegramError

from bot.chat.commands import find_command, split_command
from bot.chat.messages import Incoming, Person, Platform, Upload

log = logging.getLogger(__name__)
PLATFORM = Platform()
KINDS = ["message", "edited_message", "callback_query", "my_chat_member"]
_STAND_INS = (1087968824, 136817688, 777000)  # Shared by anonymous admins and channels.
_ABSENT = (ChatMember.LEFT, ChatMember.BANNED)


@dataclass(frozen=True, slots=True)
class Address:
    chat: int
    topic: int | None = None

    @property
    def group(self) -> str:
        return f"telegram:{self.chat}"

    @property
    def table(self) -> str:
        return f"{self.group}:{self.topic}" if self.topic else self.group

    @classmethod
    def of_table(cls, key: str) -> "Address":
        return cls(*map(int, key.split(":")[1:]))


@dataclass(slots=True)
class Arrival:
    incoming: Incoming
    query: str = ""  # A tap, which must be answered.
    tapped: int | None = None  # The message that held the button, if it can still be edited.
    address: Address = field(init=False)

    def __post_init__(self) -> None:
        self.address = Address.of_table(self.incoming.table)  # A bad id raises before it is stored.


def migration(update: Update) -> tuple[int, int] | None:
    """The old and the new id of a group that became a supergroup."""
    message = update.message
    if message and message.migrate_to_chat_id:
        return int(message.chat.id), int(message.migrate_to_chat_id)
    if message and message.migrate_from_chat_id:
        return int(message.migrate_from_chat_id), int(message.chat.id)
    return None


def arrival(bot: Bot, update: Update, now: datetime) -> Arrival | None:
    receipt = f"telegram:{bot.id}:{update.update_id}"
    if (query := update.callback_query) and query.message:
        source = query.message
        if source.is_accessible and isinstance(source, Message):
            topic, tapped = _topic(source), source.message_id
        else:
            topic = tapped = None
        incoming = _incoming(bot, source.chat, topic, query.from_user, now, receipt)
        return Arrival(replace(incoming, tap=query.data or "?"), query.id, tapped)
    if change := update.my_chat_member:
        was, now_is = change.old_chat_member.status, change.new_chat_member.status
        if was in _ABSENT and now_is not in _ABSENT and "group" in change.chat.type:
            return _greeting(bot, change.chat, change.from_user, change.date)
    message = update.message or update.edited_message
    if not message or not message.from_user:
        return None
    invited = message.text == f"/start@{bot.username} true"  # Sent by the link that adds the bot.
    if invited or any(member.id == bot.id for member in message.new_chat_members):
        return _greeting(bot, message.chat, message.from_user, message.date)
    return _written(bot, message, message.from_user, receipt, update.edited_message is not None)


def _written(bot: Bot, message: Message, user: User, receipt: str, edited: bool) -> Arrival | None:
    text, mentions = _with_mentions(message)
    command, addressee, text = split_command(text)
    private = message.chat.type == Chat.PRIVATE
    replied = message.reply_to_message
    # In a topic, a plain message can look like a reply to the one that opened the topic.
    answers = replied and replied.from_user and replied.from_user.id == bot.id
    quoted = replied if answers and replied and not replied.forum_topic_created else None
    if addressee and addressee.lower() != bot.username.lower():
        return None
    if command and not (private or addressee or find_command(command)):
        return None
    if not (command or ((private or quoted) and (text or message.document))):
        return None
    document = message.document or (replied.document if command and replied else None)
    sent_at = message.edit_date or message.date
    incoming = replace(
        _incoming(bot, message.chat, _topic(message), user, sent_at, receipt, message.sender_chat),
        command=command,
        text=text,
        mentions=mentions,
        upload=_upload(bot, document) if document else None,
        message=f"telegram:{message.chat.id}:{message.message_id}",
        edited=edited,
        quoted=(quoted.text or "") if quoted else "",
    )
    return Arrival(incoming)


def _greeting(bot: Bot, chat: Chat, user: User, at: datetime) -> Arrival:
    # Being added is signalled up to three times. The shared receipt makes it one greeting.
    receipt = f"telegram:{bot.id}:added:{chat.id}:{int(at.timestamp()) // 60}"
    return Arrival(replace(_incoming(bot, chat, None, user, at, receipt), command="start"))


def _incoming(
    bot: Bot,
    chat: Chat,
    topic: int | None,
    user: User,
    sent_at: datetime,
    receipt: str,
    speaks_for: Chat | None = None,
) -> Incoming:
    address = Address(chat.id, topic)
    if speaks_for:
        person = Person(speaks_for.title or "", f"telegram:{speaks_for.id}", anonymous=True)
    else:
        person = _person(user)
    return Incoming(
        platform=PLATFORM,
        group=address.group,
        table=address.table,
        person=person,
        sent_at=sent_at,
        is_admin=partial(_is_admin, bot, chat.id, speaks_for.id if speaks_for else user.id),
        private=chat.type == Chat.PRIVATE,
        title=chat.title or "",
        locale=user.language_code or "",
        receipt=receipt,
    )


def _person(user: User) -> Person:
    handle = f"@{user.username.lower()}" if user.username else ""
    return Person(user.first_name, f"telegram:{user.id}", handle, user.id in _STAND_INS)


def _topic(message: Message) -> int | None:
    # Ordinary replies have a thread id too.
    return message.message_thread_id if message.is_topic_message else None


def _with_mentions(message: Message) -> tuple[str, dict[str, Person]]:
    """The text, with each mention as one word. A file's text is its caption."""
    text = message.text or (message.document and message.caption) or ""
    mentions = {}
    found = message.parse_entities([MessageEntity.MENTION, MessageEntity.TEXT_MENTION])
    for entity in sorted(found, key=lambda entity: -entity.offset):
        if entity.user:
            token = f"<@{entity.user.id}>"
            units = text.encode("utf-16-le")  # Offsets count these.
            head, tail = units[: 2 * entity.offset], units[2 * (entity.offset + entity.length) :]
            text = head.decode("utf-16-le") + token + tail.decode("utf-16-le")
            mentions[token] = _person(entity.user)
        else:
            mentions[found[entity]] = Person(found[entity], "", found[entity].lower())
    return text, mentions


def _upload(bot: Bot, document: Document) -> Upload:
    async def fetch() -> bytes:
        try:
            return bytes(await (await bot.get_file(document.file_id)).download_as_bytearray())
        except TelegramError as error:
            log.warning("Could not download a file: %s", error)
            raise OSError from None

    return Upload(document.file_name or "", document.file_size or 0, fetch)


async def _is_admin(bot: Bot, chat: int, sender: int) -> bool:
    if sender == chat:  # Only an admin can speak as the group itself.
        return True
    try:
        return any(admin.user.id == sender for admin in await bot.get_chat_administrators(chat))
    except TelegramError as error:
        log.warning("Could not list the admins of telegram:%s: %s", chat, error)
        return False
