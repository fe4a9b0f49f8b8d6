"""From a link's secret to the engine: who a screen is, and what it may read."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.adapters import LOCAL_TABLE
from bot.engine import Context
from bot.engine.conversation import Conversation
from bot.engine.messages import Incoming, Person, Platform
from bot.storage import screen_links
from bot.storage.screen_links import Link
from core.store.erasures import sha256
from core.store.sql import Sql

# Local, because links are checked against the allow-list here, and have their own rate limit.
_PLATFORM = Platform(local=True, resends=True, confined=True)


class BadLink(Exception):
    """The secret is wrong or revoked, or the host no longer serves its group."""


async def find(conversation: Conversation, secret: str) -> Link:
    if not re.fullmatch("[0-9a-f]{32}", secret):
        raise BadLink
    async with conversation.keeper.database.transaction() as sql:
        link = await _checked(conversation, sql, sha256(secret))
        await screen_links.mark_opened(sql, link)
    return link


def is_local(link: Link) -> bool:
    """Whether it is the host's own table, which has no chat."""
    return link.group == LOCAL_TABLE


def incoming(conversation: Conversation, link: Link, name: str = "") -> Incoming:
    """An empty input from a screen. Having no account, it is no seat and no starter."""
    return Incoming(
        platform=_PLATFORM,
        group=link.group,
        table=link.table,
        person=Person(name, "", anonymous=True),
        sent_at=conversation.clock(),
        private=link.role == "manage",  # As in a private chat, whoever is there is an admin.
    )


@asynccontextmanager
async def context_of(conversation: Conversation, link: Link) -> AsyncIterator[Context]:
    """Open the link's table for one transaction, if the link still works."""
    async with conversation.context_of(incoming(conversation, link)) as context:
        # Raising rolls back too, so a table that was erased is not made again by opening it.
        await _checked(conversation, context.table.group.sql, link.digest)
        yield context


async def _checked(conversation: Conversation, sql: Sql, digest: str) -> Link:
    link = await screen_links.find(sql, digest)
    if link and (is_local(link) or not await conversation.access.refusal_key(link.group)):
        return link
    raise BadLink
