"""People, chats and the bot's messages, as tests see them and as the Bot API writes them."""

import time
from dataclasses import dataclass, field


@dataclass(frozen=True)
class User:
    id: int
    first_name: str
    username: str | None = None
    language_code: str | None = "en"

    def payload(self) -> dict:
        return {"is_bot": False} | {k: v for k, v in vars(self).items() if v is not None}


@dataclass(eq=False)
class Sent:
    """A message from the bot. Edits change it in place."""

    id: int
    chat_id: int
    topic: int | None
    html: str
    text: str
    buttons: list[list[tuple[str, str | None]]]
    force_reply: bool = False
    file: tuple[str, bytes] | None = field(default=None, repr=False)
    photo: bool = False
    reply_to: int | None = None
    silent: bool = False
    styles: dict[str, str] = field(default_factory=dict)  # By the button's label.
    links: dict[str, str] = field(default_factory=dict)  # The same.
    prompted: set[int] | None = None  # Whom a selective prompt reaches; None is everyone.
    date: int = field(default_factory=lambda: int(time.time()))

    def payload(self, bot: dict) -> dict:
        message = envelope(self.chat_id, self.id, bot, self.date, self.topic)
        if self.text:
            message["caption" if self.file else "text"] = self.text
        if self.file:
            stored = file_payload(f"sent{self.chat_id}_{self.id}", self.file[1])
            if self.photo:
                message["photo"] = [stored | {"width": 1280, "height": 960}]
            else:
                message["document"] = stored | {"file_name": self.file[0]}
        if self.buttons:
            rows = [[{"text": t, "callback_data": d} for t, d in row] for row in self.buttons]
            message["reply_markup"] = {"inline_keyboard": rows}
        return message


@dataclass(frozen=True, slots=True)
class Event:
    method: str
    chat_id: int
    sent: Sent
    text: str  # As it was then.
    at: float


def is_supergroup(chat_id: int) -> bool:
    return chat_id < -(10**12)


def chat_payload(chat_id: int) -> dict:
    if chat_id > 0:
        return {"id": chat_id, "type": "private"}
    kind = "supergroup" if is_supergroup(chat_id) else "group"
    return {"id": chat_id, "type": kind, "title": "Card night"}


def file_payload(file_id: str, data: bytes) -> dict:
    return {"file_id": file_id, "file_unique_id": file_id, "file_size": len(data)}


def envelope(chat_id: int, number: int, sender: dict, date: int, topic: int | None) -> dict:
    """The fields that every message has."""
    message = {"message_id": number, "from": sender, "chat": chat_payload(chat_id), "date": date}
    if topic:
        message["chat"]["is_forum"] = True
        message |= {"message_thread_id": topic, "is_topic_message": True}
    return message


def member_payload(user: dict, status: str, anonymous: bool = False) -> dict:
    member = {"status": status, "user": user}
    if status == "kicked":
        member["until_date"] = 0
    if status in ("creator", "administrator"):
        member["is_anonymous"] = anonymous
    if status == "administrator":
        rights = (
            *("be_edited", "manage_chat", "delete_messages", "manage_video_chats"),
            *("restrict_members", "promote_members", "change_info", "invite_users"),
            *("post_stories", "edit_stories", "delete_stories"),
        )
        member |= {f"can_{right}": True for right in rights}
    return member
