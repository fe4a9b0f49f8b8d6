"""What people do on the fake Telegram. Each action queues its update and returns it."""

import asyncio
import itertools
import mimetypes
import re
import time
from collections import Counter, defaultdict, deque
from datetime import datetime

from tests.fakes.telegram_rules import units
from tests.fakes.telegram_types import (
    Sent,
    User,
    chat_payload,
    envelope,
    file_payload,
    is_supergroup,
    member_payload,
)

_ENTITIES = re.compile(
    r"(?<![\w/@])(?:(?P<bot_command>/[A-Za-z0-9_]{1,64}(?:@\w{3,32})?(?![\w/]))"
    r"|(?P<mention>@[A-Za-z0-9_]{3,32}(?!\w)))"
)
STAND_IN = User(1087968824, "Group", "GroupAnonymousBot", None)
Date = datetime | float | None


class People:
    def __init__(self, bot: dict) -> None:
        self.bot = bot
        self.privacy = True
        self.anonymous: set[User] = set()  # Admins who type as the group, but tap as themselves.
        self.messages: dict[int, list[Sent]] = defaultdict(list)
        self._updates: deque[dict] = deque()
        self._allowed: list[str] = []  # Empty allows every kind.
        self._poll: asyncio.Event | None = None  # Wakes the getUpdates that is waiting.
        self._ids = itertools.count(1000)
        self._last_message: Counter[int] = Counter()
        self._deleted: set[tuple[int, int]] = set()
        self._topics: set[tuple[int, int]] = set()
        self._taps: dict[str, float] = {}  # When each was made.
        self._authors: dict[tuple[int, int], int] = {}
        self._answered: set[tuple[Sent, int]] = set()  # A prompt, and who has replied to it.
        self._other_bot_last: set[int] = set()
        self._files: dict[str, bytes] = {}
        self._removed: set[int] = set()
        self._migrated: dict[int, int] = {}

    @property
    def unconfirmed(self) -> int:
        return len(self._updates)

    def push(self, update: dict) -> dict:
        """Queues any update, whatever the privacy mode. One that has an id keeps it."""
        update = {"update_id": next(self._ids), **update}
        match update:
            case {"callback_query": {"id": tap}}:
                self._taps[tap] = time.monotonic()
            case {"message": {"chat": {"id": chat}, "message_id": int(number)} as message}:
                self._last_message[chat] = max(self._last_message[chat], number)
                if message.get("is_topic_message"):
                    self._topics.add((chat, message.get("message_thread_id")))
        if self._wanted(update):
            self._updates.append(update)
            if self._poll:
                self._poll.set()
        return update

    def say(
        self,
        chat_id: int,
        user: User,
        text: str,
        *,
        topic: int | None = None,
        reply_to: Sent | dict | None = None,
        mentions: dict[str, User] | None = None,
        date: Date = None,
        **extra: object,
    ) -> dict:
        if not reply_to and (reply_to := self.prompt_for(chat_id, user, topic)):
            self._answered.add((reply_to, user.id))
        if user in self.anonymous:
            user, extra = STAND_IN, extra | {"sender_chat": chat_payload(chat_id)}
        message = self._message(chat_id, user, date, topic, reply_to)
        self._authors[chat_id, message["message_id"]] = user.id
        return self._post("message", message | _worded("text", text, mentions) | extra)

    def prompt_for(self, chat_id: int, user: User, topic: int | None = None) -> Sent | None:
        """The prompt that holds this person's app in reply mode, if one does."""
        for sent in reversed(self.messages.get(chat_id, ())):
            if sent.force_reply and sent.topic == topic:
                reaches = sent.prompted is None or user.id in sent.prompted
                return sent if reaches and (sent, user.id) not in self._answered else None
        return None

    def other_bot_posts(self, chat_id: int) -> None:
        """From now until this bot posts again, bare commands go to the other one."""
        self._next_message(chat_id)
        self._other_bot_last.add(chat_id)

    def edit(self, update: dict, text: str, *, date: Date = None) -> dict:
        old = update.get("message") or update["edited_message"]
        message = {key: value for key, value in old.items() if not key.endswith("entities")}
        message |= _worded("text" if "text" in old else "caption", text)
        return self._post("edited_message", message | {"edit_date": _seconds(date)})

    def send_file(
        self,
        chat_id: int,
        user: User,
        name: str,
        data: bytes,
        *,
        caption: str | None = None,
        reply_to: Sent | dict | None = None,
        topic: int | None = None,
        date: Date = None,
    ) -> dict:
        file_id = f"file{next(self._ids)}"
        self._files[file_id] = data
        kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
        message = self._message(chat_id, user, date, topic, reply_to)
        message["document"] = file_payload(file_id, data) | {"file_name": name, "mime_type": kind}
        return self._post("message", message | (_worded("caption", caption) if caption else {}))

    def send_media(
        self, chat_id: int, user: User, kind: str, *, reply_to: Sent | dict | None = None
    ) -> dict:
        """Sends a "voice" or a "photo"."""
        file = file_payload(f"file{next(self._ids)}", b"")
        media = {"voice": file | {"duration": 2}, "photo": [file | {"width": 9, "height": 9}]}
        message = self._message(chat_id, user, None, None, reply_to)
        return self._post("message", message | {kind: media[kind]})

    def tap(
        self, sent: Sent, user: User, data: str, *, accessible: bool = True, date: Date = None
    ) -> dict:
        """Telegram does not date a tap, so `date` changes nothing."""
        too_old = {"chat": chat_payload(sent.chat_id), "message_id": sent.id, "date": 0}
        query = {
            "id": str(next(self._ids)),
            "from": user.payload(),
            "message": sent.payload(self.bot) if accessible else too_old,
            "chat_instance": str(sent.chat_id),
            "data": data,
        }
        return self.push({"callback_query": query})

    def add_bot(self, chat_id: int, user: User, *, date: Date = None) -> dict:
        self._removed.discard(chat_id)
        update = self._membership(chat_id, user, "left", "member", date)
        if chat_id < 0:
            self._service(chat_id, user, date, new_chat_members=[self.bot])
        return update

    def remove_bot(self, chat_id: int, user: User, *, date: Date = None) -> dict:
        self._removed.add(chat_id)
        return self._membership(chat_id, user, "member", "left" if chat_id < 0 else "kicked", date)

    def migrate(
        self, old: int, new: int, user: User, signals=("to", "from"), *, date: Date = None
    ) -> dict | None:
        """Upgrades a group, tells the bot by these signals in this order, and returns the last.

        The first time, the bot is also told that it has joined the new chat.
        """
        if old not in self._migrated and signals:
            self._membership(new, user, "left", "member", date)
        self._migrated[old] = new
        update = None
        for signal in signals:
            here, there = {"to": (old, new), "from": (new, old)}[signal]
            update = self._service(here, user, date, **{f"migrate_{signal}_chat_id": there})
        return update

    def delete(self, sent: Sent) -> None:
        """Telegram tells a bot nothing of this."""
        self.messages[sent.chat_id].remove(sent)
        self._deleted.add((sent.chat_id, sent.id))

    def _wanted(self, update: dict) -> bool:
        return not self._allowed or any(kind in update for kind in self._allowed)

    def _next_message(self, chat_id: int) -> int:
        self._last_message[chat_id] += 1
        return self._last_message[chat_id]

    def _message(self, chat_id, user, date, topic=None, reply_to=None) -> dict:
        if isinstance(reply_to, Sent):
            quoted = reply_to.payload(self.bot)
        else:
            quoted = reply_to and reply_to["message"]
        if quoted and quoted.get("is_topic_message"):
            topic = topic or quoted["message_thread_id"]
        sender, date = user.payload(), _seconds(date)
        message = envelope(chat_id, self._next_message(chat_id), sender, date, topic)
        if quoted:
            message["reply_to_message"] = quoted
            if is_supergroup(chat_id):
                message.setdefault("message_thread_id", quoted["message_id"])
        elif topic:  # Plain talk in a topic looks like a reply to the message that opened it.
            opening = {"forum_topic_created": {"name": f"Table {topic}", "icon_color": 7322096}}
            message["reply_to_message"] = envelope(chat_id, topic, sender, date, topic) | opening
        return message

    def _post(self, kind: str, message: dict) -> dict:
        entities = message.get("entities") or message.get("caption_entities") or ()
        command = any(e["type"] == "bot_command" and e["offset"] == 0 for e in entities)
        to_bot = message.get("reply_to_message", {}).get("from") == self.bot
        if command:
            word = (message.get("text") or message["caption"]).split()[0]
            addressee = word.partition("@")[2].lower()
            last_to_post = message["chat"]["id"] not in self._other_bot_last
            command = addressee == self.bot["username"].lower() if addressee else last_to_post
        if command or to_bot or message["chat"]["id"] > 0 or not self.privacy:
            return self.push({kind: message})
        return {"update_id": next(self._ids), kind: message}

    def _service(self, chat_id: int, user: User, date: Date, **fields: object) -> dict:
        return self.push({"message": self._message(chat_id, user, date) | fields})

    def _membership(self, chat_id: int, user: User, old: str, new: str, date: Date) -> dict:
        change = {
            "chat": chat_payload(chat_id),
            "from": user.payload(),
            "date": _seconds(date),
            "old_chat_member": member_payload(self.bot, old),
            "new_chat_member": member_payload(self.bot, new),
        }
        return self.push({"my_chat_member": change})


def _seconds(date: Date) -> int:
    if isinstance(date, datetime):
        return int(date.timestamp())
    return int(time.time() if date is None else date)


def _worded(field: str, text: str, mentions: dict[str, User] | None = None) -> dict:
    def entity(kind: str, start: int, part: str) -> dict:
        return {"type": kind, "offset": units(text[:start]), "length": units(part)}

    entities = [entity(m.lastgroup, m.start(), m[0]) for m in _ENTITIES.finditer(text)]
    for name, user in (mentions or {}).items():
        entities.append(entity("text_mention", text.index(name), name) | {"user": user.payload()})
    entities.sort(key=lambda found: found["offset"])
    key = "entities" if field == "text" else "caption_entities"
    return {field: text, key: entities} if entities else {field: text}
