"""From a Telegram update to an input, or to nothing if it is not meant for the bot.

Updates are read as they come. Building the library's objects would be a sixth of a hand's cost.
"""

import logging
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from time import monotonic
from typing import Any

from msgspec.structs import replace
from telegram import Bot
from telegram.constants import ChatMemberStatus, ChatType, MessageEntityType
from telegram.error import TelegramError

from bot.engine.conversation import Conversation
from bot.engine.messages import Incoming, Person, Platform, RepliedTo, Upload
from bot.engine.router import Router
from bot.parsing.commands import split_command
from core.club.chat_tables import chat_of

log = logging.getLogger(__name__)
Json = dict[str, Any]
PLATFORM = Platform(edits=True, hears_replies=True)
KINDS = ["message", "edited_message", "callback_query", "my_chat_member"]
_ANONYMOUS_USERS = (1087968824, 136817688, 777000)  # Shared by anonymous admins and channels.
_MEDIA = ("voice", "audio", "video_note", "photo", "video")
_ABSENT = (ChatMemberStatus.LEFT, ChatMemberStatus.BANNED)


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
        return cls(*map(int, chat_of(key).split(":")[1:]))


@dataclass(slots=True)
class Update:
    incoming: Incoming
    query: str = ""  # A tap, which must be answered.
    tapped: str = ""  # The key of the message that held the button, if it can still be edited.
    arrived: float = field(default_factory=monotonic)


def migration(update: Json) -> tuple[int, int] | None:
    """The old and the new id of a group that became a supergroup."""
    message = update.get("message", {})
    if new := message.get("migrate_to_chat_id"):
        return int(message["chat"]["id"]), int(new)
    if old := message.get("migrate_from_chat_id"):
        return int(old), int(message["chat"]["id"])
    return None


def message_key(chat: int, message_id: int) -> str:
    return f"telegram:{chat}:{message_id}"


def split_message_key(key: str) -> tuple[int, int]:
    _, chat, message_id = key.split(":")
    return int(chat), int(message_id)


def parse(bot: Bot, conversation: Conversation, update: Json) -> Update | None:
    receipt = f"telegram:{bot.id}:{update['update_id']}"
    if (query := update.get("callback_query")) and (source := query.get("message")):
        incoming = _incoming(bot, {**source, "from": query["from"], "sender_chat": None}, receipt)
        key = message_key(source["chat"]["id"], source["message_id"])
        return Update(
            replace(incoming, sent_at=conversation.clock(), tap=query.get("data") or "?"),
            query["id"],
            key if source["date"] else "",  # One that is too old has date 0.
        )
    if change := update.get("my_chat_member"):
        was, now_is = (change[f"{age}_chat_member"]["status"] for age in ("old", "new"))
        # A supergroup sends this on an upgrade too. When it adds the bot, a message follows.
        if was in _ABSENT and now_is not in _ABSENT and change["chat"]["type"] == ChatType.GROUP:
            return Update(_incoming(bot, change, receipt).as_greeting())
    message = update.get("message") or update.get("edited_message")
    if not message or "from" not in message:
        return None
    invited = message.get("text") == f"/start@{bot.username} true"  # By the link that adds it.
    if invited or any(member["id"] == bot.id for member in message.get("new_chat_members", ())):
        return Update(_incoming(bot, message, receipt).as_greeting())
    return _written(bot, conversation.router, message, receipt, edited="edited_message" in update)


def _written(
    bot: Bot, router: Router, message: Json, receipt: str, *, edited: bool
) -> Update | None:
    text, mentions = _with_mentions(message)
    command, addressee, text = split_command(text)
    private = message["chat"]["type"] == ChatType.PRIVATE
    replied = message.get("reply_to_message", {})
    # In a topic, a plain message can look like a reply to the one that opened the topic.
    answers = replied.get("from", {}).get("id") == bot.id and "forum_topic_created" not in replied
    if addressee and addressee.lower() != bot.username.lower():
        return None
    if command and not (private or addressee or router.find(command) or router.near(command)):
        return None
    media = not edited and any(kind in message for kind in _MEDIA)
    if not (command or ((private or answers) and (text or media or "document" in message))):
        return None
    document = message.get("document") or (replied.get("document") if command else None)
    incoming = replace(
        _incoming(bot, message, receipt),
        command=command,
        text=text,
        mentions=mentions,
        upload=_upload(bot, document) if document else None,
        message=message_key(message["chat"]["id"], message["message_id"]),
        media=media,
        edited=edited,
        replied_to=_replied_to(replied) if answers else None,
    )
    return Update(incoming)


