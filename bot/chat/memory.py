"""What the conversation remembers at a table. It is saved with each step, never only in memory."""

import json
import secrets
from dataclasses import dataclass
from typing import Any, TypedDict

from bot.chat.messages import Incoming
from core.codec import Json
from core.store.sql import Row, Sql
from core.table import Table

# These shapes are stored: add keys, but keep the meaning of those here. Players go by id.


class Said(TypedDict):
    digest: str  # Of a message's text, to tell an edit that changed nothing.
    hand: Json  # The scores that it gave.


class Unread(TypedDict):
    message: str
    digest: str


class Draft(TypedDict):
    game: int | None
    hand: Json
    messages: dict[str, Said]  # Those that it was typed in.


class Pad(TypedDict):
    game: int | None
    fixing: int | None  # The index of a past hand, or None for the next.
    opened: int  # Lower serials are those of earlier pads.
    serial: int  # New for each question that the pad asks, so that a late tap is known.
    page: str
    player: int | None
    unopened: bool  # The number asked for is the count of a player who never opened.
    tallies: dict[str, list[str]]  # The keys pressed so far, for each person apart.
    nobody_closed: bool
    keys: bool  # Keys were chosen over the platform's forms.


class Lobby(TypedDict):
    players: list[int]
    options: str
    serial: int


class Question(TypedDict):
    step: int  # It lapses with the table's next step.
    action: str
    answers: list[str]
    confirms: bool
    source: list[str]
    person: list[Any]
    mentions: dict[str, list[Any]]


class Prompt(TypedDict):
    action: str
    argument: str
    account: str
    text: str


class Rematch(TypedDict):
    game: int | None
    rules: Json  # As changed after that game had finished.


class Pending(TypedDict, total=False):
    serial: int
    discards: int
    pooled: int  # The step of the latest hand that came in parts.
    draft: Draft
    pad: Pad
    lobby: Lobby
    questions: dict[str, Question]
    prompt: Prompt
    refused: Unread
    rematch: Rematch


@dataclass(slots=True)
class Memory:
    language: str
    asked: set[str]
    secret: str
    announced: int
    locked: bool
    pending: Pending
    handled: bool  # This very input has already taken effect.
    _stored: tuple[object, object] = (None, None)

    @staticmethod
    async def ask(sql: Sql, incoming: Incoming) -> list[Row]:
        """The row for `of`, which arrives as the table is opened."""
        return await sql.rows(
            "SELECT language, asked, secret, announced, locked, pending,"
            " (SELECT payload IS NULL FROM inbox WHERE receipt = ?) FROM (SELECT 1)"
            " LEFT JOIN group_aliases g ON g.key = ? LEFT JOIN group_memory USING (group_id)"
            " LEFT JOIN table_aliases t ON t.key = ? LEFT JOIN table_memory USING (table_id)",
            *(incoming.receipt, incoming.group, incoming.table),
        )

    @classmethod
    def of(cls, rows: list[Row], table: Table, language: str) -> "Memory":
        """`language` is for a group that has none yet."""
        [(spoken, asked, secret, announced, locked, pending, handled)] = rows
        return cls(
            spoken or language,
            set((asked or "").split()),
            secret or secrets.token_hex(16),
            table.last_step if announced is None else announced,
            bool(locked),
            json.loads(pending or "{}"),
            bool(handled),
            ((spoken, asked), (locked, pending)),
        )

    async def save(self, table: Table) -> None:
        sql = table.group.sql
        of_group = (self.language, " ".join(sorted(self.asked)))
        of_table = (self.locked, json.dumps(self.pending))
        if of_group != self._stored[0]:
            await sql.run("REPLACE INTO group_memory VALUES (?, ?, ?)", table.group.id, *of_group)
        if of_table != self._stored[1]:
            await sql.run(
                "REPLACE INTO table_memory VALUES (?, ?, ?, ?, ?)",
                *(table.id, self.secret, self.announced, *of_table),
            )

    def next_serial(self) -> int:
        self.pending["serial"] = self.pending.get("serial", 0) + 1
        return self.pending["serial"]
