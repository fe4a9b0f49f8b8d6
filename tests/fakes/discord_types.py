"""Members, messages and interactions, as tests see them and as Discord's API writes them."""

import time
from dataclasses import dataclass, field

APPLICATION_ID = 900_000_000_000_000_040
COMMAND, COMPONENT, AUTOCOMPLETE, MODAL_SUBMIT = 2, 3, 4, 5
EPHEMERAL, SILENT = 1 << 6, 1 << 12
BUTTON, USER_SELECT = 2, 5
SEND_IN_THREADS = 1 << 38
MAX_UPLOAD = 10 * 2**20
# View a channel, send, embed, attach, read history and use commands.
ORDINARY_RIGHTS = str(1 << 10 | 1 << 11 | 1 << 14 | 1 << 15 | 1 << 16 | 1 << 31)
_ALL_RIGHTS = str(2**53 - 1)
_LONG_AGO = "2024-01-01T00:00:00+00:00"


@dataclass(frozen=True)
class Member:
    id: int
    name: str
    locale: str = "en-US"
    admin: bool = False
    bot: bool = False

    def user(self) -> dict:
        names = {"username": f"user{self.id}", "global_name": self.name, "discriminator": "0"}
        return {"id": str(self.id), "avatar": None, "bot": self.bot, **names}

    def membership(self) -> dict:
        rights = _ALL_RIGHTS if self.admin else ORDINARY_RIGHTS
        return {"roles": [], "joined_at": _LONG_AGO, "flags": 0, "permissions": rights}


BOT = Member(APPLICATION_ID, "Scala 40")
BOT_USER = BOT.user() | {"username": "scala40", "bot": True}


@dataclass(eq=False)
class Posted:
    """A message from the bot. Edits change it in place."""

    id: int
    guild_id: int | None
    channel_id: int
    ephemeral: bool = False
    content: str = ""
    components: list[dict] = field(default_factory=list, repr=False)
    embeds: list[dict] = field(default_factory=list, repr=False)
    files: list[tuple[str, bytes]] = field(default_factory=list, repr=False)
    thinking: bool = False  # Deferred, and listed nowhere until it is filled.
    deleted: bool = False
    silent: bool = False

    @property
    def markdown(self) -> str:
        """What everyone sees. An app with link previews off shows no embed."""
        return self.content

    @property
    def links(self) -> dict[str, str]:
        return {part["label"]: part["url"] for part in self.parts if "url" in part}

    @property
    def parts(self) -> list[dict]:
        return [part for row in self.components for part in row["components"]]

    @property
    def buttons(self) -> list[list[tuple[str, str]]]:
        return [
            [(b.get("label"), b["custom_id"]) for b in row["components"] if "url" not in b]
            for row in self.components
            if row["components"][0]["type"] == BUTTON
        ]

    def payload(self, root: str) -> dict:
        return {
            "id": str(self.id),
            "channel_id": str(self.channel_id),
            "type": 0,
            "author": BOT_USER,
            "content": self.content,
            "components": self.components,
            "embeds": self.embeds,
            "attachments": [attachment_payload(root, self.id, *file) for file in self.files],
            "flags": EPHEMERAL * self.ephemeral | (1 << 7) * self.thinking,
            "timestamp": _LONG_AGO,
            "edited_timestamp": None,
            **dict.fromkeys(("tts", "pinned", "mention_everyone"), False),
            "mentions": [],
            "mention_roles": [],
        }


@dataclass(frozen=True)
class Modal:
    title: str
    custom_id: str
    labels: list[str]
    inputs: list[dict] = field(repr=False)  # The text inputs as sent, with any default value.
    components: list[dict] = field(repr=False)


@dataclass(eq=False)
class Exchange:
    """One interaction, and all that the bot did in answer."""

    id: int
    guild_id: int | None
    channel_id: int
    payload: dict = field(repr=False)
    source: Posted | None = field(default=None, repr=False)
    sent_at: float = field(default_factory=time.perf_counter)
    answered_at: float | None = None
    deferred: bool = False
    messages: list[Posted] = field(default_factory=list)
    modal: Modal | None = None
    choices: list[tuple[str, object]] = field(default_factory=list)
    original: Posted | None = field(default=None, repr=False)  # What @original names.
    resent: bool = False


def attachment_payload(root: str, number: int, name: str, data: bytes) -> dict:
    url = f"{root}/attachments/{number}"
    return {"id": str(number), "filename": name, "size": len(data), "url": url, "proxy_url": url}


def channel_payload(guild_id: int | None, channel_id: int) -> dict:
    if guild_id is None:
        return {"id": str(channel_id), "type": 1}
    place = {"guild_id": str(guild_id), "position": 0, "permission_overwrites": []}
    return {"id": str(channel_id), "type": 0, "name": "cards", **place}


def guild_payload(guild_id: int, system_channel_id: int | None, locale: str) -> dict:
    everyone = {"id": str(guild_id), "name": "@everyone", "permissions": ORDINARY_RIGHTS}
    return {
        "id": str(guild_id),
        "name": "Card night",
        "owner_id": "1",
        "preferred_locale": locale,
        "system_channel_id": system_channel_id and str(system_channel_id),
        "channels": [channel_payload(guild_id, system_channel_id)] if system_channel_id else [],
        "roles": [everyone],
        "members": [BOT.membership() | {"user": BOT_USER}],
        "member_count": 2,
        "joined_at": _LONG_AGO,
    }


def application_payload() -> dict:
    return {
        "id": str(APPLICATION_ID),
        "name": BOT.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": Member(1, "Owner").user(),
        "verify_key": "",
        "flags": 0,
    }