def _replied_to(message: Json) -> RepliedTo:
    rows = message.get("reply_markup", {}).get("inline_keyboard")
    button = rows[0][0].get("callback_data", "") if rows else ""
    return RepliedTo(message_key(message["chat"]["id"], message["message_id"]), button)


def _incoming(bot: Bot, message: Json, receipt: str) -> Incoming:
    chat, user, speaks_for = message["chat"], message["from"], message.get("sender_chat")
    # Ordinary replies have a thread id too.
    topic = int(message["message_thread_id"]) if message.get("is_topic_message") else None
    address = Address(int(chat["id"]), topic)  # A bad id raises before the update is stored.
    if speaks_for:
        person = Person(speaks_for.get("title", ""), f"telegram:{speaks_for['id']}", anonymous=True)
    else:
        person = _person(user)
    return Incoming(
        platform=PLATFORM,
        group=address.group,
        table=address.table,
        person=person,
        sent_at=datetime.fromtimestamp(message.get("edit_date") or message["date"], UTC),
        is_admin=partial(_is_admin, bot, chat["id"], (speaks_for or user)["id"]),
        private=chat["type"] == ChatType.PRIVATE,
        title=chat.get("title") or "",
        locale=user.get("language_code") or "",
        receipt=receipt,
    )


def _person(user: Json) -> Person:
    handle = f"@{user['username'].lower()}" if user.get("username") else ""
    return Person(
        user["first_name"], f"telegram:{user['id']}", handle, user["id"] in _ANONYMOUS_USERS
    )


def _with_mentions(message: Json) -> tuple[str, dict[str, Person]]:
    """The text, with each mention as one word. A file's text is its caption."""
    text = message.get("caption" if "document" in message else "text", "")
    units, mentions = text.encode("utf-16-le"), {}  # Offsets count these.
    for entity in sorted(message.get("entities", ()), key=lambda entity: -entity["offset"]):
        start, end = 2 * entity["offset"], 2 * (entity["offset"] + entity["length"])
        if entity["type"] == MessageEntityType.TEXT_MENTION:
            token = f"<@{entity['user']['id']}>"
            units = units[:start] + token.encode("utf-16-le") + units[end:]
            mentions[token] = _person(entity["user"])
        elif entity["type"] == MessageEntityType.MENTION:
            handle = units[start:end].decode("utf-16-le")
            mentions[handle] = Person(handle, "", handle.lower())
    return units.decode("utf-16-le"), mentions


def _upload(bot: Bot, document: Json) -> Upload:
    async def fetch() -> bytes:
        try:
            return bytes(await (await bot.get_file(document["file_id"])).download_as_bytearray())
        except TelegramError as error:
            log.warning("Could not download a file: %s", error)
            raise OSError from None

    return Upload(document.get("file_name", ""), document.get("file_size", 0), fetch)


async def may_be_named(bot: Bot, incoming: Incoming) -> bool:
    """False for an admin who is anonymous in this group: their taps carry their real name."""
    if incoming.private or not incoming.tap:
        return True
    with suppress(TelegramError):
        admins = await bot.get_chat_administrators(Address.of_table(incoming.table).chat)
        hidden = [f"telegram:{a.user.id}" for a in admins if getattr(a, "is_anonymous", False)]
        return incoming.person.account not in hidden
    return False


async def _is_admin(bot: Bot, chat: int, sender: int) -> bool:
    if sender == chat:  # Only an admin can speak as the group itself.
        return True
    try:
        return any(admin.user.id == sender for admin in await bot.get_chat_administrators(chat))
    except TelegramError as error:
        log.warning("Could not list the admins of telegram:%s: %s", chat, error)
        raise OSError from None
